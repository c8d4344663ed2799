// What the outline's own files share.
#ifndef LAIR_OUTLINE_PARTS_H
#define LAIR_OUTLINE_PARTS_H

#include "lair/outline.h"

/// Where a corner of the grains lies before caves are smoothed: on the lattice, but for those on
/// or beside a tower's wall.
spot outline_arc_place(const outline_floor *floor, point corner);

/// One step along a ring, from the corner of the same number.
typedef struct outline_step {
    int area;
    area_shape shape;
    direction way;
    bool cut;    ///< A new piece starts here.
    bool pinned; ///< A door, a window or a wall ends here.
} outline_step;

/// Moves the points of a ring's caves and crawlways off the lattice.
void outline_weather(const outline_floor *floor, const point *corners, const outline_step *steps,
                     spot *ring, int count, arena *scratch);

static inline spot outline_lattice(point corner) {
    return (spot){(float)corner.x / CONTOUR_GRAINS, (float)corner.y / CONTOUR_GRAINS};
}

static inline point outline_grain_cell(point grain) {
    return (point){grain.x >> 2, grain.y >> 2};
}

#endif
