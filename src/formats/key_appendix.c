// The tables at the back of the key. One that would be empty adds no blocks.
#include "base/sort.h"
#include "formats/key_builder.h"

enum { WANDERERS = 5 };

typedef struct wanderer {
    const lair_thing *first;
    int count;
} wanderer;

/// Groups of the roster that can spare some of their number, of different kinds where possible.
static int pick_wanderers(key_builder *build, wanderer *picks) {
    const ucr_lair *lair = build->lair;
    int count = 0, budget = bestiary_budget(lair->level, lair->party, GRADE_LOW);
    for (int pass = 0; pass < 2; pass++)
        for (int slot = 0; slot < lair->areas.count && count < WANDERERS; slot++) {
            if (lair->areas.items[slot].role == ROLE_TREASURE) // Its guards keep their post.
                continue;
            creature_groups groups =
                facts_creatures(build->memory, build->monsters, &build->index->areas[slot]);
            VEC_EACH (const creature_group, group, groups) {
                const lair_thing *first = group->first;
                int xp = bestiary_thing_xp(build->monsters, first);
                bool skip = count == WANDERERS || first->peaceful || first->boss || first->label ||
                            xp > budget || thing_has_tag(first, "lookout");
                for (int i = 0; i < count && !skip; i++)
                    skip = picks[i].first == first ||
                           (pass == 0 && text_equal(picks[i].first->name, first->name));
                if (!skip)
                    picks[count++] =
                        (wanderer){first, int_min((group->count + 1) / 2, budget / int_max(xp, 1))};
            }
        }
    return count;
}

/// The next note on a topic after `*at`; or NULL.
static const char *next_note(const note_vec *notes, const char *topic, int *at) {
    while (*at < notes->count) {
        const lair_note *note = &notes->items[(*at)++];
        if (text_equal(note->topic, topic) && *note->text)
            return note->text;
    }
    return NULL;
}

static void write_roll(key_builder *build, int first, int last) {
    key_cell_start(build);
    key_number(build, first, "");
    if (last > first)
        key_say(build, "–%d", last);
    key_cell_start(build);
}

/// Returns how far it has got through the notes on how wanderers are met.
static int write_wandering_table(key_builder *build, const wanderer *picks, int count) {
    const note_vec *notes = &build->lair->notes;
    int rows = count, twist = 0, omen = 0;
    while (next_note(notes, "omen", &omen))
        rows++;
    int die = rows <= 12 ? int_max(4, rows + rows % 2) : int_max(20, rows);
    key_block_start(build, KEY_PARAGRAPH);
    key_put(build, KEY_PLAIN,
            "Roll a d6 each half hour, and after any loud noise. On a 1, roll here. Wanderers come "
            "out of their rooms' numbers, so cross off those that fall.");
    key_table_start(
        build, (const char *const[]){text_format(build->memory, "d%d", die), "Met", "How", NULL});
    for (int i = 0; i < count; i++) {
        write_roll(build, i + 1, i + 1);
        key_creature(build, picks[i].first, picks[i].count, KEY_PLAIN);
        key_put(build, KEY_PLAIN, " from ");
        key_place(build, picks[i].first->area);
        key_cell_start(build);
        const char *how = next_note(notes, "wandering", &twist);
        key_put(build, KEY_PLAIN, how ? how : "");
    }
    omen = 0;
    for (int roll = count + 1; roll <= int_min(rows + 1, die); roll++) {
        const char *sign = next_note(notes, "omen", &omen);
        write_roll(build, roll, sign ? roll : die);
        key_put(build, KEY_PLAIN, sign ? "A sign" : "Nothing");
        key_cell_start(build);
        key_put(build, KEY_PLAIN, sign ? sign : "");
    }
    return twist;
}

/// The dungeon master's own notes on a topic, from `first` on.
static void write_own_notes(key_builder *build, const char *topic, int first) {
    for (int i = first; i < build->lair->notes.count; i++)
        if (build->lair->notes.items[i].locked)
            key_notes(build, &(note_vec){&build->lair->notes.items[i], 1, 1}, topic, KEY_ITEM,
                      NULL);
}

void key_write_wandering(key_builder *build) {
    wanderer picks[WANDERERS];
    int count = pick_wanderers(build, picks);
    write_own_notes(build, "wandering", count ? write_wandering_table(build, picks, count) : 0);
    if (!count)
        write_own_notes(build, "omen", 0);
}

