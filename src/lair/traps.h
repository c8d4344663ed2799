// The eight traps of SRD 5.2.1, and four made of cheap gear, with their numbers for each tier.
#ifndef LAIR_TRAPS_H
#define LAIR_TRAPS_H

#include <stdbool.h>

enum { TRAP_TIERS = 4 };

typedef enum trap_severity { TRAP_UNSUITED, TRAP_NUISANCE, TRAP_DEADLY } trap_severity;

/// What sets a trap off. A lock's trap belongs on a chest or a door; the rest lie on the floor.
typedef enum trap_trigger {
    TRIGGER_WIRE,
    TRIGGER_PLATE,
    TRIGGER_LID,
    TRIGGER_LOCK,
    TRIGGER_STEP,
} trap_trigger;

typedef struct trap_tier {
    trap_severity severity;
    int depth;          ///< A pit's, in feet; otherwise 0.
    const char *effect; ///< Save, DC and damage. Given for an unsuited tier too.
} trap_tier;

typedef struct trap_kind {
    const char *name;
    trap_trigger trigger;
    const char *trigger_text, *find, *disarm; ///< Clauses for the key.
    trap_tier tiers[TRAP_TIERS];
} trap_kind;

/// Ended by a NULL name.
extern const trap_kind trap_kinds[];

/// In any letter case. NULL if there is none.
const trap_kind *trap_find(const char *name);

/// The tiers are levels 1 to 4, 5 to 10, 11 to 16, and 17 to 20.
const trap_tier *trap_numbers(const trap_kind *kind, int level);
bool trap_suits(const trap_kind *kind, int level);

/// The SRD gives traps no XP. This score weighs one against monsters when routes are compared:
/// a deadly trap is one character's low budget, and a nuisance, or a NULL kind, a third of that.
int trap_danger(const trap_kind *kind, int level);

#endif
