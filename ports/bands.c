// A pool of threads paints and packs the bands, a few ahead of the caller, who emits them in order.
// Neighbouring bands share one display list, their stripe's, which lives only while they do.
#include "ports/bands.h"

#include <glib.h>

#include "base/grid.h"
#include "ports/paint.h"

enum {
    BAND_BYTES = 2 << 20,
    BAND_ALIGNMENT = 16,
    MOST_SLOTS = 10,   // With the painters' caches, this bounds the memory on a large machine.
    STRIPE_UNITS = 12, // A list costs some units of margin to make, so it should be taller.
    // From this scale even thin lines are over a pixel wide, and 16 samples a pixel look the same
    // as cairo's usual. They take a third less time, and make a third smaller PNG.
    COARSE_EDGES_FROM = 50,
    CACHE_BYTES = 20 << 20,
};

typedef struct stripe {
    GMutex lock;
    arena memory;
    const draw_list *list; ///< NULL until a band needs it.
} stripe;

typedef struct slot {
    band strip;
    bool ready;
} slot;

typedef struct band_run {
    const codec_picture *picture;
    band_encoder encoder;
    int rows; ///< Of every band but the last.
    int stripe_rows;
    stripe *stripes;
    GAsyncQueue *idle_painters; ///< As many are made as ever work at once.
    GMutex lock;
    GCond finished;
} band_run;

static const draw_list *list_at(const band_run *run, int row) {
    const codec_picture *picture = run->picture;
    stripe *shared = &run->stripes[row / run->stripe_rows];
    int top = row - row % run->stripe_rows;
    draw_box region = {picture->origin.x, picture->origin.y + (float)top / picture->scale,
                       (float)picture->width / picture->scale,
                       (float)int_min(run->stripe_rows, picture->height - top) / picture->scale};
    g_mutex_lock(&shared->lock);
    if (!shared->list)
        shared->list = picture->draw(picture->context, &shared->memory, region);
    g_mutex_unlock(&shared->lock);
    return shared->list;
}

static void paint_band(const codec_picture *picture, const draw_list *list, painter *brush,
                       const band *strip) {
    memset(strip->pixels, picture->transparent ? 0 : 0xff,
           (size_t)picture->width * (size_t)strip->rows * sizeof *strip->pixels);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)strip->pixels, CAIRO_FORMAT_ARGB32,
                                            picture->width, strip->rows, picture->width * 4);
    cairo_t *cr = cairo_create(surface);
    if (picture->scale >= COARSE_EDGES_FROM)
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_translate(cr, 0, -strip->top);
    cairo_scale(cr, picture->scale, picture->scale);
    cairo_translate(cr, -picture->origin.x, -picture->origin.y);
    paint_list(brush, cr, list);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
}

static void work_on(void *task, void *context) {
    slot *work = task;
    band_run *run = context;
    const draw_list *list = list_at(run, work->strip.top);
    painter *brush = g_async_queue_try_pop(run->idle_painters);
    brush = brush ? brush : painter_new(CACHE_BYTES);
    paint_band(run->picture, list, brush, &work->strip);
    g_async_queue_push(run->idle_painters, brush);
    arena_reset(&work->strip.memory);
    if (run->encoder.pack)
        run->encoder.pack(run->encoder.context, &work->strip);
    g_mutex_lock(&run->lock);
    work->ready = true;
    g_cond_signal(&run->finished);
    g_mutex_unlock(&run->lock);
}

static void start_band(const band_run *run, GThreadPool *pool, slot *work, int index) {
    if (!work->strip.pixels)
        work->strip.pixels = g_new(uint32_t, (size_t)run->picture->width * (size_t)run->rows);
    work->strip.top = index * run->rows;
    work->strip.rows = int_min(run->rows, run->picture->height - work->strip.top);
    work->ready = false;
    g_thread_pool_push(pool, work, NULL);
}

static bool finish_band(band_run *run, const slot *work, ucr_error *error) {
    g_mutex_lock(&run->lock);
    while (!work->ready)
        g_cond_wait(&run->finished, &run->lock);
    g_mutex_unlock(&run->lock);
    if ((work->strip.top + work->strip.rows) % run->stripe_rows == 0)
        arena_free(&run->stripes[work->strip.top / run->stripe_rows].memory);
    return !run->encoder.emit || run->encoder.emit(run->encoder.context, &work->strip, error);
}

bool bands_encode(const codec_picture *picture, band_encoder encoder, progress watcher,
                  ucr_error *error) {
    int rows = int_max(BAND_BYTES / 4 / picture->width / BAND_ALIGNMENT, 2) * BAND_ALIGNMENT;
    band_run run = {.picture = picture, .encoder = encoder, .rows = int_min(rows, picture->height)};
    g_mutex_init(&run.lock);
    run.idle_painters = g_async_queue_new_full((GDestroyNotify)painter_free);
    g_cond_init(&run.finished);
    int count = (picture->height + run.rows - 1) / run.rows;
    run.stripe_rows =
        run.rows * int_clamp((int)(STRIPE_UNITS * picture->scale) / run.rows, 1, count);
    run.stripes = g_new0(stripe, (size_t)count);
    for (int i = 0; i < count; i++)
        g_mutex_init(&run.stripes[i].lock);
    int ahead = int_min((int)g_get_num_processors() + 2, MOST_SLOTS);
    slot slots[MOST_SLOTS] = {0};
    GThreadPool *pool = g_thread_pool_new(work_on, &run, ahead - 2, FALSE, NULL);
    bool going = true;
    for (int started = 0, done = 0; going && done < count; done++) {
        for (; started < int_min(count, done + ahead); started++)
            start_band(&run, pool, &slots[started % ahead], started);
        going = finish_band(&run, &slots[done % ahead], error) &&
                progress_report(watcher, (float)(done + 1) / (float)count, error);
    }
    g_thread_pool_free(pool, TRUE, TRUE);
    for (slot *work = slots; work < slots + ahead; work++) {
        g_free(work->strip.pixels);
        arena_free(&work->strip.memory);
    }
    for (int i = 0; i < count; i++) {
        g_mutex_clear(&run.stripes[i].lock);
        arena_free(&run.stripes[i].memory);
    }
    g_free(run.stripes);
    g_async_queue_unref(run.idle_painters);
    g_cond_clear(&run.finished);
    g_mutex_clear(&run.lock);
    return going;
}
