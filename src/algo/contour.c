// Idea: to trace a region, keep one hand on its boundary. Every ring has a northward step, so a
// scan for those finds all. Smoothing and noise, which shape the rings, are here too.
// Invariant: `walked` marks each northward step taken, so no ring is walked twice.
// Cost: linear in the cells plus the steps.
#include "algo/contour.h"

/// The grains of a cell that have nothing to their west.
static unsigned western_shore(const contour_region *region, int x, int y) {
    const uint16_t *mask = &region->masks[y * region->box.w + x];
    unsigned beside = x ? (mask[-1] & 0x8888u) >> 3 : 0;
    return *mask & ~((*mask & 0x7777u) << 1 | beside);
}

static void walk_ring(const contour_region *region, point start, uint16_t *walked, arena *scratch,
                      point_vec *ring) {
    point at = start;
    direction way = NORTH;
    ring->count = 0;
    do {
        VEC_PUSH(scratch, *ring, at);
        if (way == NORTH) {
            point grain = contour_grain_right(at, way);
            int x = (grain.x >> 2) - region->box.x, y = (grain.y >> 2) - region->box.y;
            walked[y * region->box.w + x] |= (uint16_t)(1u << ((grain.y & 3) * 4 + (grain.x & 3)));
        }
        at = point_step(at, way);
        if (!contour_holds(region, contour_grain_right(at, way)))
            way = direction_turn(way, 1);
        else if (contour_holds(region, contour_grain_right(at, direction_turn(way, -1))))
            way = direction_turn(way, -1);
    } while (way != NORTH || !point_equal(at, start));
}

void contour_trace(const contour_region *region, arena *scratch, contour_visitor *visit,
                   void *context) {
    rect box = region->box;
    uint16_t *walked = ARENA_NEW(scratch, uint16_t, box.w * box.h);
    point_vec ring = {0};
    for (int y = 0; y < box.h; y++)
        for (int x = 0; x < box.w; x++)
            for (unsigned fresh;
                 (fresh = western_shore(region, x, y) & ~(unsigned)walked[y * box.w + x]);) {
                int bit = __builtin_ctz(fresh);
                point start = {(box.x + x) * 4 + bit % 4, (box.y + y) * 4 + bit / 4 + 1};
                walk_ring(region, start, walked, scratch, &ring);
                visit(context, ring.items, ring.count);
            }
}

static inline spot relaxed(spot before, spot here, spot after, float ease) {
    return (spot){here.x + ease * ((before.x - here.x) + (after.x - here.x)),
                  here.y + ease * ((before.y - here.y) + (after.y - here.y))};
}

static void relax(const spot *from, const float *ease, int count, spot *to) {
    int last = count - 1;
    to[0] = relaxed(from[last], from[0], from[1], ease[0]);
    for (int i = 1; i < last; i++)
        to[i] = relaxed(from[i - 1], from[i], from[i + 1], ease[i]);
    to[last] = relaxed(from[last - 1], from[last], from[0], ease[last]);
}

void contour_smooth(spot *ring, const float *ease, int count, spot *spare) {
    for (int pass = 0; pass < CONTOUR_SMOOTH_REACH; pass += 2) {
        relax(ring, ease, count, spare);
        relax(spare, ease, count, ring);
    }
}

static float lattice_value(int x, int y, uint32_t salt) {
    return (float)(contour_hash(x, y, salt) >> 16) * 0x1p-15f - 1;
}

float contour_noise(spot at, uint32_t salt) {
    point cell = spot_cell(at);
    float u = at.x - (float)cell.x, v = at.y - (float)cell.y;
    u = u * u * (3 - 2 * u);
    v = v * v * (3 - 2 * v);
    float top =
        lattice_value(cell.x, cell.y, salt) * (1 - u) + lattice_value(cell.x + 1, cell.y, salt) * u;
    float bottom = lattice_value(cell.x, cell.y + 1, salt) * (1 - u) +
                   lattice_value(cell.x + 1, cell.y + 1, salt) * u;
    return top * (1 - v) + bottom * v;
}

static bool in_line(float a, float b, float c, float along_a, float along_b, float along_c) {
    return a == b && b == c && (along_b - along_a) * (along_c - along_b) >= 0;
}

void contour_drop_straight(contour *line) {
    int kept = 1;
    for (int i = 1; i < line->count - 1; i++) {
        spot a = line->points[kept - 1], b = line->points[i], c = line->points[i + 1];
        if (!in_line(a.x, b.x, c.x, a.y, b.y, c.y) && !in_line(a.y, b.y, c.y, a.x, b.x, c.x))
            line->points[kept++] = b;
    }
    line->points[kept] = contour_end(*line);
    line->count = kept + 1;
}
