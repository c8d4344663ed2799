// Doors and stairs. Every shared wall and every stack of towers is offered as a way. The way of
// honour is opened first, then a second way to the boss, then what joins the rest, then loops; and
// all along, nothing that would bring the boss or two entrances too near.
#include "algo/sets.h"
#include "base/sort.h"
#include "lair/connect/network.h"
#include "lair/layouts/keep.h"
#include "lair/layouts/wishes.h"

/// What a way costs: the cheaper, the more a builder would want it.
enum { COST_VITAL = 1, COST_WANTED = 10, COST_USUAL = 40, COST_RARE = 80, COST_LAST = 200 };
enum { ROUTE_TRIES = 12, ROOMS_PER_DEAD_END = 9, VAST_CASTLE_ROOMS = 300 };
/// The rooms on the way round that a secret stair saves.
enum { SECRET_DETOUR = 3 };

typedef struct joinery {
    keep *castle;
    way_map *map;
    VEC(edge_vec) walls; ///< By way: the edges between its ends; none for stairs.
    int first;           ///< The ways before this one are the ways in.
    sets pieces;
    int shortcuts;
    way *hidden; ///< The secret stair, if there is one. It is not `open`.
} joinery;

static bool is_pair(const way *each, int a, int b) {
    return (each->a == a && each->b == b) || (each->a == b && each->b == a);
}

static bool is_on_axis(const keep *castle, const way *each) {
    int a = (int)keep_part_of(castle, each->a), b = (int)keep_part_of(castle, each->b);
    if (plan_area(castle->plan, each->a)->floor != plan_area(castle->plan, each->b)->floor)
        return a == PART_STAIR && b == PART_STAIR;
    int front = castle->hall ? castle->hall : each->a == castle->court ? each->b : each->a;
    keep_part behind = keep_part_of(castle, front);
    return is_pair(each, castle->entrances.items[0], castle->court) ||
           (is_pair(each, castle->court, front) && behind >= PART_HALL && behind <= PART_CORE) ||
           (int_min(a, b) == PART_HALL && int_max(a, b) == PART_STAIR) ||
           (int_min(a, b) == PART_STAIR &&
            (each->a == castle->throne || each->b == castle->throne));
}

static int door_cost(keep *castle, const way *each) {
    int a = (int)keep_part_of(castle, each->a), b = (int)keep_part_of(castle, each->b);
    int low = int_min(a, b), high = int_max(a, b), luck = rng_below(&castle->random, 30);
    if (is_on_axis(castle, each) || is_pair(each, castle->kitchen, castle->pantry) ||
        is_pair(each, castle->kitchen, castle->hall))
        return COST_VITAL;
    bool passages = !keep_is_room(castle, each->a) && !keep_is_room(castle, each->b);
    bool along_wall = low == PART_CURTAIN && (high >= PART_GATE || high == PART_SIDE);
    if (along_wall || (low == PART_GATE && high == PART_TURRET) ||
        (passages && low > PART_CURTAIN) || (low == PART_COURT && high == PART_WING) ||
        (low == PART_CORE && high == PART_TURRET))
        return COST_WANTED + luck;
    if (low == PART_COURT && high == PART_CURTAIN)
        return COST_LAST + luck;
    bool served = low == PART_COURT || high == PART_HALL || high == PART_STAIR ||
                  !keep_is_room(castle, each->a) || !keep_is_room(castle, each->b);
    return (served ? COST_USUAL : COST_RARE) + luck;
}

static void offer(joinery *state, way added, edge_vec wall) {
    ways_add(state->map, added);
    VEC_PUSH(state->castle->plan->scratch, state->walls, wall);
}

static void offer_doors(joinery *state, int floor) {
    const lair_plan *plan = state->castle->plan;
    for (int i = plan->width; i < plan->width * (plan->height - 1); i++)
        for (int south = 0; south < 2 && plan->owner[floor][i]; south++) {
            int a = plan->owner[floor][i], b = plan->owner[floor][i + (south ? plan->width : 1)];
            if (!b || b == a)
                continue;
            int known = -1;
            const int_vec *at = state->map->at;
            VEC_EACH (const int, index, at[at[a].count < at[b].count ? a : b])
                known = is_pair(&state->map->ways.items[*index], a, b) ? *index : known;
            if (known < 0) {
                way added = {.a = a, .b = b};
                added.cost = door_cost(state->castle, &added);
                known = state->map->ways.count;
                offer(state, added, (edge_vec){0});
            }
            VEC_PUSH(plan->scratch, state->walls.items[known],
                     (cell_edge){i % plan->width, i / plan->width, south});
        }
}

static void offer_stairs(joinery *state) {
    keep *castle = state->castle;
    for (int area = 1; area < castle->bay_of.count; area++) {
        int floor = plan_area(castle->plan, area)->floor;
        keep_part part = keep_part_of(castle, area);
        if (!floor || part == PART_CURTAIN)
            continue;
        int below = plan_owner(castle->plan, floor - 1, plan_site_of(castle->plan, area)->centre);
        int cost = part >= PART_TOWER ? COST_WANTED : COST_LAST;
        cost = part == PART_STAIR ? COST_VITAL : cost + rng_below(&castle->random, 30);
        offer(state, (way){below, area, .cost = cost}, (edge_vec){0});
    }
}

