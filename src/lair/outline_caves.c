// Caves and crawlways. A ring's points swell outward, drift with broad noise, relax along the
// ring and take a fine roughness. Last, each is held on its own side of the centres near it, and
// of any wall that another area has behind it.
#include "lair/outline_parts.h"

typedef struct weathering {
    float ease;      ///< How readily it is smoothed.
    float swell;     ///< Makes up for what smoothing takes off a bend.
    float drift;     ///< Broad noise.
    float roughness; ///< Fine noise.
    float clearance; ///< From a floor cell's centre, to leave room for what stands there.
} weathering;

static const weathering weatherings[] = {
    [SHAPE_CAVE] = {0.24f, 0.15f, 0.34f, 0.085f, 0.36f},
    [SHAPE_CRAWLWAY] = {0.2f, 0.015f, 0.16f, 0.035f, 0.19f},
    [SHAPE_BUILT] = {0, 0, 0, 0, 0},
    [SHAPE_ROUND] = {0, 0, 0, 0, 0},
};

static const weathering *weathering_at(const outline_step *before, const outline_step *after) {
    const weathering *a = &weatherings[before->shape], *b = &weatherings[after->shape];
    return after->pinned ? &weatherings[SHAPE_BUILT] : a->ease < b->ease ? a : b;
}

static spot outward_of(direction way) {
    point step = point_step((point){0, 0}, direction_turn(way, -1));
    return (spot){(float)step.x, (float)step.y};
}

static spot drifted(spot at, direction before, direction after, const weathering *kind) {
    spot coarse = {at.x * 0.8f + at.y * 0.25f, at.y * 0.8f - at.x * 0.25f};
    at.x += kind->drift * contour_noise(coarse, 1);
    at.y += kind->drift * contour_noise(coarse, 2);
    return spot_toward(spot_toward(at, outward_of(before), kind->swell / 2), outward_of(after),
                       kind->swell / 2);
}

static spot roughened(spot at, point corner, float roughness) {
    uint32_t bits = contour_hash(corner.x, corner.y, 3);
    spot fine = {at.x * 1.7f, at.y * 1.7f};
    at.x += roughness * (contour_noise(fine, 4) + ((float)(bits & 255) / 255 - 0.5f) * 0.9f);
    at.y += roughness * (contour_noise(fine, 5) + ((float)(bits >> 24) / 255 - 0.5f) * 0.9f);
    return at;
}

static spot clear_of_centres(const outline_floor *floor, spot at, point corner, float from_floor,
                             float from_rock) {
    spot home = outline_lattice(corner);
    point first = outline_grain_cell((point){corner.x - 2, corner.y - 2});
    for (int i = 0; i < 4; i++) {
        point cell = {first.x + i % 2, first.y + i / 2};
        spot centre = spot_of_cell(cell);
        spot away = spot_heading(centre, home);
        float wanted = fminf(outline_owner(floor, cell) ? from_floor : from_rock,
                             0.85f * spot_distance(centre, home));
        float lack = wanted - ((at.x - centre.x) * away.x + (at.y - centre.y) * away.y);
        if (lack > 0)
            at = spot_toward(at, away, lack);
    }
    return at;
}

/// Keeps a point off the rows of centres on either side of a step that it ends.
static spot beside_step(const outline_floor *floor, spot at, point from, direction way) {
    bool level = way == EAST || way == WEST;
    int line = level ? from.y : from.x;
    float edge = (float)((line + 2) >> 2), low = edge - 0.37f, high = edge + 0.37f;
    point cell = outline_grain_cell(contour_grain_right(from, way));
    point behind = point_step(cell, direction_turn(way, -1));
    if (line & 3 && outline_owner(floor, behind) &&
        outline_owner(floor, behind) != outline_owner(floor, cell) &&
        (way == EAST || way == NORTH) == ((line & 3) == 1)) {
        low = (line & 3) == 1 ? edge + 0.12f : low;
        high = (line & 3) == 3 ? edge - 0.12f : high;
    }
    float *across = level ? &at.y : &at.x;
    *across = fminf(fmaxf(*across, low), high);
    return at;
}

void outline_weather(const outline_floor *floor, const point *corners, const outline_step *steps,
                     spot *ring, int count, arena *scratch) {
    // A pillar of one cell would otherwise wear away.
    float from_rock = count <= 4 * CONTOUR_GRAINS ? 0.38f : 0.17f;
    float *ease = ARENA_RAW(scratch, float, count);
    for (int i = 0, last = count - 1; i < count; last = i++) {
        const weathering *kind = weathering_at(&steps[last], &steps[i]);
        ease[i] = kind->ease;
        if (kind->ease > 0)
            ring[i] = drifted(ring[i], steps[last].way, steps[i].way, kind);
    }
    contour_smooth(ring, ease, count, ARENA_RAW(scratch, spot, count));
    for (int i = 0, last = count - 1; i < count; last = i++) {
        if (ease[i] == 0)
            continue;
        const weathering *kind = weathering_at(&steps[last], &steps[i]);
        spot at = roughened(ring[i], corners[i], kind->roughness);
        at = beside_step(floor, at, corners[last], steps[last].way);
        at = beside_step(floor, at, corners[i], steps[i].way);
        ring[i] = clear_of_centres(floor, at, corners[i], kind->clearance, from_rock);
    }
}
