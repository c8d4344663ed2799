// Loads the set and finds sprites in it. Layers stay as text until they are drawn.
#include "art/sprite.h"

#include <assert.h>
#include <stdlib.h>

#include "art/sprite_layer.h"
#include "base/assets.h"

static bool is_below(const asset *file, const char *prefix) {
    return strncmp(file->path, prefix, strlen(prefix)) == 0;
}

static const char *name_from_id(arena *memory, const char *id) {
    char *name = arena_string(memory, id);
    *name = text_upper(*name);
    for (char *dash = name; (dash = strchr(dash, '-'));)
        *dash = ' ';
    return name;
}

static void add_sprite(arena *memory, sprite_set *set, sprite_kind kind, const value *data,
                       const value *props) {
    const value *listed = value_get(props, data->key);
    const char *name = value_as_string(value_get(listed ? listed : data, "name"), NULL);
    const value *size = value_get(data, "size");
    if (!name)
        name = kind == SPRITE_TOKEN ? data->key : name_from_id(memory, data->key);
    VEC_PUSH(memory, set->sprites,
             (sprite){.id = data->key,
                      .name = name,
                      .kind = kind,
                      .width = value_as_int(value_at(size, 0), 1),
                      .height = value_as_int(value_at(size, 1), 1),
                      .on_wall = value_as_bool(value_get(data, "wall"), false),
                      .data = data});
}

static sprite_pigment read_pigment(const value *entry) {
    static const char *const tones[] = {"paper", "white", "light", "dark", "deep", "solid", NULL};
    const char *hex = value_as_string(value_at(entry, 0), "#") + 1;
    draw_colour colour = (draw_colour)strtoul(hex, NULL, 16);
    int tone = text_find_word(tones, value_as_string(value_at(entry, 1), ""));
    assert(tone >= 0);
    return (sprite_pigment){entry->key, strlen(hex) == 6 ? RGB(colour) : colour, (sprite_tone)tone};
}

const sprite_set *sprite_load(const ucr_ports *ports, arena *memory) {
    static const char *const places[] = {"art/props/", "art/traps", "art/tokens/"};
    sprite_set *set = ARENA_NEW(memory, sprite_set, 1);
    struct sprite_book *book = ARENA_NEW(memory, struct sprite_book, 1);
    const value *props = asset_parse(ports, memory, "props.json");
    set->book = book;
    book->stand_ins = asset_parse(ports, memory, "art/stand-ins.json");
    VALUE_EACH (entry, asset_parse(ports, memory, "art/palette.json"))
        VEC_PUSH(memory, book->palette, read_pigment(entry));
    for (const asset *file = assets; file->path; file++)
        if (is_below(file, "art/parts/"))
            VALUE_EACH (part, asset_parse(ports, memory, file->path))
                VEC_PUSH(memory, book->parts, part);
    for (int kind = 0; kind < COUNT_OF(places); kind++)
        for (const asset *file = assets; file->path; file++)
            if (is_below(file, places[kind]))
                VALUE_EACH (data, asset_parse(ports, memory, file->path))
                    add_sprite(memory, set, (sprite_kind)kind, data, props);
    return set;
}

const sprite *sprite_find(const sprite_set *set, const char *id) {
    VEC_EACH (const sprite, each, set->sprites)
        if (id && text_same_word(each->id, id))
            return each;
    return NULL;
}

/// A letter in lower case, and anything else as a space.
static int fold(char letter) {
    char lower = text_lower(letter);
    return lower >= 'a' && lower <= 'z' ? lower : ' ';
}

/// Whether the name has these whole words, or their plural in -s.
static bool mentions(const char *name, const char *words) {
    for (const char *start = name; *start; start++) {
        if (start > name && fold(start[-1]) != ' ')
            continue;
        const char *at = start, *wanted = words;
        while (*at && *wanted && fold(*at) == fold(*wanted))
            at++, wanted++;
        if (!*wanted && fold(at[fold(*at) == 's']) == ' ')
            return true;
    }
    return false;
}

typedef struct match {
    const char *name, *id;
    size_t length;
} match;

static void consider(match *best, const char *words, const char *id) {
    if (strlen(words) > best->length && mentions(best->name, words))
        *best = (match){best->name, id, strlen(words)};
}

/// The sprite with the longest id or stand-in word that the name mentions; or else the last
/// stand-in.
static const sprite *stand_in(const sprite_set *set, const char *name, bool token) {
    const sprite *exact = sprite_find(set, name);
    if (exact && (exact->kind == SPRITE_TOKEN) == token)
        return exact;
    const value *table = value_get(set->book->stand_ins, token ? "monsters" : "props");
    match best = {name ? name : "", table->last->key, 0};
    VEC_EACH (const sprite, each, set->sprites)
        if ((each->kind == SPRITE_TOKEN) == token)
            consider(&best, each->id, each->id);
    VALUE_EACH (entry, table)
        VALUE_EACH (word, entry)
            consider(&best, word->string, entry->key);
    return sprite_find(set, best.id);
}

const sprite *sprite_for_prop(const sprite_set *set, const char *id) {
    return stand_in(set, id, false);
}

const sprite *sprite_for_monster(const sprite_set *set, const char *name) {
    return stand_in(set, name, true);
}
