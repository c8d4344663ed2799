// Each try takes a leader, perhaps a second kind, and the rank and file to fill up. Tries that
// land within the budget beat those that do not; among them, a mixed band beats a lone brute.
#include "lair/stock/encounter.h"

enum { TRIES = 40, GOOD_TRIES = 3 };

static const monster_kind *cheapest(const encounter_rules *rules) {
    const monster_kind *best = rules->pool.items[0];
    VEC_EACH (const monster_kind *, kind, rules->pool)
        if ((*kind)->side < best->side || ((*kind)->side == best->side && (*kind)->xp < best->xp))
            best = *kind;
    return best;
}

static void add(encounter *band, int slot, const monster_kind *kind, int count) {
    for (int i = 0; i < slot; i++)
        slot = band->groups[i].kind == kind || !band->groups[i].count ? i : slot;
    if (!count)
        return;
    band->groups[slot].kind = kind;
    band->groups[slot].count += count;
    band->xp += count * kind->xp;
    band->creatures += count;
    band->cells += count * kind->side * kind->side;
}

// How many of a kind the band can still take. With a fixed count, each takes the place of a filler.
static int room_for(const encounter_rules *rules, const encounter *band, const monster_kind *kind,
                    const monster_kind *filler) {
    bool fixed = rules->count != SETTING_AUTO;
    int places = (fixed ? rules->count : rules->most_creatures) - band->creatures;
    int reserved = fixed ? places : 0, cells = kind->side * kind->side - fixed,
        xp = kind->xp - (fixed ? filler->xp : 0);
    int by_xp = xp > 0 ? (rules->most_xp - band->xp - reserved * filler->xp) / xp : places;
    int by_floor = cells ? (rules->most_cells - band->cells - reserved) / cells : places;
    return kind->side > rules->widest ? 0 : int_max(int_min(places, int_min(by_xp, by_floor)), 0);
}

// Favours kinds that could, by themselves, make up much of what is missing.
static const monster_kind *pick(const encounter_rules *rules, const encounter *band,
                                const monster_kind *filler, bool strict, rng *random) {
    const monster_kind *chosen = NULL;
    int total = 0, missing = int_max(rules->least_xp - band->xp, 1);
    VEC_EACH (const monster_kind *, kind, rules->pool) {
        int most =
            strict && (*kind)->xp > rules->strongest ? 0 : room_for(rules, band, *kind, filler);
        int reach = most ? (int)((int64_t)most * (*kind)->xp * 4 / missing) : 0;
        int weight = most ? 1 + 3 * int_min(reach, 3) * int_min(reach, 3) : 0;
        total += weight;
        if (weight && rng_below(random, total) < weight)
            chosen = *kind;
    }
    return chosen;
}

static encounter try_band(const encounter_rules *rules, const monster_kind *filler, bool strict,
                          rng *random) {
    encounter band = {0};
    bool fixed = rules->count != SETTING_AUTO;
    // Strict tries begin with the rank and file, so that a warren's den has kobolds in it.
    int first = strict && !fixed && rules->kinds > 1 && rules->most_creatures > 2 &&
                room_for(rules, &band, rules->pool.items[0], filler) > 1;
    add(&band, 0, rules->pool.items[0], 2 * first);
    for (int slot = first; slot < rules->kinds - fixed; slot++) {
        bool last = slot == rules->kinds - fixed - 1,
             enough = band.xp >= rules->least_xp && band.creatures;
        const monster_kind *kind =
            enough && !fixed ? rules->pool.items[0] : pick(rules, &band, filler, strict, random);
        int most = kind ? room_for(rules, &band, kind, filler) : 0;
        if (most)
            add(&band, slot, kind, last || enough ? most : rng_range(random, (most + 1) / 2, most));
    }
    if (fixed)
        add(&band, rules->kinds - 1, filler, rules->count - band.creatures);
    return band;
}

static int64_t merit(const encounter_rules *rules, const encounter *band) {
    if (band->xp < rules->least_xp || !band->creatures)
        return (int64_t)band->xp - rules->least_xp - 1;
    int score = int_min(band->creatures, 5);
    for (int i = 0; i < STAT_BLOCK_LIMIT; i++)
        if (band->groups[i].count)
            score += 2 + 4 * (band->groups[i].kind == rules->pool.items[0]) -
                     8 * (band->groups[i].kind->xp > rules->strongest);
    return score + 100;
}

encounter encounter_build(const encounter_rules *rules, rng *random) {
    const monster_kind *lowest = cheapest(rules), *rank = rules->pool.items[0];
    bool rank_will_do = rank->side == 1 && (int64_t)rank->xp * rules->count <= rules->most_xp;
    encounter best = {0};
    int64_t best_merit = INT64_MIN;
    for (int try = 0, good = 0; try < TRIES && good < GOOD_TRIES; try++) {
        encounter band = try_band(rules, rank_will_do ? rank : lowest, try < TRIES / 2, random);
        int64_t score = merit(rules, &band);
        good += score >= 0;
        if (score > best_merit) {
            best_merit = score;
            best = band;
        }
    }
    return best;
}
