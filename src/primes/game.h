// One game: the falling block, the pile, the score and the streak. Integers and fixed ticks.
// Shots take effect at once; what they did is left in `events` for the screen and the speaker.
#ifndef PRIMES_GAME_H
#define PRIMES_GAME_H

#include "base/grid.h"
#include "primes/course.h"

enum {
    PRIMES_COLUMNS = 15,
    PRIMES_ROWS = 9,
    PRIMES_ROW_UNITS = 1 << 16,
    PRIMES_PILE_LIMIT = PRIMES_COLUMNS * PRIMES_ROWS / 3,
    PRIMES_EVENT_LIMIT = PRIMES_PILE_LIMIT + 4 * PRIMES_MOST_FACTORS,
    PRIMES_REVIEW_LIMIT = 12,
    PRIMES_MOST_TURNERS = 9,
    PRIMES_TURNER_PRICE = 5000,
    PRIMES_FIRST_GOAL = 10,
    PRIMES_TUTORIAL_NUMBER = 15,
    PRIMES_ANSWER_PRIME = -1, ///< The shot that says "what is left is prime".
};

typedef enum primes_phase {
    PRIMES_FALLING,
    PRIMES_BETWEEN,    ///< The next block comes when `wait` runs out, or at the next shot.
    PRIMES_STAGE_DONE, ///< Until primes_game_next_stage.
    PRIMES_OVER,
} primes_phase;

typedef struct primes_block {
    int number, left; ///< As it was dealt, and what is still to factor.
    int column, width;
    int depth;            ///< Of its top edge, in PRIMES_ROW_UNITS below the top of the field.
    primes_factors found; ///< In the order of firing.
    bool balloons, tutorial;
    bool held, missed, helped;
    int age; ///< In ticks.
} primes_block;

typedef enum primes_event_kind {
    PRIMES_EVENT_HIT,
    PRIMES_EVENT_KILL,
    PRIMES_EVENT_MISS,
    PRIMES_EVENT_LANDING,
    PRIMES_EVENT_BLAST,   ///< A dead block goes with the whole pile.
    PRIMES_EVENT_GOAL,    ///< `amount` is the streak.
    PRIMES_EVENT_REWARD,  ///< A dead block goes for a streak of lowest primes first.
    PRIMES_EVENT_REMOVAL, ///< A dead block goes at a price.
    PRIMES_EVENT_LEVEL,   ///< `amount` is the level that was finished.
    PRIMES_EVENT_TURNER_EARNED,
    PRIMES_EVENT_TURNER_SPENT,
    PRIMES_EVENT_HINT,
    PRIMES_EVENT_NOT_PRIME, ///< `amount` was typed.
    PRIMES_EVENT_LOCKED,    ///< `amount` was typed.
} primes_event_kind;

typedef struct primes_event {
    primes_event_kind kind;
    int prime;
    int amount;         ///< Points, unless the kind says otherwise.
    primes_block block; ///< Where it was struck, with `left` and `found` as they are afterwards.
} primes_event;

/// A game adds what it learns to both records. `memory` holds their marks.
typedef struct primes_learner {
    arena *memory;
    primes_progress *total, *sitting;
} primes_learner;

typedef struct primes_setup {
    uint64_t seed;
    primes_plan plan;
    primes_pace pace;
    int level;
    bool allows_cheats;
    primes_learner learner;
} primes_setup;

typedef struct primes_game {
    primes_setup setup;
    rng random;
    primes_phase phase;
    int wait;  ///< Ticks until the next block, the stage's end, or a new level's first fall.
    int ticks; ///< Since the start.
    int level, kills, score;
    int hits, misses;
    primes_block block;
    primes_block pile[PRIMES_PILE_LIMIT]; ///< Oldest first.
    int dead;
    int streak, goal;
    bool lowest_first; ///< True of every shot of the streak.
    bool wiped;        ///< The goal has been met in this stage.
    bool bonus_forfeited, cheated;
    int turners, turners_earned;
    int slow_blocks; ///< Those still to fall slower after a landing.
    int digit;       ///< A typed digit that waits for a second; 0 if none.
    int digit_wait;
    bool digit_blind; ///< It was typed before its block showed.
    int recent[PRIMES_RECENT];
    int review[PRIMES_REVIEW_LIMIT]; ///< The numbers missed, newest first.
    int review_count;
    primes_event events[PRIMES_EVENT_LIMIT]; ///< Of the latest call; the caller empties it.
    int event_count;
} primes_game;

void primes_game_start(primes_game *game, const primes_setup *setup);
void primes_game_tick(primes_game *game);
/// Fires a live button's prime, or PRIMES_ANSWER_PRIME.
void primes_game_fire(primes_game *game, int prime);
/// A digit key, 0 to 9.
void primes_game_type(primes_game *game, int digit);

/// Each of these returns false, and changes nothing, when it cannot be done now.
bool primes_game_turn_time(primes_game *game);
bool primes_game_hint(primes_game *game);
bool primes_game_remove_dead(primes_game *game);
bool primes_game_cheat_turner(primes_game *game);
bool primes_game_cheat_factor(primes_game *game);

/// Adds a bonus game's points, or a price. The score never goes below 0.
void primes_game_add_score(primes_game *game, int points);
/// Counts one tick of play, here or in a bonus game.
void primes_game_spend_tick(primes_game *game);
/// Leaves PRIMES_STAGE_DONE for the next level, on an empty field.
void primes_game_next_stage(primes_game *game);
/// The player gives up.
void primes_game_end(primes_game *game);

/// The row in which a block of these columns would come to rest; -1 if they are full.
int primes_game_rest_row(const primes_game *game, int column, int width);

#endif
