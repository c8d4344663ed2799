// Stocks a floor plan that someone else drew. Its rooms cannot change, so the attempts try other
// rooms for the boss, and then smaller bosses.
#include "lair/goals.h"
#include "lair/search.h"

enum { TRIES_A_ROOM = 2, TRIES_A_BOSS = 3 * TRIES_A_ROOM };

// The node that is best for depth and size together, of the rooms still `open`, which it then
// leaves; 0 if there is none.
static int take_grandest(const lair_job *job, bool *open) {
    int best = 0, best_score = 0;
    for (int node = 1; node < job->map.node_count; node++) {
        const area_state *facts = &job->states[node];
        int score = int_min(facts->cells, 100) * (int_min(facts->depth, 2 * BOSS_DEPTH) * 2 + 1);
        if (job->map.is_room[node] && open[node - 1] && score > best_score) {
            best_score = score;
            best = node;
        }
    }
    if (best)
        open[best - 1] = false;
    return best;
}

// Bosses take the grandest rooms that need no secret door, after the first `skip` of them.
static void choose_boss_room(lair_search *state, ucr_lair *lair, int skip) {
    lair_job job = {lair,           state->theme,    state->settings,
                    &state->census, &state->scratch, .seed = 0};
    VEC_EACH (lair_area, area, lair->areas) {
        area->role = ROLE_EMPTY;
        area->type = 0;
        area->grade = GRADE_NONE;
    }
    job_survey(&job);
    bool *open = index_reach(lair_index_build(&state->scratch, lair), &state->scratch, false);
    VEC_EACH (const int, node, job.entrances)
        job_area(&job, *node)->role = ROLE_ENTRANCE;
    for (int type = 0; type < state->settings->type_count; type++) {
        if (state->settings->types[type].role != ROLE_BOSS)
            continue;
        for (int n = 0; n < skip; n++)
            take_grandest(&job, open);
        for (int n = 0, node; n < state->census.counts[type] && (node = take_grandest(&job, open));
             n++) {
            job_area(&job, node)->role = ROLE_BOSS;
            job_area(&job, node)->type = type + 1;
        }
    }
}

ucr_lair *lair_stock_plan(const ucr_lair *bare, const ucr_theme *theme,
                          const lair_settings *settings, uint64_t seed, ucr_error *error) {
    lair_search state = {theme, settings, seed, NULL, error, .attempts = 0};
    int rooms = 0;
    VEC_EACH (const lair_area, area, bare->areas)
        rooms += area->kind == AREA_ROOM;
    VEC_EACH (const lair_thing, thing, bare->things)
        if (thing->type == THING_MONSTER) {
            error_set(error, UCR_REFUSED, "this lair has monsters already: re-roll them instead");
            return NULL;
        }
    if (!search_prepare(&state) || !census_count(&state.census, settings, int_max(rooms, 2), error))
        return NULL;
    ucr_lair *lair = NULL;
    ucr_error later;
    for (int try = 0; try < TRIES_A_BOSS * WIDEST_MONSTER && !lair; try++) {
        state.census.boss_shrink = try / TRIES_A_BOSS;
        search_prepare(&state);
        lair = lair_clone(bare);
        lair->routes.count = 0;
        choose_boss_room(&state, lair, try % TRIES_A_BOSS / TRIES_A_ROOM);
        lair = search_attempt(&state, lair, 0, SEARCH_ANY_FLAWS);
        // The first failure is the one to report: the later tries have given up on the best room.
        state.error = &later;
    }
    arena_free(&state.scratch);
    return lair;
}
