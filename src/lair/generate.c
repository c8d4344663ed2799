// Proposes lairs until one passes. The first attempts must be flawless; later ones may have more
// and more flaws, and smaller rooms if space was short. All is bounded by counts, never by time.
#include "lair/generate.h"

#include "lair/layouts/layouts.h"
#include "lair/layouts/wishes.h"
#include "lair/search.h"

enum {
    EFFORT = 1200, ///< Rooms laid out in the search for a flawless lair.
    MOST_FLAWLESS_TRIES = 60,
    TOLERANCE_STEPS = 6,
    GENTLE_SQUEEZE = 2,
    BOSS_CELLS = 150,
    MOST_AUTO_ROOMS = 5000,
    USUAL_SCRATCH = 1 << 20,
};

// How long the search for one count of rooms goes on. It has fewer attempts as they grow dearer.
typedef struct schedule {
    int flawless; ///< The first so many attempts must have no flaw.
    int per_step; ///< After them, the tolerance doubles after each so many, until it has no bound.
} schedule;

static schedule schedule_for(int rooms) {
    int flawless = int_min(EFFORT / int_max(rooms, 1), MOST_FLAWLESS_TRIES);
    return (schedule){flawless, flawless / 8 + 1};
}

static int tolerance_after(schedule effort, int rejected) {
    if (rejected < effort.flawless)
        return 0;
    int step = (rejected - effort.flawless) / effort.per_step;
    return effort.flawless && step < TOLERANCE_STEPS ? 1 << step : SEARCH_ANY_FLAWS;
}

// How many attempts in a row may be cramped before the rooms shrink. There is more patience once
// some rooms have fitted, and when they can shrink no more.
static int patience(schedule effort, bool hopeful) {
    return effort.per_step / 2 * (hopeful ? 4 : 1);
}

// Attempts with the census's rooms, squeezed up to `tightest`. One that is cramped tells nothing
// of the quality to be had, so it does not count against the schedule.
static ucr_lair *try_census(lair_search *state, int tightest) {
    schedule effort = schedule_for(state->census.rooms);
    int last = effort.flawless + effort.per_step * (TOLERANCE_STEPS + 1);
    for (int squeeze = 0, cramped = 0, rejected = 0; squeeze <= tightest && rejected <= last;) {
        ucr_lair *lair =
            search_attempt(state, lair_new(), squeeze, tolerance_after(effort, rejected));
        if (lair || state->end == ATTEMPT_CANCELLED)
            return lair;
        if (state->end != ATTEMPT_CRAMPED) {
            rejected++;
            cramped = 0;
        } else if (++cramped > patience(effort, rejected > 0 || squeeze == tightest)) {
            squeeze++;
            cramped = 0;
        }
    }
    return NULL;
}

static int rooms_that_fill(const lair_search *state) {
    const lair_settings *settings = state->settings;
    int cells = (settings->width - 1) * (settings->height - 1) * state->census.floors;
    int rooms = int_max(cells - BOSS_CELLS, 0) / wishes_cells_per_room(settings) + 1;
    // A small map is better a little crowded than short of the rooms that the theme is made of.
    int usual = state->theme->usual_rooms;
    rooms = rooms < usual ? int_min(rooms * 2, usual) : int_max(rooms * 9 / 10, usual);
    return int_min(rooms, MOST_AUTO_ROOMS);
}

static int least_rooms(const lair_search *state) {
    return int_max(census_least_rooms(state->settings),
                   state->census.floors > 1 ? 2 * state->census.floors : 0);
}

static int usual_rooms(const lair_search *state) {
    const lair_settings *settings = state->settings;
    int least = least_rooms(state);
    if (!census_is_elastic(settings))
        return census_least_rooms(settings) + (settings->entrances == SETTING_AUTO);
    if (settings->width != SETTING_AUTO)
        return int_max(rooms_that_fill(state), least);
    int floors = int_max(layout_of(&state->theme->settings)->floors, 1);
    int usual = state->theme->usual_rooms * (state->census.floors + 1) / (floors + 1);
    // Fights that were asked for by number need quiet rooms between them.
    int resting =
        least + int_min(least, 100) * settings->rooms_till_enemy / 2 + settings->rooms_till_enemy;
    return int_min(int_max(usual, resting), LAIR_MAX_ROOMS);
}

