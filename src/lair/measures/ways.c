// The measures of how a lair is joined up. A party's ways leave out crawlways.
#include "lair/connect/ways.h"
#include "algo/sets.h"
#include "lair/measures/survey.h"

enum { ENTRANCES_COMPARED = 8 };

static bool is_room(const survey *lair, int area) {
    return area && lair_area_by_id(lair->lair, area)->kind == AREA_ROOM;
}

/// Areas joined by ways of one gait. The outside comes after the last slot.
static sets join_areas(survey *lair, gait pace) {
    int outside = lair->lair->areas.count;
    sets joined = sets_new(lair->memory, outside + 1);
    VEC_EACH (const lair_link, link, lair->lair->links)
        if (gait_passes(pace, link))
            sets_join(joined, link->from ? index_slot(lair->index, link->from) : outside,
                      link->to ? index_slot(lair->index, link->to) : outside);
    return joined;
}

static bool is_entered(const survey *lair, sets joined, int area) {
    return !area || sets_find(joined, index_slot(lair->index, area)) ==
                        sets_find(joined, lair->lair->areas.count);
}

static reading read_reachable(survey *lair) {
    sets on_foot = join_areas(lair, GAIT_SECRET);
    reading lost = NO_OFFENCE;
    VEC_EACH (const lair_area, area, lair->lair->areas)
        reading_offend(&lost, area->kind == AREA_ROOM && !is_entered(lair, on_foot, area->id),
                       area->id);
    if (lair->boss && lost.met)
        reading_offend(&lost, !is_entered(lair, join_areas(lair, GAIT_OPEN), lair->boss->area),
                       lair->boss->area);
    return lost;
}

static reading read_loops(survey *lair) {
    way_map map = ways_of_lair(lair->memory, lair->lair);
    return reading_at_least(ways_count_loops(&map), goals_loops(lair->rooms));
}

static int list_entrances(const survey *lair, const lair_link **ways) {
    int count = 0;
    VEC_EACH (lair_link *, link, lair->index->outside.links)
        if (gait_passes(GAIT_SECRET, *link) && count < ENTRANCES_COMPARED)
            ways[count++] = *link;
    return count;
}

static reading read_entrances(survey *lair) {
    int count = 0;
    bool obvious = false;
    VEC_EACH (lair_link *, link, lair->index->outside.links) {
        count += gait_passes(GAIT_SECRET, *link);
        obvious = obvious || gait_passes(GAIT_OPEN, *link);
    }
    return (reading){.value = count, .met = count >= 2 && obvious};
}

static reading read_entrance_gap(survey *lair) {
    const lair_link *ways[ENTRANCES_COMPARED];
    int count = list_entrances(lair, ways), gap = 0;
    for (int i = 1; i < count; i++) {
        const lair_area *room = survey_from_entrance(lair, ways[i]);
        int depth = room ? lair->depth[room - lair->lair->areas.items] : SURVEY_FAR;
        gap = depth == SURVEY_FAR ? gap : int_max(gap, depth);
    }
    return count < 2 ? SKIPPED : reading_at_least(gap, ENTRANCE_SPACING);
}

static reading read_boss_depth(survey *lair) {
    int depth = lair->boss ? lair->depth[index_slot(lair->index, lair->boss->area)] : SURVEY_FAR;
    return depth == SURVEY_FAR
               ? SKIPPED
               : (reading){.value = depth, .met = depth >= BOSS_DEPTH, .area = lair->boss->area};
}

static reading read_back_depth(survey *lair) {
    const lair_link *ways[ENTRANCES_COMPARED];
    int count = lair->boss ? list_entrances(lair, ways) : 0, least = SURVEY_FAR;
    for (int i = 1; i < count; i++) {
        survey_from_entrance(lair, ways[i]);
        least = int_min(least, survey_steps(lair, lair->boss->area));
    }
    return least == SURVEY_FAR ? SKIPPED
                               : (reading){.value = least,
                                           .met = least >= ENTRANCE_SPACING,
                                           .area = lair->boss->area};
}

