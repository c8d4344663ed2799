// The measures of what a lair holds: fights, traps, treasure and words.
#include "base/sort.h"
#include "lair/key/pen.h"
#include "lair/key/words.h"
#include "lair/measures/survey.h"
#include "lair/traps.h"

static int xp_of(const survey *lair, const lair_area *area) {
    return lair->xp[area - lair->lair->areas.items];
}

static int budget_of(const survey *lair, fight_grade grade) {
    return bestiary_budget(lair->lair->level, lair->lair->party, grade);
}

/// The share of rooms that hold foes, traps, or (asked for neither) none of the two.
static int share_of_rooms(const survey *lair, bool foes, bool traps) {
    int count = 0;
    VEC_EACH (const lair_area, area, lair->lair->areas) {
        const area_facts *facts = survey_facts(lair, area);
        bool fight = facts_has_foes(facts), trap = facts_has_type(facts, THING_TRAP);
        count += area->kind == AREA_ROOM && (foes ? fight : traps ? trap : !fight && !trap);
    }
    return survey_percent(count, lair->rooms);
}

static reading read_fights(survey *lair) {
    return reading_between(share_of_rooms(lair, true, false), 30, 45);
}

static reading read_traps(survey *lair) {
    return reading_between(share_of_rooms(lair, false, true), 10, 20);
}

static reading read_quiet(survey *lair) {
    return reading_at_least(share_of_rooms(lair, false, false), 25);
}

static reading read_over_budget(survey *lair) {
    reading over = NO_OFFENCE;
    VEC_EACH (const lair_area, area, lair->lair->areas)
        reading_offend(&over,
                       area->grade != GRADE_OVER &&
                           xp_of(lair, area) >
                               budget_of(lair, area->grade ? area->grade : GRADE_HIGH),
                       area->id);
    return over;
}

static bool is_set_piece(const survey *lair, const lair_area *area) {
    return area->grade >= GRADE_LOW && xp_of(lair, area);
}

static reading read_underspent(survey *lair) {
    reading thin = NO_OFFENCE;
    VEC_EACH (const lair_area, area, lair->lair->areas)
        if (is_set_piece(lair, area))
            reading_offend(&thin,
                           xp_of(lair, area) <
                               (budget_of(lair, area->grade) * SET_PIECE_PERCENT + 99) / 100,
                           area->id);
    return thin;
}

static reading read_stat_blocks(survey *lair) {
    enum { COUNTED = 16 };
    reading most = NO_OFFENCE;
    VEC_EACH (const lair_area, area, lair->lair->areas) {
        const char *names[COUNTED + 1] = {0};
        int count = 0;
        VEC_EACH (lair_thing *, thing, survey_facts(lair, area)->things)
            if (thing_is_foe(*thing) && count < COUNTED &&
                text_find_word(names, (*thing)->name) < 0)
                names[count++] = (*thing)->name;
        if (count > most.value)
            most = (reading){.value = count, .met = count <= STAT_BLOCK_LIMIT, .area = area->id};
    }
    return most;
}

static reading read_joined(survey *lair) {
    reading worst = NO_OFFENCE;
    VEC_EACH (const lair_area, area, lair->lair->areas) {
        int64_t xp = xp_of(lair, area);
        int_vec neighbours = xp ? danger_neighbours(lair->walk, area) : (int_vec){0};
        VEC_EACH (const int, other, neighbours)
            xp += lair->xp[index_slot(lair->index, *other)];
        int share = survey_percent(xp, budget_of(lair, GRADE_HIGH));
        if (share > worst.value)
            worst = (reading){.value = share, .met = true};
    }
    return worst;
}

