// Idea: one bit a cell, so that a word operation works on 64 cells.
// Invariant: every bit outside the width and height is off.
// Cost: a step for each word touched, and for each run listed.
#include "algo/bitgrid.h"

#include <assert.h>

#include "algo/lanes.h"

#define ALL_BITS (~UINT64_C(0))

bitgrid bitgrid_new(arena *memory, int width, int height) {
    assert(width > 0 && height > 0);
    int stride = width / 64 + 1, margin = stride + LANE_COUNT;
    uint64_t *words = ARENA_NEW(memory, uint64_t, stride * height + 2 * margin);
    return (bitgrid){width, height, stride, words + margin};
}

bitgrid bitgrid_copy(arena *memory, const bitgrid *source) {
    bitgrid copy = bitgrid_new(memory, source->width, source->height);
    memcpy(copy.words, source->words, (size_t)(copy.stride * copy.height) * sizeof *copy.words);
    return copy;
}

/// The bits of one word of a row that lie in the box's columns.
static uint64_t columns_in_word(rect box, int word) {
    int first = int_max(box.x - word * 64, 0), last = int_min(box.x + box.w - 1 - word * 64, 63);
    return ALL_BITS << first & ALL_BITS >> (63 - last);
}

void bitgrid_fill(bitgrid *grid, rect box, bool on) {
    box = rect_clip(box, bitgrid_bounds(grid));
    for (int word = box.x / 64; box.w > 0 && word * 64 < box.x + box.w; word++) {
        uint64_t mask = columns_in_word(box, word), bits = on ? mask : 0;
        for (int y = box.y; y < box.y + box.h; y++)
            bitgrid_row(grid, y)[word] = (bitgrid_row(grid, y)[word] & ~mask) | bits;
    }
}

bool bitgrid_any(const bitgrid *grid, rect box) {
    box = rect_clip(box, bitgrid_bounds(grid));
    for (int word = box.x / 64; box.w > 0 && word * 64 < box.x + box.w; word++) {
        uint64_t mask = columns_in_word(box, word);
        for (int y = box.y; y < box.y + box.h; y++)
            if (bitgrid_row(grid, y)[word] & mask)
                return true;
    }
    return false;
}

void bitgrid_crop(bitgrid *grid, rect box) {
    int right = box.x + box.w, bottom = box.y + box.h;
    bitgrid_fill(grid, (rect){0, 0, grid->width, box.y}, false);
    bitgrid_fill(grid, (rect){0, bottom, grid->width, grid->height - bottom}, false);
    bitgrid_fill(grid, (rect){0, 0, box.x, grid->height}, false);
    bitgrid_fill(grid, (rect){right, 0, grid->width - right, grid->height}, false);
}

void bitgrid_trim(bitgrid *grid) {
    uint64_t kept = ~(ALL_BITS << grid->width % 64);
    int stride = grid->stride, words = stride * grid->height;
    for (int last = stride - 1; last < words; last += stride)
        grid->words[last] &= kept;
    memset(grid->words + words, 0, sizeof(lanes));
}

/// Each binary digit of the chance, lowest first, folds in one word of fair bits: OR halves the
/// chance of off, and AND the chance of on. The bits come from one xoshiro256++ in each lane.
LANES_CLONED static void fill_with_noise(uint64_t *words, int count, const lanes *seeds,
                                         int chance_in_256) {
    lanes a = seeds[0], b = seeds[1], c = seeds[2], d = seeds[3];
    int lowest_digit = __builtin_ctz((unsigned)chance_in_256);
    for (int i = 0; i < count; i += LANE_COUNT) {
        lanes cells = {0};
        for (int digit = lowest_digit; digit < 8; digit++) {
            lanes sum = a + d, fair = (sum << 23 | sum >> 41) + a, shifted = b << 17;
            c ^= a;
            d ^= b;
            b ^= c;
            a ^= d;
            c ^= shifted;
            d = d << 45 | d >> 19;
            cells = chance_in_256 >> digit & 1 ? cells | fair : cells & fair;
        }
        *(lanes *)(words + i) = cells;
    }
}

void bitgrid_randomize(bitgrid *grid, rng *random, int percent) {
    if (percent <= 0 || percent >= 100) {
        bitgrid_fill(grid, bitgrid_bounds(grid), percent > 0);
        return;
    }
    uint64_t seeds[4 * LANE_COUNT];
    for (int i = 0; i < COUNT_OF(seeds); i++)
        seeds[i] = rng_next(random);
    fill_with_noise(grid->words, grid->stride * grid->height, (const lanes *)seeds,
                    (percent * 256 + 50) / 100);
    bitgrid_trim(grid);
}

LANES_CLONED static int count_bits(const uint64_t *words, int count) {
    int bits = 0;
    for (int i = 0; i < count; i++)
        bits += __builtin_popcountll(words[i]);
    return bits;
}

int bitgrid_count(const bitgrid *grid) {
    return count_bits(grid->words, grid->stride * grid->height);
}

/// The cells of a word that differ from their western neighbours.
static uint64_t changes_in(const uint64_t *word) {
    return word[0] ^ (word[0] << 1 | word[-1] >> 63);
}

bitgrid_run_vec bitgrid_runs(arena *memory, const bitgrid *grid) {
    int changes = 0;
    for (int i = 0; i < grid->stride * grid->height; i++)
        changes += __builtin_popcountll(changes_in(grid->words + i));
    bitgrid_run *runs = ARENA_RAW(memory, bitgrid_run, changes / 2), *started = runs, *ended = runs;
    for (int y = 0; y < grid->height; y++) {
        const uint64_t *row = bitgrid_row(grid, y);
        for (int word = 0; word < grid->stride; word++) {
            uint64_t changed = changes_in(row + word);
            for (uint64_t starts = changed & row[word]; starts; starts &= starts - 1)
                *started++ = (bitgrid_run){word * 64 + __builtin_ctzll(starts), y, 0};
            for (uint64_t ends = changed & ~row[word]; ends; ends &= ends - 1, ended++)
                ended->length = word * 64 + __builtin_ctzll(ends) - ended->x;
        }
    }
    return (bitgrid_run_vec){runs, changes / 2, changes / 2};
}
