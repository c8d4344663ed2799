#include "lair/search.h"

#include "lair/layouts/layouts.h"

bool search_prepare(lair_search *state) {
    const lair_settings *settings = state->settings;
    state->census.floors = settings->floors == SETTING_AUTO
                               ? int_max(layout_of(settings)->floors, 1)
                               : settings->floors;
    return census_check_props(state->theme, settings, state->error) &&
           census_choose_boss(&state->census, state->theme, settings, state->seed, state->error);
}

ucr_lair *search_attempt(lair_search *state, ucr_lair *lair, int squeeze, int tolerance) {
    const lair_settings *settings = state->settings;
    uint64_t seed = rng_stream(state->seed, "attempt", state->attempts, 0).state;
    bool mirror = settings->mirror == SETTING_AUTO ? layout_of(settings)->mirror : settings->mirror;
    attempt trial = {
        .plan = {lair, state->theme, settings, &state->census, &state->scratch, seed, squeeze,
                 .mirror = mirror},
        .job = {lair, state->theme, settings, &state->census, &state->scratch, .seed = seed},
        .number = state->attempts++,
        .tolerance = tolerance,
        .on_plan = lair->floors.count > 0,
        .observer = state->observer,
        .error = state->error,
    };
    state->end = passes_run(&trial, state->seed);
    arena_reset(&state->scratch);
    if (state->end == ATTEMPT_DONE)
        return lair;
    lair_free(lair);
    return NULL;
}
