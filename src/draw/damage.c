// The frame is cut into squares, and each op stirs its hash into those that its bounds touch. A
// square whose hash is as before has the same ops in the same order, and so the same pixels. The
// cost is that of reading the visible ops once.
#include "draw/damage.h"

#include "draw/op_hash.h"

enum {
    SQUARE = 16,
    /// Text and pictures move to whole pixels, and edges are smoothed, a little past their bounds.
    STRAY = 2,
    /// Painting one more area costs about as much as this many more pixels.
    AREA_COST = 12000,
};

typedef struct survey {
    damage_tracker *tracker;
    draw_matrix to_pixels;
    uint64_t parents; ///< The hash of the clips and groups that hold the ops.
} survey;

static int squares_in(int pixels) {
    return (pixels + SQUARE - 1) / SQUARE;
}

static void mark(damage_tracker *tracker, draw_box pixels, uint64_t hash) {
    int columns = squares_in(tracker->width);
    int right = int_min(columns, squares_in((int)ceilf(pixels.x + pixels.w)));
    int bottom = int_min(squares_in(tracker->height), squares_in((int)ceilf(pixels.y + pixels.h)));
    for (int y = (int)pixels.y / SQUARE; y < bottom; y++)
        for (int x = (int)pixels.x / SQUARE; x < right; x++)
            tracker->fresh[y * columns + x] = op_hash_stir(tracker->fresh[y * columns + x], hash);
}

static void mark_ops(survey at, const draw_op *first) {
    draw_box frame = {0, 0, (float)at.tracker->width, (float)at.tracker->height};
    for (const draw_op *op = first; op; op = op->next) {
        draw_box pixels =
            box_intersection(box_grow(matrix_box(at.to_pixels, op->bounds), STRAY), frame);
        if (op->kind == DRAW_OP_WARM || box_is_empty(op->bounds) || box_is_empty(pixels))
            continue;
        draw_matrix transform = matrix_multiply(at.to_pixels, op->transform);
        uint64_t hash = op_hash(at.parents, op, transform);
        if (op->kind == DRAW_OP_INCLUDE)
            mark_ops((survey){at.tracker, transform, at.parents}, op->included->first);
        else if (op->children)
            mark_ops((survey){at.tracker, at.to_pixels, hash}, op->children);
        else
            mark(at.tracker, pixels, hash);
    }
}

/// The pixels that painting both as one would add.
static int waste(rect a, rect b) {
    rect both = rect_union(a, b);
    return both.w * both.h - a.w * a.h - b.w * b.h;
}

/// Merges it with others for as long as that is cheaper, or there is no room.
static void add_area(damage *found, rect area) {
    while (found->count) {
        rect *nearest = found->areas;
        for (rect *other = nearest + 1; other < found->areas + found->count; other++)
            if (waste(area, *other) < waste(area, *nearest))
                nearest = other;
        if (waste(area, *nearest) > AREA_COST && found->count < DAMAGE_MOST_AREAS)
            break;
        area = rect_union(area, *nearest);
        *nearest = found->areas[--found->count];
    }
    found->areas[found->count++] = area;
}

static damage compare(const damage_tracker *tracker) {
    damage found = {0};
    int columns = squares_in(tracker->width);
    for (int y = 0; y < squares_in(tracker->height); y++) {
        const uint64_t *shown = tracker->shown + y * columns, *fresh = tracker->fresh + y * columns;
        for (int x = 0; x < columns; x++) {
            int left = x;
            while (x < columns && shown[x] != fresh[x])
                x++;
            if (x > left)
                add_area(&found, (rect){left * SQUARE, y * SQUARE,
                                        int_min(x * SQUARE, tracker->width) - left * SQUARE,
                                        int_min(SQUARE, tracker->height - y * SQUARE)});
        }
    }
    return found;
}

damage damage_find(damage_tracker *tracker, const draw_list *list, draw_matrix to_pixels, int width,
                   int height) {
    int squares = squares_in(width) * squares_in(height);
    if (width != tracker->width || height != tracker->height) {
        damage_forget(tracker);
        tracker->width = width;
        tracker->height = height;
        tracker->shown = ARENA_NEW(&tracker->memory, uint64_t, squares);
        tracker->fresh = ARENA_NEW(&tracker->memory, uint64_t, squares);
    }
    for (int i = 0; i < squares; i++)
        tracker->fresh[i] = RNG_STEP;
    mark_ops((survey){tracker, to_pixels, 0}, list->first);
    damage found = compare(tracker);
    uint64_t *spare = tracker->shown;
    tracker->shown = tracker->fresh;
    tracker->fresh = spare;
    return found;
}

void damage_forget(damage_tracker *tracker) {
    arena_free(&tracker->memory);
    *tracker = (damage_tracker){0};
}
