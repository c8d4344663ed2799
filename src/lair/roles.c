// Fights go first, onto the dangerous route and off the safe one, and as far apart as was asked.
#include "base/sort.h"
#include "lair/connect/network.h"
#include "lair/job.h"

enum { FLAW_ONE_WAY = 8, FLAW_NO_DANGER = 4, FLAW_SHORTCUT = 2, FLAW_TIGHT_ROOST = 8 };
enum { BIG_LAIR_ROOMS = 17, SKIRMISH_PERCENT = 55 };

// How far the rules for a fight's place are bent.
typedef enum strictness {
    APART_FROM_ALL,
    APART_ON_ROUTES,
    ON_SAFE_ROUTE_TOO,
    IN_ANY_ROOM
} strictness;

typedef struct casting {
    lair_job *job;
    bool *fights, *near_fight; ///< By node.
    int_vec route_rooms[2];    ///< The dangerous route's, then the safe one's.

    rng random;
} casting;

static void add_route(casting *state, int_vec ways, bool safe) {
    lair_job *job = state->job;
    lair_route route = {.safe = safe};
    int_vec nodes = job->lead_in;
    VEC_DETACH(job->scratch, nodes);
    int node = job->entrances.items[0];
    VEC_PUSH(job->scratch, nodes, node);
    VEC_EACH (const int, index, ways)
        VEC_PUSH(job->scratch, nodes, node = way_other_end(&job->map.ways.items[*index], node));
    VEC_EACH (const int, each, nodes) {
        VEC_PUSH(&job->lair->memory, route.areas, job_area(job, *each)->id);
        job->states[*each].routes |= safe ? ON_SAFE : ON_DANGEROUS;
        if (job->map.is_room[*each])
            VEC_PUSH(job->scratch, state->route_rooms[safe], *each);
    }
    VEC_PUSH(&job->lair->memory, job->lair->routes, route);
}

static bool find_routes(casting *state) {
    lair_job *job = state->job;
    int from = job->entrances.items[0], *tolls = ARENA_RAW(job->scratch, int, job->map.node_count);
    for (int node = 0; node < job->map.node_count; node++)
        tolls[node] = job->map.is_room[node] ? WAYS_ROOM_TOLL : 0;
    route_rules rules = {tolls, state->fights, job->settings->rooms_till_enemy};
    int_vec first = ways_route(&job->map, from, job->boss, &rules);
    int_vec second = ways_other_route(&job->map, from, job->boss, first, rules, 0);
    if (!first.count && from != job->boss)
        return false;
    add_route(state, first, false);
    if (second.count)
        add_route(state, second, true);
    else if (job->settings->loops && job->census->rooms > 3)
        job->flaws += FLAW_ONE_WAY;
    return true;
}

static bool keeps_routes_restful(const casting *state, int node) {
    int rest = state->job->settings->rooms_till_enemy;
    for (int route = 0; route < 2 && state->job->states[node].routes; route++) {
        int_vec rooms = state->route_rooms[route];
        for (int at = 0; at < rooms.count; at++)
            for (int near = int_max(at - rest, 0);
                 rooms.items[at] == node && near <= int_min(at + rest, rooms.count - 1); near++)
                if (state->fights[rooms.items[near]])
                    return false;
    }
    return true;
}

static void start_fight(casting *state, int node, fight_grade grade) {
    lair_job *job = state->job;
    state->fights[node] = true;
    job_area(job, node)->grade = grade;
    ways_steps(&job->map, node, -1, job->settings->rooms_till_enemy);
    VEC_EACH (const int, near, job->map.reached)
        state->near_fight[*near] = true;
}

static bool can_hold_fight(const casting *state, int node, int creatures, strictness rule) {
    const area_state *facts = &state->job->states[node];
    int least_cells = FLOOR_PER_BODY * (state->job->settings->party + creatures);
    return keeps_routes_restful(state, node) &&
           (rule > APART_FROM_ALL || !state->near_fight[node]) &&
           (rule >= ON_SAFE_ROUTE_TOO || facts->routes != ON_SAFE) &&
           (rule == IN_ANY_ROOM || facts->cells >= least_cells);
}

