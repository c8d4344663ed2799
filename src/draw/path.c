#include "draw/path.h"

draw_path *path_new(arena *memory) {
    draw_path *path = ARENA_NEW(memory, draw_path, 1);
    path->memory = memory;
    return path;
}

static void add_point(draw_path *path, float x, float y) {
    if (!path->points.count)
        path->low = path->high = (draw_point){x, y};
    path->low = (draw_point){float_min(path->low.x, x), float_min(path->low.y, y)};
    path->high = (draw_point){float_max(path->high.x, x), float_max(path->high.y, y)};
    VEC_PUSH(path->memory, path->points, (draw_point){x, y});
}

static draw_path *add_verb(draw_path *path, path_verb verb) {
    VEC_PUSH(path->memory, path->verbs, (uint8_t)verb);
    return path;
}

static bool is_open(const draw_path *path) {
    return path->verbs.count && path->verbs.items[path->verbs.count - 1] != PATH_CLOSE;
}

draw_point path_pen(const draw_path *path) {
    if (!path->points.count)
        return (draw_point){0, 0};
    return path->points.items[is_open(path) ? path->points.count - 1 : path->figure];
}

draw_box path_bounds(const draw_path *path) {
    return (draw_box){path->low.x, path->low.y, path->high.x - path->low.x,
                      path->high.y - path->low.y};
}

draw_path *path_move(draw_path *path, float x, float y) {
    path->figure = path->points.count;
    add_point(path, x, y);
    return add_verb(path, PATH_MOVE);
}

draw_path *path_line(draw_path *path, float x, float y) {
    if (!path->verbs.count)
        return path_move(path, x, y);
    add_point(path, x, y);
    return add_verb(path, PATH_LINE);
}

draw_path *path_cubic(draw_path *path, float x1, float y1, float x2, float y2, float x, float y) {
    if (!path->verbs.count)
        path_move(path, x1, y1);
    add_point(path, x1, y1);
    add_point(path, x2, y2);
    add_point(path, x, y);
    return add_verb(path, PATH_CUBIC);
}

draw_path *path_quad(draw_path *path, float x1, float y1, float x, float y) {
    draw_point pen = path_pen(path);
    return path_cubic(path, (pen.x + 2 * x1) / 3, (pen.y + 2 * y1) / 3, (x + 2 * x1) / 3,
                      (y + 2 * y1) / 3, x, y);
}

draw_path *path_close(draw_path *path) {
    return is_open(path) ? add_verb(path, PATH_CLOSE) : path;
}

void path_sweep(draw_path *path, draw_matrix ellipse, float from, float sweep) {
    sweep = float_clamp(sweep, -2 * DRAW_TAU, 2 * DRAW_TAU);
    int pieces = 1 + (int)(fabsf(sweep) / (DRAW_PI / 2 + 0.001f));
    float step = sweep / (float)pieces, handle = tanf(step / 4) * 4 / 3;
    float x = cosf(from), y = sinf(from);
    for (int i = 1; i <= pieces; i++) {
        draw_point first = matrix_point(ellipse, x - handle * y, y + handle * x);
        x = cosf(from + step * (float)i);
        y = sinf(from + step * (float)i);
        draw_point second = matrix_point(ellipse, x + handle * y, y - handle * x);
        draw_point end = matrix_point(ellipse, x, y);
        path_cubic(path, first.x, first.y, second.x, second.y, end.x, end.y);
    }
}

draw_path *path_arc(draw_path *path, float x, float y, float radius, float from, float to) {
    (is_open(path) ? path_line : path_move)(path, x + radius * cosf(from), y + radius * sinf(from));
    path_sweep(path, (draw_matrix){radius, 0, 0, radius, x, y}, from, to - from);
    return path;
}

draw_path *path_segment(draw_path *path, float x1, float y1, float x2, float y2) {
    return path_line(path_move(path, x1, y1), x2, y2);
}

draw_path *path_rect(draw_path *path, float x, float y, float w, float h) {
    return path_polygon(path, (draw_point[]){{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}}, 4);
}

/// A quarter ellipse from the pen to (x, y), bulging towards the corner.
static void round_corner(draw_path *path, float corner_x, float corner_y, float x, float y) {
    const float handle = 0.5522848f;
    draw_point pen = path_pen(path);
    path_cubic(path, float_mix(pen.x, corner_x, handle), float_mix(pen.y, corner_y, handle),
               float_mix(x, corner_x, handle), float_mix(y, corner_y, handle), x, y);
}

draw_path *path_round_rect(draw_path *path, float x, float y, float w, float h, float radius) {
    float r = float_min(radius, float_min(w, h) / 2), right = x + w, bottom = y + h;
    if (r <= 0)
        return path_rect(path, x, y, w, h);
    round_corner(path_move(path, right - r, y), right, y, right, y + r);
    round_corner(path_line(path, right, bottom - r), right, bottom, right - r, bottom);
    round_corner(path_line(path, x + r, bottom), x, bottom, x, bottom - r);
    round_corner(path_line(path, x, y + r), x, y, x + r, y);
    return path_close(path);
}

draw_path *path_box(draw_path *path, draw_box box, float radius) {
    return path_round_rect(path, box.x, box.y, box.w, box.h, radius);
}

draw_path *path_ellipse(draw_path *path, float x, float y, float rx, float ry) {
    path_move(path, x + rx, y);
    round_corner(path, x + rx, y + ry, x, y + ry);
    round_corner(path, x - rx, y + ry, x - rx, y);
    round_corner(path, x - rx, y - ry, x, y - ry);
    round_corner(path, x + rx, y - ry, x + rx, y);
    return path_close(path);
}

draw_path *path_circle(draw_path *path, float x, float y, float radius) {
    return path_ellipse(path, x, y, radius, radius);
}

draw_path *path_polyline(draw_path *path, const draw_point *points, int count) {
    for (int i = 0; i < count; i++)
        (i ? path_line : path_move)(path, points[i].x, points[i].y);
    return path;
}

draw_path *path_polygon(draw_path *path, const draw_point *points, int count) {
    return path_close(path_polyline(path, points, count));
}

draw_path *path_star(draw_path *path, float x, float y, float outer, float inner, int tips,
                     float angle) {
    int step = inner > 0 ? 1 : 2;
    for (int i = 0; i < 2 * tips; i += step) {
        float radius = i % 2 ? inner : outer, turn = angle + DRAW_PI * (float)i / (float)tips;
        (i ? path_line : path_move)(path, x + radius * cosf(turn), y + radius * sinf(turn));
    }
    return path_close(path);
}

draw_path *path_append(draw_path *path, const draw_path *other, draw_matrix transform) {
    if (other->points.count)
        path->figure = path->points.count + other->figure;
    VEC_EACH (const draw_point, each, other->points) {
        draw_point moved = matrix_point(transform, each->x, each->y);
        add_point(path, moved.x, moved.y);
    }
    VEC_EACH (const uint8_t, verb, other->verbs)
        add_verb(path, *verb);
    return path;
}
