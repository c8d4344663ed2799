// A hash of all that decides how an op looks, by which like drawing is found without painting it.
#ifndef DRAW_OP_HASH_H
#define DRAW_OP_HASH_H

#include "base/rng.h"
#include "draw/ops.h"

/// The order of stirring matters.
static inline uint64_t op_hash_stir(uint64_t hash, uint64_t more) {
    hash = (hash ^ more) * RNG_STEP;
    return hash ^ hash >> 32;
}

/// Stirs one op into `before`, as seen through `transform`: not its children, nor a list that it
/// includes.
uint64_t op_hash(uint64_t before, const draw_op *op, draw_matrix transform);

#endif
