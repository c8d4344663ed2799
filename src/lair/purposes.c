// The purposes that a theme needs pick their rooms first; the other rooms share out the rest.
#include "base/sort.h"
#include "lair/goals.h"
#include "lair/job.h"

enum { FLAW_SHALLOW_SECRET = 8 };

typedef struct naming {
    lair_job *job;
    int *uses;         ///< For each of the theme's rooms.
    int *from_outside; ///< By node: rooms from the nearest way in.
    int *from_home;    ///< The same from the den, by ways with no trap; NULL until there is one.
    rng random;
} naming;

static bool is_wet(const theme_room *room) {
    return room->terrain == TERRAIN_WATER || room->terrain == TERRAIN_STREAM;
}

// What lies in a room or next to it.
typedef struct surroundings {
    bool fight, water, dry_room;
} surroundings;

static surroundings look_round(lair_job *job, int node) {
    surroundings found = {0};
    ways_steps(&job->map, node, -1, 1);
    VEC_EACH (const int, near, job->map.reached) {
        found.fight |= job_area(job, *near)->grade != GRADE_NONE;
        found.water |= is_wet(job->states[*near].purpose);
        found.dry_room |= job->states[*near].purpose->where == WHERE_DRY;
    }
    return found;
}

static int suitability(const naming *state, int node, const theme_room *room) {
    const area_state *facts = &state->job->states[node];
    int score = is_wet(room) && look_round(state->job, node).dry_room ? -200 : 0;
    switch (room->where) {
    case WHERE_SHALLOW: return score - 40 * facts->depth;
    case WHERE_DEEP: return score + 40 * facts->depth;
    case WHERE_DEAD_END: return score + 100 * facts->dead_end - 50 * (facts->routes != 0);
    case WHERE_SECRET:
        return score + 300 * int_min(state->from_outside[node], TOMB_DEPTH) +
               200 * facts->dead_end - 1000 * (facts->routes != 0) + 20 * facts->depth -
               400 * state->job->lair->floors.items[job_area(state->job, node)->floor].building;
    case WHERE_LARGE: return score + 3 * facts->cells;
    case WHERE_BY_FIGHT: return score + 100 * look_round(state->job, node).fight;
    case WHERE_DRY: return score - 200 * look_round(state->job, node).water;
    case WHERE_CRAWL: return score + int_min(facts->cells, 60) + facts->detour;
    case WHERE_HOME:
        return score - (state->from_home ? 60 * int_min(state->from_home[node], 9) : 0);
    default: return score + int_min(facts->cells, 30);
    }
}

static void give(naming *state, int node, const theme_room *room) {
    lair_job *job = state->job;
    lair_area *area = job_area(job, node);
    int use = state->uses[room - job->theme->rooms.items]++;
    rng random = rng_stream(job->seed, room->id, 0, 0);
    job->states[node].purpose = room;
    area->purpose = arena_string(&job->lair->memory, room->id);
    if (!*area->name)
        area->name = arena_string(
            &job->lair->memory,
            room->names.items[(rng_below(&random, room->names.count) + use) % room->names.count]);
    area->ground = area->shape == SHAPE_CAVE && room->ground == job->theme->passage.ground
                       ? GROUND_EARTH
                       : room->ground;
    // Only a building has a sky.
    bool roofed = !room->ceiling && !job->lair->floors.items[area->floor].building;
    area->ceiling = area->ceiling && area->role != ROLE_BOSS ? area->ceiling
                    : roofed                                 ? job->theme->passage.ceiling
                                                             : room->ceiling;
}

static bool wants_purpose(const lair_job *job, int node) {
    return job->map.is_room[node] && !job->states[node].purpose->id;
}

static int *untrapped_depths(lair_job *job, int from) {
    VEC_EACH (way, each, job->map.ways)
        each->open = each->a && each->b && job_area(job, each->a)->role != ROLE_CHALLENGE &&
                     job_area(job, each->b)->role != ROLE_CHALLENGE;
    int *depths = ways_depths(&job->map, from);
    VEC_EACH (way, each, job->map.ways)
        each->open = true;
    return depths;
}

