// What the measures share: the lair's landmarks, and distances counted in rooms.
#ifndef LAIR_MEASURES_SURVEY_H
#define LAIR_MEASURES_SURVEY_H

#include "lair/key/danger.h"
#include "lair/key/facts.h"
#include "lair/measures.h"

enum { SURVEY_FAR = 1 << 20 };

typedef struct survey {
    arena *memory;
    const ucr_lair *lair;
    const lair_index *index;
    const bestiary *monsters;
    walker *walk;
    int rooms;
    const lair_thing *boss;         ///< Or NULL.
    const lair_link *main_entrance; ///< Or NULL.
    const lair_route *safe, *risky; ///< Either may be NULL.
    route_cost safe_cost, risky_cost;
    int *depth; ///< For each area, the rooms entered after the first, from the main entrance.
    int *xp;    ///< For each area.

    int *steps;      ///< The last search's, for each area; SURVEY_FAR if it was not reached.
    int_vec visited; ///< Its slots.
    int_vec fronts[2];
} survey;

typedef struct reading {
    int value;
    bool met;
    int area;
    bool skipped; ///< The measure does not apply.
} reading;

#define SKIPPED ((reading){.skipped = true})

typedef struct measure_rule {
    const char *id, *label, *goal, *unit;
    bool hard;
    reading (*read)(survey *lair);
} measure_rule;

/// Each is ended by a NULL id.
extern const measure_rule measures_of_ways[], measures_of_contents[], measures_of_warren[],
    measures_of_castle[], measures_of_vampire[];

typedef struct room_search {
    gait pace;
    int limit; ///< In rooms. 0 for none; with one, the work is bounded too.
} room_search;

/// Counts the rooms entered on the way from an area to each other. The outside is no way through.
/// False if a limited search gave up in a tangle of passages.
bool survey_search(survey *lair, int area, room_search how);
int survey_steps(const survey *lair, int area);
/// Searches from a way in, so that its first room is 0 steps away. Gives that room, or NULL.
const lair_area *survey_from_entrance(survey *lair, const lair_link *way_in);

/// The first room with a purpose; or NULL.
const lair_area *survey_purpose(const survey *lair, const char *purpose);
/// The fewest steps from a room to one of a purpose; SURVEY_FAR if over `limit`.
int survey_steps_to_purpose(survey *lair, const lair_area *from, const char *purpose, int limit);
const area_facts *survey_facts(const survey *lair, const lair_area *area);
/// The ways that a party can use, to different places.
int survey_exits(const survey *lair, const lair_area *area);
bool survey_is_on(const lair_route *route, int area);

static inline int survey_percent(int64_t part, int64_t whole) {
    int64_t percent = whole ? (part * 100 + whole / 2) / whole : 0;
    return percent < INT32_MAX ? (int)percent : INT32_MAX;
}

static inline reading reading_between(int value, int low, int high) {
    return (reading){.value = value, .met = value >= low && value <= high};
}

static inline reading reading_at_least(int value, int low) {
    return reading_between(value, low, INT32_MAX);
}

/// For a reading that counts offences, and starts as NO_OFFENCE.
#define NO_OFFENCE ((reading){.met = true})
static inline void reading_offend(reading *count, bool offends, int area) {
    if (offends)
        *count = (reading){.value = count->value + 1, .area = count->area ? count->area : area};
}

#endif
