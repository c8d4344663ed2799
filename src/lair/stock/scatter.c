// What is spread over the whole lair: skulls near danger, crystals and lights along passages.
#include "base/text.h"
#include "lair/stock/spots.h"
#include "lair/stock/stock.h"

enum { LIGHT_SPACING = 7, SHORT_PASSAGE = 30, LONGEST_LIT = 150 };

void scatter_lights(room_canvas *passage) {
    lair_thing light = theme_prop_thing(passage->job->theme->passage_light);
    // Nobody keeps a whole labyrinth lit.
    if (!light.flat || light.box.w * light.box.h > 1 || passage->state->cells > LONGEST_LIT)
        return;
    AREA_EACH_CELL (cell, passage->area)
        for (direction wall = NORTH; wall <= WEST && (cell.x + cell.y) % LIGHT_SPACING == 0;
             wall++) {
            light.box = rect_of_cell(cell);
            light.facing = direction_turn(wall, 2);
            bool straight = canvas_owns(passage, point_step(cell, direction_turn(wall, 1))) &&
                            canvas_owns(passage, point_step(cell, direction_turn(wall, -1)));
            if (straight && !canvas_owns(passage, point_step(cell, wall)) &&
                canvas_fits(passage, light.box, MARK_CLEAR | MARK_FLAT | MARK_SOLID, false))
                canvas_put(passage, light);
        }
}

static int danger_of(const lair_area *area) {
    return area->role == ROLE_SKULL ? 8 : area->grade > GRADE_SKIRMISH ? 3 : 0;
}

static int skull_weight(const lair_job *job, int node) {
    int weight = danger_of(job_area(job, node));
    VEC_EACH (const int, index, job->map.at[node]) {
        int other = way_other_end(&job->map.ways.items[*index], node);
        if (other && !job->map.is_room[node] && job->states[node].cells < SHORT_PASSAGE)
            weight = int_max(weight, danger_of(job_area(job, other)) / 3);
    }
    return weight;
}

static int crystal_weight(const lair_job *job, int node) {
    const lair_area *area = job_area(job, node);
    return area->kind == AREA_PASSAGE && !area->purpose ? job->states[node].cells : 0;
}

// Shares `count` out by weight. What an area cannot hold passes to the next, and in the end to any.
static int spread(canvas_set *set, const char *prop, int count,
                  int (*weight_of)(const lair_job *, int), prop_place place) {
    const lair_job *job = set->job;
    lair_thing thing = theme_prop_thing(theme_find_prop(job->theme, prop));
    rng random = rng_stream(job->seed, prop, 0, 0);
    for (int round = 0; round < 4 && count; round++) {
        int64_t total = 0, so_far = 0, wanted = count, start = rng_below(&random, 1000);
        int *weights = ARENA_RAW(job->scratch, int, job->map.node_count);
        for (int node = 1; node < job->map.node_count; node++) {
            bool tunnel = job_area(job, node)->shape == SHAPE_CRAWLWAY;
            total += weights[node] = tunnel      ? 0
                                     : round < 2 ? weight_of(job, node)
                                                 : job->states[node].cells;
        }
        for (int node = 1; node < job->map.node_count && total; node++) {
            so_far += weights[node];
            int64_t due = round == 3 ? wanted : (wanted * so_far + total * start / 1000) / total;
            while (weights[node] && wanted - count < due &&
                   spots_place(canvas_of(set, node), &random, thing,
                               round < 2 ? place : PLACE_SCATTER))
                count--;
        }
    }
    return count;
}

static bool spread_setting(canvas_set *set, const char *prop, int setting, int per_hundred_rooms,
                           int (*weight_of)(const lair_job *, int), prop_place place,
                           ucr_error *error) {
    int count = setting == SETTING_AUTO ? (set->job->census->rooms * per_hundred_rooms + 50) / 100
                                        : setting;
    VEC_EACH (const lair_thing, thing, set->job->lair->things)
        count -= count && setting != SETTING_AUTO && text_equal(thing->art, prop);
    int left = spread(set, prop, count, weight_of, place);
    return !left || setting == SETTING_AUTO ||
           error_refuse(error, "%d %ss do not fit: about %d would, or use more rooms", setting,
                        prop, (setting - left) * 3 / 4);
}

bool scatter_signs(canvas_set *set, ucr_error *error) {
    const lair_job *job = set->job;
    return spread_setting(set, "skull", job->settings->skulls, job->theme->skulls, skull_weight,
                          PLACE_SCATTER, error) &&
           spread_setting(set, "crystal", job->settings->crystals, job->theme->crystals,
                          crystal_weight, PLACE_WALL, error);
}