// The party does not follow ambushers into their nooks, so only rooms count.
static reading read_cramped(survey *lair) {
    reading cramped = NO_OFFENCE;
    VEC_EACH (const lair_area, area, lair->lair->areas) {
        const area_facts *facts = survey_facts(lair, area);
        int64_t floor = facts->cell_count, bodies = 0;
        VEC_EACH (lair_thing *, thing, facts->things) {
            int cells = (*thing)->box.w * (*thing)->box.h;
            floor -= thing_is_cover(*thing) ? cells : 0;
            bodies += thing_is_foe(*thing) ? cells : 0;
        }
        reading_offend(&cramped,
                       area->kind == AREA_ROOM && bodies &&
                           floor < FLOOR_PER_BODY * (bodies + lair->lair->party),
                       area->id);
    }
    return cramped;
}

/// How many of cover, height, a hazard and something to use.
static int count_advantages(const area_facts *facts) {
    static const char *const usable[] = {
        "lever",   "winch",       "gong",      "bell",   "shutter",   "cauldron",
        "cookpot", "cart",        "mine-cart", "barrel", "cask",      "cage",
        "chains",  "weapon-rack", "banner",    "rug",    "round-rug", NULL};
    bool cover = false, height = false, hazard = false, use = false;
    VEC_EACH (lair_thing *, each, facts->things) {
        const lair_thing *thing = *each;
        cover = cover || thing_is_cover(thing);
        hazard =
            hazard || thing->type == THING_TRAP || (thing->bright && !thing->flat); // Open fire.
        use = use || thing_has_tag(thing, "tinker") ||
              (thing->art && text_find_word(usable, thing->art) >= 0);
    }
    VEC_EACH (lair_terrain *, terrain, facts->terrain) {
        height = height || (*terrain)->type == TERRAIN_LEDGE;
        hazard = hazard || (*terrain)->type <= TERRAIN_LAVA;
    }
    VEC_EACH (lair_link *, link, facts->links)
        height = height || ((*link)->type == LINK_STAIRS && !(*link)->hidden);
    return cover + height + hazard + use;
}

static reading read_flat_fights(survey *lair) {
    reading flat = NO_OFFENCE;
    VEC_EACH (const lair_area, area, lair->lair->areas)
        if (is_set_piece(lair, area))
            reading_offend(&flat,
                           survey_exits(lair, area) < 2 ||
                               count_advantages(survey_facts(lair, area)) < 2,
                           area->id);
    return flat;
}

static reading read_pastimes(survey *lair) {
    static const char *const tags[] = {"talk", "quarrel", "tinker", "rest"};
    int count = 0;
    for (int i = 0; i < COUNT_OF(tags); i++)
        count += facts_tagged(lair->lair, tags[i]) != NULL;
    return reading_at_least(count, COUNT_OF(tags));
}

static reading read_unfair_traps(survey *lair) {
    reading unfair = NO_OFFENCE;
    VEC_EACH (const lair_thing, thing, lair->lair->things) {
        const trap_kind *kind = thing->type == THING_TRAP ? trap_find(thing->name) : NULL;
        reading_offend(&unfair,
                       thing->type == THING_TRAP && (!kind || !trap_suits(kind, lair->lair->level)),
                       thing->area);
    }
    return unfair;
}

static reading read_free_treasure(survey *lair) {
    reading loose = NO_OFFENCE;
    VEC_EACH (const lair_area, area, lair->lair->areas) {
        const area_facts *facts = survey_facts(lair, area);
        bool kept = facts_has_type(facts, THING_MONSTER) || facts_has_type(facts, THING_TRAP);
        VEC_EACH (lair_thing *, thing, facts->things)
            reading_offend(&loose, (*thing)->type == THING_TREASURE && !kept && !(*thing)->hidden,
                           area->id);
    }
    return loose;
}

static reading read_boss_share(survey *lair) {
    int64_t all = 0, hoarded = 0;
    VEC_EACH (const lair_area, area, lair->lair->areas) {
        int64_t gold = 0;
        bool boss = false;
        VEC_EACH (lair_thing *, thing, survey_facts(lair, area)->things) {
            gold += (*thing)->type == THING_TREASURE ? (*thing)->gold : 0;
            boss = boss || (*thing)->boss;
        }
        all += gold;
        hoarded += boss ? gold : 0;
    }
    return lair->boss && all ? reading_between(survey_percent(hoarded, all), 50, 70) : SKIPPED;
}

