#include "apps/editor/tiles.h"

enum {
    OVERLAP = 2, ///< Pixels, so that stretched tiles leave no seam.
    SETTLE_MS = 70,
    FULL_DETAIL = 9, ///< The pixels a cell from which map_draw draws everything.
    SMALL_MAP_CELLS = 110 * 110,
    ROUGH_SIDE = 900,
    OUTLINED_CELLS = 160 * 160, ///< A larger floor takes too long to outline in one frame.
    // What one frame may paint.
    FRAME_PIXELS = 4 * 128 * 128,
    FRAME_DETAILED_CELLS = 300,
    FRAME_ROUGH_CELLS = 2000,
};

typedef struct tile_job {
    const map_plan *plan;
    draw_colour backdrop;
    float scale, detail;
    draw_box pixels;
    bool overview;
} tile_job;

draw_box tiles_sheet(const map_plan *plan) {
    return box_grow(map_bounds(plan), 0.5f);
}

float tiles_detail(const map_plan *plan, float scale) {
    draw_box bounds = map_bounds(plan);
    return scale >= 4 && bounds.w * bounds.h <= SMALL_MAP_CELLS ? float_max(scale, FULL_DETAIL)
                                                                : scale;
}

// Where cells are small, a tile holds too many of them unless it is small too.
static int side_at(float scale) {
    return scale < 1.5f ? 48 : scale < 6 ? 64 : scale < 9 ? 96 : 128;
}

static float scale_of(viewport port) {
    return port.zoom * port.density;
}

static void build_tile(draw_list *list, const void *context) {
    const tile_job *job = context;
    draw_box box = job->pixels;
    float scale = job->scale;
    draw_rect(list, 0, 0, box.w, box.h, job->backdrop);
    draw_translate(list, -box.x, -box.y);
    draw_scale(list, scale, scale);
    if (job->overview)
        map_draw_plan_overview(job->plan, list);
    else
        map_draw(job->plan, list,
                 (draw_box){box.x / scale, box.y / scale, box.w / scale, box.h / scale},
                 job->detail);
}

// It covers its box, but is not marked opaque, as cairo stretches such images far more slowly.
static void place_picture(draw_list *list, viewport port, tile_job job, uint64_t key, bool shows) {
    draw_picture picture = {.key = key,
                            .box = {0, 0, job.pixels.w, job.pixels.h},
                            .build = build_tile,
                            .context = &job,
                            .context_size = sizeof job,
                            .pinned = 1};
    float stretch = port.zoom / job.scale;
    draw_save(list);
    draw_transform(list,
                   (draw_matrix){stretch, 0, 0, stretch, port.origin.x + job.pixels.x * stretch,
                                 port.origin.y + job.pixels.y * stretch});
    if (shows)
        draw_place(list, &picture, 0, 0);
    else
        draw_warm(list, &picture);
    draw_restore(list);
}

// The tiles of a scale that cover a part of the canvas.
static rect tiles_over(const tiles *set, viewport port, draw_box part, float scale) {
    draw_box cells = box_intersection(matrix_box(matrix_invert(viewport_transform(port)), part),
                                      tiles_sheet(set->plan));
    if (box_is_empty(cells) || scale <= 0)
        return (rect){0};
    float each = (float)side_at(scale) / scale;
    int x = (int)floorf(cells.x / each), y = (int)floorf(cells.y / each);
    return (rect){x, y, (int)ceilf((cells.x + cells.w) / each) - x,
                  (int)ceilf((cells.y + cells.h) / each) - y};
}

static point tile_in(rect range, int index) {
    return (point){range.x + index % range.w, range.y + index / range.w};
}

static tile *find_tile(const tile_layer *layer, point place) {
    for (int i = 0; i < layer->count; i++)
        if (point_equal(layer->ready[i].place, place))
            return (tile *)&layer->ready[i];
    return NULL;
}

