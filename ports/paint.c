#include "ports/paint.h"

#include "draw/raster.h"
#include "ports/files.h"
#include "ports/paint_internal.h"

void paint_set_colour(cairo_t *cr, draw_colour colour, float alpha) {
    cairo_set_source_rgba(cr, colour_channel(colour, 0), colour_channel(colour, 1),
                          colour_channel(colour, 2), colour_channel(colour, 3) * alpha);
}

static void trace(cairo_t *cr, const draw_outline *outline) {
    const draw_point *p = outline->points;
    for (int i = 0; i < outline->verb_count; i++) {
        switch (outline->verbs[i]) {
        case PATH_MOVE: cairo_move_to(cr, p->x, p->y), p++; break;
        case PATH_LINE: cairo_line_to(cr, p->x, p->y), p++; break;
        case PATH_CUBIC:
            cairo_curve_to(cr, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
            p += 3;
            break;
        default: cairo_close_path(cr);
        }
    }
    cairo_set_fill_rule(cr, outline->even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
}

static cairo_pattern_t *new_gradient(const draw_gradient *gradient, float alpha) {
    draw_point from = gradient->from, to = gradient->to;
    cairo_pattern_t *pattern = gradient->radial
                                   ? cairo_pattern_create_radial(from.x, from.y, gradient->inner,
                                                                 from.x, from.y, gradient->outer)
                                   : cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
    for (int i = 0; i < gradient->count; i++) {
        draw_colour colour = gradient->stops[i].colour;
        cairo_pattern_add_color_stop_rgba(pattern, gradient->stops[i].at, colour_channel(colour, 0),
                                          colour_channel(colour, 1), colour_channel(colour, 2),
                                          colour_channel(colour, 3) * alpha);
    }
    return pattern;
}

static void set_paint(const paint_pass *pass, const draw_paint *paint, float alpha) {
    if (!paint->gradient && !paint->tile) {
        paint_set_colour(pass->cr, paint->colour, alpha);
        return;
    }
    cairo_pattern_t *pattern =
        paint->tile ? paint_tile(pass, paint->tile) : new_gradient(paint->gradient, alpha);
    cairo_set_source(pass->cr, pattern);
    cairo_pattern_destroy(pattern);
}

static void set_pen(cairo_t *cr, const draw_pen *pen) {
    static const cairo_line_cap_t caps[] = {CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_BUTT,
                                            CAIRO_LINE_CAP_SQUARE};
    static const cairo_line_join_t joins[] = {CAIRO_LINE_JOIN_ROUND, CAIRO_LINE_JOIN_MITER,
                                              CAIRO_LINE_JOIN_BEVEL};
    cairo_set_line_width(cr, pen->width);
    cairo_set_line_cap(cr, caps[pen->cap]);
    cairo_set_line_join(cr, joins[pen->join]);
    cairo_set_dash(cr, (double[]){pen->dash, pen->gap}, pen->gap > 0 ? 2 : 0, pen->dash_offset);
}

/// Cairo 1.16 aborts on a recording with a clip that shrinks to nothing where it is placed.
static bool may_clip(cairo_t *cr) {
    return cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_RECORDING;
}

/// Cairo sizes a group to the clip, so this narrows the clip first.
static void begin_group(const paint_pass *pass, const draw_op *op) {
    cairo_t *cr = pass->cr;
    cairo_matrix_t own;
    cairo_save(cr);
    if (!may_clip(cr)) {
        cairo_push_group(cr);
        return;
    }
    cairo_get_matrix(cr, &own);
    cairo_set_matrix(cr, &pass->base);
    cairo_rectangle(cr, op->bounds.x, op->bounds.y, op->bounds.w, op->bounds.h);
    cairo_identity_matrix(cr);
    double left, top, right, bottom;
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    cairo_new_path(cr);
    cairo_rectangle(cr, floor(left) - 1, floor(top) - 1, ceil(right - left) + 3,
                    ceil(bottom - top) + 3);
    cairo_clip(cr);
    cairo_set_matrix(cr, &own);
    cairo_push_group(cr);
}

static void end_group(cairo_t *cr, float alpha) {
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, alpha);
    cairo_restore(cr);
}

static void paint_shape(const paint_pass *pass, const draw_op *op) {
    cairo_t *cr = pass->cr;
    bool grouped = op->shape.paint.tile && op->alpha < 1;
    if (grouped)
        begin_group(pass, op);
    set_paint(pass, &op->shape.paint, op->alpha);
    trace(cr, &op->shape.outline);
    if (op->kind == DRAW_OP_STROKE) {
        set_pen(cr, &op->shape.pen);
        cairo_stroke(cr);
    } else {
        cairo_fill(cr);
    }
    if (grouped)
        end_group(cr, op->alpha);
}

static uint32_t premultiply(draw_colour colour) {
    uint32_t alpha = colour & 255, pixel = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        pixel |= ((colour >> (shift + 8) & 255) * alpha + 127) / 255 << shift;
    return pixel;
}

static void paint_pixels(cairo_t *cr, const draw_op *op) {
    const draw_pixels *pixels = &op->image.pixels;
    draw_box box = op->image.box;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels->width, pixels->height);
    uint32_t *out = (uint32_t *)cairo_image_surface_get_data(image);
    for (int i = 0; out && i < pixels->width * pixels->height; i++)
        out[i] = premultiply(pixels->colours[i]);
    cairo_surface_mark_dirty(image);
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.w, box.h);
    cairo_clip(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.w / (float)pixels->width, box.h / (float)pixels->height);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             pixels->smooth ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cr, op->alpha);
    cairo_restore(cr);
    cairo_surface_destroy(image);
}

