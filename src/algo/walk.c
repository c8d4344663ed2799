// Idea: stagger from cell to cell, and keep each one trodden. A walker that treads nothing new for
// a while wakes beside a random cell of the rim, so that no bias or corner can trap it.
// Invariant: the trodden cells are connected, and `rim` lists all that have an untrodden neighbour.
// Cost: at most PATIENCE steps for each cell of the blob.
#include "algo/walk.h"

#include <assert.h>

enum { PATIENCE = 24 };

direction walk_choose(rng *random, const walk_bias *bias, direction last) {
    int ends[4], total = 0;
    for (int way = 0; way < 4; way++)
        ends[way] = total += int_max(100 + bias->lean[way], 0);
    if (total == 0)
        return last;
    int roll = rng_below(random, total);
    return (direction)((roll >= ends[0]) + (roll >= ends[1]) + (roll >= ends[2]));
}

static bool is_untrodden(const bitgrid *trodden, point at) {
    return rect_contains(bitgrid_bounds(trodden), at) && !bitgrid_get(trodden, at.x, at.y);
}

/// An untrodden cell beside the blob. Cells found to be enclosed leave the rim.
static point wake_at_rim(const bitgrid *trodden, rng *random, point_vec *rim) {
    for (;;) {
        point *cell = &rim->items[rng_below(random, rim->count)];
        direction first = (direction)rng_below(random, 4);
        for (int turn = 0; turn < 4; turn++) {
            point beside = point_step(*cell, direction_turn(first, turn));
            if (is_untrodden(trodden, beside))
                return beside;
        }
        *cell = rim->items[--rim->count];
    }
}

void walk_blob(arena *scratch, bitgrid *grid, rng *random, rect bounds, point start, int cells,
               const walk_bias *bias) {
    assert(rect_contains(bounds, start));
    cells = int_clamp(cells, 0, bounds.w * bounds.h);
    arena_mark mark = arena_save(scratch);
    bitgrid trodden = bitgrid_new(scratch, bounds.w, bounds.h);
    point_vec rim = {ARENA_RAW(scratch, point, cells), 0, cells};
    point at = {start.x - bounds.x, start.y - bounds.y};
    direction way = (direction)rng_below(random, 4);
    for (int count = 0; count < cells; count++) {
        for (int steps = 0; !is_untrodden(&trodden, at) && steps < PATIENCE; steps++) {
            way = walk_choose(random, bias, way);
            if (rect_contains(bitgrid_bounds(&trodden), point_step(at, way)))
                at = point_step(at, way);
        }
        if (!is_untrodden(&trodden, at))
            at = wake_at_rim(&trodden, random, &rim);
        bitgrid_set(&trodden, at.x, at.y, true);
        bitgrid_set(grid, bounds.x + at.x, bounds.y + at.y, true);
        rim.items[rim.count++] = at;
    }
    arena_release(scratch, mark);
}
