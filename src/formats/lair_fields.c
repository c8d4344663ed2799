#include "formats/lair_fields.h"

#include "base/text.h"
#include "lair/renumber.h"

enum { ID_LIMIT = LAIR_MAX_COUNT, AMOUNT_LIMIT = LAIR_MAX_COUNT, FEET_LIMIT = 10000 };

// clang-format off
#define INT(key, type, member, required, low, high) \
    {key, FIELD_INT, offsetof(type, member), required, low, high, NULL}
#define WORD(key, type, member, required, words) \
    {key, FIELD_WORD, offsetof(type, member), required, 0, 0, words}
#define PLAIN(key, kind, type, member) {key, kind, offsetof(type, member), false, 0, 0, NULL}
#define OWN(key) {key, FIELD_OWN, 0, false, 0, 0, NULL}

const field lair_fields[] = {
    OWN("format"), OWN("version"),
    PLAIN("name", FIELD_TEXT, ucr_lair, name),
    PLAIN("theme", FIELD_TEXT, ucr_lair, theme),
    PLAIN("variant", FIELD_TEXT, ucr_lair, variant),
    OWN("seed"), OWN("settings"), OWN("theme-data"), OWN("floors"), OWN("areas"), OWN("links"),
    OWN("things"), OWN("terrain"), OWN("routes"), OWN("notes"),
    {0},
};

const field floor_fields[] = {
    PLAIN("name", FIELD_TEXT, lair_floor, name),
    INT("width", lair_floor, width, true, 3, LAIR_MAX_SIDE),
    INT("height", lair_floor, height, true, 3, LAIR_MAX_SIDE),
    PLAIN("building", FIELD_FLAG, lair_floor, building),
    INT("storey", lair_floor, storey, false, -99, 99),
    {0},
};

const field area_fields[] = {
    INT("id", lair_area, id, true, 1, ID_LIMIT),
    INT("floor", lair_area, floor, true, 0, LAIR_MAX_FLOORS - 1),
    WORD("kind", lair_area, kind, true, area_kind_names),
    INT("number", lair_area, number, false, 0, ID_LIMIT),
    PLAIN("name", FIELD_TEXT, lair_area, name),
    PLAIN("purpose", FIELD_TEXT, lair_area, purpose),
    WORD("shape", lair_area, shape, false, area_shape_names),
    WORD("ground", lair_area, ground, false, area_ground_names),
    WORD("budget", lair_area, grade, false, fight_grade_names),
    INT("ceiling", lair_area, ceiling, true, 0, FEET_LIMIT),
    INT("room-type", lair_area, type, false, 0, 99),
    PLAIN("locked", FIELD_FLAG, lair_area, locked),
    OWN("role"), OWN("cells"), OWN("notes"),
    {0},
};

const field link_fields[] = {
    INT("id", lair_link, id, true, 1, ID_LIMIT),
    WORD("type", lair_link, type, true, link_type_names),
    INT("from", lair_link, from, true, 0, ID_LIMIT),
    INT("to", lair_link, to, true, 0, ID_LIMIT),
    PLAIN("entrance", FIELD_UNFLAG, lair_link, no_entry),
    PLAIN("hidden", FIELD_FLAG, lair_link, hidden),
    PLAIN("spiral", FIELD_FLAG, lair_link, spiral),
    PLAIN("steps", FIELD_FLAG, lair_link, steps),
    PLAIN("locked", FIELD_FLAG, lair_link, locked),
    INT("key", lair_link, key, false, 0, ID_LIMIT),
    PLAIN("label", FIELD_TEXT, lair_link, label),
    PLAIN("note", FIELD_TEXT, lair_link, note),
    OWN("edges"), OWN("at"),
    {0},
};

const field thing_fields[] = {
    INT("id", lair_thing, id, true, 1, ID_LIMIT),
    WORD("type", lair_thing, type, true, thing_type_names),
    PLAIN("name", FIELD_TEXT, lair_thing, name),
    INT("area", lair_thing, area, true, 1, ID_LIMIT),
    INT("x", lair_thing, box.x, true, 0, LAIR_MAX_SIDE),
    INT("y", lair_thing, box.y, true, 0, LAIR_MAX_SIDE),
    INT("w", lair_thing, box.w, true, 1, 64),
    INT("h", lair_thing, box.h, true, 1, 64),
    WORD("facing", lair_thing, facing, true, direction_names),
    PLAIN("art", FIELD_TEXT, lair_thing, art),
    PLAIN("label", FIELD_TEXT, lair_thing, label),
    PLAIN("tag", FIELD_TEXT, lair_thing, tag),
    INT("gold", lair_thing, gold, false, 0, AMOUNT_LIMIT),
    INT("bright", lair_thing, bright, false, 0, FEET_LIMIT),
    INT("dim", lair_thing, dim, false, 0, FEET_LIMIT),
    PLAIN("flat", FIELD_FLAG, lair_thing, flat),
    PLAIN("boss", FIELD_FLAG, lair_thing, boss),
    PLAIN("hostile", FIELD_UNFLAG, lair_thing, peaceful),
    PLAIN("hidden", FIELD_FLAG, lair_thing, hidden),
    PLAIN("locked", FIELD_FLAG, lair_thing, locked),
    PLAIN("note", FIELD_TEXT, lair_thing, note),
    {0},
};

