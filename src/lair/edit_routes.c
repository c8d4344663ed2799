// Keeps the routes to the boss true. One that can still be walked is never changed.
#include "lair/connect/ways.h"
#include "lair/edit_parts.h"

static bool holds_boss(const ucr_lair *lair, int area) {
    VEC_EACH (const lair_thing, thing, lair->things)
        if (thing->boss && thing->area == area)
            return true;
    return false;
}

static bool can_be_walked(const ucr_lair *lair, const way_map *map, const lair_route *route) {
    int before = 0;
    VEC_EACH (const int, area, route->areas) {
        int node = ways_node(lair, *area);
        bool joined = false;
        VEC_EACH (const int, index, map->at[node]) {
            const way *each = &map->ways.items[*index];
            joined |= way_other_end(each, node) == before && (!each->shut || !before);
        }
        if (!node || !joined)
            return false;
        before = node;
    }
    return before && holds_boss(lair, lair->areas.items[before - 1].id);
}

// Another route shares no room with a known one, but for its first and last.
static int *tolls_beside(const ucr_lair *lair, const way_map *map, const lair_route *known) {
    int *tolls = ARENA_RAW(map->memory, int, map->node_count), rooms = 0;
    for (int node = 0; node < map->node_count; node++)
        tolls[node] = map->is_room[node] ? WAYS_ROOM_TOLL : 0;
    for (int i = 0; known && i < known->areas.count - 1; i++) {
        int node = ways_node(lair, known->areas.items[i]);
        tolls[node] = !map->is_room[node] ? WAYS_FAR : rooms++ ? -1 : WAYS_ROOM_TOLL;
    }
    return tolls;
}

static bool find_route(ucr_lair *lair, const way_map *map, int boss) {
    const lair_route *known = lair->routes.count ? &lair->routes.items[0] : NULL;
    route_rules rules = {.tolls = tolls_beside(lair, map, known)};
    boss = known ? ways_node(lair, known->areas.items[known->areas.count - 1]) : boss;
    VEC_EACH (const int, entrance, map->at[0]) {
        int node = way_other_end(&map->ways.items[*entrance], 0);
        int_vec steps = ways_route(map, node, boss, &rules);
        if ((!steps.count && node != boss) || rules.tolls[node] < 0)
            continue;
        lair_route route = {.safe = known && !known->safe};
        VEC_PUSH(&lair->memory, route.areas, lair->areas.items[node - 1].id);
        VEC_EACH (const int, step, steps) {
            node = way_other_end(&map->ways.items[*step], node);
            VEC_PUSH(&lair->memory, route.areas, lair->areas.items[node - 1].id);
        }
        if (known && known->areas.count == route.areas.count &&
            !memcmp(known->areas.items, route.areas.items, sizeof(int) * (size_t)route.areas.count))
            continue;
        VEC_PUSH(&lair->memory, lair->routes, route);
        return true;
    }
    return false;
}

static void mend(ucr_lair *lair, bool seek) {
    arena scratch = {0};
    way_map map = ways_of_lair(&scratch, lair);
    int had = lair->routes.count;
    for (int i = had; i-- > 0;)
        if (!can_be_walked(lair, &map, &lair->routes.items[i]))
            VEC_REMOVE(lair->routes, i);
    seek |= lair->routes.count < had || !had;
    VEC_EACH (const lair_thing, thing, lair->things)
        if (seek && thing->boss && !lair->routes.count)
            find_route(lair, &map, ways_node(lair, thing->area));
    if (seek && lair->routes.count == 1)
        find_route(lair, &map, 0);
    arena_free(&scratch);
}

void edit_mend_routes(ucr_lair *lair) {
    mend(lair, false);
}

void edit_seek_routes(ucr_lair *lair) {
    mend(lair, true);
}
