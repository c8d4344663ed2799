// The dress pass: each room's furniture, by its purpose, and then what is spread over them all.
#include "base/text.h"
#include "lair/stock/spots.h"
#include "lair/stock/stock.h"

enum { USUAL_ROOM_CELLS = 36, MOST_REPEATS = 4 };

// Skulls and crystals are counted over the whole lair, so no room adds its own.
static bool is_counted(const theme_prop *prop) {
    return text_equal(prop->id, "skull") || text_equal(prop->id, "crystal");
}

static void furnish(room_canvas *room, rng *random, const furnishing *item) {
    bool pattern = item->place == PLACE_FLANK || item->place >= PLACE_COLONNADE;
    int count = pattern ? 1 : rng_range(random, item->least, item->most);
    // A range grows with the floor that it is scattered on, or with the wall that it stands along.
    int percent = int_clamp(100 * room->state->cells / USUAL_ROOM_CELLS, 100, 100 * MOST_REPEATS);
    if (item->most > item->least && !pattern && room->area->role != ROLE_BOSS &&
        item->place <= PLACE_WALL)
        count = count * (item->place == PLACE_WALL ? int_sqrt(100 * percent) : percent) / 100;
    for (int i = 0; i < count; i++)
        if (!spots_place(room, random, theme_prop_thing(item->prop), item->place)) {
            // What was to stand beside it has nothing to stand beside.
            room->last = i ? room->last : (rect){0};
            return;
        }
}

bool dress_room(room_canvas *room) {
    const lair_job *job = room->job;
    const theme_room *purpose = room->state->purpose;
    const room_type *type = job_type(job, room->area);
    rng random = job_stream(job, "dress", room->area);
    for (int i = 0; type && i < type->prop_count; i++)
        if (!spots_insist(room, &random,
                          theme_prop_thing(theme_find_prop(job->theme, type->props[i])),
                          PLACE_WALL))
            return false;
    if (room->area->grade > GRADE_SKIRMISH && job->theme->set_piece.props.count)
        furnish(room, &random,
                &job->theme->set_piece.props
                     .items[rng_below(&random, job->theme->set_piece.props.count)]);
    VEC_EACH (const furnishing, item, purpose->props)
        if (!is_counted(item->prop))
            furnish(room, &random, item);
    VEC_EACH (const furnishing, item, job->theme->passage.props)
        if (room->area->kind == AREA_ROOM && !room->area->grade && !is_counted(item->prop))
            furnish(room, &random, item);
    const theme_variant *variant = purpose->variant ? job->census->variant : NULL;
    if (variant && variant->prop &&
        !(is_counted(variant->prop) && job->settings->crystals != SETTING_AUTO))
        furnish(room, &random, &(furnishing){variant->prop, PLACE_SCATTER, 2, 4});
    return true;
}

bool dress_lair(canvas_set *set, ucr_error *error) {
    const lair_job *job = set->job;
    for (int node = 1; node < job->map.node_count; node++) {
        const lair_area *area = job_area(job, node);
        if (area->kind == AREA_ROOM || job->states[node].purpose->id) {

            if (!dress_room(canvas_of(set, node)))
                return error_refuse(error,
                                    "a room type's props do not fit its rooms: raise its size");
        } else if (area->shape == SHAPE_BUILT && job->theme->passage_light) {
            scatter_lights(canvas_of(set, node));
        }
        if (set->rooms[node] && !stock_seat_creatures(set->rooms[node]))
            return error_refuse(
                error,
                "the enemies do not fit their rooms: lower their count, or raise the rooms' size");
    }
    return scatter_signs(set, error);
}
