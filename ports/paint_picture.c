// Pictures and tiles: rasterised once for each scale, at need or a slice at a time beforehand.
#include "draw/raster.h"
#include "ports/paint_internal.h"

enum { WARM_MICROSECONDS = 1500, WARM_ROWS = 128, RECORDED_SIDE = 1024 };

draw_matrix paint_transform(cairo_t *cr) {
    cairo_matrix_t m;
    cairo_get_matrix(cr, &m);
    return (draw_matrix){(float)m.xx, (float)m.yx, (float)m.xy,
                         (float)m.yy, (float)m.x0, (float)m.y0};
}

static void paint_directly(const paint_pass *pass, cairo_t *cr, const draw_picture *picture) {
    arena scratch = {0};
    paint_list(pass->painter, cr, draw_picture_list(picture, &scratch, pass->font));
    arena_free(&scratch);
}

/// Goes on from where `progress` stands. With a deadline of 0, it finishes.
static void rasterise(const paint_pass *pass, const draw_picture *picture, const raster_plan *plan,
                      paint_entry *progress, int64_t deadline) {
    arena scratch = {0};
    const draw_list *list = draw_picture_list(picture, &scratch, pass->font);
    paint_slice slice = {0};
    while (progress->rows_done < plan->height && !slice.stopped) {
        int rows = deadline || progress->ops_done ? WARM_ROWS : plan->height;
        slice =
            (paint_slice){.deadline = deadline ? deadline : INT64_MAX, .done = progress->ops_done};
        cairo_t *cr = cairo_create(progress->surface);
        cairo_rectangle(cr, 0, progress->rows_done, plan->width, rows);
        cairo_clip(cr);
        cairo_scale(cr, plan->scale.x, plan->scale.y);
        cairo_translate(cr, -picture->box.x, -picture->box.y);
        paint_sliced(pass->painter, cr, list, &slice);
        cairo_destroy(cr);
        progress->ops_done = slice.stopped ? slice.done : 0;
        progress->rows_done += slice.stopped ? 0 : rows;
        slice.stopped |= deadline && g_get_monotonic_time() > deadline;
    }
    arena_free(&scratch);
}

/// A new reference to the picture's image, which is finished unless there is a deadline.
static cairo_surface_t *fetch(const paint_pass *pass, const draw_picture *picture,
                              const raster_plan *plan, int64_t deadline) {
    paint_entry *entry = paint_cache_find(pass->painter, plan->key);
    if (!entry) {
        cairo_format_t format = picture->opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32;
        entry = paint_cache_add(pass->painter, plan->key,
                                cairo_image_surface_create(format, plan->width, plan->height));
    }
    // Pictures within this one may push it out of the cache meanwhile.
    paint_entry progress = *entry;
    cairo_surface_reference(progress.surface);
    if (progress.rows_done >= plan->height)
        return progress.surface;
    rasterise(pass, picture, plan, &progress, deadline);
    entry = paint_cache_find(pass->painter, plan->key);
    if (!entry)
        entry =
            paint_cache_add(pass->painter, plan->key, cairo_surface_reference(progress.surface));
    entry->rows_done = progress.rows_done;
    entry->ops_done = progress.ops_done;
    return progress.surface;
}

static bool cacheable(const paint_pass *pass, const raster_plan *plan) {
    return pass->raster &&
           paint_cache_takes(pass->painter, (float)plan->width, (float)plan->height);
}

static void paint_uncached(const paint_pass *pass, const draw_op *op) {
    cairo_t *cr = pass->cr;
    draw_box box = op->picture->box;
    bool grouped = op->alpha < 1;
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.w, box.h);
    cairo_clip(cr);
    if (grouped)
        cairo_push_group(cr);
    paint_directly(pass, cr, op->picture);
    if (grouped) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, op->alpha);
    }
    cairo_restore(cr);
}

/// A new reference to the picture as vectors, stretched over a square of RECORDED_SIDE.
static cairo_surface_t *record(const paint_pass *pass, const draw_picture *picture) {
    paint_entry *entry = paint_cache_find(pass->painter, picture->key);
    if (!entry) {
        draw_box box = picture->box;
        cairo_surface_t *tile = cairo_recording_surface_create(
            CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, RECORDED_SIDE, RECORDED_SIDE});
        cairo_t *cr = cairo_create(tile);
        cairo_scale(cr, RECORDED_SIDE / box.w, RECORDED_SIDE / box.h);
        cairo_translate(cr, -box.x, -box.y);
        paint_directly(pass, cr, picture);
        cairo_destroy(cr);
        entry = paint_cache_add(pass->painter, picture->key, tile);
    }
    return cairo_surface_reference(entry->surface);
}

/// A PDF holds a recording once, however many pages show it.
static void paint_recorded(const paint_pass *pass, const draw_op *op) {
    draw_box box = op->picture->box;
    cairo_surface_t *form = record(pass, op->picture);
    cairo_translate(pass->cr, box.x, box.y);
    cairo_scale(pass->cr, box.w / RECORDED_SIDE, box.h / RECORDED_SIDE);
    cairo_set_source_surface(pass->cr, form, 0, 0);
    cairo_paint_with_alpha(pass->cr, op->alpha);
    cairo_surface_destroy(form);
}

void paint_picture(const paint_pass *pass, const draw_op *op) {
    cairo_t *cr = pass->cr;
    if (!pass->raster) {
        paint_recorded(pass, op);
        return;
    }
    raster_plan plan = raster_plan_picture(op->picture, paint_transform(cr));
    if (!cacheable(pass, &plan)) {
        paint_uncached(pass, op);
        return;
    }
    cairo_surface_t *image = fetch(pass, op->picture, &plan, 0);
    draw_matrix m = plan.placement;
    cairo_set_matrix(cr, &(cairo_matrix_t){m.a, m.b, m.c, m.d, m.e, m.f});
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, op->alpha);
    cairo_surface_destroy(image);
}

void paint_warm(const paint_pass *pass, const draw_picture *picture) {
    raster_plan plan = raster_plan_picture(picture, paint_transform(pass->cr));
    if (cacheable(pass, &plan))
        cairo_surface_destroy(
            fetch(pass, picture, &plan, g_get_monotonic_time() + WARM_MICROSECONDS));
}

cairo_pattern_t *paint_tile(const paint_pass *pass, const draw_picture *picture) {
    cairo_matrix_t to_tile;
    cairo_surface_t *tile;
    if (pass->raster) {
        raster_plan plan = raster_plan_tile(picture, paint_transform(pass->cr));
        tile = fetch(pass, picture, &plan, 0);
        draw_matrix m = plan.placement;
        cairo_matrix_t to_device;
        cairo_get_matrix(pass->cr, &to_device);
        cairo_matrix_init(&to_tile, m.a, m.b, m.c, m.d, m.e, m.f);
        cairo_matrix_invert(&to_tile);
        cairo_matrix_multiply(&to_tile, &to_device, &to_tile);
    } else {
        tile = record(pass, picture);
        cairo_matrix_init_scale(&to_tile, RECORDED_SIDE / picture->box.w,
                                RECORDED_SIDE / picture->box.h);
        cairo_matrix_translate(&to_tile, -picture->box.x, -picture->box.y);
    }
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(tile);
    cairo_surface_destroy(tile);
    cairo_pattern_set_matrix(pattern, &to_tile);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT);
    // The tile is within half a pixel of its true size, so nothing is gained by blending.
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    return pattern;
}
