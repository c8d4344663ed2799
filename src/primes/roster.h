// The players of a device or a class. A player's history is a set of sittings.
// Each running copy of the game writes only sittings of its own, so two copies never overwrite
// each other, and a sitting that is imported twice counts once.
#ifndef PRIMES_ROSTER_H
#define PRIMES_ROSTER_H

#include <stdint.h>

#include "primes/names.h"
#include "primes/progress.h"

enum { PRIMES_SITTING_LIMIT = 200000 };

typedef struct primes_sitting {
    uint64_t id, player;
    char name[PRIMES_NAME_SIZE];
    int order;    ///< Above that of each sitting of the player that was known when it began.
    int revision; ///< Rises with each save.
    int pace;
    primes_progress progress;
} primes_sitting;

typedef struct primes_player {
    uint64_t id;
    const char *name;
    const char *label; ///< The name, followed by "(2)" for a namesake.
    int last_order, pace;
    primes_progress progress;
} primes_player;

typedef struct primes_roster {
    arena memory;
    VEC(primes_sitting) sittings;
    VEC(primes_player) players; ///< By name. Both lists are in order after primes_roster_settle.
} primes_roster;

/// Copies a sitting in.
void primes_roster_add(primes_roster *roster, const primes_sitting *sitting);
/// Keeps the newest revision of each sitting, and adds them up into players.
void primes_roster_settle(primes_roster *roster);
/// Both give NULL if there is none. Names match in any letter case.
const primes_player *primes_roster_player(const primes_roster *roster, uint64_t id);
const primes_player *primes_roster_named(const primes_roster *roster, const char *name);
const primes_sitting *primes_roster_sitting(const primes_roster *roster, uint64_t player,
                                            uint64_t id);
void primes_roster_free(primes_roster *roster);

#endif
