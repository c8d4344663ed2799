// Scripted players, through the real app.
#include "tests/primes/rig.h"
#include "tests/support/testing.h"

static uint64_t key_of(primes_tune tune, int detail) {
    arena memory = {0};
    sound composed = primes_tune_compose(&memory, tune, detail);
    uint64_t key = sound_key(&composed);
    arena_free(&memory);
    return key;
}

static rig begun(const char *options) {
    rig_forget_all();
    rig game = rig_start(options);
    rig_do(game, "do start");
    return game;
}

static const char *screen_of(rig game) {
    return value_as_string(value_get(script_state(game.run), "screen"), "");
}

TEST(a_perfect_player_passes_level_40) {
    rig game = begun("{\"seed\": \"1\"}");
    assert_int_equal(game.app->game.block.number, 15);
    for (int stage = 0; stage < 8; stage++) {
        rig_finish_stage(game);
        assert_string_equal(screen_of(game), "interlude");
        session_draw(script_session(game.run), 1);
        rig_do(game, "do continue");
        assert_string_equal(screen_of(game), "bonus");
        assert_int_equal(game.app->bonus.kind, stage % 4);
        rig_do(game, "key Enter; key Space; wait 1500; key Space; wait 60000");
        assert_int_equal(game.app->page, PRIMES_PAGE_BONUS_RESULT);
        rig_do(game, "key Enter");
    }
    assert_string_equal(screen_of(game), "play");
    assert_int_equal(game.app->game.level, 41);
    assert_int_equal(game.app->game.misses, 0);
    script_stop(game.run);
}

TEST(a_sloppy_player_ends_with_numbers_to_review) {
    rig game = begun("{\"seed\": \"2\", \"pace\": \"fast\", \"course\": \"grade4\"}");
    rng random = {2};
    while (game.app->page != PRIMES_PAGE_OVER && game.app->game.level <= 40) {
        int left = game.app->game.block.left, guess = primes_buttons[rng_below(&random, 5)];
        if (game.app->page != PRIMES_PAGE_PLAY)
            rig_do(game, "do continue");
        else if (game.app->game.phase == PRIMES_FALLING)
            rig_type(game, rng_percent(&random, 60) ? primes_lowest_factor(left) : guess);
        rig_do(game, "wait 900");
    }
    assert_true(game.app->game.level > 1);
    assert_true(game.app->game.review_count > 4);
    script_stop(game.run);
}

TEST(an_idle_player_reaches_game_over_and_then_a_new_game) {
    rig game = begun("{\"seed\": \"3\"}");
    rig_do(game, "wait 900000");
    assert_string_equal(screen_of(game), "over");
    rig_tap(game, "start", NULL);
    assert_string_equal(screen_of(game), "play");
    assert_int_equal(game.app->game.dead, 0);
    rig_do(game, "key p");
    rig_tap(game, "end-game", NULL);
    assert_string_equal(screen_of(game), "over");
    script_stop(game.run);
}

TEST(a_key_masher_breaks_nothing) {
    static const char *const keys[] = {
        "1", "2", "2",     "3",     "3",      "5",   "7",    "9",    "0",
        "d", "t", "h",     "h",     "h",      "?",   "s",    "p",    "w",
        "a", "é", "Space", "Enter", "Escape", "Tab", "Left", "Down", "Backspace"};
    rig game = begun("{\"seed\": \"4\"}");
    rng random = {4};
    unsigned pages = 0;
    for (int i = 0; i < 5000; i++) {
        const char *key = keys[rng_below(&random, COUNT_OF(keys))];
        int x = rng_below(&random, 1280), y = rng_below(&random, 800);
        rig_do(game, "key %s; wait 90", key);
        if (i % 16 == 0)
            rig_do(game, "tap %d %d", x, y);
        if (i % 50 == 0 && game.app->page < PRIMES_PAGE_PLAY)
            rig_do(game, "do start 5");
        assert_in_range(game.app->game.turners, 0, 9);
        pages |= 1u << game.app->page;
    }
    assert_true(pages >> PRIMES_PAGE_OVER & pages >> PRIMES_PAGE_BONUS & 1);
    script_stop(game.run);
}

