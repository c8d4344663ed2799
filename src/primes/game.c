#include "primes/game.h"

#include <assert.h>

enum {
    SECOND = PRIMES_TICKS_PER_SECOND,
    WAIT_AFTER_KILL = SECOND * 2 / 5,
    WAIT_AFTER_LANDING = SECOND,
    WAIT_AT_NEW_LEVEL = 2 * SECOND,
    WAIT_AT_STAGE_END = SECOND * 5 / 4,
    WAIT_AFTER_ONE = 3 * SECOND,
    WAIT_AFTER_TWO = SECOND * 3 / 4,
    SHORTEST_LIFE = 3 * SECOND, ///< A block dealt just above a tall pile still gets a chance.
    LONGEST_THOUGHT = 120 * SECOND,
    SLAM_ROWS = 2,
    SLOW_BLOCKS = 3,
    SLOWER_PERCENT = 15, ///< For each slow block still to come.
    COLUMN_TRIES = 5,
};

static void report(primes_game *game, primes_event_kind kind, const primes_block *block, int prime,
                   int amount) {
    if (game->event_count < PRIMES_EVENT_LIMIT)
        game->events[game->event_count++] = (primes_event){kind, prime, amount, *block};
}

static void learn(primes_game *game, const primes_progress *more) {
    const primes_learner *learner = &game->setup.learner;
    primes_progress_add(learner->memory, learner->total, more);
    primes_progress_add(learner->memory, learner->sitting, more);
}

static void add_to_review(primes_game *game, int number) {
    int place = 0;
    while (place < game->review_count && game->review[place] != number)
        place++;
    if (place == game->review_count && place < PRIMES_REVIEW_LIMIT)
        game->review_count++;
    place = int_min(place, PRIMES_REVIEW_LIMIT - 1);
    memmove(game->review + 1, game->review, (size_t)place * sizeof *game->review);
    game->review[0] = number;
}

static void judge_block(primes_game *game) {
    const primes_block *block = &game->block;
    primes_outcome outcome = block->missed                      ? PRIMES_MISSED
                             : block->helped || block->tutorial ? PRIMES_HELPED
                                                                : PRIMES_CLEAN;
    primes_mark mark = primes_progress_judge(game->setup.learner.total, block->number, outcome);
    learn(game, &(primes_progress){.blocks = 1, .marks = {&mark, 1, 1}});
    if (block->missed)
        add_to_review(game, block->number);
    game->digit = 0;
}

static void add_turner(primes_game *game) {
    if (game->turners == PRIMES_MOST_TURNERS)
        return;
    game->turners++;
    report(game, PRIMES_EVENT_TURNER_EARNED, &game->block, 0, 0);
}

void primes_game_add_score(primes_game *game, int points) {
    game->score = primes_tally_add(game->score, points);
    for (; game->turners_earned < game->score / PRIMES_TURNER_PRICE; game->turners_earned++)
        add_turner(game);
    if (game->cheated)
        return;
    primes_progress record = {0};
    record.high_score[game->setup.plan.course] = game->score;
    learn(game, &record);
}

int primes_game_rest_row(const primes_game *game, int column, int width) {
    int row = PRIMES_ROWS - 1;
    for (const primes_block *dead = game->pile; dead < game->pile + game->dead; dead++)
        if (dead->column < column + width && column < dead->column + dead->width)
            row = int_min(row, dead->depth / PRIMES_ROW_UNITS - 1);
    return row;
}