static bool could_fit(const lair_search *state, int rooms) {
    const lair_settings *settings = state->settings;
    int width = settings->width == SETTING_AUTO ? LAIR_MAX_SIDE : settings->width;
    int height = settings->width == SETTING_AUTO ? LAIR_MAX_SIDE : settings->height;
    int reach = settings->distance + 2;
    return (int64_t)rooms * wishes_least_cells_per_room(settings) <=
           (int64_t)(width + reach) * (height + reach) * state->census.floors;
}

// With the count on auto, fewer and fewer rooms are tried until they fit. Rooms shrink only a
// little while there could be fewer of them instead. If all fails, `end` tells whether for space.
static ucr_lair *search_rooms(lair_search *state, int rooms, bool may_drop) {
    int least = may_drop ? least_rooms(state) : rooms;
    for (;; rooms = int_max(rooms * 7 / 8, least)) {
        ucr_lair *lair = NULL;
        if (!could_fit(state, rooms))
            state->end = ATTEMPT_CRAMPED;
        else if (!census_count(&state->census, state->settings, rooms, state->error))
            state->end = ATTEMPT_FAILED;
        else
            lair = try_census(state, rooms > least ? GENTLE_SQUEEZE : SQUEEZE_LIMIT);
        if (lair || rooms <= least || state->end != ATTEMPT_CRAMPED)
            return lair;
    }
}

// The advice is tried before it is given, where that is quick.
static void say_what_fits(lair_search *state, int rooms) {
    enum { QUICK_CELLS = 200 * 200 };
    const lair_settings *settings = state->settings;
    if (settings->width == SETTING_AUTO) {
        error_set(state->error, UCR_REFUSED,
                  "%d such rooms do not fit even on the largest map: ask for fewer or smaller "
                  "rooms, or less distance",
                  rooms);
        return;
    }
    int fitting = int_min(int_max(rooms_that_fill(state), least_rooms(state)), rooms);
    if (settings->width * settings->height <= QUICK_CELLS) {
        state->observer = NULL;
        state->attempts = 0;
        ucr_lair *lair = search_rooms(state, fitting, true);
        fitting = lair ? state->census.rooms : 0;
        lair_free(lair);
    }
    int side = int_sqrt(int_min(rooms / state->census.floors + 3,
                                LAIR_MAX_SIDE * LAIR_MAX_SIDE / wishes_cells_per_room(settings)) *
                        wishes_cells_per_room(settings));
    side =
        int_max(side, int_min(int_max(settings->width, settings->height) * 5 / 4, LAIR_MAX_SIDE));
    if (fitting && fitting < rooms)
        error_set(state->error, UCR_REFUSED,
                  "%d rooms do not fit on %dx%d: %d would, or all %d on about %dx%d", rooms,
                  settings->width, settings->height, fitting, rooms, side, side);
    else
        error_set(state->error, UCR_REFUSED,
                  "%d such rooms do not fit on %dx%d: try about %dx%d, or size auto", rooms,
                  settings->width, settings->height, side, side);
}

ucr_lair *lair_generate(const ucr_theme *theme, const lair_settings *settings, uint64_t seed,
                        const lair_observer *observer, ucr_error *error) {
    lair_search state = {theme, settings, seed, observer, error, .attempts = 0};
    if (!layout_check(settings, error) || !search_prepare(&state))
        return NULL;
    bool automatic = settings->rooms == SETTING_AUTO;
    int rooms = automatic ? usual_rooms(&state) : settings->rooms;
    if (state.census.floors > 1 && rooms < 2 * state.census.floors) {
        error_set(error, UCR_REFUSED, "%d floors need at least %d rooms", state.census.floors,
                  2 * state.census.floors);
        return NULL;
    }
    arena_reserve(&state.scratch, USUAL_SCRATCH);
    ucr_lair *lair = search_rooms(&state, rooms, automatic && census_is_elastic(settings));
    if (!lair && state.end == ATTEMPT_CRAMPED)
        say_what_fits(&state, automatic ? least_rooms(&state) : rooms);
    arena_free(&state.scratch);
    return lair;
}
