// Watabou's One Page Dungeon: rectangles of floor, and a cell for each door. Its coordinates start
// at the entrance and are often negative.
#include <math.h>

#include "formats/import_sketch.h"

enum { COORDINATE_LIMIT = 1000000, OVERLAP_LIMIT = 4 };
enum { TYPE_ENTRANCE = 3, TYPE_STAIRS_DOWN = 8 };

/// By Watabou's number. An open join, or a type that is not listed, needs no link of its own.
static const lair_link door_types[] = {
    [1] = {.type = LINK_DOOR},
    [2] = {.type = LINK_ARCH},
    [4] = {.type = LINK_PORTCULLIS},
    [5] = {.type = LINK_DOOR, .label = "Double door"},
    [6] = {.type = LINK_SECRET},
    [7] = {.type = LINK_DOOR, .label = "Steel door"},
    [9] = {.type = LINK_OPEN, .steps = true, .label = "Steps"},
};

static bool read_place(const value *record, point *at, ucr_error *error) {
    return value_read_int(record, "x", true, -COORDINATE_LIMIT, COORDINATE_LIMIT, &at->x, error) &&
           value_read_int(record, "y", true, -COORDINATE_LIMIT, COORDINATE_LIMIT, &at->y, error);
}

static bool read_rects(const value *list, arena *memory, rect_vec *boxes, ucr_error *error) {
    VALUE_EACH (record, list) {
        point at = {0, 0}, size = {0, 0};
        if (!read_place(record, &at, error) ||
            !value_read_int(record, "w", true, 1, COORDINATE_LIMIT, &size.x, error) ||
            !value_read_int(record, "h", true, 1, COORDINATE_LIMIT, &size.y, error)) {
            error_locate(error, "rect %d", boxes->count + 1);
            return false;
        }
        VEC_PUSH(memory, *boxes, (rect){at.x, at.y, size.x, size.y});
    }
    return true;
}

/// A rectangle one cell wide is a corridor or a door's cell.
static void lay_rect(sketch *map, const value *record, rect box) {
    int label = SKETCH_PASSAGE;
    if (box.w > 1 && box.h > 1) {
        bool round = value_as_bool(value_get(record, "rotunda"), false) && box.w == box.h;
        bool last = value_as_bool(value_get(record, "ending"), false);
        VEC_PUSH(
            map->scratch, map->rooms,
            (sketch_room){.disc = round ? box : (rect){0}, .role = last ? ROLE_BOSS : ROLE_EMPTY});
        label = map->rooms.count;
    }
    for (point cell = {0, box.y}; cell.y < box.y + box.h; cell.y++)
        for (cell.x = box.x; cell.x < box.x + box.w; cell.x++)
            if (sketch_at(map, cell) <= SKETCH_ROCK)
                sketch_set(map, cell, label);
}

/// Sets `origin` to where Watabou's 0, 0 lies on the sketch.
static bool read_floor(const value *list, sketch *map, point *origin, ucr_error *error) {
    rect_vec boxes = {0};
    rect all = {0};
    if (!read_rects(list, map->scratch, &boxes, error))
        return false;
    VEC_EACH (const rect, box, boxes)
        all = rect_union(all, *box);
    if (!sketch_open(map, all.w, all.h, error))
        return false;
    *origin = (point){SKETCH_MARGIN - all.x, SKETCH_MARGIN - all.y};
    const value *record = value_first(list);
    for (int i = 0, cells = 0; i < boxes.count; i++, record = record->next) {
        rect box = boxes.items[i];
        if ((cells += box.w * box.h) > OVERLAP_LIMIT * LAIR_MAX_SIDE * LAIR_MAX_SIDE)
            return error_fail(error, "its rects cover the largest map more than %d times",
                              OVERLAP_LIMIT);
        lay_rect(map, record, (rect){box.x + origin->x, box.y + origin->y, box.w, box.h});
    }
    return true;
}

static void add_door(sketch *map, point cell, direction through, int type, bool is_main) {
    if (type == TYPE_ENTRANCE || type == TYPE_STAIRS_DOWN) {
        VEC_PUSH(map->scratch, map->exits, sketch_stairs(cell, type == TYPE_ENTRANCE));
        sketch_way *first = map->exits.items, *last = first + map->exits.count - 1, added = *last;
        if (is_main) {
            *last = *first;
            *first = added;
        }
    } else if (type >= 0 && type < COUNT_OF(door_types) &&
               (door_types[type].type != LINK_OPEN || door_types[type].steps)) {
        // A secret door's false wall is on the side that one comes from.
        VEC_PUSH(map->scratch, map->doors,
                 (sketch_way){cell, direction_turn(through, 2), .link = door_types[type]});
    }
}

static bool read_doors(const value *list, sketch *map, point origin, ucr_error *error) {
    int number = 0;
    VALUE_EACH (record, list) {
        point at = {0, 0}, step = {0, 0};
        number++;
        if (!read_place(record, &at, error) ||
            !read_place(value_get(record, "dir"), &step, error)) {
            error_locate(error, "door %d", number);
            return false;
        }
        point cell = {at.x + origin.x, at.y + origin.y};
        if (sketch_at(map, cell))
            add_door(map, cell, point_bearing((point){0, 0}, step),
                     value_as_int(value_get(record, "type"), 0), !at.x && !at.y);
    }
    return true;
}

/// A fractional point, in quarters of a cell. One that is off the sketch moves into its margin.
static point quarters_of(const sketch *map, const value *record, point origin) {
    double x = value_as_real(value_get(record, "x"), -COORDINATE_LIMIT) + origin.x;
    double y = value_as_real(value_get(record, "y"), -COORDINATE_LIMIT) + origin.y;
    return (point){(int)lround(4 * fmin(fmax(x, 0), map->width - 1)),
                   (int)lround(4 * fmin(fmax(y, 0), map->height - 1))};
}

static point cell_of(const sketch *map, const value *record, point origin) {
    point at = quarters_of(map, record, origin);
    return (point){at.x / 4, at.y / 4};
}

static void read_dressing(const value *root, sketch *map, point origin) {
    VALUE_EACH (record, value_get(root, "notes")) {
        const value *ref = value_get(record, "ref");
        sketch_note mark = {
            cell_of(map, value_get(record, "pos"), origin), value_as_int(ref, 0),
            sketch_make_note(map, "note", value_as_string(value_get(record, "text"), ""))};
        text_to_int(value_as_string(ref, ""), &mark.number);
        if (*mark.note.text)
            VEC_PUSH(map->scratch, map->notes, mark);
    }
    VALUE_EACH (record, value_get(root, "water"))
        VEC_PUSH(map->scratch, map->water, cell_of(map, record, origin));
    VALUE_EACH (record, value_get(root, "columns"))
        VEC_PUSH(map->scratch, map->columns, quarters_of(map, record, origin));
}

bool sketch_read_watabou(const value *root, sketch *map, ucr_error *error) {
    const value *rects = NULL, *doors = NULL;
    point origin;
    if (!value_read_group(root, "rects", true, VALUE_ARRAY, &rects, error) ||
        !value_read_group(root, "doors", true, VALUE_ARRAY, &doors, error) ||
        !read_floor(rects, map, &origin, error) || !read_doors(doors, map, origin, error))
        return false;
    read_dressing(root, map, origin);
    ucr_lair *lair = map->lair;
    lair->name = arena_string(&lair->memory, value_as_string(value_get(root, "title"), ""));
    lair_note story =
        sketch_make_note(map, "situation", value_as_string(value_get(root, "story"), ""));
    if (*story.text)
        VEC_PUSH(&lair->memory, lair->notes, story);
    return true;
}
