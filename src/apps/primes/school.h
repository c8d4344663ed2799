// The players stored on this device, and the one who is playing.
#ifndef APPS_PRIMES_SCHOOL_H
#define APPS_PRIMES_SCHOOL_H

#include "apps/primes/removals.h"
#include "primes/roster.h"

enum { PRIMES_PLAYERS_FILE_LIMIT = 64 * 1024 * 1024 };

/// Zeroed but for the first three fields, it has a guest playing.
typedef struct primes_school {
    const ucr_ports *ports;
    uint64_t entropy;
    int today; ///< Counted from 1970. Left at 0, it lets no removed player's time run out.
    primes_roster roster;  ///< As of the last load.
    primes_roster removed; ///< The players who can still be put back.
    primes_removals removals;
    ucr_error damage; ///< Names a stored file that the last load had to skip, if any.

    arena memory;
    primes_sitting sitting; ///< A guest's has no name, and is never stored.
    primes_progress total;  ///< With this sitting included.
} primes_school;

void primes_school_free(primes_school *school);
/// Reads every stored sitting. A damaged one is skipped and left in place.
/// It erases the players who were removed too long ago to be put back.
bool primes_school_load(primes_school *school, ucr_error *error);
/// Seats the player of that name, who is made if there is none; or for NULL, a guest.
bool primes_school_seat(primes_school *school, const char *name, ucr_error *error);
bool primes_school_save(primes_school *school, ucr_error *error);

/// Stores what is new in an exported file, and counts its players. Any who were removed come back.
bool primes_school_import(primes_school *school, const char *bytes, size_t length, int *players,
                          ucr_error *error);
/// One player of the roster, or all for NULL.
void primes_school_export(const primes_school *school, const primes_player *player, text *out);
bool primes_school_remove(primes_school *school, uint64_t player, ucr_error *error);
bool primes_school_put_back(primes_school *school, uint64_t player, ucr_error *error);
/// For a player of `removed`: 0 on the last day.
int primes_school_days_left(const primes_school *school, uint64_t player);
/// The class report, in the form that the path's extension names.
bool primes_school_report(const primes_school *school, const char *path, text *out,
                          ucr_error *error);

#endif
