// The players' map of a floor is mostly the DM's again, and writing its points is most of a book's
// cost. So each layer is cut into runs, and each run becomes a picture whose key is its content.
// Where to cut hangs on a shape alone, so two maps fall back into step soon after they differ.
#include "draw/op_hash.h"
#include "formats/book_parts.h"

/// In points of a path: the mean length of a run, and the least that is worth a picture.
enum { USUAL_RUN = 400, SHORTEST_RUN = 40 };
/// Round a run, so that no viewer shaves its edge.
#define SPARE_CELLS 0.25f

typedef struct shape_run {
    draw_op *first, *last; ///< `last` is NULL if there is no run.
    uint64_t key;
    int points;
} shape_run;

static bool is_plain_shape(const draw_op *op) {
    bool plain =
        (op->kind == DRAW_OP_FILL || op->kind == DRAW_OP_STROKE || op->kind == DRAW_OP_CLIP) &&
        !op->shape.paint.gradient && !op->shape.paint.tile;
    for (const draw_op *child = op->children; plain && child; child = child->next)
        plain = is_plain_shape(child);
    return plain;
}

static uint64_t key_of_shape(const draw_op *op) {
    // Its bounds tell how a clip round it has cut it, and so decide its picture's box.
    uint64_t bounds[2];
    memcpy(bounds, &op->bounds, sizeof bounds);
    uint64_t key = op_hash(op_hash_stir(rng_mix(bounds[0]), bounds[1]), op, op->transform);
    for (const draw_op *child = op->children; child; child = child->next)
        key = rng_mix(key + key_of_shape(child));
    return key;
}

static shape_run run_from(draw_op *first) {
    shape_run run = {.first = first};
    for (draw_op *op = first; op && is_plain_shape(op); op = op->next) {
        int points = op->shape.outline.point_count;
        // A long shape seldom recurs, so it stands alone and spoils no run.
        if (run.last && points >= USUAL_RUN)
            break;
        uint64_t key = key_of_shape(op);
        run.key = op_hash_stir(run.key, key);
        run.last = op;
        run.points += points;
        if (key % USUAL_RUN < (uint64_t)points)
            break;
    }
    return run;
}

/// Moves the run into a picture, which takes the place of its first op.
static void wrap_run(arena *memory, shape_run run) {
    draw_op *after = run.last->next;
    draw_list *shapes = draw_new(memory, NULL);
    run.last->next = NULL;
    shapes->first = arena_copy(memory, run.first, 1, sizeof *run.first);
    for (const draw_op *op = shapes->first; op; op = op->next)
        shapes->bounds = box_union(shapes->bounds, op->bounds);
    draw_picture picture = {
        .key = run.key, .box = box_grow(shapes->bounds, SPARE_CELLS), .list = shapes};
    *run.first = (draw_op){.kind = DRAW_OP_PICTURE,
                           .alpha = 1,
                           .transform = DRAW_IDENTITY,
                           .bounds = shapes->bounds,
                           .next = after,
                           .picture = arena_copy(memory, &picture, 1, sizeof picture)};
}

static void share_among(arena *memory, draw_op *first) {
    for (draw_op *op = first; op; op = op->next) {
        shape_run run = run_from(op);
        if (!run.last)
            share_among(memory, op->children);
        else if (run.points >= SHORTEST_RUN)
            wrap_run(memory, run);
        else
            op = run.last;
    }
}

void book_share_runs(draw_list *drawing) {
    share_among(drawing->memory, drawing->first);
}