static void deal_block(primes_game *game) {
    const primes_setup *setup = &game->setup;
    const primes_progress *known = setup->learner.total;
    bool tutorial = known->blocks == 0;
    bool own_first = tutorial && setup->plan.course != PRIMES_COURSE_LIST;
    int number = own_first
                     ? PRIMES_TUTORIAL_NUMBER
                     : primes_deal(&setup->plan, game->level, known, game->recent, &game->random);
    memmove(game->recent + 1, game->recent, (PRIMES_RECENT - 1) * sizeof *game->recent);
    game->recent[0] = number;
    int width = primes_factor(number).count + 1, column = (PRIMES_COLUMNS - width) / 2;
    for (int try = 0; try < COLUMN_TRIES && !tutorial; try++) {
        column = rng_range(&game->random, 0, PRIMES_COLUMNS - width);
        // Away from a tall pile, and from the last block's explosion.
        bool clear = try > COLUMN_TRIES / 2 || int_abs(column - game->block.column) > 3;
        if (clear && primes_game_rest_row(game, column, width) > 1)
            break;
    }
    bool balloons = !tutorial && primes_has_balloons(known, game->level, number);
    game->block = (primes_block){.number = number,
                                 .left = number,
                                 .column = column,
                                 .width = width,
                                 .balloons = balloons,
                                 .tutorial = tutorial};
    game->phase = PRIMES_FALLING;
    bool opens_level = game->kills == 0 && game->level > setup->level && game->streak > 0;
    game->wait = opens_level ? WAIT_AT_NEW_LEVEL : 0;
}

void primes_game_start(primes_game *game, const primes_setup *setup) {
    *game = (primes_game){.setup = *setup,
                          .random = rng_stream(setup->seed, "blocks", 0, 0),
                          .level = setup->level,
                          .goal = PRIMES_FIRST_GOAL,
                          .lowest_first = true,
                          .turners = 1};
    deal_block(game);
}

static void land(primes_game *game) {
    primes_block *block = &game->block;
    assert(game->dead < PRIMES_PILE_LIMIT);
    block->missed = true;
    judge_block(game);
    game->pile[game->dead++] = *block;
    game->streak = 0;
    game->lowest_first = true;
    game->slow_blocks = SLOW_BLOCKS;
    game->phase = block->depth == 0 ? PRIMES_OVER : PRIMES_BETWEEN;
    game->wait = WAIT_AFTER_LANDING;
    report(game, PRIMES_EVENT_LANDING, block, 0, 0);
}

/// Returns whether the block now rests on the floor or the pile.
static bool lower(primes_game *game, int units) {
    primes_block *block = &game->block;
    int floor = primes_game_rest_row(game, block->column, block->width) * PRIMES_ROW_UNITS;
    block->depth = int_min(floor, block->depth + units);
    return block->depth == floor;
}

static void take_newest_dead(primes_game *game, primes_event_kind kind, int sign) {
    const primes_block *dead = &game->pile[--game->dead];
    int points = sign * primes_best_score(dead->number);
    report(game, kind, dead, primes_lowest_factor(dead->left), points);
    primes_game_add_score(game, points);
}

static void extend_streak(primes_game *game) {
    game->streak = primes_tally_add(game->streak, 1);
    if (game->streak == game->goal && !game->wiped) {
        while (game->dead)
            take_newest_dead(game, PRIMES_EVENT_BLAST, 0);
        report(game, PRIMES_EVENT_GOAL, &game->block, 0, game->streak);
        game->wiped = true;
        game->goal++;
    } else if (game->streak > game->goal && game->lowest_first && game->dead) {
        take_newest_dead(game, PRIMES_EVENT_REWARD, 1);
    }
}

static void finish_level(primes_game *game) {
    primes_progress record = {0};
    record.levels_done[game->setup.plan.course] = game->level;
    learn(game, &record);
    report(game, PRIMES_EVENT_LEVEL, &game->block, 0, game->level);
    if (game->level % PRIMES_LEVELS_PER_STAGE == 0) {
        game->phase = PRIMES_STAGE_DONE;
        game->wait = WAIT_AT_STAGE_END;
        return;
    }
    game->level++;
    game->kills = 0;
}

static void kill_block(primes_game *game) {
    judge_block(game);
    game->phase = PRIMES_BETWEEN;
    game->wait = WAIT_AFTER_KILL;
    game->slow_blocks = int_max(0, game->slow_blocks - 1);
    extend_streak(game);
    if (++game->kills == PRIMES_KILLS_PER_LEVEL)
        finish_level(game);
}