TEST(pausing_and_losing_the_focus_stop_the_fall) {
    rig game = begun("{}");
    rig_do(game, "wait 2000; key p");
    int depth = game.app->game.block.depth;
    rig_do(game, "wait 60000; key 3; key p; blur; wait 60000");
    assert_string_equal(screen_of(game), "paused");
    assert_int_equal(game.app->game.block.depth, depth);
    assert_int_equal(game.app->game.block.left, 15);
    script_stop(game.run);
}

TEST(the_fall_is_the_same_at_any_frame_rate) {
    static const int frames_ms[] = {4, 25, 100};
    for (int i = 0; i < COUNT_OF(frames_ms); i++) {
        rig game = begun("{}");
        for (int ms = 0; ms < 10000; ms += frames_ms[i])
            script_send(game.run, (app_event){.kind = APP_TICK, .ms = frames_ms[i]},
                        &(ucr_error){0});
        assert_int_equal(game.app->game.block.age, 600);
        script_stop(game.run);
    }
}

TEST(sounds_follow_the_game_and_the_toggle) {
    rig_forget_all();
    rig game = rig_start("{}");
    const script_record *heard = script_recorded(game.run);
    assert_int_equal(heard->loop, key_of(PRIMES_TUNE_TITLE, 0));
    rig_do(game, "do start 7; key 3; key 5");
    assert_int_equal(heard->loop, 0);
    assert_int_equal(heard->last_sound, key_of(PRIMES_TUNE_KILL, 7));
    game.app->game.streak = 9;
    rig_kill(game);
    assert_int_equal(heard->last_sound, key_of(PRIMES_TUNE_GOAL, 0));
    int sounds = heard->sounds;
    rig_do(game, "key s");
    rig_kill(game);
    assert_int_equal(heard->sounds, sounds);
    for (int level = 1; level <= PRIMES_FINAL_LEVEL; level++)
        for (int other = 1; other < level; other++)
            assert_int_not_equal(key_of(PRIMES_TUNE_KILL, level), key_of(PRIMES_TUNE_KILL, other));
    script_stop(game.run);
}

TEST(every_tune_can_be_heard_and_none_clips) {
    for (int tune = PRIMES_TUNE_TITLE; tune <= PRIMES_TUNE_OVER; tune++)
        for (int level = 1; level <= (tune == PRIMES_TUNE_KILL ? PRIMES_FINAL_LEVEL : 1);
             level += 3) {
            arena memory = {0};
            sound composed = primes_tune_compose(&memory, tune, level);
            sound_samples samples = sound_render(&memory, &composed);
            int peak = 0;
            for (int i = 0; i < samples.count; i++)
                peak = int_max(peak, int_abs(samples.levels[i]));
            assert_in_range(peak, 3000, 30000);
            arena_free(&memory);
        }
}

TEST(d_forfeits_one_bonus_game_and_in_the_next_wasd_only_move) {
    rig game = begun("{\"seed\": \"5\", \"level\": 5}");
    rig_do(game, "wait 30000; key d");
    rig_finish_stage(game);
    rig_do(game, "do continue");
    assert_string_equal(screen_of(game), "play");
    rig_finish_stage(game);
    rig_do(game, "do continue; do go");
    point start = game.app->bonus.hero;
    rig_do(game, "down s; down d; wait 300; up s; up d");
    assert_true(game.app->bonus.hero.x > start.x && game.app->bonus.hero.y > start.y);
    assert_true(game.app->choices.sound && !game.app->game.bonus_forfeited);
    int score = game.app->game.score;
    game.app->bonus.score = 300;
    rig_do(game, "do continue");
    assert_int_equal(game.app->game.score, score + 300);
    script_stop(game.run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_perfect_player_passes_level_40),
        cmocka_unit_test(a_sloppy_player_ends_with_numbers_to_review),
        cmocka_unit_test(an_idle_player_reaches_game_over_and_then_a_new_game),
        cmocka_unit_test(a_key_masher_breaks_nothing),
        cmocka_unit_test(pausing_and_losing_the_focus_stop_the_fall),
        cmocka_unit_test(the_fall_is_the_same_at_any_frame_rate),
        cmocka_unit_test(sounds_follow_the_game_and_the_toggle),
        cmocka_unit_test(every_tune_can_be_heard_and_none_clips),
        cmocka_unit_test(d_forfeits_one_bonus_game_and_in_the_next_wasd_only_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
