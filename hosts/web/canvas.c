#include "hosts/web/canvas.h"

#include "base/grid.h"
#include "draw/ops.h"
#include "draw/raster.h"
#include "hosts/web/imports.h"

IMPORT(painter, place)
void js_place(float a, float b, float c, float d, float e, float f, float alpha);
IMPORT(painter, trace)
void js_trace(const uint8_t *verbs, int count, const draw_point *points, int point_count,
              bool closed);
IMPORT(painter, box) void js_box(float x, float y, float w, float h);
IMPORT(painter, colour) void js_colour(draw_colour colour);
IMPORT(painter, gradient)
void js_gradient(bool radial, float x1, float y1, float x2, float y2, const draw_stop *stops,
                 int count);
IMPORT(painter, tile) void js_tile(double key, const draw_matrix *transform);
IMPORT(painter, fill) void js_fill(bool even_odd);
IMPORT(painter, fillBox) void js_fill_box(float x, float y, float w, float h);
IMPORT(painter, stroke)
void js_stroke(float width, draw_cap cap, draw_join join, float dash, float gap, float offset);
IMPORT(painter, clip) void js_clip(bool even_odd);
IMPORT(painter, unclip) void js_unclip(void);
IMPORT(painter, text) void js_text(const char *string, int variant, float halo_width);
IMPORT(painter, measure) float js_measure(const char *bytes, size_t length, int variant);
IMPORT(painter, pixels)
void js_pixels(const uint32_t *rgba_bytes, int width, int height, bool smooth);
IMPORT(painter, beginGroup) void js_begin_group(int width, int height);
IMPORT(painter, endGroup)
void js_end_group(int x, int y, int width, int height, float alpha);
/// How many rows of a kept picture are painted.
IMPORT(painter, rowsKept) int js_rows_kept(double key);
IMPORT(painter, beginPicture)
void js_begin_picture(double key, int width, int height, bool opaque, int until_row);
IMPORT(painter, endPicture) void js_end_picture(void);
IMPORT(painter, picture) void js_picture(double key);

/// The script sets all text at this size, as EM in painter.js.
enum { TEXT_EM = 100, WIDTHS_KEPT = 4096, LARGEST_PICTURE = 12000000, WARM_PIXELS = 40000 };
/// The script drops a picture that 600 frames have not asked for.
enum { FRAMES_BETWEEN_KEEPING = 100 };

typedef struct pass {
    const struct font_port *font;
    draw_matrix base; ///< From the list's units to pixels.
    draw_box pixels;  ///< Those that are to be painted.
} pass;

static float measure(draw_font font, const char *bytes, size_t length) {
    static struct {
        uint64_t key;
        float width;
    } kept[WIDTHS_KEPT];
    uint64_t key = (uint64_t)font_variant(font) + 1;
    for (size_t i = 0; i < length; i++)
        key = (key * UINT64_C(0x100000001b3)) ^ (unsigned char)bytes[i];
    size_t slot = (size_t)((key ^ key >> 29) % WIDTHS_KEPT);
    if (kept[slot].key != key)
        kept[slot].width = js_measure(bytes, length, font_variant(font));
    kept[slot].key = key;
    return kept[slot].width * font.size / TEXT_EM;
}

const struct font_port web_font_port = {measure};

static void paint_ops(pass on, const draw_op *first);

static void place(draw_matrix m, float alpha) {
    js_place(m.a, m.b, m.c, m.d, m.e, m.f, alpha);
}

static double script_key(const raster_plan *plan) {
    return (double)(plan->key >> 11);
}

/// Paints ops on a sheet of their own, which is then faded and blended as one.
static void paint_sheet(pass on, const draw_op *first, rect pixels, float alpha) {
    on.base.e -= (float)pixels.x;
    on.base.f -= (float)pixels.y;
    on.pixels = (draw_box){0, 0, (float)pixels.w, (float)pixels.h};
    js_begin_group(pixels.w, pixels.h);
    paint_ops(on, first);
    js_end_group(pixels.x, pixels.y, pixels.w, pixels.h, alpha);
}