static int count_ways_near_tomb(joinery *state) {
    const keep *castle = state->castle;
    int count = 0;
    for (int i = 0; castle->tomb && i < castle->entrances.count; i++)
        count += ways_steps(state->map, castle->tomb, castle->entrances.items[i], TOMB_DEPTH - 1) <
                 TOMB_DEPTH;
    return count;
}

static int count_shortcuts(joinery *state) {
    return network_shortcuts(state->map, state->castle->entrances, state->castle->throne) +
           count_ways_near_tomb(state);
}

static void open_way(joinery *state, way *each) {
    each->open = true;
    sets_join(state->pieces, each->a, each->b);
}

static bool saves_a_detour(joinery *state, const way *each) {
    return ways_steps(state->map, each->a, each->b, SECRET_DETOUR - 1) >= SECRET_DETOUR;
}

/// In a vast castle, corridors put nearly every room within a few of every other, and a search for
/// each door would take quadratic time. So the doors within its ranges go unexamined.
static bool is_beneath_notice(const joinery *state, const way *each) {
    const keep *castle = state->castle;
    keep_part a = keep_part_of(castle, each->a), b = keep_part_of(castle, each->b);
    return castle->building_rooms > VAST_CASTLE_ROOMS && a <= PART_SIDE && b <= PART_SIDE;
}

static bool is_shortcut(joinery *state, way *each) {
    if (is_beneath_notice(state, each))
        return false;
    each->open = true;
    bool shortens = state->hidden && !saves_a_detour(state, state->hidden);
    if (state->hidden)
        state->hidden->open = true;
    shortens = shortens || count_shortcuts(state) > state->shortcuts;
    if (state->hidden)
        state->hidden->open = false;
    each->open = false;
    return shortens;
}

/// Opens the route unless that makes a shortcut, in which case the way at fault is shut.
static bool try_route(joinery *state, int_vec route) {
    int_vec opened = {0};
    bool sound = true;
    VEC_EACH (const int, index, route) {
        way *each = &state->map->ways.items[*index];
        if (each->open || !sound)
            continue;
        sound = !is_shortcut(state, each);
        each->open = true;
        VEC_PUSH(state->map->memory, opened, *index);
    }
    VEC_EACH (const int, index, opened) {
        state->map->ways.items[*index].open = false;
        if (sound)
            open_way(state, &state->map->ways.items[*index]);
    }
    if (!sound)
        state->map->ways.items[opened.items[opened.count - 1]].shut = true;
    return sound;
}

static void open_second_route(joinery *state) {
    keep *castle = state->castle;
    way_map *map = state->map;
    int gate = castle->entrances.items[0], *tolls = ARENA_NEW(map->memory, int, map->node_count);
    int node = gate;
    int_vec first = ways_route(map, gate, castle->throne, &(route_rules){0});
    VEC_EACH (const int, index, first) {
        node = way_other_end(&map->ways.items[*index], node);
        tolls[node] = -(node != castle->throne);
    }
    int_vec fallback = {0};
    for (int try = 0; try < ROUTE_TRIES; try++) {
        int_vec route = ways_route(map, gate, castle->throne, &(route_rules){.tolls = tolls});
        if (!route.count)
            break;
        if (try_route(state, route))
            return;
        if (!try || ways_length(map, gate, route) > ways_length(map, gate, fallback))
            fallback = route;
    }
    // In a small castle, a second way that is too short is better than none.
    VEC_EACH (const int, index, fallback)
        open_way(state, &map->ways.items[*index]);
    state->shortcuts = count_shortcuts(state);
}

static bool is_dead_end(const joinery *state, int area) {
    return ways_degree(state->map, area) == 1;
}

/// A few rooms upstairs stay dead ends, to be bedrooms.
static bool ends_dead_end(joinery *state, const way *each, bool *private, int *spare) {
    bool ends = false;
    for (int end = 0; end < 2; end++) {
        int area = end ? each->a : each->b;
        if (!private[area] && *spare > 0 && is_dead_end(state, area) &&
            keep_is_room(state->castle, area) && area != state->castle->throne &&
            (plan_area(state->castle->plan, area)->floor || state->castle->storeys == 1)) {
            private[area] = true;
            --*spare;
        }
        ends |= is_dead_end(state, area);
    }
    return ends;
}

static void open_loops(joinery *state, const int *order) {
    way_map *map = state->map;
    bool *private = ARENA_NEW(map->memory, bool, map->node_count);
    int spare = state->castle->building_rooms / ROOMS_PER_DEAD_END;
    for (int i = 0; i < map->ways.count; i++) {
        way *each = &map->ways.items[order[i]];
        if (each->open || each->cost >= COST_LAST || each == state->hidden)
            continue;
        bool wanted = each->cost < COST_USUAL || ends_dead_end(state, each, private, &spare) ||
                      (!is_beneath_notice(state, each) && ways_steps(map, each->a, each->b, 3) > 3);
        if (wanted && !private[each->a] && !private[each->b] && !is_shortcut(state, each))
            open_way(state, each);
    }
}

