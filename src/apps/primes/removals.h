// The players who have been removed, and when. Their sittings stay stored for a while, so that
// whoever is at the device cannot destroy a child's work.
#ifndef APPS_PRIMES_REMOVALS_H
#define APPS_PRIMES_REMOVALS_H

#include "base/ports.h"
#include "base/vec.h"

enum { PRIMES_DAYS_TO_PUT_BACK = 30 };

typedef struct primes_removal {
    uint64_t player;
    int day; ///< Counted from 1970.
} primes_removal;

typedef VEC(primes_removal) primes_removals;

/// A damaged record is passed over, which brings its player back.
bool primes_removals_read(const ucr_ports *ports, arena *memory, primes_removals *all,
                          ucr_error *error);
bool primes_removal_store(const ucr_ports *ports, primes_removal removal, ucr_error *error);
/// No record is no error.
bool primes_removal_clear(const ucr_ports *ports, uint64_t player, ucr_error *error);

#endif
