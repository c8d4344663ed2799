// Idea: a radix sort, lowest byte first, over as many bytes as the keys span; insertion for a few.
// Invariant: after each pass, the order is sorted by the bytes so far, and ties keep their places.
// Cost: at most four passes over the keys.
#include "base/sort.h"

enum { FEW = 32 };

static void insertion_sort(int *order, const int32_t *keys, int count) {
    for (int i = 1; i < count; i++) {
        int at = i;
        for (; at > 0 && keys[order[at - 1]] > keys[i]; at--)
            order[at] = order[at - 1];
        order[at] = i;
    }
}

static void radix_sort(arena *memory, int *order, const int32_t *keys, int count) {
    int32_t low = keys[0], high = keys[0];
    for (int i = 1; i < count; i++) {
        low = keys[i] < low ? keys[i] : low;
        high = keys[i] > high ? keys[i] : high;
    }
    arena_mark mark = arena_save(memory);
    int *from = order, *to = ARENA_RAW(memory, int, count);
    uint32_t base = (uint32_t)low, span = (uint32_t)high - base;
    for (int shift = 0; shift < 32 && span >> shift; shift += 8) {
        int starts[257] = {0};
        for (int i = 0; i < count; i++)
            starts[((((uint32_t)keys[i] - base) >> shift) & 255) + 1]++;
        for (int digit = 0; digit < 256; digit++)
            starts[digit + 1] += starts[digit];
        for (int i = 0; i < count; i++)
            to[starts[(((uint32_t)keys[from[i]] - base) >> shift) & 255]++] = from[i];
        int *sorted = to;
        to = from;
        from = sorted;
    }
    for (int i = 0; from != order && i < count; i++)
        order[i] = from[i];
    arena_release(memory, mark);
}

int *sort_order(arena *memory, const int32_t *keys, int count) {
    int *order = ARENA_RAW(memory, int, count);
    for (int i = 0; i < count; i++)
        order[i] = i;
    if (count <= FEW)
        insertion_sort(order, keys, count);
    else
        radix_sort(memory, order, keys, count);
    return order;
}
