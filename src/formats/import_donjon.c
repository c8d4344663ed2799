// donjon's random dungeon: a grid of bit masks, whose bits the file itself names, and records of
// rooms, doors, stairs and exits. The grid may have a border that the records do not count.
#include "formats/import_sketch.h"

enum { MOST_ROOMS = 65535, LEAST_ROUND_SIDES = 5 };

static const char *const compass[] = {"north", "east", "south", "west", NULL};

typedef struct reader {
    sketch *map;
    const value *bits;
    uint32_t *masks; ///< By cell of the sketch.
    int *door_at;    ///< By cell: a place in the sketch's doors plus 1.
    point origin;    ///< Where the records' row 0, column 0 lies on the sketch.
} reader;

/// donjon writes some numbers as strings.
static int number_of(const value *record, const char *key, int otherwise) {
    const value *node = value_get(record, key);
    int number = value_as_int(node, otherwise);
    text_to_int(value_as_string(node, ""), &number);
    return int_clamp(number, -MOST_ROOMS, MOST_ROOMS);
}

static const char *string_of(const value *record, const char *key) {
    return value_as_string(value_get(record, key), "");
}

static uint32_t bit_named(const reader *file, const char *name) {
    const value *bit = value_get(file->bits, name);
    return value_is(bit, VALUE_INT) ? (uint32_t)bit->integer : 0;
}

static point cell_of(const reader *file, const value *record, const char *column, const char *row) {
    return (point){number_of(record, column, -MOST_ROOMS) + file->origin.x,
                   number_of(record, row, -MOST_ROOMS) + file->origin.y};
}

static bool read_masks(reader *file, const value *rows, ucr_error *error) {
    sketch *map = file->map;
    int columns = value_count(value_first(rows)), y = SKETCH_MARGIN;
    if (!sketch_open(map, columns, value_count(rows), error))
        return false;
    file->masks = ARENA_NEW(map->scratch, uint32_t, map->width * map->height);
    VALUE_EACH (row, rows) {
        uint32_t *mask = file->masks + y++ * map->width + SKETCH_MARGIN;
        if (!value_is(row, VALUE_ARRAY) || row->count != columns)
            return error_fail(error,
                              "row %d of \"cells\" is not a list of %d numbers like the first",
                              y - SKETCH_MARGIN, columns);
        VALUE_EACH (cell, row) {
            if (!value_is(cell, VALUE_INT))
                return error_fail(error, "row %d of \"cells\" holds what is not a whole number",
                                  y - SKETCH_MARGIN);
            *mask++ = (uint32_t)cell->integer;
        }
    }
    return true;
}

static void lay_floor(reader *file) {
    sketch *map = file->map;
    uint32_t room = bit_named(file, "room"), floor = room | bit_named(file, "corridor");
    uint32_t ids = bit_named(file, "room_id");
    for (int i = 0; i < map->width * map->height; i++) {
        uint32_t mask = file->masks[i];
        int id = mask & room && ids ? (int)((mask & ids) >> __builtin_ctz(ids) & MOST_ROOMS) : 0;
        while (map->rooms.count < id)
            VEC_PUSH(map->scratch, map->rooms, (sketch_room){.number = map->rooms.count + 1});
        map->cells[i] = id ? id : mask & floor ? SKETCH_PASSAGE : SKETCH_ROCK;
    }
}

/// The side of a door's cell that has floor both before and behind, and a room if it can.
static direction door_side(const sketch *map, point cell) {
    int worth[2] = {0, 0};
    for (direction way = NORTH; way <= WEST; way++) {
        int beside = sketch_at(map, point_step(cell, way));
        worth[way % 2] += 3 * (beside != SKETCH_ROCK) + (beside > 0);
    }
    return worth[1] > worth[0] ? WEST : NORTH;
}

static void find_doors_and_stairs(reader *file) {
    static const char *const names[] = {"secret",  "locked", "portcullis",
                                        "trapped", "door",   "arch"};
    static const link_type types[] = {LINK_SECRET, LINK_LOCKED, LINK_PORTCULLIS,
                                      LINK_DOOR,   LINK_DOOR,   LINK_ARCH};
    sketch *map = file->map;
    uint32_t bits[COUNT_OF(names)], up = bit_named(file, "stair_up"),
                                    down = bit_named(file, "stair_down");
    for (int kind = 0; kind < COUNT_OF(names); kind++)
        bits[kind] = bit_named(file, names[kind]);
    file->door_at = ARENA_NEW(map->scratch, int, map->width * map->height);
    for (int i = 0; i < map->width * map->height; i++) {
        point cell = {i % map->width, i / map->width};
        if (file->masks[i] & (up | down))
            VEC_PUSH(map->scratch, map->exits, sketch_stairs(cell, file->masks[i] & up));
        for (int kind = 0; kind < COUNT_OF(names) && !file->door_at[i]; kind++)
            if (file->masks[i] & bits[kind] && map->cells[i] == SKETCH_PASSAGE) {
                VEC_PUSH(map->scratch, map->doors,
                         (sketch_way){cell, door_side(map, cell), .link = {.type = types[kind]}});
                file->door_at[i] = map->doors.count;
            }
    }
}

