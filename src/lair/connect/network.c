// Idea: a tree alone gives one way to the boss, so two routes are opened first, and cost the tree
// nothing. Spare edges then end dead ends and close loops.
// Invariant: no loop is added that brings the boss, or two entrances, too near.
// Cost: a few route searches, and a search of bounded effort for each spare edge.
#include "lair/connect/network.h"

#include "algo/delaunay.h"
#include "lair/layouts/layouts.h"

enum { STAIRS_COST = 600, CROSSING_COST = 1 << 24, ROUTE_TRIES = 6 };
/// The most that chance adds to a cost, in percent; and what keeps a second route from the first.
enum { COST_JITTER = 40, ROUTE_SHYNESS = 60 };

typedef struct design {
    lair_plan *plan;
    way_map map;
    int_vec entrances;
    int boss;
    int first_stairs; ///< The ways from here on are places for stairs.
    point_vec stairs_at;
    rng random;
} design;

int network_boss(const ucr_lair *lair) {
    for (int i = 0; i < lair->areas.count; i++)
        if (lair->areas.items[i].kind == AREA_ROOM && lair->areas.items[i].role == ROLE_BOSS)
            return i + 1;
    return 0;
}

bool *network_fights(arena *memory, const ucr_lair *lair, const lair_settings *settings) {
    bool *fights = ARENA_NEW(memory, bool, lair->areas.count + 1);
    for (int i = 0; i < lair->areas.count; i++) {
        int type = lair->areas.items[i].type;
        fights[i + 1] = type && room_type_fights(&settings->types[type - 1], settings);
    }
    return fights;
}

int network_shortcuts(way_map *map, int_vec entrances, int boss) {
    int broken = 0;
    for (int i = 0; i < entrances.count; i++) {
        int room = entrances.items[i], depth = i ? ENTRANCE_SPACING : BOSS_DEPTH;
        broken += boss && ways_steps(map, room, boss, depth - 1) < depth;
        broken += i == 1 && ways_steps(map, room, entrances.items[0], ENTRANCE_SPACING - 1) <
                                ENTRANCE_SPACING;
    }
    return broken;
}

// A way from one wing to the other would cross its own mirror image.
static bool crosses_its_image(const lair_plan *plan, int a, int b) {
    const plan_site *from = plan_site_of(plan, a), *to = plan_site_of(plan, b);
    int middle = plan->span / 2;
    return from->twin && from->twin != b && (from->centre.x - middle) * (to->centre.x - middle) < 0;
}

static void triangulate(design *state, int floor) {
    lair_plan *plan = state->plan;
    point_vec centres = {0};
    int_vec rooms = {0};
    VEC_EACH (const lair_area, area, plan->lair->areas)
        if (area->floor == floor && area->kind == AREA_ROOM) {
            VEC_PUSH(plan->scratch, centres, plan_site_of(plan, area->id)->centre);
            VEC_PUSH(plan->scratch, rooms, area->id);
        }
    if (!rooms.items)
        return;
    graph_edge_vec edges = delaunay_edges(plan->scratch, centres.items, centres.count);
    const int32_t *lengths = graph_lengths(plan->scratch, centres.items, edges);
    for (int i = 0; i < edges.count; i++) {
        int a = rooms.items[edges.items[i].a], b = rooms.items[edges.items[i].b];
        int cost = lengths[i] + lengths[i] / 100 * rng_below(&state->random, COST_JITTER);
        ways_add(&state->map,
                 (way){a, b, .cost = crosses_its_image(plan, a, b) ? CROSSING_COST : cost});
    }
}

static bool suits_stairs(const lair_plan *plan, int floor, point cell) {
    int room = plan_owner(plan, floor, cell);
    for (direction side = NORTH; side <= WEST; side++)
        if (plan_owner(plan, floor, point_step(cell, side)) != room)
            return false;
    return room && plan_area(plan, room)->kind == AREA_ROOM &&
           (plan_area(plan, room)->role != ROLE_BOSS ||
            plan->census->rooms < 3 * plan->census->floors);
}

// One place in each room that lies over another, where the layout has made no stairs of its own.
static void find_stairs(design *state) {
    lair_plan *plan = state->plan;
    state->first_stairs = state->map.ways.count;
    VEC_EACH (const lair_link, link, plan->lair->links)
        if (link_is_vertical(link))
            return;
    VEC_EACH (const lair_area, area, plan->lair->areas) {
        if (area->floor + 1 == plan->census->floors)
            continue;
        rect box = plan_site_of(plan, area->id)->box;
        RECT_EACH_CELL (cell, box) {
            // Floors take turns at the cells, so that stairs up and down never share one.
            if ((cell.x + cell.y + area->floor) % 2 ||
                plan_owner(plan, area->floor, cell) != area->id ||
                !suits_stairs(plan, area->floor, cell) ||
                !suits_stairs(plan, area->floor + 1, cell))
                continue;
            int cost = STAIRS_COST + rng_below(&state->random, STAIRS_COST);
            ways_add(&state->map,
                     (way){area->id, plan_owner(plan, area->floor + 1, cell), .cost = cost});
            VEC_PUSH(plan->scratch, state->stairs_at, cell);
            break;
        }
    }
}

