// An area's entry: its size and light, the words to read, and its creatures.
#include "formats/key_builder.h"
#include "lair/key/danger.h"

static const char *const own_topics[] = {"read-aloud", "tactics", "detail", NULL};

static void write_light(key_builder *build, const lair_area *area, const area_facts *facts) {
    const lair_thing *best = NULL;
    bool windows = false;
    VEC_EACH (lair_thing *, thing, facts->things)
        if ((*thing)->bright + (*thing)->dim > (best ? best->bright + best->dim : 0))
            best = *thing;
    VEC_EACH (lair_link *, link, facts->links)
        windows = windows || ((*link)->type == LINK_WINDOW && !link_other_end(*link, area->id));
    if (best)
        key_say(build, " · lit by %s (%d ft bright, %d dim)",
                key_common_noun(build->memory, best->name), best->bright, best->dim);
    else
        key_put(build, KEY_PLAIN, windows || !area->ceiling ? " · dark at night" : " · dark");
}

static void write_facts(key_builder *build, const lair_area *area, const area_facts *facts) {
    int width = facts->bounds.w * FEET_PER_CELL, depth = facts->bounds.h * FEET_PER_CELL;
    bool whole = facts->cell_count == facts->bounds.w * facts->bounds.h;
    key_block_start(build, KEY_FACTS);
    if (area->shape == SHAPE_ROUND)
        key_say(build, "Round, %d ft across", int_max(width, depth));
    else if (area->kind == AREA_PASSAGE && !whole)
        key_say(build, "Winds through %d × %d ft", width, depth);
    else
        key_say(build, "%d × %d ft%s", width, depth, whole ? "" : " at its widest");
    if (area->ceiling)
        key_say(build, " · ceiling %d ft", area->ceiling);
    else
        key_put(build, KEY_PLAIN, " · open to the sky");
    write_light(build, area, facts);
}

static const char *rating_of(const key_builder *build, int xp) {
    static const char *const names[] = {
        [GRADE_NONE] = "harmless", [GRADE_SKIRMISH] = "skirmish",
        [GRADE_LOW] = "low",       [GRADE_MODERATE] = "moderate",
        [GRADE_HIGH] = "high",     [GRADE_OVER] = "over the high budget"};
    return names[bestiary_rating(build->lair->level, build->lair->party, xp)];
}

static void write_fight(key_builder *build, const lair_area *area, const area_facts *facts) {
    int xp = bestiary_area_xp(build->monsters, facts);
    bool rated = true;
    VEC_EACH (lair_thing *, thing, facts->things)
        rated = rated && (!thing_is_foe(*thing) || bestiary_find(build->monsters, (*thing)->name));
    key_lead(build, KEY_PARAGRAPH, "Fight:");
    key_number(build, xp, " XP");
    key_say(build, ", %s%s", rating_of(build, xp),
            rated ? "" : ", without the creatures that the SRD lacks");
    int_vec neighbours = danger_neighbours(build->walk, area);
    VEC_EACH (const int, other, neighbours)
        xp = int_min(xp, INT32_MAX / 2) +
             bestiary_area_xp(build->monsters, index_facts(build->index, *other));
    if (neighbours.count) {
        key_put(build, KEY_PLAIN, "; if the noise draws ");
        key_areas(build, neighbours, false);
        key_put(build, KEY_PLAIN, " (within three rounds), ");
        key_number(build, xp, " XP");
        key_say(build, ", %s", rating_of(build, xp));
    }
}

static void write_group(key_builder *build, const creature_group *group) {
    const lair_thing *first = group->first;
    key_block_start(build, first->peaceful ? KEY_PARAGRAPH : KEY_ITEM);
    key_creature(build, first, group->count, KEY_BOLD);
    const monster_kind *kind = bestiary_find(build->monsters, first->name);
    const char *part = first->peaceful                    ? "not hostile"
                       : first->boss                      ? "the boss"
                       : thing_has_tag(first, "lookout")  ? "on watch"
                       : thing_has_tag(first, "ambusher") ? "in ambush"
                       : first->hidden                    ? "hidden"
                                                          : NULL;
    key_put(build, KEY_PLAIN, " (");
    if (part)
        key_say(build, "%s; ", part);
    if (kind) {
        const stat_block *stats = key_stats(build, kind);
        key_say(build, "AC %s, HP %.*s)", stats->armor, (int)strcspn(stats->hit_points, " "),
                stats->hit_points);
    } else {
        key_put(build, KEY_PLAIN, "not in the SRD)");
    }
    key_put(build, KEY_PLAIN, first->note && *first->note ? ":" : "");
    key_note(build, first->note);
}

static void write_creatures(key_builder *build, const lair_area *area, const area_facts *facts) {
    creature_groups groups = facts_creatures(build->memory, build->monsters, facts);
    if (facts_has_foes(facts)) {
        write_fight(build, area, facts);
        VEC_EACH (const creature_group, group, groups)
            if (!group->first->peaceful)
                write_group(build, group);
    }
    // Tactics that the generator wrote go with the foes; the dungeon master's own stay.
    bool wanted = facts_has_foes(facts);
    VEC_EACH (const lair_note, note, area->notes)
        wanted = wanted || (note->locked && text_equal(note->topic, "tactics"));
    if (wanted)
        key_notes(build, &area->notes, "tactics", KEY_PARAGRAPH, "Tactics.");
    VEC_EACH (const creature_group, group, groups)
        if (group->first->peaceful)
            write_group(build, group);
}

static const char *title_of(key_builder *build, const lair_area *area) {
    const char *name = *area->name ? area->name : area->kind == AREA_ROOM ? "Room" : "Passage";
    if (area->number)
        return text_format(build->memory, "%d. %s", area->number, name);
    if (area->kind == AREA_ROOM)
        return name;
    key_line place = {0};
    build->line = &place;
    key_place(build, area->id);
    build->line = NULL;
    VEC_REMOVE(place, 0);
    return text_format(build->memory, "%s%s", name, key_line_text(build->memory, &place));
}

void key_write_entry(key_builder *build, const lair_area *area) {
    const area_facts *facts = index_facts(build->index, area->id);
    *build->section = (key_section){.kind = KEY_ENTRY,
                                    .title = one_line_of(build->memory, title_of(build, area)),
                                    .anchor = text_format(build->memory, "area-%d", area->id),
                                    .area = area->id,
                                    .floor = area->floor};
    write_facts(build, area, facts);
    key_notes(build, &area->notes, "read-aloud", KEY_READ_ALOUD, NULL);
    write_creatures(build, area, facts);
    key_write_things(build, area);
    key_notes(build, &area->notes, "detail", KEY_PARAGRAPH, "A closer look.");
    key_other_notes(build, &area->notes, own_topics);
    key_write_exits(build, area);
}
