#include "formats/key_builder.h"

#include <stdarg.h>
#include <stdio.h>

static key_block *last_block(const key_builder *build) {
    return &build->section->blocks.items[build->section->blocks.count - 1];
}

void key_block_start(key_builder *build, key_block_kind kind) {
    VEC_PUSH(build->memory, build->section->blocks, (key_block){.kind = kind});
    build->line = &last_block(build)->line;
}

void key_cell_start(key_builder *build) {
    key_block *table = last_block(build);
    build->line = VEC_PUSH(build->memory, table->cells, (key_line){0});
}

void key_table_start(key_builder *build, const char *const *headings) {
    key_block_start(build, KEY_TABLE);
    for (; *headings; headings++) {
        last_block(build)->columns++;
        key_cell_start(build);
        key_put(build, KEY_PLAIN, *headings);
    }
}

void key_heading(key_builder *build, const char *words) {
    key_block_start(build, KEY_HEADING);
    key_put(build, KEY_PLAIN, words);
}

void key_lead(key_builder *build, key_block_kind kind, const char *words) {
    key_block_start(build, kind);
    key_put(build, KEY_BOLD, words);
    key_put(build, KEY_PLAIN, " ");
}

const char *key_capital(arena *memory, const char *words) {
    char *copy = arena_string(memory, words);
    *copy = text_upper(*copy);
    return copy;
}

const char *key_common_noun(arena *memory, const char *words) {
    char *copy = arena_string(memory, words);
    if (*copy && !strpbrk(copy + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        *copy = text_lower(*copy);
    return copy;
}

static void put_span(key_builder *build, key_span span) {
    span.text = one_line_of(build->memory, span.text);
    if (*span.text)
        VEC_PUSH(build->memory, *build->line, span);
}

void key_put(key_builder *build, key_style style, const char *words) {
    put_span(build, (key_span){.text = words, .style = style});
}

void key_say(key_builder *build, const char *format, ...) {
    va_list args, again;
    va_start(args, format);
    va_copy(again, args);
    char first_try[128];
    size_t size = (size_t)vsnprintf(first_try, sizeof first_try, format, args) + 1;
    char *words = ARENA_RAW(build->memory, char, size);
    if (size <= sizeof first_try)
        memcpy(words, first_try, size);
    else
        vsnprintf(words, size, format, again);
    va_end(again);
    va_end(args);
    key_put(build, KEY_PLAIN, words);
}

void key_number(key_builder *build, int number, const char *after) {
    text words = {.memory = build->memory};
    text_add_thousands(&words, number);
    text_add(&words, after);
    key_put(build, KEY_PLAIN, words.bytes);
}

void key_note(key_builder *build, const char *note) {
    if (!note || !*note)
        return;
    key_put(build, KEY_PLAIN, " ");
    key_put(build, KEY_PLAIN, note);
}

void key_and(key_builder *build, int at, int count) {
    key_put(build, KEY_PLAIN, at == 0 ? "" : at + 1 == count ? " and " : ", ");
}

void key_area(key_builder *build, int area, bool named) {
    const lair_area *record = lair_area_by_id(build->lair, area);
    if (!record) {
        key_put(build, KEY_PLAIN, "the outside");
        return;
    }
    const char *name = *record->name               ? record->name
                       : record->kind == AREA_ROOM ? "a room"
                                                   : "passage";
    key_span span = {.text = name};
    if (!key_area_is_keyed(record))
        span.text = text_format(build->memory, "the %s", key_common_noun(build->memory, name));
    if (record->number)
        span.text = named && *record->name
                        ? text_format(build->memory, "%d (%s)", record->number, name)
                        : text_format(build->memory, "%d", record->number);
    if (key_area_has_entry(build, record)) {
        span.target = text_format(build->memory, "area-%d", area);
        span.area = area;
    }
    put_span(build, span);
}

const char *key_monster_anchor(arena *memory, const char *name) {
    char *anchor = text_format(memory, "monster-%s", name);
    for (char *at = anchor; *at; at++)
        *at = text_lower(*at) >= 'a' && text_lower(*at) <= 'z' ? text_lower(*at) : '-';
    return anchor;
}

void key_creature(key_builder *build, const lair_thing *first, int count, key_style style) {
    const monster_kind *kind = bestiary_find(build->monsters, first->name);
    key_span span = {.text = kind ? kind->name : first->name, .style = style};
    bool nicknamed = count == 1 && first->label && *first->label;
    if (count > 1)
        span.text = kind ? text_format(build->memory, "%d %s", count, kind->plural)
                         : text_format(build->memory, "%d × %s", count, first->name);
    if (kind)
        span.target = key_monster_anchor(build->memory, kind->name);
    if (nicknamed) {
        key_put(build, style, first->label);
        key_put(build, KEY_PLAIN, ", ");
        span.style = KEY_PLAIN;
    }
    put_span(build, span);
}

/// A block for each line of the note.
static bool write_note(key_builder *build, const char *note, key_block_kind kind,
                       const char *lead) {
    bool any = false;
    while (*(note += strspn(note, " \t\r\n"))) {
        size_t length = strcspn(note, "\r\n");
        if (lead && !any)
            key_lead(build, kind, lead);
        else
            key_block_start(build, kind);
        key_put(build, KEY_PLAIN,
                note[length] ? text_format(build->memory, "%.*s", (int)length, note) : note);
        note += length;
        any = true;
    }
    return any;
}

int key_notes(key_builder *build, const note_vec *notes, const char *topic, key_block_kind kind,
              const char *lead) {
    int count = 0;
    VEC_EACH (const lair_note, note, *notes)
        if (text_equal(note->topic, topic))
            count += write_note(build, note->text, kind, count ? NULL : lead);
    return count;
}

void key_other_notes(key_builder *build, const note_vec *notes, const char *const *known) {
    VEC_EACH (const lair_note, note, *notes) {
        const char *const *topic = known;
        while (*topic && !text_equal(*topic, note->topic))
            topic++;
        const char *lead = text_format(build->memory, "%s.", *note->topic ? note->topic : "note");
        if (!*topic)
            write_note(build, note->text, KEY_PARAGRAPH, key_capital(build->memory, lead));
    }
}

const stat_block *key_stats(key_builder *build, const monster_kind *kind) {
    const stat_block **known = &build->stats[kind - build->monsters->kinds];
    if (!*known) {
        stat_block block = bestiary_stats(build->memory, kind);
        *known = arena_copy(build->memory, &block, 1, sizeof block);
    }
    return *known;
}
