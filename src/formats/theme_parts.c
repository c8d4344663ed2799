#include "formats/theme_parts.h"

#include "base/text.h"
#include "formats/word_list.h"

enum { LIST_LIMIT = 500, PROP_SIDE_LIMIT = 8, COUNT_LIMIT = 50, FEET_LIMIT = 500 };

static const char *const places[] = {"scatter",   "wall",  "corner",    "centre",
                                     "axis",      "flank", "near-last", "near-gold",
                                     "colonnade", "rows",  "sides",     NULL};
static const char *const wheres[] = {"any",      "shallow", "deep", "dead-end", "secret", "large",
                                     "by-fight", "crawl",   "home", "dry",      "never",  NULL};

typedef struct reader {
    ucr_theme *theme;
    arena *memory;
    ucr_error *error;
    void *list; ///< The vector that a nested list fills.
} reader;

typedef bool entry_reader(reader *state, const value *entry);

bool theme_parts_only(const value *object, const char *keys, ucr_error *error) {
    if (!value_is(object, VALUE_OBJECT))
        return error_fail(error, "it must be an object in { }");
    VALUE_EACH (member, object)
        if (!word_list_holds(keys, member->key))
            return error_fail(error, "\"%s\" is not one of its keys, which are:%s", member->key,
                              keys);
    return true;
}

static bool read_entries(reader state, const value *entries, entry_reader *read) {
    if (value_count(entries) > LIST_LIMIT)
        return error_fail(state.error, "\"%s\" has over %d entries", entries->key, LIST_LIMIT);
    int position = 1;
    VALUE_EACH (entry, entries) {
        if (!read(&state, entry)) {
            const char *name = value_as_string(value_get(entry, "id"), entry->key);
            error_locate(state.error, "\"%s\", %s", entries->key,
                         name ? name : text_format(state.memory, "entry %d", position));
            return false;
        }
        position++;
    }
    return true;
}

static bool read_list(const reader *state, const value *parent, const char *key, bool required,
                      entry_reader *read, void *list) {
    const value *entries = NULL;
    if (!value_read_group(parent, key, required, VALUE_ARRAY, &entries, state->error))
        return false;
    if (required && !value_count(entries))
        return error_fail(state->error, "\"%s\" is empty", key);
    return read_entries((reader){state->theme, state->memory, state->error, list}, entries, read);
}

static bool find_monster(reader *state, const value *name, const monster_kind **kind) {
    const char *typed = value_as_string(name, "");
    *kind = name ? bestiary_find(state->theme->bestiary, typed) : NULL;
    return !name || *kind || error_fail(state->error, "SRD 5.2.1 has no monster \"%s\"", typed);
}

static bool find_prop(reader *state, const value *name, const theme_prop **prop) {
    const char *typed = value_as_string(name, "");
    *prop = name ? theme_find_prop(state->theme, typed) : NULL;
    return !name || *prop ||
           error_fail(state->error, "there is no prop \"%s\": add it under \"props\"", typed);
}

static bool read_name(reader *state, const value *entry) {
    const char *name = value_as_string(entry, NULL);
    VEC_PUSH(state->memory, *(name_vec *)state->list, name);
    return name || error_fail(state->error, "it must be text in quotes");
}

static bool read_monster(reader *state, const value *entry) {
    return find_monster(state, entry, VEC_PUSH(state->memory, *(monster_vec *)state->list, NULL));
}

static bool read_role(reader *state, const value *entry) {
    int role = text_find_word(area_role_names, value_as_string(entry, ""));
    if (role < 0)
        return error_fail(state->error, "it must be %s",
                          text_alternatives(state->memory, area_role_names));
    *(unsigned *)state->list |= 1U << role;
    return true;
}

static bool read_trap(reader *state, const value *entry) {
    const trap_kind *kind = trap_find(value_as_string(entry, ""));
    VEC_PUSH(state->memory, state->theme->traps, kind);
    return kind || error_fail(state->error, "there is no trap \"%s\"", value_as_string(entry, ""));
}

