#include <stdlib.h>

#include "crawl/game.h"
#include "ports/files.h"
#include "tests/support/testing.h"

static ucr_crawl *load(const char *json, ucr_error *error) {
    return ucr_crawl_load(json, strlen(json), ucr_native_ports(), error);
}

static void assert_same_game(const ucr_crawl *a, const ucr_crawl *b) {
    size_t size = (size_t)a->board.size;
    assert_memory_equal(&a->settings, &b->settings, sizeof a->settings);
    assert_memory_equal(a->board.cells, b->board.cells, size * sizeof *a->dealt);
    assert_memory_equal(a->dealt, b->dealt, size * sizeof *a->dealt);
    assert_memory_equal(a->notes, b->notes, size * sizeof *a->notes);
    assert_memory_equal(a->pack, b->pack, sizeof a->pack);
    assert_true(a->seed == b->seed && a->luck.state == b->luck.state && a->status == b->status);
    assert_true(a->player == b->player && a->moves == b->moves && a->shots == b->shots);
    assert_true(a->board.start == b->board.start && a->board.end == b->board.end);
}

TEST(a_game_opens_whole_after_every_command) {
    ucr_error error;
    ucr_crawl *game =
        ucr_crawl_new(&(ucr_crawl_settings){6, 8, 3, 1, 30, 6, 0}, UINT64_MAX, &error);
    while (game->status == UCR_CRAWL_PLAYING) {
        ucr_crawl_play(game, ucr_crawl_advise(game).command);
        char *json = ucr_crawl_save(game, ucr_native_ports());
        ucr_crawl *copy = load(json, &error);
        assert_ok(copy, error);
        assert_same_game(game, copy);
        ucr_crawl_free(copy);
        free(json);
    }
    ucr_crawl_free(game);
}

static char *read_first_version(arena *memory) {
    text json = {.memory = memory};
    ucr_error error;
    assert_ok(files_read(SOURCE_DIR "/tests/crawl/saved-game-1.json", 1 << 20, &json, &error),
              error);
    return json.bytes;
}

static ucr_crawl_status follow_hints(ucr_crawl *game) {
    for (int turn = 0; turn < 300 && game->status == UCR_CRAWL_PLAYING; turn++)
        ucr_crawl_play(game, ucr_crawl_advise(game).command);
    return game->status;
}

TEST(a_save_of_version_1_opens_and_plays_on) {
    arena memory = {0};
    ucr_error error;
    ucr_crawl *game = load(read_first_version(&memory), &error);
    assert_ok(game, error);
    assert_true(game->moves > 0 && game->shots > 0);
    assert_int_equal(follow_hints(game), UCR_CRAWL_WON);
    ucr_crawl_restart(game);
    assert_int_equal(follow_hints(game), UCR_CRAWL_WON);
    ucr_crawl_free(game);
    arena_free(&memory);
}

TEST(a_damaged_save_is_refused_or_is_safe_to_play) {
    arena memory = {0};
    ucr_error error;
    char *json = read_first_version(&memory);
    rng random = {3};
    int refused = 0;
    for (int round = 0; round < 600; round++) {
        char *place = json + rng_below(&random, (int)strlen(json)), kept = *place;
        *place = "0123456789abcf-\""[rng_below(&random, 16)];
        ucr_crawl *game = load(json, &error);
        if (game)
            follow_hints(game);
        else
            assert_contains(error.message, "cannot open the saved game");
        refused += !game;
        ucr_crawl_free(game);
        *place = kept;
    }
    assert_in_range(refused, 300, 590);
    assert_null(load(testing_replace(&memory, json, "\"type\"", "\"typo\""), &error));
    assert_contains(error.message, "lack \"type\"");
    strstr(json, "\"version\": 1")[11] = '2';
    assert_null(load(json, &error));
    assert_contains(error.message, "version");
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_opens_whole_after_every_command),
        cmocka_unit_test(a_save_of_version_1_opens_and_plays_on),
        cmocka_unit_test(a_damaged_save_is_refused_or_is_safe_to_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