/// Before the words pass, or in a bare import, there is no prose to judge.
static bool is_written(const ucr_lair *lair) {
    VEC_EACH (const lair_note, note, lair->notes)
        if (text_equal(note->topic, "situation"))
            return true;
    return false;
}

static reading read_unclued(survey *lair) {
    reading bare = NO_OFFENCE;
    VEC_EACH (const lair_thing, thing, lair->lair->things)
        reading_offend(&bare, thing->type == THING_TRAP && !thing->note, thing->area);
    VEC_EACH (const lair_link, link, lair->lair->links)
        reading_offend(&bare, (link_is_secret(link) || link->type == LINK_LOCKED) && !link->note,
                       link->from ? link->from : link->to);
    return is_written(lair->lair) ? bare : SKIPPED;
}

static void add_sentences(survey *lair, int_vec *hashes, const char *prose) {
    while (prose && *prose) {
        size_t length = pen_sentence_length(prose);
        VEC_PUSH(lair->memory, *hashes, (int)(pen_sentence_hash(prose, length) >> 1));
        prose += length + (prose[length] == ' ');
    }
}

static reading read_repeats(survey *lair) {
    const ucr_lair *whole = lair->lair;
    if (!is_written(whole) || words_entry_count(whole) > WORDS_FRESH_ENTRIES)
        return SKIPPED;
    int_vec hashes = {0};
    VEC_EACH (const lair_note, note, whole->notes)
        add_sentences(lair, &hashes, note->text);
    VEC_EACH (const lair_area, area, whole->areas)
        VEC_EACH (const lair_note, note, area->notes)
            add_sentences(lair, &hashes, note->text);
    VEC_EACH (const lair_thing, thing, whole->things)
        add_sentences(lair, &hashes, thing->note);
    VEC_EACH (const lair_link, link, whole->links)
        add_sentences(lair, &hashes, link->note);
    const int *order = sort_order(lair->memory, hashes.items, hashes.count);
    reading repeats = NO_OFFENCE;
    for (int i = 1; i < hashes.count; i++)
        reading_offend(&repeats, hashes.items[order[i]] == hashes.items[order[i - 1]], 0);
    return repeats;
}

const measure_rule measures_of_contents[] = {
    {"fights", "Rooms with foes", "30% to 45%", "%", false, read_fights},
    {"traps", "Rooms with traps", "10% to 20%", "%", false, read_traps},
    {"quiet", "Quiet rooms", "25% or more", "%", false, read_quiet},
    {"over-budget", "Fights over budget", "no fight holds more XP than its stated budget", "", true,
     read_over_budget},
    {"underspent", "Thin set pieces", "each spends 80% of its budget", "", false, read_underspent},
    {"stat-blocks", "Most stat blocks in a fight", "3 at most", "", true, read_stat_blocks},
    {"joined", "Worst fight with neighbours",
     "none: it reports the XP of all who can come in 3 rounds, against the high budget", "%", false,
     read_joined},
    {"cramped", "Cramped fights", "free floor of 3 times the space of all who fight", "", true,
     read_cramped},
    {"flat-fights", "Flat set pieces",
     "each has 2 exits, and 2 of cover, height, a hazard and something to use", "", false,
     read_flat_fights},
    {"pastimes", "More than combat",
     "someone to talk to, a quarrel, something to tinker with and a place to rest", " of 4", false,
     read_pastimes},
    {"unfair-traps", "Unfair traps", "each has numbers for the party's tier", "", false,
     read_unfair_traps},
    {"unclued", "Missing clues", "each trap and secret has a clue, and each lock a second solution",
     "", false, read_unclued},
    {"free-treasure", "Unguarded treasure", "all of it is owned, hidden or trapped", "", false,
     read_free_treasure},
    {"boss-share", "Treasure with the boss", "50% to 70% by value", "%", false, read_boss_share},
    {"repeats", "Repeated sentences", "none", "", false, read_repeats},
    {0},
};
