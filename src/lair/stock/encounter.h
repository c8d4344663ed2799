// Picks the creatures of one fight.
#ifndef LAIR_STOCK_ENCOUNTER_H
#define LAIR_STOCK_ENCOUNTER_H

#include "base/rng.h"
#include "lair/goals.h"
#include "lair/theme.h"

typedef struct encounter_rules {
    monster_vec pool; ///< The first is the rank and file.
    int least_xp, most_xp;
    int strongest; ///< No creature should be worth more, though one may be if it must.
    int kinds;     ///< How many stat blocks it may use.
    int count;     ///< Exactly so many creatures, whatever they cost; or SETTING_AUTO.
    int most_creatures, most_cells, widest;
} encounter_rules;

typedef struct encounter {
    struct {
        const monster_kind *kind;
        int count;
    } groups[STAT_BLOCK_LIMIT];
    int xp, creatures, cells;
} encounter;

/// The best of a fixed number of tries. It may fall short of `least_xp`, or be empty.
encounter encounter_build(const encounter_rules *rules, rng *random);

#endif