const field terrain_fields[] = {
    WORD("type", lair_terrain, type, true, terrain_type_names),
    INT("floor", lair_terrain, floor, true, 0, LAIR_MAX_FLOORS - 1),
    INT("area", lair_terrain, area, false, 0, ID_LIMIT),
    OWN("cells"),
    {0},
};

const field route_fields[] = {OWN("label"), OWN("areas"), {0}};

const field note_fields[] = {
    PLAIN("topic", FIELD_TEXT, lair_note, topic),
    PLAIN("text", FIELD_TEXT, lair_note, text),
    PLAIN("locked", FIELD_FLAG, lair_note, locked),
    {0},
};
// clang-format on

static bool read_field(const field *spec, const value *object, arena *memory, void *member,
                       ucr_error *error) {
    int number;
    bool flag = spec->kind == FIELD_UNFLAG;
    const char *string = NULL;
    switch (spec->kind) {
    case FIELD_INT:
    case FIELD_WORD:
        memcpy(&number, member, sizeof number);
        bool needed = spec->required && number == 0;
        if (spec->kind == FIELD_INT
                ? !value_read_int(object, spec->key, needed, spec->low, spec->high, &number, error)
                : !value_read_word(object, spec->key, needed, spec->words, &number, error))
            return false;
        memcpy(member, &number, sizeof number);
        return true;
    case FIELD_FLAG:
    case FIELD_UNFLAG:
        if (!value_read_bool(object, spec->key, &flag, error))
            return false;
        *(bool *)member = flag == (spec->kind == FIELD_FLAG);
        return true;
    case FIELD_TEXT:
        if (!value_read_string(object, spec->key, false, &string, error))
            return false;
        if (string)
            *(const char **)member = arena_string(memory, string);
        return true;
    case FIELD_OWN: break;
    }
    return true;
}

static bool is_known(const field *fields, const char *key) {
    for (; fields->key; fields++)
        if (text_equal(fields->key, key))
            return true;
    return false;
}

bool fields_read(const field *fields, const value *object, arena *memory, void *record,
                 const value **extra, ucr_error *error) {
    if (!value_is(object, VALUE_OBJECT))
        return error_fail(error, "it must be an object in { }");
    for (const field *spec = fields; spec->key; spec++)
        if (!read_field(spec, object, memory, (char *)record + spec->offset, error))
            return false;
    value *unknown = NULL;
    VALUE_EACH (member, object) {
        if (is_known(fields, member->key))
            continue;
        unknown = unknown ? unknown : value_add(memory, NULL, NULL, VALUE_OBJECT);
        value_add_copy(memory, unknown, arena_string(memory, member->key), member);
    }
    *extra = unknown;
    return true;
}

static void write_field(const field *spec, const void *member, arena *memory, value *object) {
    int number = 0;
    if (spec->kind == FIELD_INT || spec->kind == FIELD_WORD)
        memcpy(&number, member, sizeof number);
    if (spec->kind == FIELD_INT && (number || spec->required))
        value_add_int(memory, object, spec->key, number);
    if (spec->kind == FIELD_WORD && (number || spec->required))
        value_add_string(memory, object, spec->key, spec->words[number]);
    if ((spec->kind == FIELD_FLAG || spec->kind == FIELD_UNFLAG) && *(const bool *)member)
        value_add_bool(memory, object, spec->key, spec->kind == FIELD_FLAG);
    if (spec->kind == FIELD_TEXT && *(const char *const *)member)
        value_add_string(memory, object, spec->key, *(const char *const *)member);
}

value *fields_write(const field *fields, const void *record, const value *extra, arena *memory,
                    value *parent) {
    value *object = value_add(memory, parent, NULL, VALUE_OBJECT);
    for (const field *spec = fields; spec->key; spec++)
        write_field(spec, (const char *)record + spec->offset, memory, object);
    VALUE_EACH (member, extra)
        value_add_copy(memory, object, member->key, member);
    return object;
}
