// Cells, rectangles and the four directions. x runs right and y down.
#ifndef BASE_GRID_H
#define BASE_GRID_H

#include <stdbool.h>

#include "base/vec.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct point {
    int x, y;
} point;

typedef struct rect {
    int x, y, w, h;
} rect;

typedef VEC(point) point_vec;
typedef VEC(rect) rect_vec;

/// Clockwise, so that adding 1 turns right.
typedef enum direction { NORTH, EAST, SOUTH, WEST } direction;

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_abs(int a) {
    return a < 0 ? -a : a;
}

static inline int int_clamp(int a, int low, int high) {
    return int_max(low, int_min(a, high));
}

/// The whole part of the square root, for n of 0 or more.
static inline int int_sqrt(int n) {
    int root = 0;
    for (int bit = 1 << 15; bit; bit >>= 1)
        if ((unsigned)(root | bit) * (unsigned)(root | bit) <= (unsigned)n)
            root |= bit;
    return root;
}

static inline direction direction_turn(direction way, int quarter_turns) {
    return (direction)(((int)way + quarter_turns) & 3);
}

static inline point point_step(point from, direction way) {
    return (point){from.x + (way == EAST) - (way == WEST),
                   from.y + (way == SOUTH) - (way == NORTH)};
}

static inline bool point_equal(point a, point b) {
    return a.x == b.x && a.y == b.y;
}

/// Steps along the grid, with no diagonals.
static inline int point_steps(point a, point b) {
    return int_abs(a.x - b.x) + int_abs(a.y - b.y);
}

static inline int point_distance_squared(point a, point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// The direction in which `to` mostly lies.
static inline direction point_bearing(point from, point to) {
    if (int_abs(to.x - from.x) > int_abs(to.y - from.y))
        return to.x > from.x ? EAST : WEST;
    return to.y > from.y ? SOUTH : NORTH;
}

static inline rect rect_of_cell(point cell) {
    return (rect){cell.x, cell.y, 1, 1};
}

/// The rectangle of this width and height whose rect_centre is `centre`.
static inline rect rect_about(point centre, point size) {
    return (rect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

static inline point rect_centre(rect box) {
    return (point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline bool rect_contains(rect box, point at) {
    return at.x >= box.x && at.y >= box.y && at.x < box.x + box.w && at.y < box.y + box.h;
}

static inline bool rect_overlaps(rect a, rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline rect rect_grow(rect box, int by) {
    return (rect){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

/// The smallest rectangle round both. One of no width counts as nothing.
static inline rect rect_union(rect a, rect b) {
    if (a.w <= 0 || b.w <= 0)
        return a.w <= 0 ? b : a;
    int x = int_min(a.x, b.x), y = int_min(a.y, b.y);
    return (rect){x, y, int_max(a.x + a.w, b.x + b.w) - x, int_max(a.y + a.h, b.y + b.h) - y};
}

/// The part that both share; all zero if there is none.
static inline rect rect_clip(rect a, rect b) {
    int x = int_max(a.x, b.x), y = int_max(a.y, b.y);
    rect shared = {x, y, int_min(a.x + a.w, b.x + b.w) - x, int_min(a.y + a.h, b.y + b.h) - y};
    return shared.w > 0 && shared.h > 0 ? shared : (rect){0};
}

/// Walks a point over a rectangle, row by row.
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none
#define RECT_EACH_CELL(cell, box)                                                                  \
    for (point cell = {(box).x, (box).y}; (box).w > 0 && cell.y < (box).y + (box).h;               \
         ++cell.x < (box).x + (box).w ? 0 : (cell.x = (box).x, cell.y++))
// NOLINTEND(bugprone-macro-parentheses)

#endif
