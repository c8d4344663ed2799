// Five ways to place rectangular rooms. Each gives up on a room after a fixed number of tries.
#ifndef ALGO_PLACE_H
#define ALGO_PLACE_H

#include "algo/walk.h"

typedef struct place_request {
    rect bounds;
    const point *sizes; ///< Width and height, 1 or more. Earlier rooms get the first chance.
    int count;
    int gap; ///< The least number of cells between two rooms, 0 or more.
} place_request;

typedef struct placement {
    rect *rooms; ///< One for each size wanted, in order; all zero where it found no place.
    int placed;

} placement;

/// Try and reject: random places, until one is free.
placement place_scatter(arena *memory, rng *random, const place_request *request);

/// Pile up and push apart: all start in the middle, and each is pushed out until it is clear.
placement place_separate(arena *memory, rng *random, const place_request *request);

/// By maximum size and distance: centres lie at least `distance` apart, and each try draws sides
/// from two thirds of the size wanted up to all of it.
placement place_spaced(arena *memory, rng *random, const place_request *request, int distance);

/// A drunkard's walk from room to room. The first is centred as near `start` as it fits; each next
/// one lies from `gap` to `gap + slack` cells beyond an earlier one, the last if there is space.
placement place_along_walk(arena *memory, rng *random, const place_request *request, point start,
                           int slack, const walk_bias *bias);

/// Binary space partition: one room in each leaf, shrunk to fit it, but to no side under 3.
placement place_bsp(arena *memory, rng *random, const place_request *request);

#endif