static int suitability(casting *state, int node, const room_type *type, bool fights) {
    const area_state *facts = &state->job->states[node];
    int score = rng_below(&state->random, 25);
    if (facts->purpose->id)
        score += facts->purpose->roles >> type->role & 1 ? 0 : -2000;
    if (type->role == ROLE_TREASURE)
        return score + 10 * facts->dead_end - 200 * (facts->routes != 0) +
               int_min(facts->cells, 40) + int_min(facts->depth, 8) * 3;
    if (fights)
        return score + 200 * (facts->routes == ON_DANGEROUS) - 80 * facts->dead_end +
               int_min(facts->cells, 60) + (type->role == ROLE_ENEMY ? facts->detour : 0) +
               150 * (facts->purpose->where == WHERE_BY_FIGHT);
    if (type->role == ROLE_CHALLENGE)
        return score + 30 * (facts->routes == ON_DANGEROUS) - 60 * (facts->routes == ON_SAFE) -
               30 * facts->dead_end;
    return score;
}

static bool is_free(const lair_job *job, int node) {
    const lair_area *area = job_area(job, node);
    return area->kind == AREA_ROOM && !area->type && area->role == ROLE_EMPTY && !area->grade;
}

// The free rooms, best first.
static int_vec candidates(casting *state, const room_type *type, bool fights) {
    lair_job *job = state->job;
    int_vec nodes = {0}, keys = {0}, sorted = {0};
    for (int node = 1; node < job->map.node_count; node++)
        if (is_free(job, node)) {
            VEC_PUSH(job->scratch, nodes, node);
            VEC_PUSH(job->scratch, keys, -suitability(state, node, type, fights));
        }
    const int *order = sort_order(job->scratch, keys.items, keys.count);
    for (int i = 0; i < nodes.count; i++)
        VEC_PUSH(job->scratch, sorted, nodes.items[order[i]]);
    return sorted;
}

// A set piece needs a second exit. And a big lair cannot be all set pieces, so some of its patrols
// are skirmishes.
static fight_grade grade_for(casting *state, int node, const room_type *type) {
    const lair_job *job = state->job;
    int routes = job->states[node].routes;
    bool minor =
        type->role == ROLE_ENEMY && job->census->rooms >= BIG_LAIR_ROOMS && routes != ON_DANGEROUS;
    if (type->role != ROLE_BOSS && (routes == ON_SAFE || job->states[node].dead_end ||
                                    (minor && rng_percent(&state->random, SKIRMISH_PERCENT))))
        return GRADE_SKIRMISH;
    return census_grade(job->settings, (area_role)type->role);
}

// Returns how many rooms of the type it could not place.
static int cast_type(casting *state, int index, int wanted) {
    lair_job *job = state->job;
    const room_type *type = &job->settings->types[index];
    bool fights = room_type_fights(type, job->settings);
    int_vec rooms = wanted ? candidates(state, type, fights) : (int_vec){0};
    int creatures = room_type_enemies(type, job->settings);
    strictness loosest = job->census->firm[index] ? IN_ANY_ROOM : ON_SAFE_ROUTE_TOO;
    for (strictness rule = APART_FROM_ALL; rule <= loosest; rule++)
        VEC_EACH (const int, node, rooms) {
            const theme_room *purpose = job->states[*node].purpose;
            bool misfit = purpose->id && !(purpose->roles >> type->role & 1);
            if (!wanted || !is_free(job, *node) ||
                (misfit && rule != IN_ANY_ROOM && type->role != ROLE_EMPTY) ||
                (fights &&
                 !can_hold_fight(state, *node, creatures > 0 ? creatures : 3 - (int)rule, rule)))
                continue;
            job_area(job, *node)->type = index + 1;
            job_area(job, *node)->role = (area_role)type->role;
            if (fights)
                start_fight(state, *node, grade_for(state, *node, type));
            wanted--;
        }
    return wanted;
}

static void post_lookouts(casting *state) {
    lair_job *job = state->job;
    int gate = job->entrances.items[0], rest = job->settings->rooms_till_enemy;
    const theme_room *purpose = job->states[gate].purpose;
    VEC_EACH (const theme_room, room, job->theme->rooms)
        purpose = !purpose->id && room->roles >> ROLE_ENTRANCE & 1 ? room : purpose;
    bool leaves_room = !job->boss || state->route_rooms[0].count > 2 * (rest + 1);
    if (purpose->lookouts && job->settings->enemies && job_area(job, gate)->role == ROLE_ENTRANCE &&
        leaves_room && can_hold_fight(state, gate, 1, ON_SAFE_ROUTE_TOO))
        start_fight(state, gate, GRADE_SKIRMISH);
}