static reading read_routes(survey *lair) {
    if (!lair->boss)
        return SKIPPED;
    if (!lair->safe || !lair->risky)
        return (reading){.value = lair->safe || lair->risky};
    bool *on_safe = ARENA_NEW(lair->memory, bool, lair->lair->areas.count);
    int shared = danger_shared_start(lair->safe, lair->risky);
    for (int i = shared; i + 1 < lair->safe->areas.count; i++)
        on_safe[index_slot(lair->index, lair->safe->areas.items[i])] = true;
    for (int i = shared; i + 1 < lair->risky->areas.count; i++) {
        int area = lair->risky->areas.items[i];
        if (is_room(lair, area) && on_safe[index_slot(lair->index, area)])
            return (reading){.value = 1, .area = area};
    }
    return reading_at_least(shared < lair->safe->areas.count ? 2 : 1, 2);
}

static reading read_fork(survey *lair) {
    if (!lair->safe || !lair->risky)
        return SKIPPED;
    int rooms = 0, shared = danger_shared_start(lair->safe, lair->risky);
    for (int i = 0; i < shared; i++)
        rooms += is_room(lair, lair->safe->areas.items[i]);
    return reading_between(rooms, 0, 2);
}

static reading read_fork_clue(survey *lair) {
    if (!lair->safe || !lair->risky)
        return SKIPPED;
    int step = int_max(danger_shared_start(lair->safe, lair->risky) - 1, 0), clues = 0;
    for (int i = 0; i < 2; i++) {
        const lair_route *route = i ? lair->risky : lair->safe;
        clues |= facts_has_tag(index_facts(lair->index, route->areas.items[step]), "fork-clue");
    }
    return (reading){.value = clues, .met = clues, .area = lair->safe->areas.items[step]};
}

static reading read_safe_danger(survey *lair) {
    if (!lair->safe || !lair->risky)
        return SKIPPED;
    int safe = lair->safe_cost.danger, risky = lair->risky_cost.danger;
    return reading_between(risky ? survey_percent(safe, risky) : 100, 0, 60);
}

static reading read_safe_price(survey *lair) {
    if (!lair->safe || !lair->risky)
        return SKIPPED;
    int length = survey_percent(lair->safe_cost.feet, lair->risky_cost.feet);
    return (reading){
        .value = length,
        .met = length >= 130 ||
               (lair->safe_cost.obstacle && lair->safe_cost.obstacle != lair->risky_cost.obstacle)};
}

static bool is_dead_end(const survey *lair, const lair_area *area) {
    return area->kind == AREA_ROOM && survey_exits(lair, area) == 1;
}

static bool rewards(const area_facts *facts) {
    static const char *const tags[] = {"clue",        "rest",         "tinker",
                                       "true-coffin", "false-coffin", NULL};
    VEC_EACH (lair_thing *, each, facts->things) {
        const lair_thing *thing = *each;
        if (thing->type == THING_TREASURE || thing->type == THING_KEY || thing->peaceful ||
            (thing->tag && text_find_word(tags, thing->tag) >= 0))
            return true;
    }
    return false;
}

static reading read_dead_ends(survey *lair) {
    int count = 0;
    VEC_EACH (const lair_area, area, lair->lair->areas)
        count += is_dead_end(lair, area);
    return (reading){.value = survey_percent(count, lair->rooms), .met = count * 4 <= lair->rooms};
}

static reading read_barren_ends(survey *lair) {
    reading barren = NO_OFFENCE;
    VEC_EACH (const lair_area, area, lair->lair->areas)
        reading_offend(&barren, is_dead_end(lair, area) && !rewards(survey_facts(lair, area)),
                       area->id);
    return barren;
}

static reading read_locks(survey *lair) {
    const bool *reached = index_reach(lair->index, lair->memory, true);
    reading stuck = NO_OFFENCE;
    VEC_EACH (const lair_link, link, lair->lair->links) {
        const lair_thing *key =
            link->type == LINK_LOCKED ? lair_thing_by_id(lair->lair, link->key) : NULL;
        if (key)
            reading_offend(&stuck, !reached[index_slot(lair->index, key->area)], key->area);
    }
    return stuck;
}

// The door at the other end, if this one opens on a passage that is secret at both of its two.
static const lair_link *secret_twin(const survey *lair, const lair_link *link) {
    int passage = is_room(lair, link->from) ? link->to : link->from;
    const area_facts *facts = index_facts(lair->index, passage);
    if (is_room(lair, passage) || facts->links.count != 2)
        return NULL;
    const lair_link *other = facts->links.items[facts->links.items[0] == link];
    return link_is_secret(other) && other->from && other->to ? other : NULL;
}

