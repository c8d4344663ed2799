// What the passes share once a lair's floor is laid: its graph, and what is known of each area.
// All of it is read from the lair, so a re-roll starts from the same place as a new lair.
#ifndef LAIR_JOB_H
#define LAIR_JOB_H

#include "base/rng.h"
#include "lair/census.h"
#include "lair/connect/ways.h"
#include "lair/index.h"

enum { ON_DANGEROUS = 1, ON_SAFE = 2 };

typedef struct area_state {
    int cells;
    int depth;  ///< Rooms from the main entrance.
    int routes; ///< ON_DANGEROUS and ON_SAFE.
    int detour; ///< How much a crawlway to an entrance would save, once roles are given.
    bool dead_end;
    const theme_room *purpose; ///< The theme's passage, where it has no other.
} area_state;

typedef struct lair_job {
    ucr_lair *lair;
    const ucr_theme *theme;
    const lair_settings *settings;
    const lair_census *census;
    arena *scratch;
    uint64_t seed;

    way_map map;
    area_state *states; ///< By node.
    int_vec entrances;  ///< Their rooms' nodes, the main one first.
    int_vec lead_in;    ///< The passages before the first of those.
    int boss;           ///< A node, or 0.
    int flaws;          ///< Grows with each soft quality that this attempt misses.
} lair_job;

/// Reads the lair afresh, after areas or links were added.
void job_survey(lair_job *job);

static inline lair_area *job_area(const lair_job *job, int node) {
    return &job->lair->areas.items[node - 1];
}

static inline int job_node(const lair_job *job, int area) {
    return ways_node(job->lair, area);
}

static inline point job_middle(const lair_job *job, int node) {
    return rect_centre(runs_bounds(&job_area(job, node)->cells));
}

/// Whether the lair should have the qualities of goals.h: it is large enough, its rooms are apart,
/// and its loops are not left to chance.
bool job_aims_high(const lair_job *job);

/// NULL for an area of no type.
const room_type *job_type(const lair_job *job, const lair_area *area);

/// A stream for one pass in one area.
static inline rng job_stream(const lair_job *job, const char *pass, const lair_area *area) {
    return rng_stream(job->seed, pass, area->floor, area->id);
}

/// Finds the routes and gives each room its type. False if a firm count or the rest between
/// fights cannot be met on this map.
bool roles_assign(lair_job *job);
/// Gives each room a purpose, a name and a number.
void purposes_assign(lair_job *job);
/// Hangs doors, and makes some secret and some locked.
void doors_hang(lair_job *job);

#endif