static void describe_door(reader *file, const value *record) {
    sketch *map = file->map;
    point cell = cell_of(file, record, "col", "row");
    int place = sketch_at(map, cell) ? file->door_at[cell.y * map->width + cell.x] : 0;
    if (!place)
        return;
    sketch_way *door = &map->doors.items[place - 1];
    const char *kind = string_of(record, "desc"), *secret = string_of(record, "secret");
    const char *trap = string_of(record, "trap");
    if (*kind && door->link.type != LINK_ARCH)
        door->link.note =
            sketch_make_note(
                map, "", text_format(map->scratch, "%s. %s%s", kind, secret, *secret ? "." : ""))
                .text;
    // A cell has only one door bit, so a trapped door's lock shows only in its description.
    if (door->link.type == LINK_DOOR && strstr(kind, "Locked"))
        door->link.type = LINK_LOCKED;
    if (*trap) {
        int name_length = (int)strcspn(trap, ":");
        door->trap = text_format(&map->lair->memory, "%.*s", name_length, trap);
        door->trap_note =
            trap[name_length] ? sketch_make_note(map, "", trap + name_length + 1).text : NULL;
    }
}

/// Adds a string, or each string of a list but its dividers.
static void add_notes(sketch *map, note_vec *notes, const char *topic, const value *words) {
    const value *each = value_is(words, VALUE_STRING) ? words : value_first(words);
    for (; each; each = each == words ? NULL : each->next) {
        const char *line = value_as_string(each, "");
        if (*line && !text_equal(line, "--"))
            VEC_PUSH(&map->lair->memory, *notes, sketch_make_note(map, topic, line));
    }
}

/// Each member's key, in plain words, is the topic of its notes.
static void add_topics(sketch *map, note_vec *notes, const value *object) {
    VALUE_EACH (member, value_is(object, VALUE_OBJECT) ? object : NULL) {
        char *topic = arena_string(map->scratch, member->key);
        for (char *gap = topic; (gap = strchr(gap, '_'));)
            *gap = ' ';
        add_notes(map, notes, topic, member);
    }
}

static void read_room(reader *file, const value *record) {
    sketch *map = file->map;
    VALUE_EACH (wall, value_get(record, "doors"))
        VALUE_EACH (door, wall)
            describe_door(file, door);
    int id = number_of(record, "id", 0);
    if (id < 1 || id > map->rooms.count)
        return;
    sketch_room *room = &map->rooms.items[id - 1];
    add_topics(map, &room->notes, value_get(value_get(record, "contents"), "detail"));
    const char *shape = string_of(record, "shape");
    point first = cell_of(file, record, "west", "north"),
          last = cell_of(file, record, "east", "south");
    bool round =
        text_equal(shape, "circle") ||
        (text_equal(shape, "polygon") && number_of(record, "polygon", 0) >= LEAST_ROUND_SIDES);
    if (round && last.x - first.x == last.y - first.y && sketch_at(map, first) == id &&
        sketch_at(map, last) == id)
        room->disc = (rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static void read_exits(reader *file, const value *list) {
    VALUE_EACH (record, list) {
        point cell = cell_of(file, record, "col", "row");
        int side = text_find_word(compass, string_of(record, "dir"));
        if (side >= 0 && sketch_at(file->map, cell))
            VEC_PUSH(file->map->scratch, file->map->exits,
                     (sketch_way){cell, (direction)side, .link = {.type = LINK_OPEN}});
    }
}

static void read_corridor_features(reader *file, const value *features) {
    sketch *map = file->map;
    VALUE_EACH (feature, features) {
        const char *detail = string_of(feature, "detail");
        lair_note note =
            sketch_make_note(map, "feature", *detail ? detail : string_of(feature, "summary"));
        VALUE_EACH (mark, *note.text ? value_get(feature, "marks") : NULL)
            VEC_PUSH(map->scratch, map->notes,
                     (sketch_note){cell_of(file, mark, "col", "row"), 0, note});
    }
}

/// One note, with a line for each roll. The key's own table is drawn from the lair's creatures.
static void add_wanderers(sketch *map, const value *table) {
    note_vec rolls = {0};
    add_notes(map, &rolls, "wandering monsters", table);
    if (!rolls.count)
        return;
    text lines = {.memory = &map->lair->memory};
    text_printf(&lines, "Roll a d%d.", rolls.count);
    for (int i = 0; i < rolls.count; i++)
        text_printf(&lines, "\n%d: %s", i + 1, rolls.items[i].text);
    rolls.items[0].text = lines.bytes;
    VEC_PUSH(&map->lair->memory, map->lair->notes, rolls.items[0]);
}

static void read_heading(const value *root, const value *settings, sketch *map) {
    ucr_lair *lair = map->lair;
    lair->name = arena_string(&lair->memory, string_of(settings, "name"));
    lair->level = int_clamp(number_of(settings, "level", lair->level), 1, 20);
    lair->party = int_clamp(number_of(settings, "n_pc", lair->party), 1, 8);
    map->cave = text_same_word(string_of(settings, "dungeon_layout"), "Cavernous");
    add_topics(map, &lair->notes, value_get(root, "details"));
    add_wanderers(map, value_get(root, "wandering_monsters"));
}

bool sketch_read_donjon(const value *root, sketch *map, ucr_error *error) {
    reader file = {.map = map};
    const value *rows = NULL, *settings = value_get(root, "settings");
    if (!value_read_group(root, "cell_bit", true, VALUE_OBJECT, &file.bits, error) ||
        !value_read_group(root, "cells", true, VALUE_ARRAY, &rows, error) ||
        !read_masks(&file, rows, error))
        return false;
    // The border and the margin are both as wide on either side.
    file.origin =
        (point){(map->width - number_of(settings, "n_cols", map->width - 2 * SKETCH_MARGIN)) / 2,
                (map->height - number_of(settings, "n_rows", map->height - 2 * SKETCH_MARGIN)) / 2};
    lay_floor(&file);
    read_heading(root, settings, map);
    read_exits(&file, value_get(root, "egress"));
    find_doors_and_stairs(&file);
    VALUE_EACH (record, value_get(root, "rooms"))
        read_room(&file, record);
    read_corridor_features(&file, value_get(root, "corridor_features"));
    return true;
}
