#include "formats/key_document.h"

#include <inttypes.h>

#include "base/sort.h"
#include "formats/key_builder.h"

const char key_srd_notice[] =
    "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards "
    "of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under "
    "the Creative Commons Attribution 4.0 International License, available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode.";

const char *key_line_text(arena *memory, const key_line *line) {
    text whole = {.memory = memory};
    VEC_EACH (const key_span, span, *line)
        text_add(&whole, span->text);
    return text_string(&whole);
}

static key_builder start_bestiary(arena *memory) {
    key_builder build = {.memory = memory,
                         .monsters = bestiary_load(memory),
                         .section = ARENA_NEW(memory, key_section, 1)};
    build.stats = ARENA_NEW(memory, const stat_block *, build.monsters->count);
    return build;
}

static key_builder start(arena *memory, const ucr_lair *lair) {
    key_builder build = start_bestiary(memory);
    build.lair = lair;
    build.index = lair_index_build(memory, lair);
    build.walk = walker_new(memory, build.index);
    build.coffin = facts_tagged(lair, "true-coffin");
    build.doors_of_keys = ARENA_NEW(memory, int_vec, lair->things.count);
    VEC_EACH (const lair_link, link, lair->links) {
        const lair_thing *key =
            link->type == LINK_LOCKED ? lair_thing_by_id(lair, link->key) : NULL;
        if (key)
            VEC_PUSH(memory, build.doors_of_keys[key - lair->things.items], link->id);
    }
    VEC_EACH (const lair_thing, thing, lair->things)
        if (thing_has_tag(thing, "clue"))
            VEC_PUSH(memory, build.clues, thing->id);
    key_find_passages(&build);
    return build;
}

static void add_section(key_builder *build, key_document *document, key_section_kind kind,
                        const char *title, const char *anchor) {
    build->section = VEC_PUSH(build->memory, document->sections,
                              (key_section){.kind = kind, .title = title, .anchor = anchor});
}

static void add_floors(key_builder *build, key_document *document) {
    const ucr_lair *lair = build->lair;
    int32_t *numbers = ARENA_NEW(build->memory, int32_t, lair->areas.count);
    for (int i = 0; i < lair->areas.count; i++)
        numbers[i] = lair->areas.items[i].number ? lair->areas.items[i].number : INT32_MAX;
    const int *order = sort_order(build->memory, numbers, lair->areas.count);
    for (int floor = 0; floor < lair->floors.count; floor++) {
        const char *name = lair->floors.items[floor].name;
        name = name && *name ? one_line_of(build->memory, name)
                             : text_format(build->memory, "Floor %d", floor + 1);
        add_section(build, document, KEY_FLOOR, name,
                    text_format(build->memory, "floor-%d", floor + 1));
        build->section->floor = floor;
        for (int i = 0; i < lair->areas.count; i++) {
            const lair_area *area = &lair->areas.items[order[i]];
            if (area->floor == floor && key_area_has_entry(build, area)) {
                add_section(build, document, KEY_ENTRY, NULL, NULL);
                key_write_entry(build, area);
            }
        }
    }
}

static void add_appendices(key_builder *build, key_document *document) {
    static const struct {
        const char *title, *anchor;
        void (*write)(key_builder *build);
    } appendices[] = {{"Wandering", "wandering", key_write_wandering},
                      {"Doors and ground", "rules", key_write_rules},
                      {"Stairs and shafts", "stairs", key_write_stairs},
                      {"Treasure", "treasure", key_write_treasure}};
    for (int i = 0; i < COUNT_OF(appendices); i++) {
        add_section(build, document, KEY_APPENDIX, appendices[i].title, appendices[i].anchor);
        appendices[i].write(build);
        document->sections.count -= !build->section->blocks.count;
    }
    // The entries have asked for the numbers of every creature that is used.
    bool started = false;
    for (int i = 0; i < build->monsters->count; i++) {
        if (!build->stats[i])
            continue;
        if (!started)
            add_section(build, document, KEY_APPENDIX, "Creatures", "creatures");
        started = true;
        add_section(build, document, KEY_STAT_BLOCK, NULL, NULL);
        key_write_stats(build, &build->monsters->kinds[i]);
    }
}

static const char *subtitle_of(arena *memory, const ucr_lair *lair) {
    int rooms = 0;
    VEC_EACH (const lair_area, area, lair->areas)
        rooms += area->kind == AREA_ROOM;
    return text_format(memory, "For %d character%s of level %d · %d room%s · seed %" PRIu64,
                       lair->party, lair->party == 1 ? "" : "s", lair->level, rooms,
                       rooms == 1 ? "" : "s", lair->seed);
}

const key_document *key_document_build(arena *memory, const ucr_lair *lair) {
    key_builder build = start(memory, lair);
    key_document *document = ARENA_NEW(memory, key_document, 1);
    document->title = *lair->name ? one_line_of(memory, lair->name) : "A Nameless Lair";
    document->subtitle = subtitle_of(memory, lair);
    add_section(&build, document, KEY_OVERVIEW, "The situation", "overview");
    key_write_overview(&build);
    add_floors(&build, document);
    add_appendices(&build, document);
    add_section(&build, document, KEY_NOTICE, "Licence", "licence");
    key_block_start(&build, KEY_PARAGRAPH);
    key_put(&build, KEY_PLAIN, key_srd_notice);
    return document;
}

const key_section *key_entry_build(arena *memory, const ucr_lair *lair, int area) {
    const lair_area *record = lair_area_by_id(lair, area);
    if (!record)
        return NULL;
    key_builder build = start(memory, lair);
    key_write_entry(&build, record);
    return build.section;
}

const key_section *key_stat_block_build(arena *memory, const char *monster) {
    key_builder build = start_bestiary(memory);
    const monster_kind *kind = bestiary_find(build.monsters, monster);
    if (!kind)
        return NULL;
    key_write_stats(&build, kind);
    return build.section;
}
