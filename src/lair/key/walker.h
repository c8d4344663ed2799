// Walking distances through a lair, cell by cell, across doors and stairs.
// Idea: a breadth-first search over all floors at once, on the open sides of each cell.
// Cost: each search visits only the cells that it reaches, so many short ones stay cheap.
#ifndef LAIR_KEY_WALKER_H
#define LAIR_KEY_WALKER_H

#include "lair/index.h"

enum { WALKER_UNREACHED = -1, WALKER_NO_LIMIT = INT32_MAX };

/// Each gait can do all that those before it can.
typedef enum gait {
    GAIT_OPEN,     ///< Upright, by ways that anyone can see.
    GAIT_SECRET,   ///< Through secret doors too.
    GAIT_CRAWLING, ///< And along crawlways.
} gait;

bool gait_passes(gait pace, const lair_link *link);

typedef struct walker {
    const lair_index *index;
    arena *memory;
    int first_cell[LAIR_MAX_FLOORS + 1]; ///< Cells are numbered on from floor to floor.
    uint16_t *sides;                     ///< Four bits for each gait; one more for stairs.
    int32_t *steps;                      ///< Plus 1; 0 if not reached.
    int_vec queue;
    int *area_steps;     ///< The same, for each area's nearest cell.
    int_vec reached;     ///< The slots of the areas reached, nearest first.
    const bool *allowed; ///< If not NULL, searches keep to the areas flagged here, by slot.
} walker;

walker *walker_new(arena *memory, const lair_index *index);

/// Searches from one cell, or from every cell of an area, for at most `limit` steps.
void walker_from_cell(walker *walk, int floor, point cell, gait pace, int limit);
void walker_from_area(walker *walk, const lair_area *area, gait pace, int limit);

/// The last search's steps to a cell, or to an area's nearest; or WALKER_UNREACHED.
int walker_to_cell(const walker *walk, int floor, point cell);
int walker_to_area(const walker *walk, int area);

#endif
