// What several tests ask of a generated lair.
#ifndef TESTS_LAIR_CHECKS_H
#define TESTS_LAIR_CHECKS_H

#include "lair/measures.h"
#include "tests/support/lairs.h"

measure_vec checks_measure(arena *memory, const ucr_lair *lair);
/// Fails the test, naming `settings`, if the lair misses a hard measure.
void checks_hard_measures(arena *memory, const ucr_lair *lair, const char *settings);
/// Fails the test if the lair is malformed or has a fault.
void checks_sound(arena *memory, const ucr_lair *lair);
int checks_count_entrances(const ucr_lair *lair);

#endif
