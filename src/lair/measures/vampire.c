// The measures of a vampire's home: its coffin, the hunt for it, and its weaknesses.
#include "algo/sets.h"
#include "lair/measures/survey.h"

static const lair_area *tomb_of(const survey *lair) {
    const lair_thing *coffin = facts_tagged(lair->lair, "true-coffin");
    return coffin ? lair_area_by_id(lair->lair, coffin->area) : NULL;
}

static bool can_be_sunlit(const survey *lair, const lair_area *area) {
    const area_facts *facts = survey_facts(lair, area);
    VEC_EACH (lair_link *, link, facts->links)
        if ((*link)->type == LINK_WINDOW)
            return true;
    return !area->ceiling || facts_has_tag(facts, "sunlight");
}

static reading read_coffin(survey *lair) {
    const lair_area *tomb = tomb_of(lair);
    if (!tomb)
        return (reading){.skipped = !lair->boss};
    survey_search(lair, tomb->id, (room_search){.pace = GAIT_SECRET});
    int least = SURVEY_FAR;
    VEC_EACH (lair_link *, link, lair->index->outside.links)
        if (gait_passes(GAIT_SECRET, *link))
            least = int_min(least, survey_steps(lair, link_other_end(*link, 0)));
    bool apart = !lair->boss || lair->boss->area != tomb->id;
    bool deep = least != SURVEY_FAR && (least >= TOMB_DEPTH || lair->rooms < GOOD_LAIR_ROOMS);
    return (reading){.value = least == SURVEY_FAR ? 0 : least,
                     .met = deep && apart && !can_be_sunlit(lair, tomb),
                     .area = tomb->id};
}

/// Mist stays out of the open air, and out of a passage that water fills from end to end.
static bool stops_mist(const survey *lair, int area) {
    const lair_area *place = lair_area_by_id(lair->lair, area);
    if (!place || !place->ceiling)
        return true;
    VEC_EACH (lair_terrain *, terrain, survey_facts(lair, place)->terrain)
        if ((*terrain)->type <= TERRAIN_STREAM && place->kind == AREA_PASSAGE &&
            runs_cell_count(&(*terrain)->cells) == survey_facts(lair, place)->cell_count)
            return true;
    return false;
}

// Air goes through every link, and from any vent to any other.
static reading read_mist(survey *lair) {
    const lair_area *tomb = tomb_of(lair);
    if (!tomb || !lair->boss)
        return SKIPPED;
    int flue = lair->lair->areas.count;
    sets air = sets_new(lair->memory, flue + 1);
    VEC_EACH (const lair_link, link, lair->lair->links)
        if (!stops_mist(lair, link->from) && !stops_mist(lair, link->to))
            sets_join(air, index_slot(lair->index, link->from), index_slot(lair->index, link->to));
    VEC_EACH (const lair_thing, thing, lair->lair->things)
        if (text_equal(thing->art, "vent-grate"))
            sets_join(air, flue, index_slot(lair->index, thing->area));
    bool joined = sets_find(air, index_slot(lair->index, tomb->id)) ==
                  sets_find(air, index_slot(lair->index, lair->boss->area));
    return (reading){.value = joined, .met = joined, .area = tomb->id};
}

static int count_tagged(const survey *lair, const char *tag) {
    int count = 0;
    VEC_EACH (const lair_thing, thing, lair->lair->things)
        count += thing_has_tag(thing, tag);
    return count;
}

static reading read_false_coffins(survey *lair) {
    return tomb_of(lair) ? reading_at_least(count_tagged(lair, "false-coffin"), 1) : SKIPPED;
}

static reading read_clues(survey *lair) {
    const lair_area *tomb = tomb_of(lair);
    if (!tomb)
        return SKIPPED;
    const bool *open = index_reach(lair->index, lair->memory, false);
    int rooms = 0;
    for (int slot = 0; slot < lair->lair->areas.count; slot++)
        rooms += open[slot] && &lair->lair->areas.items[slot] != tomb &&
                 facts_has_tag(&lair->index->areas[slot], "clue");
    return reading_at_least(rooms, 3);
}

static reading read_spawn(survey *lair) {
    int spawn = 0;
    VEC_EACH (const lair_thing, thing, lair->lair->things)
        spawn += thing->type == THING_MONSTER && text_same_word(thing->name, "Vampire Spawn");
    return reading_between(int_max(spawn - count_tagged(lair, "spawn-coffin"), 0), 0, 0);
}

static bool is_beside_a_fight(survey *lair, const lair_area *area) {
    survey_search(lair, area->id, (room_search){.pace = GAIT_OPEN, .limit = 1});
    VEC_EACH (const int, slot, lair->visited)
        if (lair->xp[*slot])
            return true;
    return false;
}

static reading read_weaknesses(survey *lair) {
    bool sun = false, water = false;
    VEC_EACH (const lair_area, area, lair->lair->areas) {
        sun = sun || (can_be_sunlit(lair, area) && is_beside_a_fight(lair, area));
        water = water || (facts_has_terrain(survey_facts(lair, area), TERRAIN_STREAM) &&
                          is_beside_a_fight(lair, area));
    }
    return reading_at_least(sun + water, 2);
}

static reading read_servants(survey *lair) {
    bool guards = false;
    VEC_EACH (const lair_thing, thing, lair->lair->things) {
        const monster_kind *kind =
            !guards && thing_is_foe(thing) ? bestiary_find(lair->monsters, thing->name) : NULL;
        guards =
            guards ||
            (kind && (text_equal(kind->type, "Humanoid") || text_equal(kind->name, "Werewolf")));
    }
    bool beds = survey_purpose(lair, "servants") || survey_purpose(lair, "barracks");
    bool food = survey_purpose(lair, "kitchen") || survey_purpose(lair, "pantry");
    return reading_at_least(guards + beds + food + (survey_purpose(lair, "postern") != NULL), 4);
}

const measure_rule measures_of_vampire[] = {
    {"coffin", "Depth of the true coffin",
     "3 rooms from any entrance, on foot, out of the sun and not with the boss", " rooms", true,
     read_coffin},
    {"mist", "Air paths to the coffin", "one from the boss, past no open sky or water seal", "",
     true, read_mist},
    {"false-coffins", "False coffins", "1 or more", "", false, read_false_coffins},
    {"clues", "Clues to the coffin", "3 in different rooms, none behind a secret door", "", false,
     read_clues},
    {"homeless-spawn", "Spawn without coffins", "none", "", false, read_spawn},
    {"weaknesses", "Weaknesses", "sunlight to let in and running water, each beside a fight",
     " of 2", false, read_weaknesses},
    {"servants", "Living servants", "guards by day, with beds, food and a postern", " of 4", false,
     read_servants},
    {0},
};
