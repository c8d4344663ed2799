// Adding, moving and removing things.
#include "lair/edit.h"

enum { NUDGE_REACH = 3 };

bool edit_thing_fits(const lair_index *index, int floor, const lair_thing *thing) {
    rect box = thing->box;
    int area = index_owner(index, floor, (point){box.x, box.y});
    RECT_EACH_CELL (cell, box)
        if (!area || index_owner(index, floor, cell) != area)
            return false;
    const area_facts *facts = index_facts(index, area);
    VEC_EACH (lair_thing *, other, facts->things)
        if ((*other)->id != thing->id && !(*other)->flat && !thing->flat &&
            rect_overlaps((*other)->box, box))
            return false;
    return true;
}

bool edit_find_spot(const lair_index *index, int area, int reach, lair_thing *thing) {
    const lair_area *home = lair_area_by_id(index->lair, area);
    point wanted = {thing->box.x, thing->box.y};
    lair_thing trial = *thing;
    int best = INT32_MAX;
    AREA_EACH_CELL (cell, home) {
        int distance = point_distance_squared(cell, wanted);
        trial.box.x = cell.x;
        trial.box.y = cell.y;
        if (distance < best && distance <= reach * reach &&
            edit_thing_fits(index, home->floor, &trial)) {
            best = distance;
            thing->box = trial.box;
            thing->area = area;
        }
    }
    return best != INT32_MAX;
}

static bool seat(ucr_lair *lair, int area, int reach, lair_thing *thing, ucr_error *error) {
    if (!lair_area_by_id(lair, area))
        return error_refuse(error, "%s must stand on the floor", thing->name);
    arena scratch = {0};
    bool found = edit_find_spot(lair_index_build(&scratch, lair), area, reach, thing);
    arena_free(&scratch);
    return found ||
           error_refuse(error, "there is no room for %s there: it needs %d by %d feet", thing->name,
                        thing->box.w * FEET_PER_CELL, thing->box.h * FEET_PER_CELL);
}

static lair_thing owned(ucr_lair *lair, lair_thing thing) {
    const char **strings[] = {&thing.name, &thing.art, &thing.label, &thing.tag, &thing.note};
    for (int i = 0; i < COUNT_OF(strings); i++)
        *strings[i] = arena_string(&lair->memory, *strings[i]);
    thing.extra = thing.extra ? value_add_copy(&lair->memory, NULL, NULL, thing.extra) : NULL;
    thing.locked = true;
    return thing;
}

int edit_add_thing(ucr_lair *lair, int area, lair_thing thing, ucr_error *error) {
    thing.id = 0;
    if (!seat(lair, area, LAIR_MAX_SIDE, &thing, error))
        return 0;
    int id = lair_add_thing(lair, owned(lair, thing))->id;
    if (thing.boss)
        edit_mend_routes(lair);
    return id;
}

bool edit_change_thing(ucr_lair *lair, lair_thing changed, ucr_error *error) {
    lair_thing *stored = lair_thing_by_id(lair, changed.id);
    if (!stored)
        return error_refuse(error, "there is no thing %d", changed.id);
    bool moved = changed.area != stored->area || changed.flat != stored->flat ||
                 memcmp(&changed.box, &stored->box, sizeof changed.box) != 0;
    if (moved && !seat(lair, changed.area, NUDGE_REACH, &changed, error))
        return false;
    bool boss = stored->boss || changed.boss;
    *stored = owned(lair, changed);
    if (boss)
        edit_mend_routes(lair);
    return true;
}

lair_thing edit_turned(lair_thing thing) {
    rect box = thing.box;
    thing.box = (rect){box.x + (box.w - box.h) / 2, box.y + (box.h - box.w) / 2, box.h, box.w};
    thing.facing = direction_turn(thing.facing, 1);
    return thing;
}

void edit_remove_thing(ucr_lair *lair, int id) {
    const lair_thing *thing = lair_thing_by_id(lair, id);
    if (!thing)
        return;
    bool boss = thing->boss;
    int place = (int)(thing - lair->things.items);
    VEC_REMOVE(lair->things, place);
    VEC_EACH (lair_link, link, lair->links)
        link->key = link->key == id ? 0 : link->key;
    if (boss)
        edit_mend_routes(lair);
}