typedef struct rule {
    int type;
    const char *title, *words;
} rule;

static const rule link_rules[] = {
    {LINK_LOCKED, "Locked doors.",
     "Thieves' Tools and Sleight of Hand DC 15 pick one; Athletics DC 20 breaks it, loudly."},
    {LINK_SECRET, "Secret doors.",
     "Give the clue freely to anyone who looks that way. Perception or Investigation DC 15 finds "
     "the catch, and acting on the clue needs no roll."},
    {LINK_PORTCULLIS, "Portcullises.",
     "Athletics DC 20 lifts one. The bars give three-quarters cover."},
    {LINK_CRAWL, "Crawlways.",
     "They are 2.5 ft wide. Small creatures move freely, Medium ones treat them as difficult "
     "terrain, and larger ones do not fit. As a house rule, give Medium creatures Disadvantage on "
     "attacks there."},
    {LINK_SLIT, "Slits.",
     "Whoever is behind one has three-quarters cover (+5 to AC and Dex saves)."},
    {LINK_WINDOW, "Windows.",
     "Each is shuttered and latched inside: Sleight of Hand DC 15, or AC 15 and 10 HP. An open one "
     "lets in the sun."},
    {LINK_SHAFT, "Shafts.",
     "Climbing one takes Athletics DC 15. A fall deals 1d6 for every 10 ft."},
};

static const rule terrain_rules[] = {
    {TERRAIN_WATER, "Pools.",
     "Wading is difficult terrain, and the middle is deep enough to swim or hide in."},
    {TERRAIN_STREAM, "Running water.",
     "It is knee deep and slows as difficult terrain. A vampire that ends its turn in it takes 20 "
     "acid."},
    {TERRAIN_ICE, "Ice.",
     "It is difficult terrain, and whoever first steps on it in a turn makes a DC 10 Dex save or "
     "falls Prone."},
    {TERRAIN_SAND, "Deep sand.", "It is difficult terrain for all but burrowers."},
    {TERRAIN_LAVA, "Lava.",
     "As a house rule, entering it or starting a turn there deals 2d10 fire for each tier of "
     "play."},
    {TERRAIN_LEDGE, "Ledges.",
     "Each is 10 ft up: Athletics DC 10 to climb, 1d6 to fall from, and half cover against those "
     "below."},
};

static void write_rules(key_builder *build, const rule *rules, int count, unsigned present) {
    for (int i = 0; i < count; i++)
        if (present >> rules[i].type & 1) {
            key_lead(build, KEY_ITEM, rules[i].title);
            key_put(build, KEY_PLAIN, rules[i].words);
        }
}

void key_write_rules(key_builder *build) {
    unsigned links = 0, terrain = 0;
    VEC_EACH (const lair_link, link, build->lair->links)
        links |= 1u << link->type | (unsigned)link->hidden << LINK_SECRET;
    VEC_EACH (const lair_terrain, patch, build->lair->terrain)
        terrain |= 1u << patch->type;
    write_rules(build, link_rules, COUNT_OF(link_rules), links);
    write_rules(build, terrain_rules, COUNT_OF(terrain_rules), terrain);
    if (build->lair->things.count) {
        key_lead(build, KEY_ITEM, "Cover.");
        key_put(build, KEY_PLAIN,
                "Furniture and boulders give half cover (+2); pillars and stalagmites give "
                "three-quarters (+5).");
    }
}

static void write_stair_end(key_builder *build, int area) {
    key_cell_start(build);
    key_place(build, area);
    if (area && build->lair->floors.count > 1)
        key_say(build, ", %s",
                build->lair->floors.items[lair_area_by_id(build->lair, area)->floor].name);
}

void key_write_stairs(key_builder *build) {
    VEC_EACH (const lair_link, link, build->lair->links) {
        if (!link_is_vertical(link))
            continue;
        if (!build->section->blocks.count)
            key_table_start(build, (const char *const[]){"Way", "Foot", "Head", NULL});
        key_cell_start(build);
        if (link->label)
            key_say(build, "%s%s", link->label,
                    link->hidden && !strstr(link->label, "idden") ? " (hidden)" : "");
        else
            key_put(build, KEY_PLAIN, key_capital(build->memory, key_link_name(link)));
        int inner = link->from ? link->from : link->to, other = link_other_end(link, inner);
        bool down = text_equal(key_bearing(build, link, inner), "down");
        write_stair_end(build, down ? other : inner);
        write_stair_end(build, down ? inner : other);
    }
}

