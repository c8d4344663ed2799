// SVG path data (SVG 1.1, section 8.3). Numbers are read by hand, as strtod follows the locale.
#include <assert.h>
#include <stdlib.h>

#include "draw/path.h"

#define LARGEST_NUMBER 1e9

typedef struct reader {
    const char *at;
    draw_path *path;
    char previous;     ///< The last command, in lower case.
    draw_point handle; ///< Its last control point, which S and T mirror.
} reader;

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static void skip_space(reader *in) {
    in->at += strspn(in->at, " ,\t\r\n");
}

bool path_read_decimal(const char **at, float *out) {
    const char *digit = *at + (**at == '-' || **at == '+');
    if (!is_digit(digit[*digit == '.']))
        return false;
    double number = 0, unit = 1;
    while (is_digit(*digit))
        number = number * 10 + (*digit++ - '0');
    if (*digit == '.')
        for (digit++; is_digit(*digit); digit++)
            number += (*digit - '0') * (unit /= 10);
    if (!(number < LARGEST_NUMBER))
        return false;
    *out = (float)(**at == '-' ? -number : number);
    *at = digit;
    return true;
}

/// A decimal, and the whole exponent that may follow it.
static bool read_number(reader *in, float *out) {
    if (!path_read_decimal(&in->at, out))
        return false;
    if (*in->at != 'e' && *in->at != 'E')
        return true;
    char *end = NULL;
    double number = *out * pow(10, (double)strtol(in->at + 1, &end, 10));
    in->at = end;
    *out = fabs(number) < LARGEST_NUMBER ? (float)number : 0;
    return fabs(number) < LARGEST_NUMBER;
}

/// Each letter of `kinds` is an x, a y, another number or a one-digit flag.
static bool read_arguments(reader *in, const char *kinds, draw_point origin, float *out) {
    for (; *kinds; kinds++, out++) {
        skip_space(in);
        if (*kinds == 'f' && (*in->at == '0' || *in->at == '1'))
            *out = (float)(*in->at++ - '0');
        else if (*kinds == 'f' || !read_number(in, out))
            return false;
        *out += *kinds == 'x' ? origin.x : *kinds == 'y' ? origin.y : 0;
    }
    return true;
}

/// Finds the centre in the space where the ellipse is a unit circle.
static void add_arc(draw_path *path, const float *n) {
    float rx = fabsf(n[0]), ry = fabsf(n[1]), tilt = n[2] * DRAW_PI / 180;
    bool large = n[3] != 0, clockwise = n[4] != 0;
    draw_point pen = path_pen(path);
    draw_matrix ellipse = {rx * cosf(tilt), rx * sinf(tilt),    -ry * sinf(tilt),
                           ry * cosf(tilt), (pen.x + n[5]) / 2, (pen.y + n[6]) / 2};
    if (rx == 0 || ry == 0 || (pen.x == n[5] && pen.y == n[6])) {
        path_line(path, n[5], n[6]);
        return;
    }
    draw_point start = matrix_point(matrix_invert(ellipse), pen.x, pen.y);
    float half = float_max(hypotf(start.x, start.y), 1e-9f), radius = float_max(half, 1);
    float away = sqrtf(radius * radius - half * half) / half * (large != clockwise ? 1.f : -1.f);
    draw_point centre = {away * start.y, -away * start.x};
    float sweep = 2 * asinf(half / radius);
    sweep = large ? DRAW_TAU - sweep : sweep;
    ellipse = matrix_multiply(ellipse, (draw_matrix){radius, 0, 0, radius, centre.x, centre.y});
    path_sweep(path, ellipse, atan2f(start.y - centre.y, start.x - centre.x),
               clockwise ? sweep : -sweep);
}

static void add_command(reader *in, char command, const float *n) {
    draw_path *path = in->path;
    draw_point pen = path_pen(path), mirror = pen;
    if (strchr(command == 's' ? "cs" : "qt", in->previous))
        mirror = (draw_point){2 * pen.x - in->handle.x, 2 * pen.y - in->handle.y};
    switch (command) {
    case 'm': path_move(path, n[0], n[1]); break;
    case 'l': path_line(path, n[0], n[1]); break;
    case 'h': path_line(path, n[0], pen.y); break;
    case 'v': path_line(path, pen.x, n[0]); break;
    case 'c': path_cubic(path, n[0], n[1], n[2], n[3], n[4], n[5]); break;
    case 's': path_cubic(path, mirror.x, mirror.y, n[0], n[1], n[2], n[3]); break;
    case 'q': path_quad(path, n[0], n[1], n[2], n[3]); break;
    case 't': path_quad(path, mirror.x, mirror.y, n[0], n[1]); break;
    case 'a': add_arc(path, n); break;
    default: path_close(path);
    }
    in->handle = command == 'c'   ? (draw_point){n[2], n[3]}
                 : command == 't' ? mirror
                                  : (draw_point){n[0], n[1]};
    in->previous = command;
}

bool path_parse(draw_path *path, const char *data) {
    static const char commands[] = "mlhvcsqtaz";
    static const char *const kinds[] = {"xy",   "xy",   "x",  "y",       "xyxyxy",
                                        "xyxy", "xyxy", "xy", "nnnffxy", ""};
    reader in = {.at = data, .path = path, .previous = 'z'};
    bool relative = false;
    for (skip_space(&in); *in.at; skip_space(&in)) {
        bool first = !path->verbs.count || in.at == data;
        char command = in.previous;
        if (*in.at >= 'A') {
            relative = *in.at >= 'a';
            command = (char)(*in.at++ | 0x20);
        } else if (command == 'z') {
            return false;
        } else if (command == 'm') {
            command = 'l';
        }
        const char *known = strchr(commands, command);
        float numbers[7] = {0};
        draw_point origin =
            relative && !(first && command == 'm') ? path_pen(path) : (draw_point){0, 0};
        if (!known || !read_arguments(&in, kinds[known - commands], origin, numbers))
            return false;
        add_command(&in, command, numbers);
    }
    return true;
}

draw_path *path_data(draw_path *path, const char *data) {
    bool well_formed = path_parse(path, data);
    assert(well_formed);
    return path;
}
