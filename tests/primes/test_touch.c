// The game on a phone, upright and sideways, with one finger and no key.
#include "apps/primes/ui.h"
#include "tests/primes/rig.h"
#include "tests/support/testing.h"

static const char *const sizes[] = {"360 640", "740 340"};

TEST(a_phone_plays_by_touch_alone) {
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        rig_forget_all();
        rig game = rig_start("{\"level\": 5}");
        rig_do(game, "size %s 1", sizes[i]);
        static const char *const taps[][2] = {
            {"page", "players"},       {"page", "name"}, {"letter", "j"},  {"letter", "x"},
            {"letter", NULL},          {"letter", "o"},  {"player", "Jo"}, {"keep", "pace untimed"},
            {"keep", "course grade4"}, {"start", NULL},  {"fire", "3"},    {"fire", "prime"},
            {"time-turner", NULL},     {"pause", NULL},  {"pause", NULL}};
        for (int tap = 0; tap < COUNT_OF(taps); tap++)
            rig_tap(game, taps[tap][0], taps[tap][1]);
        assert_string_equal(game.app->school.sitting.name, "Jo");
        assert_int_equal(game.app->game.score, 43);
        assert_true(game.app->game.block.held);
        script_stop(game.run);
    }
}

static void reach_interlude(rig game, primes_bonus_kind kind) {
    rig_do(game, "do start %d", ((int)kind + 1) * PRIMES_LEVELS_PER_STAGE);
    game.app->game.kills = PRIMES_KILLS_PER_LEVEL - 1;
    rig_finish_stage(game);
}

static rig in_bonus_game(const char *size, primes_bonus_kind kind) {
    rig_forget_all();
    rig game = rig_start("{\"seed\": \"8\"}");
    rig_do(game, "size %s 1", size);
    reach_interlude(game, kind);
    rig_do(game, "wait 600");
    rig_tap(game, "continue", NULL);
    rig_tap(game, "go", NULL);
    assert_int_equal(game.app->page, PRIMES_PAGE_BONUS);
    return game;
}

/// Where a point of the pond shows, in logical pixels.
static draw_point on_screen(rig game, point at) {
    primes_frame frame = primes_frame_of(game.app->host->width, game.app->host->height);
    draw_box pond = primes_bonus_frame_of(&frame, &game.app->bonus).pond;
    float scale = pond.w / (float)game.app->bonus.size.x;
    return (draw_point){(pond.x + scale * at.x) * frame.zoom, (pond.y + scale * at.y) * frame.zoom};
}

static float critter_width(rig game) {
    return on_screen(game, (point){2 * PRIMES_CRITTER_RADIUS, 0}).x - on_screen(game, (point){0}).x;
}

static void touch(rig game, app_event_kind kind, point at) {
    draw_point spot = on_screen(game, at);
    ucr_error error;
    assert_ok(
        script_send(game.run, (app_event){kind, .x = spot.x, .y = spot.y, .finger = 1}, &error),
        error);
}

static void tap(rig game, point at) {
    touch(game, APP_POINTER_DOWN, at);
    touch(game, APP_POINTER_UP, at);
}

/// The critter in sight, prime or not, that is nearest the hero; NULL if there is none.
static const primes_critter *nearest(const primes_bonus *bonus, bool prime) {
    const primes_critter *found = NULL;
    for (const primes_critter *each = bonus->critters; each < bonus->critters + PRIMES_CRITTERS;
         each++)
        if (each->number && primes_is_prime(each->number) == prime &&
            rect_contains((rect){0, 0, bonus->size.x, bonus->size.y}, each->at) &&
            (!found || point_distance_squared(each->at, bonus->hero) <
                           point_distance_squared(found->at, bonus->hero)))
            found = each;
    return found;
}

static void play_a_moment(rig game) {
    const primes_bonus *bonus = &game.app->bonus;
    const primes_critter *wanted = nearest(bonus, bonus->kind == PRIMES_BUBBLES);
    if (bonus->kind == PRIMES_PAIRS) {
        if (bonus->tiles % bonus->rows == 0)
            rig_tap(game, "go", NULL);
        rig_tap(game, "rows", "1");
    } else if (wanted && bonus->kind == PRIMES_FISH) {
        touch(game, APP_POINTER_MOVE, wanted->at);
    } else if (wanted) {
        tap(game, wanted->at);
    }
    rig_do(game, "wait 400");
}

