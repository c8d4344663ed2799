#include "apps/primes/ui.h"

/// Rows kept clear above the field, for the balloons of a block at the top.
#define HEADROOM 0.9f
enum { GAP = 6, MARGIN = 8 };

draw_box primes_grid_cell(draw_box whole, int columns, int rows, int index, float gap) {
    float across = (whole.w + gap) / (float)columns, down = (whole.h + gap) / (float)rows;
    int column = index % columns, row = index / columns;
    return (draw_box){whole.x + across * (float)column, whole.y + down * (float)row, across - gap,
                      down - gap};
}

draw_box primes_centred(draw_box whole, float width, float height) {
    width = float_min(width, whole.w);
    height = float_min(height, whole.h);
    return (draw_box){whole.x + (whole.w - width) / 2, whole.y + (whole.h - height) / 2, width,
                      height};
}

static draw_box lay_out_upright(primes_frame *frame) {
    draw_box rest = primes_centred(box_grow(frame->all, -MARGIN), 640, 900);
    frame->scores = box_cut_top(&rest, 50, 4);
    frame->buttons = box_cut_bottom(&rest, float_clamp(rest.h * 0.19f, 110, 150), GAP);
    // The message keeps a thumb that misses a prime off the tools.
    frame->message = box_cut_bottom(&rest, 46, GAP);
    frame->tools = box_cut_bottom(&rest, 46, GAP);
    return rest;
}

static draw_box lay_out_sideways(primes_frame *frame) {
    draw_box rest = primes_centred(box_grow(frame->all, -MARGIN), 980, 660);
    bool roomy = rest.h >= 430 && rest.w >= 740;
    frame->buttons = box_cut_bottom(&rest, roomy ? 58 : 48, GAP);
    frame->tools = box_cut_right(&rest, 60, GAP);
    draw_box side = box_cut_left(&rest, roomy ? 156 : 104, GAP);
    frame->scores = box_cut_top(&side, roomy ? 166 : float_min(side.h, 300), GAP);
    frame->card = roomy ? side : (draw_box){0};
    frame->message = box_cut_bottom(&rest, roomy ? 40 : 36, GAP);
    return rest;
}

primes_frame primes_frame_of(float width, float height) {
    primes_frame frame = {.upright = width < height};
    float room =
        float_max(0.1f, float_min(float_max(width, height) / 640, float_min(width, height) / 360));
    // A larger screen gets more room as well as larger things, up to a point.
    frame.zoom = room < 1 ? room : float_max(1, room * (frame.upright ? 0.85f : 0.8f));
    frame.all =
        (draw_box){0, 0, float_max(width / frame.zoom, 360), float_max(height / frame.zoom, 360)};
    frame.field = frame.upright ? lay_out_upright(&frame) : lay_out_sideways(&frame);
    frame.cell =
        (draw_point){frame.field.w / PRIMES_COLUMNS, frame.field.h / (PRIMES_ROWS + HEADROOM)};
    return frame;
}

draw_box primes_block_box(const primes_frame *frame, const primes_block *block) {
    float row = HEADROOM + (float)block->depth / PRIMES_ROW_UNITS;
    return (draw_box){frame->field.x + frame->cell.x * (float)block->column,
                      frame->field.y + frame->cell.y * row, frame->cell.x * (float)block->width,
                      frame->cell.y};
}

draw_box primes_button_box(const primes_frame *frame, const primes_plan *plan, int button) {
    draw_box keys = frame->buttons, answer = {0};
    if (primes_takes_prime_answer(plan))
        answer = box_cut_right(&keys, frame->upright ? 66 : 84, 4);
    int rows = frame->upright ? 2 : 1;
    return button == PRIMES_BUTTONS
               ? answer
               : primes_grid_cell(keys, PRIMES_BUTTONS / rows, rows, button, 4);
}

static draw_box fit_pond(draw_box room, const primes_bonus *bonus) {
    if (bonus->kind == PRIMES_PAIRS)
        return room;
    float scale = float_min(room.w / (float)bonus->size.x, room.h / (float)bonus->size.y);
    return primes_centred(room, scale * (float)bonus->size.x, scale * (float)bonus->size.y);
}

primes_bonus_frame primes_bonus_frame_of(const primes_frame *frame, const primes_bonus *bonus) {
    enum { BAR = 44, SHORT_SCREEN = 420, NARROWEST = 344, THINNEST_SIDE = 124, WIDEST_SIDE = 190 };
    draw_box rest = box_grow(frame->all, -MARGIN), room = rest;
    primes_bonus_frame parts = {.beside = !frame->upright && frame->all.h < SHORT_SCREEN};
    if (!parts.beside) {
        float message = frame->upright ? 40 : 30;
        box_cut_top(&room, BAR, GAP);
        box_cut_bottom(&room, message, GAP);
        parts.pond = fit_pond(room, bonus);
        rest = primes_centred(rest, float_max(parts.pond.w, NARROWEST), rest.h);
        parts.scores = box_cut_top(&rest, BAR, 0);
        parts.pause = box_cut_right(&parts.scores, 48, GAP);
        parts.message = box_cut_bottom(&rest, message, 0);
        return parts;
    }
    box_cut_right(&room, bonus->kind == PRIMES_PAIRS ? WIDEST_SIDE : THINNEST_SIDE, GAP);
    room = fit_pond(room, bonus);
    rest = primes_centred(rest, room.w + GAP + WIDEST_SIDE, room.h);
    parts.pond = box_cut_left(&rest, room.w, GAP);
    parts.pause = box_cut_top(&rest, BAR, GAP);
    parts.scores = box_cut_top(&rest, 3 * BAR, GAP);
    parts.message = rest;
    return parts;
}
