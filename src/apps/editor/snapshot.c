#include "apps/editor/snapshot.h"

#include "base/rng.h"

// An open hash table of lines.
typedef struct line_table {
    snapshot_piece *slots;
    size_t mask;
} line_table;

uint64_t snapshot_hash(const char *bytes, size_t length) {
    uint64_t hash = length, word;
    for (; length >= sizeof word; bytes += sizeof word, length -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = rng_mix(hash + RNG_STEP + word);
    }
    for (word = 0; length--;)
        word = word << 8 | (uint8_t)bytes[length];
    return rng_mix(hash + RNG_STEP + word);
}

static snapshot_piece first_line(const char *bytes, const char *end) {
    const char *stop = memchr(bytes, '\n', (size_t)(end - bytes));
    return (snapshot_piece){bytes, (size_t)((stop ? stop + 1 : end) - bytes)};
}

static snapshot_piece *slot_of(const line_table *table, snapshot_piece line) {
    for (size_t at = (size_t)snapshot_hash(line.bytes, line.length);; at++) {
        snapshot_piece *slot = &table->slots[at & table->mask];
        if (!slot->bytes ||
            (slot->length == line.length && !memcmp(slot->bytes, line.bytes, line.length)))
            return slot;
    }
}

static line_table lines_of(arena *scratch, const snapshot *state) {
    VEC(snapshot_piece) lines = {0};
    for (int i = 0; state && i < state->pieces.count; i++) {
        const char *at = state->pieces.items[i].bytes, *end = at + state->pieces.items[i].length;
        for (; at < end; at += lines.items[lines.count - 1].length)
            VEC_PUSH(scratch, lines, first_line(at, end));
    }
    size_t size = 2;
    while (size < 2 * (size_t)lines.count)
        size *= 2;
    line_table table = {ARENA_NEW(scratch, snapshot_piece, size), size - 1};
    VEC_EACH (const snapshot_piece, line, lines)
        *slot_of(&table, *line) = *line;
    return table;
}

const snapshot *snapshot_take(arena *memory, const ucr_lair *lair, const snapshot *near) {
    arena scratch = {0};
    text packed = {.memory = &scratch};
    packing_write(lair, &packed);
    snapshot taken = {.length = packed.length, .hash = snapshot_hash(packed.bytes, packed.length)};
    line_table known = lines_of(&scratch, near);
    const char *end = packed.bytes + packed.length;
    for (const char *at = packed.bytes; at < end;) {
        snapshot_piece line = first_line(at, end), piece = *slot_of(&known, line);
        snapshot_piece *last =
            taken.pieces.count ? &taken.pieces.items[taken.pieces.count - 1] : NULL;
        piece = piece.bytes ? piece : line;
        if (last && last->bytes + last->length == piece.bytes)
            last->length += piece.length;
        else
            VEC_PUSH(&scratch, taken.pieces, piece);
        at += line.length;
    }
    VEC_DETACH(memory, taken.pieces);
    // A piece that lies just where it belongs in the new bytes was not found in the old.
    const char *at = packed.bytes;
    VEC_EACH (snapshot_piece, piece, taken.pieces) {
        if (piece->bytes == at)
            piece->bytes = arena_copy(memory, at, piece->length, 1);
        at += piece->length;
    }
    arena_free(&scratch);
    return arena_copy(memory, &taken, 1, sizeof taken);
}

void snapshot_write(const snapshot *state, text *out) {
    VEC_EACH (const snapshot_piece, piece, state->pieces)
        text_append(out, piece->bytes, piece->length);
}

ucr_lair *snapshot_lair(const snapshot *state) {
    arena scratch = {0};
    text packed = {.memory = &scratch};
    snapshot_write(state, &packed);
    ucr_lair *lair = packing_read(packed.bytes, packed.length);
    arena_free(&scratch);
    return lair;
}
