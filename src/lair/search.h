// A series of attempts at one lair, each with its own seed.
#ifndef LAIR_SEARCH_H
#define LAIR_SEARCH_H

#include "lair/passes.h"

enum { SEARCH_ANY_FLAWS = INT32_MAX };

typedef struct lair_search {
    const ucr_theme *theme;
    const lair_settings *settings;
    uint64_t seed;
    const lair_observer *observer;
    ucr_error *error;
    lair_census census;
    arena scratch;
    int attempts;
    attempt_end end; ///< Of the last attempt, or of the check that stood in its way.
} lair_search;

/// Settles the census's floors, variant and boss, and refuses what the theme lacks.
bool search_prepare(lair_search *state);
/// Runs the passes on a new lair or a bare floor plan. Returns it, or frees it and returns NULL.
ucr_lair *search_attempt(lair_search *state, ucr_lair *lair, int squeeze, int tolerance);

#endif