static void hit(primes_game *game, int prime) {
    primes_block *block = &game->block;
    primes_factors before = primes_factor(block->left);
    int points = primes_hit_score(prime, before.count);
    game->lowest_first &= prime == before.primes[0];
    block->left /= prime;
    block->found.primes[block->found.count++] = prime;
    report(game, block->left == 1 ? PRIMES_EVENT_KILL : PRIMES_EVENT_HIT, block, prime, points);
    primes_game_add_score(game, points);
    if (block->left == 1)
        kill_block(game);
    else
        block->depth = int_max(0, block->depth - PRIMES_ROW_UNITS);
}

static void miss(primes_game *game, int prime) {
    game->lowest_first = false;
    report(game, PRIMES_EVENT_MISS, &game->block, prime, 0);
    int rows = game->setup.pace == PRIMES_UNTIMED ? 1 : SLAM_ROWS;
    if (lower(game, rows * PRIMES_ROW_UNITS))
        land(game);
}

static bool is_live(const primes_game *game, int prime) {
    if (prime == PRIMES_ANSWER_PRIME)
        return primes_takes_prime_answer(&game->setup.plan);
    int button = primes_button_index(prime);
    return button >= 0 && button < primes_live_buttons(&game->setup.plan, game->level);
}

/// A key for the block, pressed between blocks, brings the next one on.
static bool has_block(primes_game *game) {
    if (game->phase == PRIMES_BETWEEN)
        deal_block(game);
    return game->phase == PRIMES_FALLING;
}

/// A `blind` shot was begun between blocks and meets the next one unseen, so it says nothing of
/// what the child knows.
static void shoot(primes_game *game, int prime, bool blind) {
    primes_block *block = &game->block;
    game->digit = 0;
    if (!is_live(game, prime)) {
        bool locked = primes_button_index(prime) >= 0;
        if (prime != PRIMES_ANSWER_PRIME)
            report(game, locked ? PRIMES_EVENT_LOCKED : PRIMES_EVENT_NOT_PRIME, block, 0, prime);
        return;
    }
    if (!has_block(game))
        return;
    block->held = false;
    game->wait = 0;
    if (prime == PRIMES_ANSWER_PRIME && primes_is_prime(block->left))
        prime = block->left;
    bool divides = prime != PRIMES_ANSWER_PRIME && block->left % prime == 0;
    if (!blind) {
        game->hits = primes_tally_add(game->hits, divides);
        game->misses = primes_tally_add(game->misses, !divides);
        block->missed |= !divides;
        learn(game, &(primes_progress){.hits = divides, .misses = !divides});
    }
    if (divides)
        hit(game, prime);
    else
        miss(game, prime);
}

void primes_game_fire(primes_game *game, int prime) {
    shoot(game, prime, game->phase == PRIMES_BETWEEN);
}

static bool two_must_wait(primes_game *game) {
    return is_live(game, 23) && has_block(game) && game->block.left % 2 != 0;
}

/// What is left, if it is a prime of two digits that only "It's prime!" can fire; or else 0.
static int buttonless_prime(const primes_game *game) {
    int left = game->phase == PRIMES_FALLING ? game->block.left : 0;
    bool answered = is_live(game, PRIMES_ANSWER_PRIME) && !is_live(game, left);
    return answered && left > 9 && left < 100 && primes_is_prime(left) ? left : 0;
}

void primes_game_type(primes_game *game, int digit) {
    int first = game->digit, awaited = buttonless_prime(game);
    if (first && first * 10 + digit == awaited) {
        shoot(game, PRIMES_ANSWER_PRIME, game->digit_blind);
        return;
    }
    bool joins = first == 1 ? digit != 2 && digit != 5 : first == 2 && (digit == 3 || digit == 9);
    if (first)
        shoot(game, joins ? first * 10 + digit : first, game->digit_blind);
    if (joins)
        return;
    bool blind = game->phase == PRIMES_BETWEEN;
    bool begins = !first && digit && digit == awaited / 10;
    if (digit == 1 || begins || (digit == 2 && two_must_wait(game))) {
        game->digit = digit;
        game->digit_wait = digit == 1 || begins ? WAIT_AFTER_ONE : WAIT_AFTER_TWO;
        game->digit_blind = blind;
    } else {
        shoot(game, digit, blind);
    }
}

