// From the map's geometry to the display list's paths.
#include "art/map/scene.h"

spot map_roll_spot(rng *dice, point cell, float inset) {
    float x = map_roll(dice, inset, 1 - inset);
    return (spot){(float)cell.x + x, (float)cell.y + map_roll(dice, inset, 1 - inset)};
}

draw_path *map_path_segment(draw_path *path, spot a, spot b) {
    return path_segment(path, a.x, a.y, b.x, b.y);
}

draw_path *map_path_polygon(draw_path *path, const spot *points, int count) {
    for (int i = 0; i < count; i++)
        (i ? path_line : path_move)(path, points[i].x, points[i].y);
    return path_close(path);
}

draw_path *map_path_stone(draw_path *path, rng *dice, spot centre, float radius) {
    spot corners[7];
    int count = rng_range(dice, 5, 7);
    float turn = map_roll(dice, 0, DRAW_TAU), squash = map_roll(dice, 0.65f, 1);
    spot along = map_bearing(turn), across = spot_right(along);
    for (int i = 0; i < count; i++) {
        spot way = map_bearing(((float)i + map_roll(dice, -0.3f, 0.3f)) * DRAW_TAU / (float)count);
        corners[i] = spot_toward(spot_toward(centre, along, way.x * radius), across,
                                 way.y * radius * squash);
    }
    return map_path_polygon(path, corners, count);
}

/// Whether a point adds nothing at this scale, as it lies within a pixel or two of the last one
/// drawn and of the next.
static bool is_needless(const map_scene *scene, const draw_path *path, contour line, int i) {
    if (scene->fine || i == line.count - 1)
        return false;
    draw_point pen = path->points.items[path->points.count - 1];
    float least = float_min(3 / scene->pixels, 0.7f);
    return spot_distance((spot){pen.x, pen.y}, line.points[i]) < least &&
           spot_distance(line.points[i], line.points[i + 1]) < 0.5f;
}

draw_path *map_path_rings(const map_scene *scene, draw_path *path, contour_vec rings) {
    VEC_EACH (const contour, ring, rings) {
        path_move(path, ring->points[0].x, ring->points[0].y);
        for (int i = 1; i < ring->count - 1; i++)
            if (!is_needless(scene, path, *ring, i))
                path_line(path, ring->points[i].x, ring->points[i].y);
        path_close(path);
    }
    return path;
}

void map_stroke(draw_list *list, const draw_path *path, draw_colour colour, float width) {
    if (path->points.count)
        draw_stroke(list, path, draw_solid(colour),
                    (draw_pen){.width = width, .cap = DRAW_CAP_BUTT, .join = DRAW_JOIN_MITER});
}

static bool is_long_enough(const map_scene *scene, const draw_path *path) {
    return path->points.count > 200 ||
           (path->points.count > 6 && (path->high.y - path->low.y) * scene->pixels > 120);
}

static spot past_middle(spot from, spot to, float distance) {
    return spot_between(from, to,
                        0.5f + float_min(0.5f, distance / (spot_distance(from, to) + 1e-6f)));
}

// A line is cut in the middle of a segment, so that every corner keeps its join. Solid lengths
// overlap a little to hide the seam.
void map_stroke_lines(const map_scene *scene, contour_vec lines, draw_colour colour, float width) {
    float overlap = (colour & 255) == 255 ? 1 / scene->pixels : 0;
    draw_path *path = draw_shape(scene->list);
    VEC_EACH (const contour, line, lines) {
        const spot *points = line->points;
        bool closed = contour_is_closed(*line);
        spot start = closed ? past_middle(points[1], points[0], overlap) : points[0];
        path_move(path, start.x, start.y);
        for (int i = 1; i < line->count; i++) {
            if (is_needless(scene, path, *line, i))
                continue;
            if (is_long_enough(scene, path) && i > 1) {
                spot end = past_middle(points[i - 1], points[i], overlap);
                spot again = spot_between(points[i - 1], points[i], 0.5f);
                map_stroke(scene->list, path_line(path, end.x, end.y), colour, width);
                path = path_move(draw_shape(scene->list), again.x, again.y);
            }
            path_line(path, points[i].x, points[i].y);
        }
        if (closed)
            path_line(path, (points[0].x + points[1].x) / 2, (points[0].y + points[1].y) / 2);
        if (is_long_enough(scene, path)) {
            map_stroke(scene->list, path, colour, width);
            path = draw_shape(scene->list);
        }
    }
    map_stroke(scene->list, path, colour, width);
}

void map_turn_to(draw_list *list, spot at, spot way) {
    draw_transform(list, (draw_matrix){way.x, way.y, -way.y, way.x, at.x, at.y});
}