static bool read_prop(reader *state, const value *entry) {
    ucr_error *error = state->error;
    const char *id = entry->key;
    theme_prop *prop = VEC_PUSH(state->memory, state->theme->props,
                                (theme_prop){.id = id, .name = id, .art = id, .w = 1, .h = 1});
    return theme_parts_only(entry, " name art w h flat bright dim ", error) &&
           value_read_string(entry, "name", false, &prop->name, error) &&
           value_read_string(entry, "art", false, &prop->art, error) &&
           value_read_int(entry, "w", false, 1, PROP_SIDE_LIMIT, &prop->w, error) &&
           value_read_int(entry, "h", false, 1, PROP_SIDE_LIMIT, &prop->h, error) &&
           value_read_int(entry, "bright", false, 0, FEET_LIMIT, &prop->bright, error) &&
           value_read_int(entry, "dim", false, 0, FEET_LIMIT, &prop->dim, error) &&
           value_read_bool(entry, "flat", &prop->flat, error);
}

static bool read_group(reader *state, const value *entry) {
    monster_group group = {.id = entry->key};
    if (!read_list(state, value_get(state->theme->source, "monsters"), entry->key, true,
                   read_monster, &group.kinds))
        return false;
    monster_group *added = VEC_PUSH(state->memory, state->theme->monsters, group);
    if (text_equal(group.id, "common")) {
        *added = state->theme->monsters.items[0];
        state->theme->monsters.items[0] = group;
    }
    return true;
}

static bool read_furnishing(reader *state, const value *entry) {
    theme_room *room = state->list;
    furnishing *item = VEC_PUSH(state->memory, room->props, (furnishing){.least = 1});
    int place = PLACE_SCATTER;
    const char *name;
    bool done = theme_parts_only(entry, " prop place least most ", state->error) &&
                value_read_string(entry, "prop", true, &name, state->error) &&
                find_prop(state, value_get(entry, "prop"), &item->prop) &&
                value_read_word(entry, "place", false, places, &place, state->error) &&
                value_read_int(entry, "least", false, 0, COUNT_LIMIT, &item->least, state->error);
    item->place = (prop_place)place;
    item->most = item->least;
    return done && value_read_int(entry, "most", false, item->least, COUNT_LIMIT, &item->most,
                                  state->error);
}

static bool read_terrain(reader *state, const value *entry, int *terrain) {
    *terrain = NO_TERRAIN;
    return value_read_word(entry, "terrain", false, terrain_type_names, terrain, state->error) &&
           (*terrain < TERRAIN_VOID ||
            error_fail(state->error, "that terrain cannot lie in a room"));
}

static bool read_room(reader *state, const value *entry) {
    ucr_error *error = state->error;
    theme_room *room = VEC_PUSH(state->memory, state->theme->rooms, state->theme->passage);
    int where = WHERE_ANY, ground = (int)room->ground;
    const char *group = "common";
    if (!theme_parts_only(
            entry,
            " id names roles where needed lookouts variant ground ceiling terrain monsters props ",
            error) ||
        !value_read_string(entry, "id", true, &room->id, error) ||
        !read_list(state, entry, "names", true, read_name, &room->names) ||
        !read_list(state, entry, "roles", true, read_role, &room->roles) ||
        !value_read_word(entry, "where", false, wheres, &where, error) ||
        !value_read_bool(entry, "needed", &room->needed, error) ||
        !value_read_bool(entry, "lookouts", &room->lookouts, error) ||
        !value_read_bool(entry, "variant", &room->variant, error) ||
        !value_read_word(entry, "ground", false, area_ground_names, &ground, error) ||
        !value_read_int(entry, "ceiling", false, 0, FEET_LIMIT, &room->ceiling, error) ||
        !read_terrain(state, entry, &room->terrain) ||
        !value_read_string(entry, "monsters", false, &group, error) ||
        !read_list(state, entry, "props", false, read_furnishing, room))
        return false;
    room->where = (room_where)where;
    room->ground = (area_ground)ground;
    VEC_EACH (const monster_group, each, state->theme->monsters)
        if (text_equal(each->id, group))
            room->monsters = each;
    return text_equal(room->monsters->id, group) ||
           error_fail(error, "\"monsters\" has no group \"%s\"", group);
}

