#include "art/map/scene.h"

enum { DECORATION_REACH = 2, FINE_PIXELS = 9, FINE_CELL_LIMIT = 250000 };

static bool is_heavy(const map_plan *plan, const outline_piece *piece) {
    const lair_area *a = lair_area_by_id(plan->lair, piece->right);
    const lair_area *b = lair_area_by_id(plan->lair, piece->left);
    return plan->level->building &&
           (a->shape == SHAPE_ROUND || b->shape == SHAPE_ROUND || !a->ceiling != !b->ceiling);
}

static void gather_walls(map_scene *scene) {
    contour_vec outer = {0}, inner = {0}, heavy = {0}, barriers = {0};
    VEC_EACH (const outline_piece, piece, scene->shape.pieces) {
        contour_vec *walls = !piece->left ? &outer : is_heavy(scene->plan, piece) ? &heavy : &inner;
        if (!piece->link || link_is_secret(piece->link))
            VEC_PUSH(scene->scratch, *walls, piece->line);
        if (scene->fine && !outline_piece_is_open(piece))
            VEC_PUSH(scene->scratch, barriers, piece->line);
    }
    scene->outer_walls =
        scene->fine ? contour_join(scene->scratch, outer.items, outer.count, JOIN_ONWARD) : outer;
    scene->inner_walls = contour_join(scene->scratch, inner.items, inner.count, JOIN_LONGEST);
    scene->heavy_walls = contour_join(scene->scratch, heavy.items, heavy.count, JOIN_LONGEST);
    scene->barriers = contour_join(scene->scratch, barriers.items, barriers.count, JOIN_TO_FORKS);
}

/// Straight walls are cut on the half cells, wherever the window has cut them.
static void add_courses(map_scene *scene, map_course whole) {
    bool level = whole.a.y == whole.b.y, straight = level || whole.a.x == whole.b.x;
    float end = level ? whole.b.x : whole.b.y;
    rect kept = rect_grow(scene->near, 1);
    for (map_course part = whole; !spot_equal(part.a, whole.b); part.a = part.b) {
        part.b = whole.b;
        float from = level ? part.a.x : part.a.y;
        float next = (end > from ? floorf(2 * from) + 1 : ceilf(2 * from) - 1) / 2;
        if (straight && fabsf(next - from) < fabsf(end - from))
            *(level ? &part.b.x : &part.b.y) = next;
        if (rect_contains(kept, spot_cell(part.a)) || rect_contains(kept, spot_cell(part.b)))
            VEC_PUSH(scene->scratch, scene->courses, part);
    }
}

static rect cells_between(const map_scene *scene, spot a, spot b) {
    point low = spot_cell((spot){float_min(a.x, b.x), float_min(a.y, b.y)});
    point high = spot_cell((spot){float_max(a.x, b.x), float_max(a.y, b.y)});
    rect window = scene->window;
    low = (point){int_max(low.x - window.x, 0), int_max(low.y - window.y, 0)};
    return (rect){low.x, low.y, int_min(high.x - window.x + 1, window.w) - low.x,
                  int_min(high.y - window.y + 1, window.h) - low.y};
}

static void file_courses(map_scene *scene) {
    VEC_EACH (const outline_piece, piece, scene->shape.pieces) {
        const lair_area *area = lair_area_by_id(scene->plan->lair, piece->right);
        const lair_link *link = piece->link && !link_is_secret(piece->link) ? piece->link : NULL;
        for (int i = 1; !piece->left && i < piece->line.count; i++)
            add_courses(scene,
                        (map_course){piece->line.points[i - 1], piece->line.points[i], area, link});
    }
    int width = scene->window.w, cells = width * scene->window.h;
    int *first = scene->first_course = ARENA_NEW(scene->scratch, int, cells + 1);
    VEC_EACH (const map_course, course, scene->courses) {
        rect touched = cells_between(scene, course->a, course->b);
        RECT_EACH_CELL (cell, touched)
            first[cell.y * width + cell.x]++;
    }
    for (int i = 0; i < cells; i++)
        first[i + 1] += first[i];
    scene->filed_courses = ARENA_RAW(scene->scratch, int, first[cells]);
    for (int i = 0; i < scene->courses.count; i++) {
        rect touched = cells_between(scene, scene->courses.items[i].a, scene->courses.items[i].b);
        RECT_EACH_CELL (cell, touched)
            scene->filed_courses[--first[cell.y * width + cell.x]] = i;
    }
}

void map_scene_build(map_scene *scene, draw_box region) {
    const outline_floor *floor = &scene->plan->floor;
    region = box_intersection(region,
                              map_cells_box((rect){-2, -2, floor->width + 4, floor->height + 4}));
    point low = spot_cell((spot){region.x, region.y});
    rect cells = {low.x, low.y, (int)ceilf(region.x + region.w) - low.x,
                  (int)ceilf(region.y + region.h) - low.y};
    scene->near = rect_grow(cells, DECORATION_REACH);
    scene->window = rect_grow(scene->near, OUTLINE_REACH);
    if (cells.w * cells.h > FINE_CELL_LIMIT)
        scene->pixels = float_min(scene->pixels, FINE_PIXELS - 1);
    scene->fine = scene->pixels >= FINE_PIXELS;
    scene->floor_last =
        scene->plan->level->building ||
        (scene->palette->style == MAP_INK && !scene->fine && scene->pixels >= MAP_SKETCH_PIXELS);
    scene->shape = outline_build(scene->scratch, floor, scene->window, false);
    gather_walls(scene);
    if (scene->fine)
        file_courses(scene);
    scene->marks = map_marks_in(scene->plan, scene->scratch, rect_grow(cells, 1));
}

