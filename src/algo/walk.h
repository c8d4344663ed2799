// The drunkard's walk.
#ifndef ALGO_WALK_H
#define ALGO_WALK_H

#include "algo/bitgrid.h"

/// A zeroed bias is an even walk.
typedef struct walk_bias {
    int lean[4]; ///< By direction: percent added to its even chance, -100 (never) or more.
} walk_bias;

/// The direction of the next step; `last`, if the bias allows none.
direction walk_choose(rng *random, const walk_bias *bias, direction last);

/// Turns on a connected blob that holds `start` and has exactly `cells` cells, or all of `bounds`
/// if that is smaller. `start` lies in `bounds`. What the grid held before does not steer the walk.
void walk_blob(arena *scratch, bitgrid *grid, rng *random, rect bounds, point start, int cells,
               const walk_bias *bias);

#endif