static bool read_variant(reader *state, const value *entry) {
    theme_variant *variant = VEC_PUSH(state->memory, state->theme->variants, (theme_variant){0});
    return theme_parts_only(entry, " id terrain prop monsters ", state->error) &&
           value_read_string(entry, "id", true, &variant->id, state->error) &&
           read_terrain(state, entry, &variant->terrain) &&
           find_prop(state, value_get(entry, "prop"), &variant->prop) &&
           read_list(state, entry, "monsters", false, read_monster, &variant->monsters);
}

static bool read_boss(reader *state, const value *entry) {
    theme_boss *boss = VEC_PUSH(state->memory, state->theme->bosses, (theme_boss){0});
    const char *name;
    return theme_parts_only(entry, " monster label variant ", state->error) &&
           value_read_string(entry, "monster", true, &name, state->error) &&
           find_monster(state, value_get(entry, "monster"), &boss->kind) &&
           value_read_string(entry, "label", false, &boss->label, state->error) &&
           value_read_string(entry, "variant", false, &boss->variant, state->error) &&
           (!boss->variant || theme_find_variant(state->theme, boss->variant) ||
            error_fail(state->error, "\"variants\" has no \"%s\"", boss->variant));
}

static bool read_feature(reader *state, const value *entry) {
    ucr_error *error = state->error;
    theme_feature *feature =
        VEC_PUSH(state->memory, state->theme->features, (theme_feature){.count = 1});
    int place = PLACE_SCATTER;
    bool done =
        theme_parts_only(entry, " tag prop monster label where place count one-for-each hidden ",
                         error) &&
        value_read_string(entry, "tag", true, &feature->tag, error) &&
        find_prop(state, value_get(entry, "prop"), &feature->prop) &&
        find_monster(state, value_get(entry, "monster"), &feature->monster) &&
        find_monster(state, value_get(entry, "one-for-each"), &feature->one_for_each) &&
        value_read_string(entry, "label", false, &feature->label, error) &&
        read_list(state, entry, "where", true, read_name, &feature->where) &&
        value_read_word(entry, "place", false, places, &place, error) &&
        value_read_int(entry, "count", false, 0, COUNT_LIMIT, &feature->count, error) &&
        value_read_bool(entry, "hidden", &feature->hidden, error);
    feature->place = (prop_place)place;
    return done && (!feature->prop != !feature->monster ||
                    error_fail(error, "it needs either a \"prop\" or a \"monster\""));
}

bool theme_parts_read(ucr_theme *theme, const value *common_props, ucr_error *error) {
    reader state = {theme, &theme->memory, error, NULL};
    const value *root = theme->source, *props = NULL, *groups = NULL, *common;
    if (!value_read_group(root, "props", false, VALUE_OBJECT, &props, error) ||
        !read_entries(state, props, read_prop) || !read_entries(state, common_props, read_prop) ||
        !value_read_group(root, "monsters", true, VALUE_OBJECT, &groups, error) ||
        !value_read_group(groups, "common", true, VALUE_ARRAY, &common, error) ||
        !read_entries(state, groups, read_group))
        return false;
    theme->passage.monsters = theme->monsters.items;
    return find_prop(&state, value_get(root, "passage-light"), &theme->passage_light) &&
           read_list(&state, root, "rooms", true, read_room, NULL) &&
           read_list(&state, root, "clutter", false, read_furnishing, &theme->passage) &&
           read_list(&state, root, "tactics", false, read_furnishing, &theme->set_piece) &&
           read_list(&state, root, "variants", false, read_variant, NULL) &&
           read_list(&state, root, "bosses", true, read_boss, NULL) &&
           read_list(&state, root, "features", false, read_feature, NULL) &&
           read_list(&state, root, "traps", true, read_trap, NULL) &&
           read_list(&state, root, "items", false, read_name, &theme->items);
}
