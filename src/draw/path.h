// Outlines made of lines and cubic curves. Each builder returns its path, so that calls nest.
#ifndef DRAW_PATH_H
#define DRAW_PATH_H

#include <stdint.h>

#include "base/vec.h"
#include "draw/geometry.h"

/// A move or a line takes one point, a cubic three and a close none.
typedef enum path_verb { PATH_MOVE, PATH_LINE, PATH_CUBIC, PATH_CLOSE } path_verb;

typedef struct draw_path {
    arena *memory;
    VEC(uint8_t) verbs;
    VEC(draw_point) points;
    bool even_odd;        ///< The fill rule; nonzero unless set.
    draw_point low, high; ///< The corners of a box round all the points.
    int figure;           ///< The point at which the last figure starts.
} draw_path;

draw_path *path_new(arena *memory);

draw_path *path_move(draw_path *path, float x, float y);
/// On an empty path, a move.
draw_path *path_line(draw_path *path, float x, float y);
draw_path *path_quad(draw_path *path, float x1, float y1, float x, float y);
draw_path *path_cubic(draw_path *path, float x1, float y1, float x2, float y2, float x, float y);
/// From one angle to another, clockwise if `to` is greater. A line joins it to an open figure.
draw_path *path_arc(draw_path *path, float x, float y, float radius, float from, float to);
draw_path *path_close(draw_path *path);

/// Each of these adds a whole figure. The closed shapes run clockwise.
draw_path *path_segment(draw_path *path, float x1, float y1, float x2, float y2);
draw_path *path_rect(draw_path *path, float x, float y, float w, float h);
draw_path *path_round_rect(draw_path *path, float x, float y, float w, float h, float radius);
draw_path *path_box(draw_path *path, draw_box box, float radius);
draw_path *path_circle(draw_path *path, float x, float y, float radius);
draw_path *path_ellipse(draw_path *path, float x, float y, float rx, float ry);
draw_path *path_polyline(draw_path *path, const draw_point *points, int count);
draw_path *path_polygon(draw_path *path, const draw_point *points, int count);
/// A star with its first tip at `angle`. With an `inner` radius of 0, a regular polygon.
draw_path *path_star(draw_path *path, float x, float y, float outer, float inner, int tips,
                     float angle);
draw_path *path_append(draw_path *path, const draw_path *other, draw_matrix transform);

/// Adds SVG path data, with every command: "M0 0h10a5 5 0 0 1 0 10z". False at the first fault.
bool path_parse(draw_path *path, const char *data);
/// The same for data that is part of the program, where a fault is a bug.
draw_path *path_data(draw_path *path, const char *data);

draw_point path_pen(const draw_path *path);
draw_box path_bounds(const draw_path *path);
/// For other builders: continues from the pen along a unit circle's arc, seen through `ellipse`.
void path_sweep(draw_path *path, draw_matrix ellipse, float from, float sweep);
/// Reads a decimal number with no exponent, and moves past it. False if there is none.
bool path_read_decimal(const char **at, float *out);

#endif
