#include "art/sprite_shape.h"

static const char shorthands[] = "OERDNBUYXJK";

enum { MAX_KNOTS = 96, LUMP_KNOTS = 9 };

/// A point that a curve passes through.
typedef struct knot {
    float x, y;
    bool corner;
} knot;

typedef struct curve {
    knot knots[MAX_KNOTS];
    int count;
    bool closed;
} curve;

bool sprite_read_number(const char **at, float *number) {
    *at += strspn(*at, " ");
    return path_read_decimal(at, number);
}

static knot knot_at(const curve *line, int index) {
    knot found = line->knots[(index + line->count) % line->count];
    found.corner |= !line->closed && (index == 0 || index == line->count - 1);
    return found;
}

/// The control point beside a smooth knot, on the way to its neighbour `step` along.
static draw_point smooth_handle(const curve *line, int index, int step) {
    knot here = knot_at(line, index), ahead = knot_at(line, index + step);
    knot behind = knot_at(line, index - step);
    float forward = hypotf(ahead.x - here.x, ahead.y - here.y);
    float share = 0.37f * forward / (forward + hypotf(behind.x - here.x, behind.y - here.y));
    return (draw_point){here.x + (ahead.x - behind.x) * share,
                        here.y + (ahead.y - behind.y) * share};
}

static draw_point halfway(knot from, draw_point to) {
    return (draw_point){(from.x + to.x) / 2, (from.y + to.y) / 2};
}

static void trace(draw_path *path, const curve *line) {
    path_move(path, line->knots[0].x, line->knots[0].y);
    for (int i = 0; i < line->count - !line->closed; i++) {
        knot from = knot_at(line, i), to = knot_at(line, i + 1);
        if (from.corner && to.corner) {
            path_line(path, to.x, to.y);
            continue;
        }
        draw_point leave =
            from.corner ? halfway(from, smooth_handle(line, i + 1, -1)) : smooth_handle(line, i, 1);
        draw_point arrive = to.corner ? halfway(to, leave) : smooth_handle(line, i + 1, -1);
        path_cubic(path, leave.x, leave.y, arrive.x, arrive.y, to.x, to.y);
    }
    if (line->closed)
        path_close(path);
}

static bool add_curve(draw_path *path, char letter, const char **at) {
    curve line = {.closed = letter != 'U'};
    knot next;
    while (sprite_read_number(at, &next.x)) {
        if (line.count == MAX_KNOTS / 2 || !sprite_read_number(at, &next.y))
            return false;
        next.corner = letter == 'X' || **at == '!';
        *at += **at == '!';
        line.knots[line.count++] = next;
    }
    if (line.count < 3)
        return false;
    if (letter == 'X' || letter == 'Y')
        for (int i = line.count - 1; i >= 0; i--) {
            knot twin = line.knots[i];
            twin.x = -twin.x;
            if (twin.x != 0)
                line.knots[line.count++] = twin;
        }
    trace(path, &line);
    return true;
}

static void add_lump(draw_path *path, const float *n, bool angular, rng *random) {
    curve line = {.count = LUMP_KNOTS - angular, .closed = true};
    for (int i = 0; i < line.count; i++) {
        float angle = ((float)i + 0.5f * rng_unit(random)) * DRAW_TAU / (float)line.count;
        float reach = n[2] * (0.8f + 0.2f * rng_unit(random));
        line.knots[i] = (knot){n[0] + reach * cosf(angle), n[1] + reach * sinf(angle), angular};
    }
    trace(path, &line);
}

static bool add_shorthand(draw_path *path, char letter, const char **at, rng *random) {
    if (strchr("BUYX", letter))
        return add_curve(path, letter, at);
    float n[5] = {0};
    int count = strchr("OJK", letter) ? 3 : strchr("ER", letter) ? 4 : 5;
    for (int i = 0; i < count; i++)
        if (!sprite_read_number(at, &n[i]))
            return false;
    switch (letter) {
    case 'O': path_circle(path, n[0], n[1], n[2]); break;
    case 'E': path_ellipse(path, n[0], n[1], n[2], n[3]); break;
    case 'R': path_rect(path, n[0], n[1], n[2], n[3]); break;
    case 'D': path_round_rect(path, n[0], n[1], n[2], n[3], n[4]); break;
    case 'N': path_star(path, n[0], n[1], n[2], n[3], (int)n[4], -DRAW_PI / 2); break;
    default: add_lump(path, n, letter == 'K', random);
    }
    return true;
}

bool sprite_shape_parse(arena *memory, const char *data, rng *random, sprite_figures *figures) {
    while (*(data += strspn(data, " "))) {
        draw_path *path = path_new(memory);
        size_t svg_length = strcspn(data, shorthands);
        if (svg_length) {
            char *svg = ARENA_NEW(memory, char, svg_length + 1);
            if (!path_parse(path, memcpy(svg, data, svg_length)))
                return false;
            data += svg_length;
        } else {
            char letter = *data++;
            if (!add_shorthand(path, letter, &data, random))
                return false;
        }
        VEC_PUSH(memory, *figures, path);
    }
    return figures->count > 0;
}

bool sprite_shape_varies(const char *data) {
    return strpbrk(data, "JK") != NULL;
}