static uint64_t contents_of(const tiles *set, float scale, point place) {
    float each = (float)side_at(scale) / scale;
    rect cells = {(int)floorf((float)place.x * each), (int)floorf((float)place.y * each),
                  (int)each + 2, (int)each + 2};
    uint64_t sum = 0;
    VEC_EACH (const tile_patch, patch, set->patches)
        sum += rect_overlaps(patch->cells, cells) ? patch->hash : 0;
    return sum;
}

// Whether a layer has all the tiles that a part of the canvas needs.
static bool covers(const tiles *set, const tile_layer *layer, viewport port, draw_box part,
                   bool fresh) {
    rect range = tiles_over(set, port, part, layer->scale);
    int found = 0;
    for (int i = 0; i < layer->count; i++)
        found += rect_contains(range, layer->ready[i].place) && !(fresh && layer->ready[i].stale);
    return layer->scale > 0 && found == int_min(range.w * range.h, TILES_A_LAYER);
}

void tiles_show(tiles *set, const map_plan *plan, patch_vec patches, draw_colour backdrop,
                bool akin) {
    set->plan = plan;
    set->patches = patches;
    set->backdrop = backdrop;
    set->shown++;
    set->former.scale = 0;
    set->former.count = 0;
    if (!akin) {
        set->sharp.scale = 0;
        set->sharp.count = 0;
        set->rough_key = set->shown;
    }
    for (tile *each = set->sharp.ready; each < set->sharp.ready + set->sharp.count; each++)
        each->stale = each->contents != contents_of(set, set->sharp.scale, each->place);
}

// Tiles that are out of sight are forgotten, as the host may drop them.
static void forget_unseen(const tiles *set, tile_layer *layer, viewport port) {
    rect range = tiles_over(set, port, port.frame, layer->scale);
    for (int i = layer->count; i-- > 0;)
        if (!rect_contains(range, layer->ready[i].place))
            layer->ready[i] = layer->ready[--layer->count];
}

// Whether it had to be painted.
static bool freshen(tiles *set, point place) {
    tile_layer *layer = &set->sharp;
    tile *slot = find_tile(layer, place);
    if (slot ? !slot->stale : layer->count == TILES_A_LAYER)
        return false;
    slot = slot ? slot : &layer->ready[layer->count++];
    uint64_t where = (uint64_t)(uint32_t)place.x << 32 | (uint32_t)place.y;
    *slot = (tile){
        place, contents_of(set, layer->scale, place),
        draw_key("map tile", draw_key("at", where, (uint64_t)(layer->scale * 65536)), set->shown),
        false};
    return true;
}

// From the middle outwards.
void tiles_hurry(tiles *set, viewport port, int frames) {
    float scale = scale_of(port), side = (float)side_at(scale);
    if (set->sharp.scale != scale) {
        if (set->sharp.count >= set->former.count / 2)
            set->former = set->sharp;
        set->sharp.scale = scale;
        set->sharp.count = 0;
    }
    forget_unseen(set, &set->sharp, port);
    float cells =
        tiles_detail(set->plan, scale) >= FULL_DETAIL ? FRAME_DETAILED_CELLS : FRAME_ROUGH_CELLS;
    int most =
        frames * int_max((int)(float_min(FRAME_PIXELS, cells * scale * scale) / (side * side)), 1);
    rect range = tiles_over(set, port, port.frame, scale);
    point middle = rect_centre(range);
    for (int ring = 0; ring <= int_max(range.w, range.h) / 2; ring++)
        for (int i = 0; most > 0 && i < range.w * range.h; i++) {
            point place = tile_in(range, i);
            if (int_max(int_abs(place.x - middle.x), int_abs(place.y - middle.y)) == ring)
                most -= freshen(set, place);
        }
    if (covers(set, &set->sharp, port, port.frame, false))
        set->former.count = 0;
}

bool tiles_are_behind(const tiles *set, viewport port) {
    return set->sharp.scale != scale_of(port) || !covers(set, &set->sharp, port, port.frame, true);
}

