#include "lair/measures.h"

#include "lair/measures/survey.h"

static const measure_rule *const tables[] = {measures_of_ways, measures_of_contents,
                                             measures_of_warren, measures_of_castle,
                                             measures_of_vampire};

static survey start(arena *memory, const lair_index *index, const bestiary *monsters) {
    const ucr_lair *lair = index->lair;
    survey made = {.memory = memory,
                   .lair = lair,
                   .index = index,
                   .monsters = monsters,
                   .walk = walker_new(memory, index),
                   .boss = facts_boss(lair),
                   .main_entrance = facts_main_entrance(index),
                   .safe = danger_find_route(lair, true),
                   .risky = danger_find_route(lair, false),
                   .xp = ARENA_NEW(memory, int, lair->areas.count),
                   .steps = ARENA_NEW(memory, int, lair->areas.count)};
    for (int slot = 0; slot < lair->areas.count; slot++) {
        made.rooms += lair->areas.items[slot].kind == AREA_ROOM;
        made.xp[slot] = bestiary_area_xp(monsters, &index->areas[slot]);
        made.steps[slot] = SURVEY_FAR;
    }
    if (made.main_entrance)
        survey_from_entrance(&made, made.main_entrance);
    made.depth = arena_copy(memory, made.steps, (size_t)lair->areas.count, sizeof *made.steps);
    if (made.safe && made.risky) {
        made.safe_cost = danger_of_route(made.walk, monsters, made.safe);
        made.risky_cost = danger_of_route(made.walk, monsters, made.risky);
    }
    return made;
}

static bool applies(const measure_rule *table, const ucr_lair *lair) {
    if (table == measures_of_warren)
        return text_equal(lair->theme, "kobold");
    if (table == measures_of_vampire)
        return text_equal(lair->theme, "vampire") || facts_tagged(lair, "true-coffin");
    bool building = false;
    VEC_EACH (const lair_floor, floor, lair->floors)
        building = building || floor->building;
    return building || table != measures_of_castle;
}

// Nothing is promised of a very small lair, or of rooms that someone else drew.
static bool is_promised(const survey *lair) {
    return lair->rooms >= GOOD_LAIR_ROOMS && !value_get(lair->lair->settings, LAIR_PLAN_GIVEN);
}

measure_vec measures_take(arena *memory, const lair_index *index, const bestiary *monsters) {
    survey lair = start(memory, index, monsters);
    measure_vec taken = {0};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        if (!applies(tables[i], index->lair))
            continue;
        for (const measure_rule *rule = tables[i]; rule->id; rule++) {
            reading read = rule->read(&lair);
            if (!read.skipped)
                VEC_PUSH(memory, taken,
                         (measure){rule->id, rule->label, rule->goal, rule->unit, read.value,
                                   read.met, rule->hard && is_promised(&lair),
                                   read.met ? 0 : read.area});
        }
    }
    return taken;
}

const measure *measures_find(const measure_vec *measures, const char *id) {
    VEC_EACH (const measure, each, *measures)
        if (text_same_word(each->id, id))
            return each;
    return NULL;
}

const char *const *measures_ids(arena *memory) {
    VEC(const char *) ids = {0};
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const measure_rule *rule = tables[i]; rule->id; rule++)
            VEC_PUSH(memory, ids, rule->id);
    VEC_PUSH(memory, ids, NULL);
    return ids.items;
}