/// Between two rooms, and from the boss's own if that is worth keeping secret.
static way *choose_hidden_stair(joinery *state) {
    keep *castle = state->castle;
    way *best = NULL;
    for (int i = state->first, best_score = 0; i < state->map->ways.count; i++) {
        way *each = &state->map->ways.items[i];
        int score = 500 * (each->b == castle->throne) + each->cost;
        if (!each->open && !state->walls.items[i].count && keep_is_room(castle, each->a) &&
            keep_is_room(castle, each->b) && !is_beneath_notice(state, each) &&
            score > best_score && saves_a_detour(state, each) && !is_shortcut(state, each)) {
            best_score = score;
            best = each;
        }
    }
    return best;
}

static bool choose_ways(joinery *state) {
    way_map *map = state->map;
    int32_t *costs = ARENA_RAW(map->memory, int32_t, map->ways.count);
    for (int i = 0; i < map->ways.count; i++) {
        costs[i] = map->ways.items[i].cost;
        if (i >= state->first && costs[i] == COST_VITAL)
            open_way(state, &map->ways.items[i]);
    }
    state->shortcuts = count_shortcuts(state);
    if (state->castle->throne)
        open_second_route(state);
    const int *order = sort_order(map->memory, costs, map->ways.count);
    for (int forced = 0; forced < 2; forced++)
        for (int i = 0; i < map->ways.count; i++) {
            way *each = &map->ways.items[order[i]];
            if (!each->open &&
                sets_find(state->pieces, each->a) != sets_find(state->pieces, each->b) &&
                (forced || !is_shortcut(state, each)))
                open_way(state, each);
        }
    state->shortcuts = count_shortcuts(state);
    state->hidden = choose_hidden_stair(state);
    open_loops(state, order);
    return sets_size(state->pieces, 1) == map->node_count - 1;
}

static void hang_door(keep *castle, const way *each, edge_vec wall) {
    bool grand = is_on_axis(castle, each);
    bool rooms = keep_is_room(castle, each->a) || keep_is_room(castle, each->b);
    bool stair = keep_part_of(castle, each->b) == PART_HALL;
    lair_link door = {.from = each->b, .to = each->a, .type = rooms ? LINK_DOOR : LINK_ARCH};
    if (grand && (stair || each->b == castle->entrances.items[0]))
        door.type = LINK_ARCH;
    // The kitchen's doors are double, which also keeps them from being made secret.
    keep_add_door(castle, door, wall, grand ? KEEP_GRAND_WIDTH : 1 + (each->cost == COST_VITAL));
}

/// On each storey, the lesser stair nearest the kitchen is the servants'.
static bool build_stairs(joinery *state, int floor) {
    keep *castle = state->castle;
    const lair_plan *plan = castle->plan;
    point kitchen = plan_site_of(plan, castle->kitchen ? castle->kitchen : castle->court)->centre;
    int servants = 0, least = INT32_MAX;
    for (int i = state->first; i < state->map->ways.count; i++) {
        const way *each = &state->map->ways.items[i];
        if (!each->open || state->walls.items[i].count || plan_area(plan, each->b)->floor != floor)
            continue;
        bool grand = each->cost == COST_VITAL;
        const char *label = grand ? "Grand stair" : "Spiral stair";
        if (!keep_add_stairs(
                castle,
                (lair_link){.from = each->a, .to = each->b, .spiral = !grand, .label = label}))
            return false;
        int apart = point_steps(plan_site_of(plan, each->a)->centre, kitchen);
        if (!grand && apart < least) {
            least = apart;
            servants = plan->lair->links.count;
        }
    }
    if (servants)
        plan->lair->links.items[servants - 1].label = "Servants' stair";
    return true;
}

bool keep_join(keep *castle) {
    const lair_plan *plan = castle->plan;
    castle->map = ways_of_lair(plan->scratch, plan->lair);
    joinery state = {castle, &castle->map, .first = castle->map.ways.count,
                     .pieces = sets_new(plan->scratch, castle->map.node_count)};
    while (state.walls.count < state.first)
        VEC_PUSH(plan->scratch, state.walls, (edge_vec){0});
    for (int floor = 0; floor < castle->storeys; floor++)
        offer_doors(&state, floor);
    offer_stairs(&state);
    bool fussy = plan->census->rooms >= GOOD_LAIR_ROOMS && plan->squeeze < SQUEEZE_LIMIT;
    if (!choose_ways(&state) || (fussy && count_ways_near_tomb(&state)))
        return false;
    for (int i = state.first; i < state.walls.count; i++)
        if (castle->map.ways.items[i].open && state.walls.items[i].count)
            hang_door(castle, &castle->map.ways.items[i], state.walls.items[i]);
    for (int floor = 1; floor < castle->storeys; floor++)
        if (!build_stairs(&state, floor))
            return false;
    if (state.hidden)
        castle->has_hidden_stair =
            keep_add_stairs(castle, keep_hidden_stair(state.hidden->a, state.hidden->b));
    return true;
}