static bool cast_types(casting *state, int *wanted) {
    static const area_role order[] = {ROLE_BOSS,  ROLE_SKULL,     ROLE_TREASURE,
                                      ROLE_ENEMY, ROLE_CHALLENGE, ROLE_EMPTY};
    const lair_job *job = state->job;
    for (int step = 0; step < 2 * COUNT_OF(order); step++)
        for (int i = 0; i < job->settings->type_count; i++) {
            const room_type *type = &job->settings->types[i];
            bool fights_now = step < COUNT_OF(order);
            if (type->role != (int)order[step % COUNT_OF(order)] ||
                room_type_fights(type, job->settings) != fights_now)
                continue;
            bool takes_the_rest =
                type->role == ROLE_EMPTY && !job->census->firm[i] && !fights_now && !type->share;
            int missing = cast_type(state, i, takes_the_rest ? job->census->rooms : wanted[i]);
            if (missing && job->census->firm[i])
                return false;
        }
    for (int node = 1; node < job->map.node_count; node++)
        if (is_free(job, node) && !census_is_elastic(job->settings))
            return false;
    return true;
}

// The den does best where the party's way round to it is long and the kobolds' way through short.
static void measure_detours(lair_job *job) {
    enum { CELLS_A_ROOM = 13, WEIGHT = 12, MOST = 300 };

    for (int i = 0; job->theme->crawlways && i < job->entrances.count; i++) {
        const int *depths = ways_depths(&job->map, job->entrances.items[i]);
        point gate = job_middle(job, job->entrances.items[i]);
        for (int node = 1; node < job->map.node_count; node++) {
            int saved = job->map.is_room[node]
                            ? depths[node] * CELLS_A_ROOM - point_steps(gate, job_middle(job, node))
                            : 0;
            job->states[node].detour = int_clamp(saved * WEIGHT, job->states[node].detour, MOST);
        }
    }
}

static void count_flaws(const casting *state) {
    lair_job *job = state->job;
    int rooms = job->census->rooms, dead_ends = 0, danger[2] = {0, 0};
    rect roost = job->boss && job->theme->boss_shaft ? runs_bounds(&job_area(job, job->boss)->cells)
                                                     : (rect){0};
    job->flaws += FLAW_TIGHT_ROOST *
                  (rooms >= GOOD_LAIR_ROOMS && roost.w && int_min(roost.w, roost.h) < ROOST_SIDE);
    if (!job_aims_high(job))
        return;
    for (int node = 1; node < job->map.node_count; node++)
        dead_ends += job->states[node].dead_end;
    for (int route = 0; route < 2; route++)
        VEC_EACH (const int, node, state->route_rooms[route])
            danger[route] += (int)job_area(job, *node)->grade * (int)job_area(job, *node)->grade;
    int loops = ways_count_loops(&job->map);
    job->flaws += FLAW_SHORTCUT * network_shortcuts(&job->map, job->entrances, job->boss) +
                  FLAW_NO_DANGER * (job->boss && danger[0] <= danger[1]) + (4 * dead_ends > rooms) +
                  (loops < goals_loops(rooms));
}

bool roles_assign(lair_job *job) {
    int count = job->map.node_count, wanted[ROOM_TYPE_LIMIT];
    casting state = {.job = job, .random = rng_stream(job->seed, "roles", 0, 0)};
    state.fights = network_fights(job->scratch, job->lair, job->settings);
    state.near_fight = ARENA_NEW(job->scratch, bool, count);
    memcpy(wanted, job->census->counts, sizeof wanted);
    if (!job->entrances.count || (job->boss && !find_routes(&state)))
        return false;
    for (int node = 1; node < count; node++) {
        const lair_area *area = job_area(job, node);
        if (job->states[node].depth == WAYS_FAR)
            return false;
        if (area->type)
            wanted[area->type - 1] = int_max(wanted[area->type - 1] - 1, 0);
        if (state.fights[node])
            start_fight(&state, node, grade_for(&state, node, job_type(job, area)));
    }
    measure_detours(job);
    post_lookouts(&state);
    if (!cast_types(&state, wanted))
        return false;
    count_flaws(&state);
    return true;
}