// A way between two rooms has two ends, whether or not a passage lies between them.
static reading read_secrets(survey *lair) {
    int secrets = 0, ends = 0;
    VEC_EACH (const lair_link, link, lair->lair->links)
        if (link->from && link->to && gait_passes(GAIT_SECRET, link)) {
            const lair_link *twin = link_is_secret(link) ? secret_twin(lair, link) : NULL;
            secrets += link_is_secret(link) && (!twin || twin > link);
            ends += is_room(lair, link->from) + is_room(lair, link->to);
        }
    return reading_between(survey_percent(2 * secrets, ends), LEAST_SECRET_PERCENT,
                           MOST_SECRET_PERCENT);
}

static bool saves_rooms(survey *lair, const lair_link *link) {
    int start = is_room(lair, link->from) ? link->from : link->to;
    room_search near = {.pace = GAIT_OPEN, .limit = is_room(lair, start) ? 2 : 3};
    const lair_link *twin = secret_twin(lair, link);
    int end = link_other_end(link, start);
    return survey_search(lair, start, near) &&
           survey_steps(lair, twin ? link_other_end(twin, end) : end) == SURVEY_FAR;
}

static reading read_idle_secrets(survey *lair) {
    const ucr_lair *whole = lair->lair;
    sets open = join_areas(lair, GAIT_OPEN), beyond = sets_new(lair->memory, whole->areas.count);
    VEC_EACH (const lair_link, link, whole->links)
        if (gait_passes(GAIT_SECRET, link) && !is_entered(lair, open, link->from) &&
            !is_entered(lair, open, link->to))
            sets_join(beyond, index_slot(lair->index, link->from),
                      index_slot(lair->index, link->to));
    bool *rich = ARENA_NEW(lair->memory, bool, whole->areas.count);
    for (int slot = 0; slot < whole->areas.count; slot++)
        if (rewards(&lair->index->areas[slot]))
            rich[sets_find(beyond, slot)] = true;
    reading idle = NO_OFFENCE;
    VEC_EACH (const lair_link, link, whole->links) {
        if (!link_is_secret(link) || !link->from || !link->to)
            continue;
        int far = is_entered(lair, open, link->to) ? link->from : link->to;
        bool pays = rich[sets_find(beyond, index_slot(lair->index, far))];
        reading_offend(&idle,
                       is_entered(lair, open, far) || secret_twin(lair, link)
                           ? !saves_rooms(lair, link)
                           : !pays,
                       far);
    }
    return idle;
}

const measure_rule measures_of_ways[] = {
    {"unreachable", "Rooms out of reach",
     "every room can be walked to, and the boss without a secret door", "", true, read_reachable},
    {"lost-keys", "Keys out of reach", "every key can be fetched before its lock", "", true,
     read_locks},
    {"loops", "Loops", "2 or more through 4 rooms or more, and 1 for every 6 rooms", "", false,
     read_loops},
    {"entrances", "Entrances", "2 or more, one of them obvious", "", false, read_entrances},
    {"entrance-gap", "Between entrances", "3 rooms or more", " rooms", false, read_entrance_gap},
    {"routes", "Separate routes", "2 routes to the boss that share no room once they part", "",
     false, read_routes},
    {"fork", "Before the fork", "the routes part within 2 rooms", " rooms", false, read_fork},
    {"fork-clue", "Clues at the fork", "a sign of which way is which", "", false, read_fork_clue},
    {"safe-danger", "Safe route's danger", "at most 60% of the dangerous route's", "%", false,
     read_safe_danger},
    {"safe-length", "Safe route's length",
     "130% of the dangerous route's, or a lock, secret or crawlway on the way", "%", false,
     read_safe_price},
    {"boss-depth", "Boss depth", "4 rooms or more from the main entrance", " rooms", false,
     read_boss_depth},
    {"back-depth", "Boss depth by other ways", "3 rooms or more from any other entrance", " rooms",
     false, read_back_depth},
    {"dead-ends", "Dead ends", "at most 25% of rooms", "%", false, read_dead_ends},
    {"barren-ends", "Barren dead ends", "each holds loot, a clue, a person or a place to rest", "",
     false, read_barren_ends},
    {"secrets", "Secret doors", "5% to 15% of the ways between rooms", "%", false, read_secrets},
    {"idle-secrets", "Pointless secret doors", "each leads to a reward or saves 2 rooms", "", false,
     read_idle_secrets},
    {0},
};
