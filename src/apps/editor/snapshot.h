// A lair at one moment, packed. That has a line for each record, and a snapshot shares the lines
// that it has in common with the one before, so a small edit costs few bytes.
#ifndef APPS_EDITOR_SNAPSHOT_H
#define APPS_EDITOR_SNAPSHOT_H

#include "apps/editor/packing.h"

typedef struct snapshot_piece {
    const char *bytes; ///< Whole lines.
    size_t length;
} snapshot_piece;

typedef struct snapshot {
    VEC(snapshot_piece) pieces;
    size_t length;
    uint64_t hash;
} snapshot;

/// `near` may be NULL. It must live in `memory` too.
const snapshot *snapshot_take(arena *memory, const ucr_lair *lair, const snapshot *near);
/// Appends the packed lair.
void snapshot_write(const snapshot *state, text *out);
ucr_lair *snapshot_lair(const snapshot *state);

/// So large that it would be felt if it were pictured, turned into JSON or changed at each key
/// press.
static inline bool snapshot_is_large(const snapshot *state) {
    return state->length > 200000;
}

static inline bool snapshot_equal(const snapshot *a, const snapshot *b) {
    return a && b && a->hash == b->hash && a->length == b->length;
}

uint64_t snapshot_hash(const char *bytes, size_t length);

#endif
