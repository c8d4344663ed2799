// The 330 monsters of SRD 5.2.1, as far as stocking needs them, and the budgets of fights.
// Their stat blocks are apart, in lair/bestiary_stats.h.
#ifndef LAIR_BESTIARY_H
#define LAIR_BESTIARY_H

#include "lair/index.h"

enum { BESTIARY_MAX_LEVEL = 20 };

typedef struct monster_kind {
    const char *name, *plural;
    const char *size;       ///< "Tiny" to "Gargantuan".
    const char *type;       ///< "Undead".
    const char *cr;         ///< "1/8", "13".
    const char *foundry_id; ///< Its actor in Foundry's `dnd5e.actors24` compendium; or NULL.
    int side;               ///< Of its token, in cells.
    int xp;
    int lair_xp; ///< In its own lair. The same as `xp` for most.
} monster_kind;

typedef struct bestiary {
    const monster_kind *kinds; ///< In order of name.
    int count;
    const int16_t *slots; ///< A hash table over the names.
} bestiary;

/// Takes some tens of microseconds. The result is read-only, so threads may share it.
const bestiary *bestiary_load(arena *memory);

/// In any letter case. NULL if the SRD has no such monster.
const monster_kind *bestiary_find(const bestiary *book, const char *name);

/// The most XP that a fight of this grade may hold. A skirmish gets half of the low budget,
/// GRADE_OVER the high one, and GRADE_NONE nothing.
int bestiary_budget(int level, int party, fight_grade grade);

/// The lowest grade whose budget covers `xp`.
fight_grade bestiary_rating(int level, int party, int xp);

/// What a thing adds to a fight: 0 unless it is a hostile SRD monster. A boss is in its lair.
int bestiary_thing_xp(const bestiary *book, const lair_thing *thing);
int bestiary_area_xp(const bestiary *book, const area_facts *area);
/// The real rating of what an area holds now, for the lair's party.
fight_grade bestiary_area_rating(const bestiary *book, const lair_index *index, int area);

#endif