static void fall(primes_game *game) {
    primes_block *block = &game->block;
    int ticks = primes_fall_ticks(game->setup.pace, game->level);
    ticks += ticks * game->slow_blocks * SLOWER_PERCENT / 100;
    block->age = primes_tally_add(block->age, 1);
    if (!ticks || block->held || game->wait)
        return;
    int step = ((PRIMES_ROWS - 1) * PRIMES_ROW_UNITS + ticks - 1) / ticks;
    if (lower(game, step) && block->age >= int_min(ticks, SHORTEST_LIFE))
        land(game);
}

void primes_game_spend_tick(primes_game *game) {
    game->ticks = primes_tally_add(game->ticks, 1);
    if (game->ticks % SECOND == 0)
        learn(game, &(primes_progress){.seconds = 1});
}

void primes_game_tick(primes_game *game) {
    game->wait = int_max(0, game->wait - 1);
    if (game->phase == PRIMES_OVER)
        return;
    // An untimed or held block can wait all through lunch, which is not time played.
    if (game->phase != PRIMES_FALLING || game->block.age < LONGEST_THOUGHT)
        primes_game_spend_tick(game);
    if (game->digit && --game->digit_wait == 0)
        shoot(game, game->digit, game->digit_blind);
    if (game->phase == PRIMES_FALLING)
        fall(game);
    else if (game->phase == PRIMES_BETWEEN && !game->wait)
        deal_block(game);
}

bool primes_game_turn_time(primes_game *game) {
    if (!game->turners || !has_block(game) || game->block.held)
        return false;
    game->turners--;
    report(game, PRIMES_EVENT_TURNER_SPENT, &game->block, 0, 0);
    game->block.depth = 0;
    game->block.held = true;
    return true;
}

bool primes_game_hint(primes_game *game) {
    if (!has_block(game))
        return false;
    learn(game, &(primes_progress){.hints = !game->block.helped});
    game->block.helped = true;
    report(game, PRIMES_EVENT_HINT, &game->block, 0, 0);
    return true;
}

static bool is_running(const primes_game *game) {
    return game->phase == PRIMES_FALLING || game->phase == PRIMES_BETWEEN;
}

bool primes_game_remove_dead(primes_game *game) {
    if (!game->dead || !is_running(game))
        return false;
    take_newest_dead(game, PRIMES_EVENT_REMOVAL, -1);
    game->bonus_forfeited = true;
    return true;
}

static void note_cheat(primes_game *game) {
    game->cheated = game->block.helped = true;
    learn(game, &(primes_progress){.cheats = 1});
}

bool primes_game_cheat_turner(primes_game *game) {
    if (!game->setup.allows_cheats || game->turners == PRIMES_MOST_TURNERS || !is_running(game))
        return false;
    note_cheat(game);
    add_turner(game);
    return true;
}

bool primes_game_cheat_factor(primes_game *game) {
    if (!game->setup.allows_cheats || !has_block(game))
        return false;
    note_cheat(game);
    game->lowest_first = false;
    while (game->block.left > 1)
        hit(game, primes_lowest_factor(game->block.left));
    return true;
}

void primes_game_next_stage(primes_game *game) {
    assert(game->phase == PRIMES_STAGE_DONE);
    game->level++;
    game->kills = game->dead = game->digit = 0;
    game->wiped = game->bonus_forfeited = false;
    deal_block(game);
}

void primes_game_end(primes_game *game) {
    if (game->phase == PRIMES_FALLING && game->block.missed)
        judge_block(game);
    game->phase = PRIMES_OVER;
    game->wait = 0;
}
