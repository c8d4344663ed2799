// Towers. A cell edge is drawn as an arc if a tower's circle parts the two centres beside it. A
// cell corner on an arc moves onto the circle, along the straight wall that ends there if any.
// So a tower may be whole, bitten by a room or dug out by hand, and its walls still meet.
#include "lair/outline_parts.h"

static bool circle_holds(const outline_circle *circle, point cell) {
    return spot_distance(circle->centre, spot_of_cell(cell)) < circle->radius;
}

outline_circle outline_circle_of(const lair_area *area) {
    rect box = runs_bounds(&area->cells);
    int side = int_max(box.w, box.h);
    outline_circle best = {0};
    // A tower that a wall has cut short lies against one side of its bounds.
    for (int far = 0, most = -1; far < 2 && side > 1 && side <= 2 * int_min(box.w, box.h); far++) {
        float radius = (float)side / 2;
        outline_circle circle = {{(float)(box.x + far * (box.w - side)) + radius,
                                  (float)(box.y + far * (box.h - side)) + radius},
                                 radius};
        int held = 0;
        AREA_EACH_CELL (cell, area)
            held += circle_holds(&circle, cell);
        if (held > most) {
            most = held;
            best = circle;
        }
    }
    return best;
}

static const outline_circle *circle_round(const outline_floor *floor, point inner, point outer) {
    int area = outline_owner(floor, inner);
    if (!area || area == outline_owner(floor, outer))
        return NULL;
    const outline_circle *circle = &floor->circles[index_slot(floor->index, area)];
    return circle->radius > 0 && circle_holds(circle, inner) && !circle_holds(circle, outer)
               ? circle
               : NULL;
}

/// The cell edge that leaves a cell corner in one direction.
typedef struct spoke {
    const outline_circle *circle; ///< NULL if it is no arc.
    spot crossing;                ///< Where the arc passes between the two centres.
    bool parts;                   ///< It lies between two areas, or one and nothing.
    bool open, linked;
} spoke;

static spoke spoke_from(const outline_floor *floor, point corner, direction way) {
    direction leftward = direction_turn(way, -1);
    point right = contour_grain_right(corner, way), left = point_step(right, leftward);
    spoke edge = {.parts = outline_owner(floor, right) != outline_owner(floor, left)};
    if (!edge.parts)
        return edge;
    const lair_link *link = outline_link(floor, right, leftward);
    edge.linked = link && !link_is_secret(link);
    edge.open = link && link->type == LINK_OPEN;
    edge.circle = circle_round(floor, right, left);
    edge.circle = edge.circle ? edge.circle : circle_round(floor, left, right);
    if (edge.circle) {
        bool upright = way == NORTH || way == SOUTH;
        spot middle = spot_between(spot_of_cell(right), spot_of_cell(left), 0.5f);
        spot centre = edge.circle->centre;
        float aside = upright ? middle.y - centre.y : middle.x - centre.x;
        float out = sqrtf(edge.circle->radius * edge.circle->radius - aside * aside);
        edge.crossing = upright ? (spot){centre.x + copysignf(out, middle.x - centre.x), middle.y}
                                : (spot){middle.x, centre.y + copysignf(out, middle.y - centre.y)};
    }
    return edge;
}

static spot onto_circle(const outline_circle *circle, spot at) {
    return spot_toward(circle->centre, spot_heading(circle->centre, at), circle->radius);
}

/// Slides a corner up or down, or else sideways, onto a circle. False if that is too far: it may
/// pass a row of centres only between plain walls, as a door must part its own cells alone.
static bool slide_onto(const outline_circle *circle, bool upright, const spoke spokes[4],
                       spot *at) {
    float aside = upright ? at->x - circle->centre.x : at->y - circle->centre.y;
    float *along = upright ? &at->y : &at->x;
    float middle = upright ? circle->centre.y : circle->centre.x;
    if (fabsf(aside) >= circle->radius)
        return false;
    float out = sqrtf(circle->radius * circle->radius - aside * aside);
    float shift = middle + copysignf(out, *along - middle) - *along;
    direction way = upright ? (shift > 0 ? SOUTH : NORTH) : (shift > 0 ? EAST : WEST);
    bool plain =
        spokes[way].circle && !spokes[way].linked && !spokes[direction_turn(way, 2)].linked;
    if (fabsf(shift) > (plain ? 0.9f : 0.49f))
        return false;
    *along += shift;
    return true;
}

static float keep_near(float value, float middle) {
    return fminf(fmaxf(value, middle - 0.47f), middle + 0.47f);
}

/// Whether a cave or a crawlway draws back from this corner. Its walls keep to the lattice, so an
/// arc that left it would cross them.
static bool is_held(const outline_floor *floor, point corner) {
    bool natural = false, narrowed = false;
    for (direction way = NORTH; way <= WEST; way++) {
        direction leftward = direction_turn(way, -1);
        point cell = contour_grain_right(corner, way);
        int here = outline_owner(floor, cell);
        int there = outline_owner(floor, point_step(cell, leftward));
        area_shape shape = here ? lair_area_by_id(floor->index->lair, here)->shape : SHAPE_BUILT;
        const lair_link *link = outline_link(floor, cell, leftward);
        natural |= shape_is_natural(shape);
        narrowed |= shape == SHAPE_CRAWLWAY ||
                    (here && there && here != there && (!link || link_is_secret(link)));
    }
    return natural && narrowed;
}

static spot corner_place(const outline_floor *floor, point corner) {
    spot at = {(float)corner.x, (float)corner.y}, crossings = {0, 0};
    const outline_circle *circle = NULL;
    int arcs = 0;
    bool straight[2] = {false, false};
    spoke spokes[4];
    for (direction way = NORTH; way <= WEST; way++) {
        spoke edge = spokes[way] = spoke_from(floor, corner, way);
        if (edge.circle && circle && edge.circle != circle)
            return at;
        if (edge.circle) {
            circle = edge.circle;
            crossings = spot_between(crossings, edge.crossing, 1 / (float)++arcs);
        } else if (edge.parts && !edge.open)
            straight[way % 2] = true;
    }
    if (!circle || (straight[0] && straight[1]) || is_held(floor, corner))
        return at;
    if ((straight[0] || straight[1]) && slide_onto(circle, straight[0], spokes, &at))
        return at;
    if (arcs < 2 && (straight[0] || straight[1]))
        return at;
    spot met = onto_circle(circle, arcs > 1 ? crossings : at);
    return (spot){keep_near(met.x, at.x), keep_near(met.y, at.y)};
}

spot outline_arc_place(const outline_floor *floor, point corner) {
    point past = {corner.x & 3, corner.y & 3}, start = outline_grain_cell(corner);
    if (!floor->circles || (past.x && past.y))
        return outline_lattice(corner);
    if (!past.x && !past.y)
        return corner_place(floor, start);
    direction way = past.x ? EAST : SOUTH;
    spoke edge = spoke_from(floor, start, way);
    spot from = corner_place(floor, start), to = corner_place(floor, point_step(start, way));
    spot at = spot_between(from, to, (float)(past.x + past.y) / CONTOUR_GRAINS);
    bool bent = edge.circle && !is_held(floor, start) && !is_held(floor, point_step(start, way));
    return bent ? onto_circle(edge.circle, at) : at;
}