/// Paints the rest of a picture or, if warming, a little more of it.
static void rasterise(pass on, const draw_picture *picture, const raster_plan *plan, bool warming) {
    int done = js_rows_kept(script_key(plan));
    if (done >= plan->height)
        return;
    int rows = int_min(warming ? WARM_PIXELS / plan->width + 1 : plan->height, plan->height - done);
    draw_point scale = plan->scale;
    on.base =
        (draw_matrix){scale.x, 0, 0, scale.y, -picture->box.x * scale.x, -picture->box.y * scale.y};
    on.pixels = (draw_box){0, 0, (float)plan->width, (float)plan->height};
    arena scratch = {0};
    const draw_op *first = draw_picture_list(picture, &scratch, on.font)->first;
    js_begin_picture(script_key(plan), plan->width, plan->height, picture->opaque, done + rows);
    // Browsers put drawing off until its result is used, as a sheet's is at once.
    if (warming || done)
        paint_sheet(on, first, (rect){0, done, plan->width, rows}, 1);
    else
        paint_ops(on, first);
    js_end_picture();
    arena_free(&scratch);
}

static bool fits(const raster_plan *plan) {
    return plan->width < 16384 && plan->height < 16384 &&
           plan->width * plan->height < LARGEST_PICTURE;
}

/// `inner` leads from the units of the ops to pixels.
static void paint_group(pass on, const draw_op *op, const draw_op *first, draw_matrix inner) {
    draw_box box = box_intersection(box_grow(matrix_box(on.base, op->bounds), 1), on.pixels);
    rect pixels = {(int)floorf(box.x), (int)floorf(box.y), (int)box.w + 2, (int)box.h + 2};
    on.base = inner;
    paint_sheet(on, first, pixels, op->alpha);
}

static void paint_picture(pass on, const draw_op *op, draw_matrix transform) {
    const draw_picture *picture = op->picture;
    raster_plan plan = raster_plan_picture(picture, transform);
    if (fits(&plan)) {
        rasterise(on, picture, &plan, false);
        place(plan.placement, op->alpha);
        js_picture(script_key(&plan));
    } else {
        arena scratch = {0};
        paint_group(on, op, draw_picture_list(picture, &scratch, on.font)->first, transform);
        arena_free(&scratch);
    }
}

static void set_paint(pass on, const draw_paint *paint, draw_matrix transform) {
    const draw_gradient *shade = paint->gradient;
    if (paint->tile) {
        raster_plan plan = raster_plan_tile(paint->tile, transform);
        rasterise(on, paint->tile, &plan, false);
        draw_matrix to_units = matrix_multiply(matrix_invert(transform), plan.placement);
        js_tile(script_key(&plan), &to_units);
    } else if (shade) {
        draw_point far = shade->radial ? (draw_point){shade->inner, shade->outer} : shade->to;
        js_gradient(shade->radial, shade->from.x, shade->from.y, far.x, far.y, shade->stops,
                    shade->count);
    } else {
        js_colour(paint->colour);
    }
}

/// Only a stroke needs its figures closed, which is slow on a long path in Chromium.
static void trace(const draw_outline *outline, bool closed) {
    js_trace(outline->verbs, outline->verb_count, outline->points, outline->point_count, closed);
}

static void paint_shape(pass on, const draw_op *op, draw_matrix transform) {
    const draw_pen *pen = &op->shape.pen;
    set_paint(on, &op->shape.paint, transform);
    place(transform, op->alpha);
    draw_box box;
    if (op->kind == DRAW_OP_FILL && draw_outline_is_box(&op->shape.outline, &box)) {
        js_fill_box(box.x, box.y, box.w, box.h);
        return;
    }
    trace(&op->shape.outline, op->kind == DRAW_OP_STROKE);
    if (op->kind == DRAW_OP_FILL)
        js_fill(op->shape.outline.even_odd);
    else
        js_stroke(pen->width, pen->cap, pen->join, pen->dash, pen->gap, pen->dash_offset);
}

static void paint_text(const draw_op *op, draw_matrix transform) {
    const draw_text_style *style = &op->text.style;
    float scale = style->font.size / TEXT_EM;
    transform =
        matrix_multiply(transform, (draw_matrix){scale, 0, 0, scale, op->text.at.x, op->text.at.y});
    place(transform, op->alpha);
    if (style->halo_width > 0) {
        js_colour(style->halo);
        js_text(op->text.string, font_variant(style->font), style->halo_width / scale);
    }
    js_colour(style->colour);
    js_text(op->text.string, font_variant(style->font), 0);
}