void tiles_advance(tiles *set, viewport port, int ms) {
    float scale = scale_of(port);
    set->quiet_ms = scale == set->last_scale ? int_min(set->quiet_ms + ms, SETTLE_MS) : 0;
    set->last_scale = scale;
    forget_unseen(set, &set->former, port);
    if (set->sharp.scale == scale || set->sharp.scale <= 0 || set->quiet_ms >= SETTLE_MS)
        tiles_hurry(set, port, 1);
}

static void draw_tiles(const tiles *set, const tile_layer *layer, draw_list *list, viewport port,
                       draw_box part) {
    rect range = tiles_over(set, port, part, layer->scale);
    float side = (float)side_at(layer->scale);
    for (int i = 0; layer->count && i < range.w * range.h; i++) {
        const tile *each = find_tile(layer, tile_in(range, i));
        if (each)
            place_picture(list, port,
                          (tile_job){set->plan,
                                     set->backdrop,
                                     layer->scale,
                                     tiles_detail(set->plan, layer->scale),
                                     {(float)each->place.x * side, (float)each->place.y * side,
                                      side + OVERLAP, side + OVERLAP},
                                     false},
                          each->key, true);
    }
}

static void draw_rough(const tiles *set, draw_list *list, viewport port, bool shows) {
    draw_box sheet = tiles_sheet(set->plan);
    float scale = float_min(ROUGH_SIDE / float_max(sheet.w, sheet.h), 12);
    draw_box pixels = {floorf(sheet.x * scale), floorf(sheet.y * scale), ceilf(sheet.w * scale) + 1,
                       ceilf(sheet.h * scale) + 1};
    place_picture(list, port,
                  (tile_job){set->plan, set->backdrop, scale, float_min(scale, FULL_DETAIL - 0.1f),
                             pixels, sheet.w * sheet.h > OUTLINED_CELLS},
                  draw_key("rough map", set->rough_key, 0), shows);
}

// Each unbroken row of tiles that a layer lacks is one gap, which the layers behind it fill.
static void draw_gaps(const tiles *set, const tile_layer *layer, draw_list *list, viewport port,
                      draw_box part) {
    rect range = tiles_over(set, port, part, layer->scale);
    if (!layer->count || !range.w)
        range = (rect){0, 0, 1, 1};
    draw_box gap = {0};
    for (int i = 0; i < range.w * range.h; i++) {
        point at = tile_in(range, i);
        bool missing = !find_tile(layer, at);
        float side = layer->count ? (float)side_at(layer->scale) * port.zoom / layer->scale : 0;
        if (missing)
            gap = !layer->count
                      ? part
                      : box_union(gap, (draw_box){port.origin.x + (float)at.x * side,
                                                  port.origin.y + (float)at.y * side, side, side});
        if (box_is_empty(gap) || (missing && (i + 1) % range.w))
            continue;
        gap = box_intersection(
            (draw_box){floorf(gap.x), floorf(gap.y), ceilf(gap.w) + 2, ceilf(gap.h) + 2}, part);
        draw_save(list);
        draw_clip_box(list, gap);
        if (layer == &set->sharp) {
            draw_gaps(set, &set->former, list, port, gap);
            draw_tiles(set, &set->former, list, port, gap);
        } else {
            draw_rough(set, list, port, true);
        }
        draw_restore(list);
        gap = (draw_box){0};
    }
}

void tiles_draw(const tiles *set, draw_list *list, viewport port) {
    draw_box sheet = matrix_box(viewport_transform(port), tiles_sheet(set->plan));
    sheet = (draw_box){ceilf(sheet.x), ceilf(sheet.y), floorf(sheet.w) - 1, floorf(sheet.h) - 1};
    draw_box part = box_intersection(sheet, port.frame);
    if (box_is_empty(part))
        return;
    draw_save(list);
    draw_clip_box(list, part);
    draw_gaps(set, &set->sharp, list, port, part);
    draw_tiles(set, &set->sharp, list, port, part);
    // So that the host still has it when it is next needed.
    draw_rough(set, list, port, false);
    draw_restore(list);
}
