#include "primes/game.h"
#include "primes/words.h"
#include "tests/support/testing.h"

static arena memory;
static primes_progress total, sitting;
static primes_game game;

static void start(primes_course course, primes_pace pace, int level) {
    arena_reset(&memory);
    total = (primes_progress){.blocks = 1};
    sitting = (primes_progress){0};
    primes_game_start(
        &game, &(primes_setup){7, {course, NULL}, pace, level, true, {&memory, &total, &sitting}});
}

static void wait_ticks(int ticks) {
    while (ticks--)
        primes_game_tick(&game);
}

static void deal(int number) {
    while (game.phase == PRIMES_BETWEEN)
        wait_ticks(1);
    game.block.number = game.block.left = number;
    game.event_count = game.wait = 0;
}

static void kill_15(int first) {
    deal(15);
    primes_game_fire(&game, first);
    primes_game_fire(&game, 15 / first);
}

static int ticks_to_land(int number) {
    deal(number);
    int ticks = 0;
    for (; game.phase == PRIMES_FALLING && ticks < 9999; ticks++)
        wait_ticks(1);
    return ticks;
}

static const char *last_words(void) {
    text words = {.memory = &memory};
    primes_words_event(&words, &game.events[game.event_count - 1]);
    return text_string(&words);
}

static void check_clearable(const primes_plan *plan, int level, int number) {
    primes_factors factors = primes_factor(number);
    int largest = primes_buttons[primes_live_buttons(plan, level) - 1];
    assert_in_range(factors.count, 2, 10);
    assert_true(factors.primes[factors.count - 1 - primes_takes_prime_answer(plan)] <= largest);
}

TEST(every_block_of_every_level_is_composite_and_clearable) {
    rng random = {1};
    for (int course = PRIMES_COURSE_FULL; course <= PRIMES_COURSE_GRADE_4; course++)
        for (int level = 1; level <= 45; level++) {
            primes_plan plan = {course, NULL};
            for (int number = 1; number <= 1100; number++)
                if (primes_level_allows(&plan, level, number)) {
                    check_clearable(&plan, level, number);
                    assert_true(number <= (course == PRIMES_COURSE_FULL ? 1000 : 100));
                }
            for (int i = 0; i < 20; i++)
                assert_true(primes_level_allows(
                    &plan, level,
                    primes_deal(&plan, level, &(primes_progress){0}, (int[]){4, 6, 9}, &random)));
        }
}

TEST(powers_are_about_8_percent_and_large_pairs_are_rare) {
    rng random = {2};
    int powers = 0, large_pairs = 0;
    for (int i = 0; i < 1500; i++) {
        primes_factors factors = primes_factor(
            primes_deal(&(primes_plan){0}, 16, &(primes_progress){0}, (int[3]){0}, &random));
        powers += primes_is_power(&factors);
        large_pairs += factors.primes[factors.count - 2] > 7;
    }
    assert_in_range(powers, 90, 150);
    assert_in_range(large_pairs, 1, 40);
}

TEST(grade_4_reaches_all_74_composites) {
    start(PRIMES_COURSE_GRADE_4, PRIMES_UNTIMED, 1);
    while (game.level <= 20) {
        if (game.phase == PRIMES_STAGE_DONE)
            primes_game_next_stage(&game);
        while (game.phase == PRIMES_BETWEEN)
            wait_ticks(1);
        int left = game.block.left;
        primes_game_fire(&game,
                         primes_is_prime(left) ? PRIMES_ANSWER_PRIME : primes_lowest_factor(left));
    }
    assert_int_equal(total.marks.count, 74);
    assert_int_equal(total.misses, 0);
    deal(51);
    primes_game_fire(&game, PRIMES_ANSWER_PRIME);
    assert_contains(last_words(), "51 is not prime");
}

TEST(hits_score_and_lift_while_misses_slam_and_explain) {
    start(PRIMES_COURSE_FULL, PRIMES_NORMAL, 1);
    kill_15(3);
    assert_int_equal(game.score, 18 + 25);
    assert_int_equal(primes_best_score(15), 50 + 9);
    deal(51);
    primes_game_fire(&game, 7);
    assert_contains(last_words(), "51 ÷ 7 leaves 2");
    assert_int_equal(game.block.depth, 2 * PRIMES_ROW_UNITS);
    primes_game_fire(&game, 3);
    assert_int_equal(game.block.depth, PRIMES_ROW_UNITS);
}