static void place_needed(naming *state, const theme_room *room) {
    lair_job *job = state->job;
    int best = 0, best_score = INT32_MIN;
    for (int node = 1; node < job->map.node_count; node++) {
        if (!wants_purpose(job, node) || !(room->roles >> job_area(job, node)->role & 1))
            continue;
        int score = suitability(state, node, room) + rng_below(&state->random, 20);
        if (score > best_score) {
            best_score = score;
            best = node;
        }
    }
    if (best)
        give(state, best, room);
    if (best && room->where == WHERE_CRAWL)
        state->from_home = untrapped_depths(job, best);
    if (room->where == WHERE_SECRET && job->census->rooms >= GOOD_LAIR_ROOMS &&
        (!best || state->from_outside[best] < TOMB_DEPTH))
        job->flaws += FLAW_SHALLOW_SECRET;
}

static const theme_room *least_used(naming *state, int node) {
    const lair_job *job = state->job;
    const theme_room *best = job->theme->rooms.items;
    int best_score = INT32_MIN;
    VEC_EACH (const theme_room, room, job->theme->rooms) {
        int uses = state->uses[room - job->theme->rooms.items];
        bool unique = room->where == WHERE_NEVER || room->where == WHERE_SECRET;
        int score = rng_below(&state->random, 60) - 100 * uses * (room->needed ? 2 : 1) -
                    (unique ? 10000000 : 0) -
                    (room->roles >> job_area(job, node)->role & 1 ? 0 : 20000000);
        score -= room->where == WHERE_DEAD_END && !job->states[node].dead_end ? 150 : 0;
        if (score > best_score) {
            best_score = score;
            best = room;
        }
    }
    return best;
}

// Floor by floor, in the order that a party might meet them, with the boss last.
static void number_rooms(lair_job *job) {
    int count = job->lair->areas.count, number = 0;
    int32_t *keys = ARENA_RAW(job->scratch, int32_t, count);
    for (int i = 0; i < count; i++) {
        const lair_area *area = &job->lair->areas.items[i];
        keys[i] = area->floor * WAYS_FAR +
                  (area->role == ROLE_BOSS ? WAYS_FAR - 1 : job->states[i + 1].depth);
        if (area->number)
            return;
    }
    const int *order = sort_order(job->scratch, keys, count);
    for (int i = 0; i < count; i++)
        if (job->lair->areas.items[order[i]].kind == AREA_ROOM)
            job->lair->areas.items[order[i]].number = ++number;
}

static void finish_passage(const lair_job *job, lair_area *area) {
    area->name = *area->name ? area->name : area->shape == SHAPE_CAVE ? "Tunnel" : "Passage";
    area->ground = area->shape == SHAPE_CAVE ? GROUND_EARTH
                   : area->ground            ? area->ground
                                             : job->theme->passage.ground;
    // Cobbles mark a building's yards and wall walks, which lie under the sky.
    bool open_air = area->ground == GROUND_COBBLES && job->lair->floors.items[area->floor].building;
    area->ceiling =
        area->ceiling || open_air ? area->ceiling : int_min(job->theme->passage.ceiling, 10);
}

void purposes_assign(lair_job *job) {
    naming state = {job, ARENA_NEW(job->scratch, int, job->theme->rooms.count), NULL, NULL,
                    rng_stream(job->seed, "purposes", 0, 0)};
    state.from_outside = ways_depths(&job->map, job->entrances.items[0]);
    for (int i = 1; i < job->entrances.count; i++) {
        const int *depths = ways_depths(&job->map, job->entrances.items[i]);
        for (int node = 0; node < job->map.node_count; node++)
            state.from_outside[node] = int_min(state.from_outside[node], depths[node]);
    }
    for (int node = 1; node < job->map.node_count; node++)
        if (job->states[node].purpose->id)
            give(&state, node, job->states[node].purpose);
    VEC_EACH (const theme_room, room, job->theme->rooms)
        if (room->needed && !state.uses[room - job->theme->rooms.items])
            place_needed(&state, room);
    for (int node = 1; node < job->map.node_count; node++)
        if (wants_purpose(job, node))
            give(&state, node, least_used(&state, node));
        else if (!job->map.is_room[node])
            finish_passage(job, job_area(job, node));
    number_rooms(job);
}
