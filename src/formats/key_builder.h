// What the parts of the key's document share: facts about the lair, and ways to add text.
#ifndef FORMATS_KEY_BUILDER_H
#define FORMATS_KEY_BUILDER_H

#include "formats/key_document.h"
#include "formats/one_line.h"
#include "lair/bestiary_stats.h"
#include "lair/key/facts.h"
#include "lair/key/walker.h"

/// Unnumbered passages that run into each other count as one.
typedef struct key_passage {
    VEC(lair_link *) ways; ///< Out of it: one for each place that they lead to.
    int_vec ends;          ///< Those places; 0 is the outside.
    int_vec entries;       ///< Its parts that have entries of their own.
} key_passage;

typedef struct key_builder {
    arena *memory;
    const ucr_lair *lair;
    const lair_index *index;
    const bestiary *monsters;
    walker *walk;
    key_passage **passages;   ///< For each area; NULL for a keyed one.
    const stat_block **stats; ///< For each kind of the bestiary, once it has been needed.
    int_vec *doors_of_keys;   ///< For each thing, the links that it unlocks.
    const lair_thing *coffin; ///< The true one; or NULL.
    int_vec clues;            ///< The ids of the clues to it.
    key_section *section;     ///< Being written.
    key_line *line;           ///< Being written.
} key_builder;

/// Starts a block, or a table's next cell.
void key_block_start(key_builder *build, key_block_kind kind);
void key_cell_start(key_builder *build);
/// Starts a table with a NULL-ended row of headings.
void key_table_start(key_builder *build, const char *const *headings);
void key_heading(key_builder *build, const char *words);
/// Starts a block with words in bold, and a space.
void key_lead(key_builder *build, key_block_kind kind, const char *words);

/// Each adds to the line. `words` must outlive the document.
void key_put(key_builder *build, key_style style, const char *words);
void key_say(key_builder *build, const char *format, ...) PRINTF_LIKE(2);
void key_number(key_builder *build, int number, const char *after);
/// A space and a stored note, if there is one.
void key_note(key_builder *build, const char *note);
/// What goes before item `at` of `count`: nothing, a comma or "and".
void key_and(key_builder *build, int at, int count);
/// Links to an area: "4", or "4 (Hatchery)". Area 0 is "the outside".
void key_area(key_builder *build, int area, bool named);
/// "Snik (Kobold Warrior)" or "4 Kobold Warriors", linked to the stat block.
void key_creature(key_builder *build, const lair_thing *first, int count, key_style style);
/// Each note on a topic as blocks of one kind, the first with `lead` (or NULL). Counts them.
int key_notes(key_builder *build, const note_vec *notes, const char *topic, key_block_kind kind,
              const char *lead);
/// The notes on topics other than the NULL-ended `known`, each led by its topic.
void key_other_notes(key_builder *build, const note_vec *notes, const char *const *known);

const char *key_capital(arena *memory, const char *words);
/// With a small first letter, unless it has other capitals, as a proper name does.
const char *key_common_noun(arena *memory, const char *words);
const char *key_monster_anchor(arena *memory, const char *name);
const stat_block *key_stats(key_builder *build, const monster_kind *kind);

static inline bool key_area_is_keyed(const lair_area *area) {
    return area->number || area->kind == AREA_ROOM;
}

// key_places.c
enum { KEY_BEARINGS = 11 };
void key_find_passages(key_builder *build);
/// Whether an area is an unnumbered passage, and the run of them that it is part of (or NULL).
bool key_is_passage(const key_builder *build, int area);
key_passage *key_passage_of(const key_builder *build, int area);
/// A keyed area has an entry, and so has a passage with something in it to tell of.
bool key_area_has_entry(const key_builder *build, const lair_area *area);
/// The part of an area that a box is in: "north-east", or "centre".
const char *key_part_of(const key_builder *build, int area, rect box);
const char *key_part_within(rect bounds, rect box);
/// Where a link lies, seen from one of its areas: "north", "south-west", "up".
const char *key_bearing(const key_builder *build, const lair_link *link, int area);
/// The same as a number below KEY_BEARINGS, clockwise from the north.
int key_bearing_rank(const key_builder *build, const lair_link *link, int area);
/// The cell of an area at the middle of a link.
rect key_threshold(const key_builder *build, const lair_link *link, int area);
/// "locked door", "spiral stairs".
const char *key_link_name(const lair_link *link);
/// "stairs up", "a locked door": a way out of a passage, to `end`.
const char *key_way_name(const key_builder *build, const lair_link *way, int end);
/// Adds an area or, for an unnumbered passage, where that runs.
void key_place(key_builder *build, int area);
/// The rooms that an area is or, for a passage, leads to; at most a few, and never `but`.
void key_ends(key_builder *build, int area, int but);
/// "3, 7 and 9", in order of number.
void key_areas(key_builder *build, int_vec areas, bool named);

// Each fills the current section, or a part of it.
void key_write_entry(key_builder *build, const lair_area *area);
void key_write_things(key_builder *build, const lair_area *area);
void key_write_exits(key_builder *build, const lair_area *area);
void key_write_overview(key_builder *build);
void key_write_routes(key_builder *build);
/// Which way each route leaves the area where they part. Adds nothing for any other area.
void key_write_fork(key_builder *build, int area);
void key_write_wandering(key_builder *build);
void key_write_rules(key_builder *build);
void key_write_stairs(key_builder *build);
void key_write_treasure(key_builder *build);
void key_write_stats(key_builder *build, const monster_kind *kind);

#endif