TEST(each_bonus_game_is_won_by_touch) {
    for (int i = 0; i < COUNT_OF(sizes) * PRIMES_BONUS_KINDS; i++) {
        rig game = in_bonus_game(sizes[i / PRIMES_BONUS_KINDS], i % PRIMES_BONUS_KINDS);
        const primes_bonus *bonus = &game.app->bonus;
        int before = game.app->game.score;
        assert_true(bonus->kind == PRIMES_PAIRS || critter_width(game) >= 44);
        rig_tap(game, "pause", NULL);
        rig_tap(game, "pause", NULL);
        // The fish follows a finger that never lifts.
        if (bonus->kind == PRIMES_FISH)
            touch(game, APP_POINTER_DOWN, bonus->hero);
        while (game.app->page == PRIMES_PAGE_BONUS)
            play_a_moment(game);
        touch(game, APP_POINTER_UP, bonus->hero);
        assert_true(bonus->right >= 15 && bonus->right > 2 * bonus->wrong);
        rig_do(game, "wait 600");
        rig_tap(game, "continue", NULL);
        assert_int_equal(game.app->page, PRIMES_PAGE_PLAY);
        assert_int_equal(game.app->game.score, before + bonus->score);
        script_stop(game.run);
    }
}

TEST(a_second_tap_on_a_monster_neither_shoots_its_neighbour_nor_flies_there) {
    rig game = in_bonus_game(sizes[0], PRIMES_SHOOTER);
    primes_bonus *bonus = &game.app->bonus;
    bonus->critters[0] = (primes_critter){.number = 9, .at = {1000, -100}};
    bonus->critters[1] = (primes_critter){.number = 7, .at = {2120, 100}};
    tap(game, (point){1500, 50});
    tap(game, (point){1500, 50});
    assert_true(bonus->critters[0].targeted);
    assert_false(bonus->critters[1].targeted || bonus->seeking);
    script_stop(game.run);
}

TEST(the_pond_turns_with_the_phone) {
    rig game = in_bonus_game(sizes[0], PRIMES_BUBBLES);
    rig_do(game, "size %s 1; wait 100", sizes[1]);
    assert_true(critter_width(game) >= 44);
    tap(game, nearest(&game.app->bonus, true)->at);
    assert_int_equal(game.app->bonus.right, 1);
    script_stop(game.run);
}

TEST(a_late_tap_does_not_skip_the_page_that_breaks_in) {
    rig game = rig_start("{}");
    reach_interlude(game, PRIMES_BUBBLES);
    rig_tap(game, "continue", NULL);
    assert_int_equal(game.app->page, PRIMES_PAGE_INTERLUDE);
    rig_do(game, "do continue; do go; wait 40100");
    rig_tap(game, "continue", NULL);
    assert_int_equal(game.app->page, PRIMES_PAGE_BONUS_RESULT);
    rig_do(game, "do end-game");
    rig_tap(game, "start", NULL);
    assert_int_equal(game.app->page, PRIMES_PAGE_OVER);
    script_stop(game.run);
}

TEST(a_name_takes_accents_and_digits) {
    static const char *const taps[][2] = {{"letter", "e"}, {"accent", "È"},   {"accent", "É"},
                                          {"letter", "n"}, {"accent", "ñ"},   {"letter", " "},
                                          {"letter", "2"}, {"player", "Éñ 2"}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        rig game = rig_start("{}");
        rig_do(game, "size %s 1; do page name", sizes[i]);
        for (int step = 0; step < COUNT_OF(taps); step++)
            rig_tap(game, taps[step][0], taps[step][1]);
        assert_string_equal(game.app->school.sitting.name, "Éñ 2");
        script_stop(game.run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phone_plays_by_touch_alone),
        cmocka_unit_test(each_bonus_game_is_won_by_touch),
        cmocka_unit_test(a_second_tap_on_a_monster_neither_shoots_its_neighbour_nor_flies_there),
        cmocka_unit_test(the_pond_turns_with_the_phone),
        cmocka_unit_test(a_late_tap_does_not_skip_the_page_that_breaks_in),
        cmocka_unit_test(a_name_takes_accents_and_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