TEST(paces_time_the_fall) {
    start(PRIMES_COURSE_FULL, PRIMES_NORMAL, 1);
    assert_in_range(ticks_to_land(15), 1780, 1800);
    start(PRIMES_COURSE_FULL, PRIMES_NORMAL, 35);
    assert_in_range(ticks_to_land(15), 238, 240);
    assert_true(ticks_to_land(15) > 280);
    assert_true(primes_fall_ticks(PRIMES_GENTLE, 9) > primes_fall_ticks(PRIMES_NORMAL, 9));
    assert_true(primes_fall_ticks(PRIMES_FAST, 9) < primes_fall_ticks(PRIMES_NORMAL, 9));
    start(PRIMES_COURSE_FULL, PRIMES_UNTIMED, 1);
    assert_int_equal(ticks_to_land(15), 9999);
    for (int row = 1; row < PRIMES_ROWS; row++) {
        assert_int_equal(game.dead, 0);
        primes_game_fire(&game, 2);
        assert_int_equal(game.block.depth, row * PRIMES_ROW_UNITS);
    }
    assert_int_equal(game.dead, 1);
}

TEST(one_is_never_a_prime) {
    start(PRIMES_COURSE_FULL, PRIMES_UNTIMED, 1);
    assert_false(primes_is_prime(1) || primes_is_composite(1));
    deal(33);
    primes_game_type(&game, 1);
    assert_int_equal(game.digit, 1);
    wait_ticks(200);
    assert_contains(last_words(), "1 is not a prime");
    assert_int_equal(game.hits + game.misses, 0);
    primes_game_type(&game, 1);
    primes_game_type(&game, 3);
    assert_contains(last_words(), "level 5");
    primes_game_type(&game, 1);
    primes_game_type(&game, 1);
    assert_int_equal(game.block.left, 3);
}

TEST(two_waits_only_on_an_odd_number_once_23_is_live) {
    start(PRIMES_COURSE_FULL, PRIMES_UNTIMED, 20);
    deal(138);
    primes_game_type(&game, 2);
    assert_int_equal(game.block.left, 69);
    primes_game_type(&game, 2);
    assert_int_equal(game.digit, 2);
    wait_ticks(60);
    assert_int_equal(game.misses, 1);
    primes_game_type(&game, 2);
    primes_game_type(&game, 3);
    assert_int_equal(game.block.left, 3);
}

TEST(a_leftover_prime_with_no_button_may_be_typed) {
    start(PRIMES_COURSE_GRADE_4, PRIMES_UNTIMED, 1);
    deal(62);
    for (const char *key = "231"; *key; key++)
        primes_game_type(&game, *key - '0');
    assert_int_equal(game.kills, 1);
    assert_int_equal(game.misses, 0);
    deal(31);
    primes_game_type(&game, 3);
    wait_ticks(300);
    assert_int_equal(game.misses, 1);
}

TEST(a_key_between_blocks_meets_the_next_but_is_no_test_of_the_child) {
    start(PRIMES_COURSE_FULL, PRIMES_NORMAL, 1);
    kill_15(3);
    primes_game_type(&game, 7);
    assert_int_equal(game.events[game.event_count - 1].kind, PRIMES_EVENT_MISS);
    assert_int_equal(total.misses, 0);
    assert_false(game.block.missed);
}

TEST(nor_is_a_2_that_waits_for_a_second_digit) {
    start(PRIMES_COURSE_FULL, PRIMES_UNTIMED, 20);
    game.setup.plan = (primes_plan){PRIMES_COURSE_LIST, &(primes_list){1, {69}}};
    kill_15(3);
    primes_game_type(&game, 2);
    wait_ticks(60);
    assert_contains(last_words(), "69 ÷ 2 leaves 1");
    assert_false(total.misses || game.block.missed);
}

TEST(the_goal_wipes_the_pile_once_a_stage_and_lowest_first_pays_beyond_it) {
    for (int first = 3; first <= 5; first += 2) {
        start(PRIMES_COURSE_FULL, PRIMES_FAST, 1);
        ticks_to_land(21);
        for (int i = 0; i < 10; i++) {
            assert_int_equal(game.dead, 1);
            kill_15(5);
        }
        assert_int_equal(game.dead, 0);
        assert_int_equal(game.goal, 11);
        ticks_to_land(21);
        kill_15(first);
        for (int i = 1; i < 11; i++)
            kill_15(3);
        assert_int_equal(game.dead, 1);
        int before = game.score;
        kill_15(3);
        assert_int_equal(game.dead, first != 3);
        assert_int_equal(game.score - before, 43 + (first == 3 ? 98 + 9 : 0));
    }
}

TEST(removing_the_newest_dead_block_has_its_price) {
    start(PRIMES_COURSE_FULL, PRIMES_FAST, 1);
    assert_false(primes_game_remove_dead(&game));
    primes_game_add_score(&game, 500);
    ticks_to_land(21);
    ticks_to_land(15);
    assert_true(primes_game_remove_dead(&game));
    assert_int_equal(game.score, 500 - 59);
    assert_int_equal(game.pile[game.dead - 1].number, 21);
    assert_true(game.bonus_forfeited);
}