/// Where a course crosses the line through `from` along `way`, in lengths of `way`; or -1.
static float crossing(const map_course *course, spot from, spot way) {
    spot a = {course->a.x - from.x, course->a.y - from.y};
    spot b = {course->b.x - from.x, course->b.y - from.y};
    float aside_a = a.x * way.y - a.y * way.x, aside_b = b.x * way.y - b.y * way.x;
    if ((aside_a > 0) == (aside_b > 0))
        return -1;
    spot met = spot_between(a, b, aside_a / (aside_a - aside_b));
    return (met.x * way.x + met.y * way.y) / (way.x * way.x + way.y * way.y);
}

// A cell's centre is known to be on the floor or off it, and each crossing from there turns that.
bool map_is_floor(const map_scene *scene, spot at) {
    point cell = spot_cell(at);
    bool inside = outline_owner(&scene->plan->floor, cell);
    if (!rect_contains(scene->window, cell))
        return inside;
    spot centre = spot_of_cell(cell), way = {at.x - centre.x, at.y - centre.y};
    const int *first = &scene->first_course[(cell.y - scene->window.y) * scene->window.w + cell.x -
                                            scene->window.x];
    for (int i = first[0]; i < first[1]; i++) {
        float share = crossing(&scene->courses.items[scene->filed_courses[i]], centre, way);
        inside ^= share >= 0 && share < 1;
    }
    return inside;
}

float map_reach(const map_scene *scene, spot from, spot way, float limit) {
    rect touched = cells_between(scene, from, spot_toward(from, way, limit));
    RECT_EACH_CELL (cell, touched) {
        const int *first = &scene->first_course[cell.y * scene->window.w + cell.x];
        for (int i = first[0]; i < first[1]; i++) {
            float far = crossing(&scene->courses.items[scene->filed_courses[i]], from, way);
            limit = far >= 0 && far < limit ? far : limit;
        }
    }
    return limit;
}

void map_each_block(const map_scene *scene, void (*draw)(const map_scene *, rect, const void *),
                    const void *context) {
    rect near = scene->near;
    for (int y = near.y & ~1; y < near.y + near.h; y += 2)
        for (int x = near.x & ~3; x < near.x + near.w; x += 4) {
            int left = int_max(x, near.x), top = int_max(y, near.y);
            draw(scene,
                 (rect){left, top, int_min(x + 4, near.x + near.w) - left,
                        int_min(y + 2, near.y + near.h) - top},
                 context);
        }
}

typedef struct blob_maker {
    const map_plan *plan;
    arena *memory;
    map_softness softness;
    contour_vec rings;
} blob_maker;

/// Whether a blob's corner stays put: in a basin, by a thin wall, which would not hide a stray,
/// or if `cut` on any built floor.
static bool is_held_square(const map_plan *plan, point corner, bool cut) {
    const lair_area *first = NULL;
    bool built = false, parted = false;
    for (int i = 0; i < 4; i++) {
        int reach = 1 + cut;
        point cell = {(corner.x + (i % 2 ? reach : -1 - reach)) >> 2,
                      (corner.y + (i / 2 ? reach : -1 - reach)) >> 2};
        if (map_cover_and_kerb(plan, cell) & COVER_KERBED)
            return true;
        const lair_area *area = map_area_at(plan, cell);
        first = first ? first : area;
        parted |= area && area != first;
        built |= area && (area->shape == SHAPE_BUILT || area->shape == SHAPE_ROUND);
    }
    return built && (cut || parted);
}

static void smooth_blob(void *context, const point *corners, int count) {
    blob_maker *job = context;
    contour ring = {ARENA_RAW(job->memory, spot, count + 1), count + 1, 0};
    arena_mark mark = arena_save(job->memory);
    float *ease = ARENA_RAW(job->memory, float, count);
    for (int i = 0; i < count; i++) {
        spot at = {(float)corners[i].x / CONTOUR_GRAINS, (float)corners[i].y / CONTOUR_GRAINS};
        ease[i] =
            job->softness.drift > 0 && is_held_square(job->plan, corners[i], job->softness.cut)
                ? 0
                : job->softness.ease;
        if (job->softness.drift > 0 && ease[i] > 0)
            at = spot_toward(at, (spot){contour_noise(at, 11), contour_noise(at, 12)},
                             job->softness.drift);
        ring.points[i] = at;
    }
    if (job->softness.ease > 0)
        contour_smooth(ring.points, ease, count, ARENA_RAW(job->memory, spot, count));
    arena_release(job->memory, mark);
    ring.points[count] = ring.points[0];
    contour_drop_straight(&ring);
    VEC_PUSH(job->memory, job->rings, ring);
}

contour_vec map_blob(const map_scene *scene, const uint16_t *masks, map_softness softness) {
    arena tracing = {0};
    blob_maker job = {.plan = scene->plan, .memory = scene->scratch, .softness = softness};
    contour_trace(&(contour_region){scene->window, masks}, &tracing, smooth_blob, &job);
    arena_free(&tracing);
    return job.rings;
}