static way *mirror_image(const design *state, const way *each) {
    int a = each->a ? plan_site_of(state->plan, each->a)->twin : 0,
        b = plan_site_of(state->plan, each->b)->twin;
    if (!a || !b)
        return NULL;
    VEC_EACH (const int, index, state->map.at[a])
        if (way_other_end(&state->map.ways.items[*index], a) == b && *index < state->first_stairs)
            return &state->map.ways.items[*index];
    return NULL;
}

static void set_open(design *state, way *each, bool open) {
    way *image = each->link ? NULL : mirror_image(state, each);
    each->open = open || each->link;
    if (image && !image->link)
        image->open = open;
}

static void set_route_open(design *state, int_vec route, bool open) {
    VEC_EACH (const int, index, route)
        set_open(state, &state->map.ways.items[*index], open);
}

static void shut_longest(design *state, int_vec route) {
    way *longest = NULL;
    VEC_EACH (const int, index, route) {
        way *each = &state->map.ways.items[*index];
        longest = !each->link && (!longest || each->cost > longest->cost) ? each : longest;
    }
    if (longest)
        longest->shut = true;
}

// Costs grow with the square of a way's length, so routes take many short steps. A route that is
// still too short loses its longest step, and is sought again.
static void lay_routes(design *state) {
    way_map *map = &state->map;
    const lair_settings *settings = state->plan->settings;
    int from = state->entrances.items[0], to = state->boss;
    int depth = state->plan->census->rooms >= GOOD_LAIR_ROOMS ? BOSS_DEPTH : 1;
    route_rules rules = {.fights = network_fights(map->memory, state->plan->lair, settings),
                         .rest = settings->rooms_till_enemy};
    int_vec best[2] = {{0}, {0}};
    for (int try = 0; try < ROUTE_TRIES; try++) {
        int_vec first = ways_route(map, from, to, &rules), second = {0};
        if (settings->loops)
            second = ways_other_route(map, from, to, first, rules, ROUTE_SHYNESS);
        if (!first.count || (best[1].count && !second.count))
            break;
        best[0] = first;
        best[1] = second;
        int lengths[] = {ways_length(map, from, first), ways_length(map, from, second)};
        bool short_second =
            second.count &&
            (lengths[1] < depth || (lengths[1] == lengths[0] && !state->plan->mirror && try < 3));
        if (lengths[0] >= depth && !short_second)
            break;
        shut_longest(state, lengths[0] < depth ? first : second);
    }
    set_route_open(state, best[0], true);
    set_route_open(state, best[1], true);
}

// The next way between an edge's ends that is not open, from `*at` in the list of its first end.
static way *next_closed(way_map *map, graph_edge edge, int *at) {
    while (*at < map->at[edge.a].count) {
        way *each = &map->ways.items[map->at[edge.a].items[(*at)++]];
        if (!each->open && way_other_end(each, edge.a) == edge.b)
            return each;
    }
    return NULL;
}

// Stairs, and ways from wing to wing, are built only where the tree needs them.
static bool may_be_loop(const design *state, const way *each) {
    return each < state->map.ways.items + state->first_stairs && each->cost < CROSSING_COST;
}

static graph_split find_tree(design *state) {
    way_map *map = &state->map;
    graph_edge_vec edges = {0};
    int32_t *weights = ARENA_RAW(map->memory, int32_t, map->ways.count);
    VEC_EACH (const way, each, map->ways) {
        if (!each->a || !each->b)
            continue;
        // The boss takes no more doors than it must, which keeps it deep.
        bool shy = each->a == state->boss || each->b == state->boss || each->shut;
        weights[edges.count] = each->open ? 0 : each->cost + (shy ? each->cost : 0);
        VEC_PUSH(map->memory, edges, (graph_edge){each->a, each->b});
    }
    return graph_spanning_tree(map->memory, map->node_count, edges, weights);
}

