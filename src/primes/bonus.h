// The four bonus games. Integers and fixed ticks, in a pond of the same area on any screen.
#ifndef PRIMES_BONUS_H
#define PRIMES_BONUS_H

#include "base/grid.h"
#include "primes/course.h"

typedef enum primes_bonus_kind {
    PRIMES_BUBBLES,
    PRIMES_SHOOTER,
    PRIMES_FISH,
    PRIMES_PAIRS,
    PRIMES_BONUS_KINDS,
} primes_bonus_kind;

enum {
    PRIMES_POND_LONG = 12000,
    PRIMES_POND_SHORT = 7600,
    PRIMES_CRITTER_RADIUS = 560,
    PRIMES_HERO_RADIUS = 420,
    PRIMES_CRITTERS = 11,
    PRIMES_PAIR_LIMIT = 6,
};

/// A bubble, a monster or a fish.
typedef struct primes_critter {
    int number; ///< 0 for an empty place.
    point at, speed;
    int age;
    bool targeted; ///< A dart is on its way, from `dart`.
    point dart;
} primes_critter;

typedef struct primes_bonus_event {
    int number;
    int rows; ///< Of a rectangle that was tried.
    int points;
    point at;
} primes_bonus_event;

typedef struct primes_bonus {
    primes_bonus_kind kind;
    rng random;
    point size;
    int largest_number, speed;
    int ticks_left, ticks_in_all;
    int score, right, wrong;

    point hero, heading;
    point steer; ///< Held keys: -1, 0 or 1 on each axis. Set by the caller.
    bool seeking;
    point goal; ///< Where a finger or the mouse leads the hero.
    primes_critter critters[PRIMES_CRITTERS];

    int tiles, rows, round;
    int found[PRIMES_PAIR_LIMIT]; ///< The short side of each rectangle built.
    int found_count;
    int rest; ///< Ticks for which a finished set stays on show.

    primes_bonus_event events[2 * PRIMES_CRITTERS]; ///< The caller empties it.
    int event_count;
} primes_bonus;

/// The game that follows a stage, counted from 0.
primes_bonus_kind primes_bonus_after(int stage);
void primes_bonus_start(primes_bonus *bonus, uint64_t seed, int stage, primes_pace pace,
                        bool upright);
/// Turns the pond, if the screen has been turned, and says whether it did.
bool primes_bonus_orient(primes_bonus *bonus, bool upright);
/// Does nothing once `ticks_left` is 0, as do the other moves.
void primes_bonus_tick(primes_bonus *bonus);
/// The action key: pop, shoot or build.
void primes_bonus_act(primes_bonus *bonus);
void primes_bonus_lead(primes_bonus *bonus, point to);
/// A touch pops or shoots what is under it, or else leads the hero there.
void primes_bonus_touch(primes_bonus *bonus, point at);
/// The index of the critter that the action key would take; -1 if none.
int primes_bonus_target(const primes_bonus *bonus);
/// Ticks since a critter came or until it goes, whichever are fewer.
int primes_critter_presence(const primes_bonus *bonus, int index);

/// Factor pairs: lays the tiles out in more or fewer rows.
void primes_bonus_change_rows(primes_bonus *bonus, int by);
int primes_pair_count(int number);

#endif
