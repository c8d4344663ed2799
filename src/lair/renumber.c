#include "lair/renumber.h"

#include "base/sort.h"

void lair_match_ids_to_numbers(ucr_lair *lair, arena *scratch) {
    int count = lair->areas.count;
    const lair_area *old = arena_copy(scratch, lair->areas.items, (size_t)count, sizeof *old);
    int32_t *keys = ARENA_RAW(scratch, int32_t, count);
    int *new_id = ARENA_NEW(scratch, int, count ? old[count - 1].id + 1 : 1);
    for (int i = 0; i < count; i++)
        keys[i] = old[i].number ? old[i].number : count + 1;
    const int *order = sort_order(scratch, keys, count);
    for (int i = 0; i < count; i++) {
        lair->areas.items[i] = old[order[i]];
        lair->areas.items[i].id = new_id[old[order[i]].id] = i + 1;
    }
    VEC_EACH (lair_link, link, lair->links) {
        link->from = new_id[link->from];
        link->to = new_id[link->to];
    }
    VEC_EACH (lair_thing, thing, lair->things)
        thing->area = new_id[thing->area];
    VEC_EACH (lair_terrain, terrain, lair->terrain)
        terrain->area = new_id[terrain->area];
    VEC_EACH (lair_route, route, lair->routes)
        VEC_EACH (int, area, route->areas)
            *area = new_id[*area];
}

static void move_to_slot(const ucr_lair *lair, int *area) {
    *area = lair_area_slot(lair, *area) + 1;
}

static void restart_areas(ucr_lair *lair) {
    VEC_EACH (lair_link, link, lair->links) {
        move_to_slot(lair, &link->from);
        move_to_slot(lair, &link->to);
    }
    VEC_EACH (lair_thing, thing, lair->things)
        move_to_slot(lair, &thing->area);
    VEC_EACH (lair_terrain, terrain, lair->terrain)
        move_to_slot(lair, &terrain->area);
    VEC_EACH (lair_route, route, lair->routes)
        VEC_EACH (int, area, route->areas)
            move_to_slot(lair, area);
    for (int i = 0; i < lair->areas.count; i++)
        lair->areas.items[i].id = i + 1;
}

static void restart_things(ucr_lair *lair) {
    VEC_EACH (lair_link, link, lair->links)
        if (link->key)
            link->key = (int)(lair_thing_by_id(lair, link->key) - lair->things.items) + 1;
    for (int i = 0; i < lair->things.count; i++)
        lair->things.items[i].id = i + 1;
}

#define RUNS_HIGH(list) ((list).count && (list).items[(list).count - 1].id > LAIR_MAX_COUNT / 2)

void lair_leave_room_for_ids(ucr_lair *lair) {
    if (RUNS_HIGH(lair->areas))
        restart_areas(lair);
    if (RUNS_HIGH(lair->things))
        restart_things(lair);
    if (RUNS_HIGH(lair->links))
        for (int i = 0; i < lair->links.count; i++)
            lair->links.items[i].id = i + 1;
}