TEST(a_time_turner_holds_the_block_until_a_shot) {
    start(PRIMES_COURSE_FULL, PRIMES_NORMAL, 1);
    deal(15);
    wait_ticks(600);
    assert_true(primes_game_turn_time(&game));
    wait_ticks(3000);
    assert_int_equal(game.block.depth, 0);
    primes_game_fire(&game, 3);
    wait_ticks(1);
    assert_true(game.block.depth > 0);
    assert_false(primes_game_turn_time(&game));
    primes_game_add_score(&game, 5000);
    assert_int_equal(game.turners, 1);
    primes_game_add_score(&game, 90000);
    assert_int_equal(game.turners, 9);
}

TEST(help_is_never_mastery_or_a_high_score) {
    start(PRIMES_COURSE_FULL, PRIMES_NORMAL, 1);
    deal(51);
    assert_true(primes_game_hint(&game));
    assert_contains(last_words(), "digits of 51 add to 6");
    assert_int_equal(game.block.left, 51);
    for (int i = 0; i < 4; i++) {
        deal(15);
        assert_true(primes_game_cheat_factor(&game));
    }
    assert_true(primes_game_cheat_turner(&game));
    assert_int_equal(game.turners, 2);
    assert_int_equal(total.cheats, 5);
    assert_int_equal(total.high_score[PRIMES_COURSE_FULL], 0);
    assert_int_equal(primes_progress_standing(&total, 15), PRIMES_LEARNING);
    game.setup.allows_cheats = false;
    assert_false(primes_game_cheat_factor(&game) || primes_game_cheat_turner(&game));
}

TEST(a_missed_number_returns_at_growing_gaps_until_mastered) {
    start(PRIMES_COURSE_FULL, PRIMES_UNTIMED, 26);
    deal(667);
    primes_game_fire(&game, 2);
    int returns[4] = {0}, count = 0;
    for (int block = 0; block < 45; block++) {
        while (game.phase == PRIMES_BETWEEN)
            wait_ticks(1);
        if (game.block.number == 667 && count < 4)
            returns[count++] = block;
        while (game.phase == PRIMES_FALLING)
            primes_game_fire(&game, primes_lowest_factor(game.block.left));
    }
    assert_in_range(returns[1] - returns[0], 4, 5);
    assert_in_range(returns[2] - returns[1], 9, 10);
    assert_in_range(returns[3] - returns[2], 21, 22);
    assert_int_equal(primes_progress_standing(&total, 667), PRIMES_MASTERED);
    assert_true(primes_has_balloons(&total, 3, 667) && !primes_has_balloons(&total, 2, 667));
    assert_true(primes_has_balloons(&sitting, 10, 4) && primes_has_balloons(&sitting, 10, 256));
}

TEST(the_widest_block_fits_and_a_list_deals_only_its_own) {
    static const primes_list list = {2, {8192, 62}};
    start(PRIMES_COURSE_FULL, PRIMES_FAST, 40);
    game.setup.plan = (primes_plan){PRIMES_COURSE_LIST, &list};
    while (game.phase != PRIMES_OVER)
        wait_ticks(1);
    for (int i = 1; i < game.dead; i++) {
        assert_true(game.pile[i].number == 8192 || game.pile[i].number == 62);
        assert_in_range(game.pile[i].column, 0, PRIMES_COLUMNS - game.pile[i].width);
    }
    assert_int_equal(game.pile[game.dead - 1].depth, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_block_of_every_level_is_composite_and_clearable),
        cmocka_unit_test(powers_are_about_8_percent_and_large_pairs_are_rare),
        cmocka_unit_test(grade_4_reaches_all_74_composites),
        cmocka_unit_test(hits_score_and_lift_while_misses_slam_and_explain),
        cmocka_unit_test(paces_time_the_fall),
        cmocka_unit_test(one_is_never_a_prime),
        cmocka_unit_test(two_waits_only_on_an_odd_number_once_23_is_live),
        cmocka_unit_test(a_leftover_prime_with_no_button_may_be_typed),
        cmocka_unit_test(a_key_between_blocks_meets_the_next_but_is_no_test_of_the_child),
        cmocka_unit_test(nor_is_a_2_that_waits_for_a_second_digit),
        cmocka_unit_test(the_goal_wipes_the_pile_once_a_stage_and_lowest_first_pays_beyond_it),
        cmocka_unit_test(removing_the_newest_dead_block_has_its_price),
        cmocka_unit_test(a_time_turner_holds_the_block_until_a_shot),
        cmocka_unit_test(help_is_never_mastery_or_a_high_score),
        cmocka_unit_test(a_missed_number_returns_at_growing_gaps_until_mastered),
        cmocka_unit_test(the_widest_block_fits_and_a_list_deals_only_its_own),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&memory);
    return failures;
}
