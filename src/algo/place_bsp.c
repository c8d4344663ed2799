// Idea: deal the rooms into two halves, cut the space across its longer side near the ratio of
// their needs, and repeat in each part.
// Invariant: the parts never overlap, and each room stays within its own.
// Cost: n log n for n rooms; the recursion is log n deep.
#include "algo/place.h"

enum { LEAST_SIDE = 3, JITTER_PERCENT = 12 };

typedef struct partition {
    const place_request *request;
    rng *random;
    placement result;
} partition;

/// Every space includes the gap along its east and south sides.
static void fill_leaf(partition *tree, rect space, int index) {
    point wanted = tree->request->sizes[index];
    point most = {space.w - tree->request->gap, space.h - tree->request->gap};
    if (most.x < int_min(wanted.x, LEAST_SIDE) || most.y < int_min(wanted.y, LEAST_SIDE))
        return;
    rect room = {0, 0, int_min(wanted.x, most.x), int_min(wanted.y, most.y)};
    room.x = space.x + rng_range(tree->random, 0, most.x - room.w);
    room.y = space.y + rng_range(tree->random, 0, most.y - room.h);
    tree->result.rooms[index] = room;
    tree->result.placed++;
}

static int64_t space_needed(const place_request *request, const int *rooms, int count) {
    int64_t cells = 0;
    for (int i = 0; i < count; i++)
        cells += (request->sizes[rooms[i]].x + request->gap) *
                 (request->sizes[rooms[i]].y + request->gap);
    return cells;
}

static void divide(partition *tree, rect space, const int *rooms, int count) {
    if (count == 1) {
        fill_leaf(tree, space, rooms[0]);
        return;
    }
    int half = count / 2;
    bool upright = space.w * rng_range(tree->random, 80, 125) > space.h * 100;
    int length = upright ? space.w : space.h;
    int cut = (int)(length * space_needed(tree->request, rooms, half) /
                    space_needed(tree->request, rooms, count));
    cut += length * rng_range(tree->random, -JITTER_PERCENT, JITTER_PERCENT) / 100 / int_sqrt(half);
    int least = int_min(LEAST_SIDE + tree->request->gap, length / 2);
    cut = int_clamp(cut, least, length - least);
    rect first = space, second;
    if (upright) {
        first.w = cut;
        second = (rect){space.x + cut, space.y, space.w - cut, space.h};
    } else {
        first.h = cut;
        second = (rect){space.x, space.y + cut, space.w, space.h - cut};
    }
    divide(tree, first, rooms, half);
    divide(tree, second, rooms + half, count - half);
}

placement place_bsp(arena *memory, rng *random, const place_request *request) {
    int count = request->count;
    partition tree = {request, random, {.rooms = ARENA_NEW(memory, rect, count)}};
    rect space = request->bounds;
    space.w += request->gap;
    space.h += request->gap;
    // More rooms than could ever fit would only starve the earlier ones.
    int pitch = LEAST_SIDE + request->gap;
    count = int_min(count, int_max((space.w / pitch) * (space.h / pitch), 1));
    arena_mark mark = arena_save(memory);
    int *rooms = ARENA_RAW(memory, int, count);
    for (int i = 0; i < count; i++)
        rooms[i] = i;
    rng_shuffle(random, rooms, count, sizeof *rooms);
    if (count > 0)
        divide(&tree, space, rooms, count);
    arena_release(memory, mark);
    return tree.result;
}