static void paint_image(const draw_op *op, draw_matrix transform) {
    const draw_pixels *pixels = &op->image.pixels;
    draw_box box = op->image.box;
    transform =
        matrix_multiply(transform, (draw_matrix){box.w / (float)pixels->width, 0, 0,
                                                 box.h / (float)pixels->height, box.x, box.y});
    place(transform, op->alpha);
    arena scratch = {0};
    int count = pixels->width * pixels->height;
    uint32_t *bytes = ARENA_RAW(&scratch, uint32_t, count);
    for (int i = 0; i < count; i++)
        bytes[i] = __builtin_bswap32(pixels->colours[i]);
    js_pixels(bytes, pixels->width, pixels->height, pixels->smooth);
    arena_free(&scratch);
}

static void clip_to_box(draw_box pixels) {
    place(DRAW_IDENTITY, 1);
    js_box(pixels.x, pixels.y, pixels.w, pixels.h);
    js_clip(false);
}

static void paint_clipped(pass on, const draw_op *op, draw_matrix transform) {
    draw_box box;
    if (raster_clip_box(&op->shape.outline, transform, &box)) {
        if (box.x <= on.pixels.x && box.y <= on.pixels.y &&
            box.x + box.w >= on.pixels.x + on.pixels.w &&
            box.y + box.h >= on.pixels.y + on.pixels.h) {
            paint_ops(on, op->children);
            return;
        }
        clip_to_box(box);
    } else {
        place(transform, 1);
        trace(&op->shape.outline, false);
        js_clip(op->shape.outline.even_odd);
    }
    paint_ops(on, op->children);
    js_unclip();
}

static void paint_ops(pass on, const draw_op *first) {
    draw_box view = matrix_box(matrix_invert(on.base), box_grow(on.pixels, 2));
    for (const draw_op *op = first; op; op = op->next) {
        if (box_is_empty(op->bounds) || !box_overlaps(op->bounds, view))
            continue;
        draw_matrix transform = matrix_multiply(on.base, op->transform);
        switch (op->kind) {
        case DRAW_OP_FILL:
        case DRAW_OP_STROKE: paint_shape(on, op, transform); break;
        case DRAW_OP_TEXT: paint_text(op, transform); break;
        case DRAW_OP_IMAGE: paint_image(op, transform); break;
        case DRAW_OP_PICTURE: paint_picture(on, op, transform); break;
        case DRAW_OP_WARM: break;
        case DRAW_OP_INCLUDE:
            paint_ops((pass){on.font, transform, on.pixels}, op->included->first);
            break;
        case DRAW_OP_CLIP: paint_clipped(on, op, transform); break;
        case DRAW_OP_GROUP: paint_group(on, op, op->children, on.base); break;
        case DRAW_OP_LAYER: paint_ops(on, op->children); break;
        }
    }
}

/// Warms the pictures that ask for it and, with `keep`, tells the script that the others still
/// show.
static void tend_pictures(pass on, const draw_op *first, bool keep) {
    for (const draw_op *op = first; op; op = op->next) {
        tend_pictures(on, op->children, keep);
        if (op->kind != DRAW_OP_WARM && !(keep && op->kind == DRAW_OP_PICTURE))
            continue;
        raster_plan plan =
            raster_plan_picture(op->picture, matrix_multiply(on.base, op->transform));
        if (op->kind == DRAW_OP_PICTURE)
            js_rows_kept(script_key(&plan));
        else if (fits(&plan))
            rasterise(on, op->picture, &plan, true);
    }
}

void canvas_paint(const draw_list *list, draw_matrix to_pixels, int width, int height) {
    pass on = {list->font, to_pixels, {0, 0, (float)width, (float)height}};
    paint_ops(on, list->first);
    tend_pictures(on, list->first, false);
}

void canvas_paint_frame(canvas_frames *frames, const draw_list *list, float scale, int width,
                        int height) {
    pass on = {list->font, {scale, 0, 0, scale, 0, 0}, {0}};
    damage changed = damage_find(&frames->shown, list, on.base, width, height);
    for (const rect *area = changed.areas; area < changed.areas + changed.count; area++) {
        on.pixels = (draw_box){(float)area->x, (float)area->y, (float)area->w, (float)area->h};
        clip_to_box(on.pixels);
        paint_ops(on, list->first);
        js_unclip();
    }
    tend_pictures(on, list->first, ++frames->count % FRAMES_BETWEEN_KEEPING == 0);
}