// Opens the tree and the loops that chance gives, and returns the ways left over, shortest first.
static int_vec span(design *state) {
    way_map *map = &state->map;
    graph_split split = find_tree(state);
    graph_edge_vec chosen = graph_with_loops(map->memory, &state->random, &split,
                                             int_max(state->plan->settings->loops, 0));
    way *each;
    for (int i = 0; i < chosen.count; i++)
        for (int at = 0; (each = next_closed(map, chosen.items[i], &at));)
            if (i < split.tree.count || may_be_loop(state, each))
                set_open(state, each, true);
    int_vec spare = {0};
    VEC_EACH (const graph_edge, edge, split.spare)
        for (int at = 0; (each = next_closed(map, *edge, &at));)
            if (may_be_loop(state, each))
                VEC_PUSH(map->memory, spare, (int)(each - map->ways.items));
    return spare;
}

static bool is_dead_end(const design *state, int node) {
    return ways_degree(&state->map, node) == 1;
}

// More than the goal, as ways run into each other when they are dug, and hallways most of all.
static int loops_to_plan(const lair_plan *plan) {
    enum { ROOMS_PER_LOST_LOOP = 14 };
    int rooms = plan->census->rooms, goal = goals_loops(rooms + ROOMS_PER_LOOP - 1);
    if (rooms < GOOD_LAIR_ROOMS)
        return goal;
    return goal + 1 +
           (layout_of(plan->settings)->rough ? 0 : int_max(rooms / ROOMS_PER_LOST_LOOP, 1));
}

// Of the shorter spare ways, opens those that end a dead end or are needed as loops, if each loop
// is four rooms round and none brings the boss nearer than it should be.
static void add_good_loops(design *state, int_vec spare) {
    way_map *map = &state->map;
    int rooms = state->plan->census->rooms, dead_ends = 0, loops = 2 - map->node_count;
    for (int node = 1; node < map->node_count; node++)
        dead_ends += map->is_room[node] && is_dead_end(state, node);
    VEC_EACH (const way, each, map->ways)
        loops += each->open && each->a && each->b;
    int wanted = loops_to_plan(state->plan);
    int shortcuts = network_shortcuts(map, state->entrances, state->boss);
    for (int round = 0; round < 2; round++)
        for (int i = 0; i < spare.count * 2 / 3 + (spare.count > 0); i++) {
            way *each = &map->ways.items[spare.items[i]];
            int ended = is_dead_end(state, each->a) + is_dead_end(state, each->b);
            bool useful = round == 0 ? ended && dead_ends > int_max(rooms / 7, 1)
                                     : loops < wanted && (!ended || dead_ends > 1);
            if (each->open || !useful ||
                ways_steps(map, each->a, each->b, LOOP_ROOMS - 2) != WAYS_FAR)
                continue;
            set_open(state, each, true);
            if (network_shortcuts(map, state->entrances, state->boss) > shortcuts) {
                set_open(state, each, false);
                continue;
            }
            int copies = mirror_image(state, each) && mirror_image(state, each) != each ? 2 : 1;
            dead_ends -= ended * copies;
            loops += copies;
        }
}

static void build_stairs(design *state) {
    for (int i = state->first_stairs; i < state->map.ways.count; i++) {
        way *each = &state->map.ways.items[i];
        lair_link stairs = {.from = each->a,
                            .to = each->b,
                            .type = LINK_STAIRS,
                            .at = state->stairs_at.items[i - state->first_stairs]};
        each->link = each->open ? lair_add_link(state->plan->lair, stairs)->id : 0;
    }
}

static void note_lines(design *state, int first, plan_line_kind kind) {
    lair_plan *plan = state->plan;
    for (int i = first; i < state->first_stairs; i++) {
        const way *each = &state->map.ways.items[i];
        if (plan->lines.count <= i - first)
            VEC_PUSH(plan->scratch, plan->lines,
                     (plan_line){plan_area(plan, each->a)->floor,
                                 plan_site_of(plan, each->a)->centre,
                                 plan_site_of(plan, each->b)->centre, LINE_SPARE});
        plan_line *line = &plan->lines.items[i - first];
        line->kind = each->open && line->kind == LINE_SPARE ? kind : line->kind;
    }
}

way_map network_choose(lair_plan *plan) {
    design state = {.plan = plan,
                    .map = ways_of_lair(plan->scratch, plan->lair),
                    .boss = network_boss(plan->lair),
                    .random = rng_stream(plan->seed, "network", 0, 0)};
    state.entrances = ways_entrances(&state.map, NULL);
    int first = state.map.ways.count;
    for (int floor = 0; floor < plan->census->floors; floor++)
        if (!plan->joined[floor])
            triangulate(&state, floor);
    find_stairs(&state);
    if (state.boss && state.entrances.count)
        lay_routes(&state);
    int_vec spare = span(&state);
    note_lines(&state, first, LINE_TREE);
    if (plan->settings->loops == SETTING_AUTO)
        add_good_loops(&state, spare);
    note_lines(&state, first, LINE_LOOP);
    build_stairs(&state);
    return state.map;
}