enum { KEPT_BY_GUARDS = 1, KEPT_BY_TRAP = 2, KEPT_HIDDEN = 4 };

static const char *keepers_named(int keepers) {
    static const char *const words[] = {
        "nothing", "guards",         "a trap",         "guards, a trap",
        "hiding",  "guards, hiding", "a trap, hiding", "guards, a trap, hiding"};
    return words[keepers];
}

static int keepers_of(const area_facts *area) {
    return facts_has_foes(area) * KEPT_BY_GUARDS + facts_has_type(area, THING_TRAP) * KEPT_BY_TRAP;
}

void key_write_treasure(key_builder *build) {
    VEC(const lair_thing *) found = {0};
    int_vec numbers = {0};
    VEC_EACH (const lair_thing, thing, build->lair->things)
        if (thing->type == THING_TREASURE) {
            VEC_PUSH(build->memory, found, thing);
            VEC_PUSH(build->memory, numbers, lair_area_by_id(build->lair, thing->area)->number);
        }
    if (!found.count)
        return;
    key_table_start(build, (const char *const[]){"Where", "What", "Kept by", "Worth", NULL});
    const int *order = sort_order(build->memory, numbers.items, numbers.count);
    int64_t total = 0;
    int keepers = 0;
    for (int i = 0; i < found.count; i++) {
        const lair_thing *treasure = found.items[order[i]];
        key_cell_start(build);
        key_place(build, treasure->area);
        key_cell_start(build);
        key_put(build, thing_has_tag(treasure, "item") ? KEY_ITALIC : KEY_PLAIN,
                treasure->label ? treasure->label : treasure->name);
        key_cell_start(build);
        if (!i || treasure->area != found.items[order[i - 1]]->area)
            keepers = keepers_of(index_facts(build->index, treasure->area));
        key_put(build, KEY_PLAIN, keepers_named(keepers + treasure->hidden * KEPT_HIDDEN));
        key_cell_start(build);
        if (treasure->gold)
            key_number(build, treasure->gold, " gp");
        total += treasure->gold;
    }
    key_lead(build, KEY_PARAGRAPH, "In all:");
    key_number(build, total < INT32_MAX ? (int)total : INT32_MAX,
               total < INT32_MAX ? " gp" : " gp or more");
}

static void write_fact(key_builder *build, const char *label, const char *words) {
    key_put(build, KEY_PLAIN, build->line->count ? " · " : "");
    key_put(build, KEY_BOLD, label);
    key_say(build, " %s", words);
}

void key_write_stats(key_builder *build, const monster_kind *kind) {
    const stat_block *stats = key_stats(build, kind);
    *build->section = (key_section){.kind = KEY_STAT_BLOCK,
                                    .title = kind->name,
                                    .anchor = key_monster_anchor(build->memory, kind->name)};
    key_block_start(build, KEY_FACTS);
    key_say(build, "%s · CR %s · ", stats->kind, kind->cr);
    key_number(build, kind->xp, kind->lair_xp == kind->xp ? " XP" : " XP, or ");
    if (kind->lair_xp != kind->xp)
        key_number(build, kind->lair_xp, " in its lair");
    key_block_start(build, KEY_PARAGRAPH);
    write_fact(build, "AC", stats->armor);
    write_fact(build, "HP", stats->hit_points);
    write_fact(build, "Speed", stats->speed);
    write_fact(build, "Initiative", stats->initiative);
    key_table_start(build, (const char *const[]){"Str", "Dex", "Con", "Int", "Wis", "Cha", NULL});
    for (int i = 0; i < COUNT_OF(stats->scores); i++) {
        key_cell_start(build);
        key_say(build, "%d (%+d)", stats->scores[i], stats->scores[i] / 2 - 5);
    }
    key_block_start(build, KEY_PARAGRAPH);
    VEC_EACH (const stat_line, line, stats->facts)
        write_fact(build, line->label, line->text);
    VEC_EACH (const stat_line, line, stats->features) {
        if (line->text) {
            key_lead(build, KEY_PARAGRAPH, text_format(build->memory, "%s:", line->label));
            key_put(build, KEY_PLAIN, line->text);
        } else if (!text_equal(line->label, "Traits")) {
            key_heading(build, line->label);
        }
    }
}