static void clip(const paint_pass *pass, const draw_outline *outline) {
    cairo_t *cr = pass->cr;
    draw_box box;
    if (pass->raster && raster_clip_box(outline, paint_transform(cr), &box)) {
        cairo_identity_matrix(cr);
        cairo_rectangle(cr, box.x, box.y, box.w, box.h);
    } else {
        trace(cr, outline);
    }
    cairo_clip(cr);
}

static void paint_ops(const paint_pass *pass, const draw_op *first);

static void paint_clipped(const paint_pass *pass, const draw_op *op) {
    cairo_t *cr = pass->cr;
    cairo_save(cr);
    if (may_clip(cr)) {
        clip(pass, &op->shape.outline);
        paint_ops(pass, op->children);
    } else {
        cairo_push_group(cr);
        paint_ops(pass, op->children);
        cairo_pop_group_to_source(cr);
        trace(cr, &op->shape.outline);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

static void paint_op(const paint_pass *pass, const draw_op *op) {
    cairo_t *cr = pass->cr;
    const draw_matrix *m = &op->transform;
    cairo_matrix_t transform = {m->a, m->b, m->c, m->d, m->e, m->f};
    cairo_matrix_multiply(&transform, &transform, &pass->base);
    if (op->kind != DRAW_OP_LAYER)
        cairo_set_matrix(cr, &transform);
    switch (op->kind) {
    case DRAW_OP_FILL:
    case DRAW_OP_STROKE: paint_shape(pass, op); break;
    case DRAW_OP_TEXT: paint_text(pass, op); break;
    case DRAW_OP_IMAGE: paint_pixels(cr, op); break;
    case DRAW_OP_PICTURE: paint_picture(pass, op); break;
    case DRAW_OP_WARM: paint_warm(pass, op->picture); break;
    case DRAW_OP_INCLUDE: paint_sliced(pass->painter, cr, op->included, pass->slice); break;
    case DRAW_OP_LAYER: paint_ops(pass, op->children); break;
    case DRAW_OP_CLIP: paint_clipped(pass, op); break;
    case DRAW_OP_GROUP: {
        paint_pass whole = *pass;
        whole.slice = NULL;
        begin_group(pass, op);
        paint_ops(&whole, op->children);
        end_group(cr, op->alpha);
    }
    }
}

static void paint_ops(const paint_pass *pass, const draw_op *first) {
    paint_slice *slice = pass->slice;
    for (const draw_op *op = first; op && !(slice && slice->stopped); op = op->next) {
        if (box_is_empty(op->bounds) || !box_overlaps(op->bounds, pass->view))
            continue;
        bool counted = slice && op->kind != DRAW_OP_CLIP && op->kind != DRAW_OP_LAYER &&
                       op->kind != DRAW_OP_INCLUDE;
        if (counted && slice->seen++ < slice->done)
            continue;
        paint_op(pass, op);
        if (counted) {
            slice->done = slice->seen;
            slice->stopped = g_get_monotonic_time() > slice->deadline;
        }
    }
}

void paint_sliced(painter *self, cairo_t *cr, const draw_list *list, paint_slice *slice) {
    paint_pass pass = {.painter = self, .cr = cr, .font = list->font, .slice = slice};
    pass.raster = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
    cairo_get_matrix(cr, &pass.base);
    double left, top, right, bottom;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    draw_box view = {(float)left, (float)top, (float)(right - left), (float)(bottom - top)};
    // Text and pictures move to whole pixels, so they may stray a little past their bounds.
    pass.view = box_grow(view, 2 / (float)hypot(pass.base.xx, pass.base.yx));
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_miter_limit(cr, DRAW_MITER_LIMIT);
    paint_ops(&pass, list->first);
    cairo_restore(cr);
}

void paint_list(painter *self, cairo_t *cr, const draw_list *list) {
    paint_sliced(self, cr, list, NULL);
}

cairo_surface_t *paint_image(const draw_list *list, draw_box area, float scale) {
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)lroundf(area.w * scale), (int)lroundf(area.h * scale));
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -area.x, -area.y);
    painter *once = painter_new(PAINTER_WINDOW_BYTES);
    paint_list(once, cr, list);
    painter_free(once);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

static cairo_status_t gather(void *out, const unsigned char *bytes, unsigned length) {
    text_append(out, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

bool paint_save_png(cairo_surface_t *image, const char *path, ucr_error *error) {
    arena scratch = {0};
    text png = {.memory = &scratch};
    cairo_status_t status = cairo_surface_write_to_png_stream(image, gather, &png);
    bool done = status == CAIRO_STATUS_SUCCESS
                    ? files_write(path, png.bytes, png.length, error)
                    : error_fail(error, "cannot draw %s: %s", path, cairo_status_to_string(status));
    arena_free(&scratch);
    return done;
}

bool paint_to_png(const draw_list *list, draw_box area, float scale, const char *path,
                  ucr_error *error) {
    cairo_surface_t *image = paint_image(list, area, scale);
    bool done = paint_save_png(image, path, error);
    cairo_surface_destroy(image);
    return done;
}
