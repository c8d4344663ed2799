// Finds what changed between two frames, so that a host which keeps its pixels repaints only that.
#ifndef DRAW_DAMAGE_H
#define DRAW_DAMAGE_H

#include "base/grid.h"
#include "draw/draw.h"

enum { DAMAGE_MOST_AREAS = 8 };

/// Starts zeroed, which knows no frame.
typedef struct damage_tracker {
    arena memory;
    int width, height;
    uint64_t *shown, *fresh; ///< A hash for each square of the frame.
} damage_tracker;

typedef struct damage {
    rect areas[DAMAGE_MOST_AREAS]; ///< In pixels. They may overlap.
    int count;
} damage;

/// Where this frame may differ from the one before: everywhere, if that had another size. The list
/// must paint every pixel, and `to_pixels` leads from its units.
damage damage_find(damage_tracker *tracker, const draw_list *list, draw_matrix to_pixels, int width,
                   int height);
/// Frees it. Its next frame differs everywhere.
void damage_forget(damage_tracker *tracker);

#endif
