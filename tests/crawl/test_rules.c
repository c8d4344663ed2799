// Each rule, on a small maze that is carved by hand.
#include "crawl/game.h"
#include "tests/support/testing.h"

enum { N, E, S, W };
static ucr_crawl *game;

static ucr_crawl_cell *dealt(int x, int y) {
    return &game->dealt[y * 6 + x];
}

static void carve(int x, int y, const char *steps) {
    for (int cell = y * 6 + x; *steps; steps++) {
        direction way = (direction)strcspn("nesw", (char[]){*steps, 0});
        game->dealt[cell].doors |= 1 << way;
        cell = crawl_beside(&game->board, cell, way);
        game->dealt[cell].doors |= 1 << direction_turn(way, 2);
    }
}

/// A row of caves along y = 2, each with a dead end below. The player starts at its west end.
static int make_gallery(void **state) {
    (void)state;
    ucr_crawl_settings settings = ucr_crawl_defaults();
    game = crawl_game_blank(&settings, 1);
    carve(0, 2, "eeeee");
    for (int x = 1; x < 5; x++)
        carve(x, 2, "s");
    game->board.start = 2 * 6;
    game->board.end = 2 * 6 + 5;
    return 0;
}

static int free_game(void **state) {
    (void)state;
    ucr_crawl_free(game);
    return 0;
}

static unsigned move(int way) {
    return ucr_crawl_play(game, (ucr_crawl_command){UCR_CRAWL_MOVE, .way = way}).events;
}

static unsigned shoot(int way, int distance) {
    return ucr_crawl_play(game, (ucr_crawl_command){UCR_CRAWL_SHOOT, way, distance, 0}).events;
}

static unsigned pick(ucr_crawl_item item) {
    return ucr_crawl_play(game, (ucr_crawl_command){UCR_CRAWL_PICK, .item = item}).events;
}

static ucr_crawl_view look(void) {
    return ucr_crawl_look(game);
}

TEST(moves_only_through_doors_and_across_a_wrapped_border) {
    carve(0, 2, "w");
    ucr_crawl_restart(game);
    assert_int_equal(move(N), UCR_CRAWL_REFUSED);
    assert_int_equal(move(77), UCR_CRAWL_REFUSED);
    assert_int_equal(look().moves, 0);
    assert_true(look().tunnel);
    game->board.end = 0;
    assert_int_equal(move(W), 0);
    assert_int_equal(look().column, 5);
    assert_int_equal(look().row, 2);
}

TEST(smell_counts_living_otyughs_by_walking_distance) {
    dealt(3, 2)->otyugh = dealt(0, 1)->otyugh = UCR_CRAWL_HEALTHY;
    ucr_crawl_restart(game);
    assert_int_equal(look().smell, UCR_CRAWL_NO_SMELL);
    move(E);
    assert_int_equal(look().smell, UCR_CRAWL_FAINT);
    game->board.cells[3 * 6 + 2].otyugh = UCR_CRAWL_WOUNDED;
    assert_int_equal(look().smell, UCR_CRAWL_STRONG);
    game->board.cells[3 * 6 + 2].otyugh = UCR_CRAWL_DEAD;
    assert_int_equal(look().smell, UCR_CRAWL_FAINT);
    move(E);
    assert_int_equal(look().smell, UCR_CRAWL_STRONG);
}

TEST(an_otyugh_two_moves_away_by_two_ways_smells_once) {
    carve(0, 2, "se");
    carve(1, 3, "s");
    dealt(1, 3)->otyugh = UCR_CRAWL_HEALTHY;
    ucr_crawl_restart(game);
    assert_int_equal(look().smell, UCR_CRAWL_FAINT);
}

TEST(an_arrow_hits_only_at_its_distance_and_two_hits_kill) {
    dealt(2, 2)->otyugh = UCR_CRAWL_HEALTHY;
    ucr_crawl_restart(game);
    assert_int_equal(shoot(N, 1), UCR_CRAWL_REFUSED);
    assert_int_equal(shoot(E, 0), UCR_CRAWL_REFUSED);
    assert_int_equal(shoot(E, 6), UCR_CRAWL_REFUSED);
    assert_int_equal(look().pack[UCR_CRAWL_ARROWS], 3);
    assert_int_equal(shoot(E, 3), UCR_CRAWL_MISS);
    assert_int_equal(shoot(E, 2), UCR_CRAWL_WOUND);
    assert_int_equal(shoot(E, 2), UCR_CRAWL_KILL);
    assert_int_equal(shoot(E, 2), UCR_CRAWL_REFUSED);
    assert_int_equal(look().shots, 3);
    move(E);
    assert_int_equal(move(E), 0);
    assert_int_equal(look().status, UCR_CRAWL_PLAYING);
}

TEST(tunnels_bend_an_arrow_and_a_cave_stops_it_at_a_wall) {
    carve(0, 2, "nneese");
    carve(2, 1, "s");
    dealt(2, 2)->otyugh = dealt(3, 2)->otyugh = dealt(2, 3)->otyugh = UCR_CRAWL_HEALTHY;
    ucr_crawl_restart(game);
    assert_int_equal(shoot(N, 2), UCR_CRAWL_WOUND);
    assert_int_equal(ucr_crawl_peek(game, 2, 2).otyugh, UCR_CRAWL_WOUNDED);
    assert_int_equal(shoot(N, 4), UCR_CRAWL_MISS);
    assert_int_equal(ucr_crawl_peek(game, 3, 2).otyugh, UCR_CRAWL_HEALTHY);
}

TEST(an_arrow_that_comes_back_hits_nothing) {
    carve(0, 2, "nwse");
    ucr_crawl_restart(game);
    game->board.cells[game->player].otyugh = UCR_CRAWL_WOUNDED;
    game->board.cells[2 * 6 + 5].doors &= ~(1 << W);
    assert_int_equal(shoot(N, 1), UCR_CRAWL_MISS);
    assert_int_equal(look().status, UCR_CRAWL_PLAYING);
}

TEST(a_healthy_otyugh_always_eats_and_a_wounded_one_half_the_time) {
    dealt(1, 2)->otyugh = UCR_CRAWL_HEALTHY;
    int once = 0, twice = 0;
    for (game->seed = 0; game->seed < 2000; game->seed++) {
        ucr_crawl_restart(game);
        move(E);
        assert_int_equal(look().status, UCR_CRAWL_EATEN);
        ucr_crawl_restart(game);
        shoot(E, 1);
        bool survived = move(E) == UCR_CRAWL_SURVIVED;
        assert_int_equal(look().status, survived ? UCR_CRAWL_PLAYING : UCR_CRAWL_EATEN);
        once += survived;
        move(W);
        twice += move(E) == UCR_CRAWL_SURVIVED;
    }
    assert_in_range(once, 920, 1080);
    assert_in_range(twice, 430, 570);
}

TEST(mud_lies_behind_a_door_to_a_pit_and_the_pit_kills) {
    dealt(1, 3)->pit = dealt(0, 3)->pit = true;
    ucr_crawl_restart(game);
    assert_false(look().mud);
    move(E);
    assert_true(look().mud);
    move(S);
    assert_int_equal(look().status, UCR_CRAWL_FELL);
    assert_int_equal(move(N), UCR_CRAWL_REFUSED);
}

TEST(a_pick_up_takes_all_of_a_kind_and_a_thief_all_gems_each_time) {
    memcpy(dealt(0, 2)->items, (uint8_t[]){1, 4, 5, 6}, 4);
    dealt(1, 2)->thief = true;
    ucr_crawl_restart(game);
    assert_int_equal(pick(UCR_CRAWL_DIAMONDS), 0);
    assert_int_equal(pick(UCR_CRAWL_DIAMONDS), UCR_CRAWL_REFUSED);
    assert_memory_equal(look().pack, ((int[]){3, 0, 5, 0}), sizeof look().pack);
    assert_int_equal(move(E), UCR_CRAWL_ROBBED);
    move(W);
    pick(UCR_CRAWL_ITEMS);
    assert_memory_equal(look().pack, ((int[]){4, 4, 0, 6}), sizeof look().pack);
    assert_int_equal(move(E), UCR_CRAWL_ROBBED);
    assert_memory_equal(look().pack, ((int[]){4, 0, 0, 0}), sizeof look().pack);
}

TEST(arriving_alive_wins_at_once_and_a_restart_undoes_everything) {
    dealt(5, 2)->otyugh = UCR_CRAWL_HEALTHY;
    dealt(5, 2)->items[UCR_CRAWL_RUBIES] = 1;
    ucr_crawl_restart(game);
    shoot(E, 5);
    assert_int_equal(shoot(E, 5), UCR_CRAWL_KILL);
    for (int i = 0; i < 5; i++)
        move(E);
    assert_int_equal(look().status, UCR_CRAWL_WON);
    assert_int_equal(pick(UCR_CRAWL_RUBIES), UCR_CRAWL_REFUSED);
    ucr_crawl_restart(game);
    assert_int_equal(ucr_crawl_peek(game, 2, 5).otyugh, UCR_CRAWL_HEALTHY);
    assert_int_equal(look().pack[UCR_CRAWL_ARROWS] + look().moves + look().column, 3);
    ucr_crawl_play(game, (ucr_crawl_command){.verb = UCR_CRAWL_QUIT});
    assert_int_equal(look().status, UCR_CRAWL_GAVE_UP);
}

TEST(hints_give_their_reasons) {
    dealt(4, 2)->otyugh = UCR_CRAWL_HEALTHY;
    dealt(1, 3)->pit = true;
    carve(0, 2, "n");
    ucr_crawl_restart(game);
    assert_contains(ucr_crawl_advise(game).reason,
                    "No smell and no mud here, so both doors are safe");
    move(E);
    assert_contains(ucr_crawl_advise(game).reason, "proven safe is 1 move away. Go west");
    move(E);
    move(S);
    move(N);
    move(E);
    game->notes[1 * 6].visited = true;
    assert_contains(ucr_crawl_advise(game).reason, "Shoot east at distance 1");
    shoot(E, 1);
    assert_contains(ucr_crawl_advise(game).reason, "You wounded an Otyugh to the east");
    assert_true(ucr_crawl_advise(game).certain);
    game->pack[UCR_CRAWL_ARROWS] = 0;
    assert_contains(ucr_crawl_advise(game).reason, "an even chance");
    assert_false(ucr_crawl_advise(game).certain);
}

TEST(no_smell_clears_two_moves_out) {
    dealt(3, 2)->otyugh = dealt(2, 3)->otyugh = UCR_CRAWL_HEALTHY;
    ucr_crawl_restart(game);
    move(E);
    assert_int_equal(look().smell, UCR_CRAWL_STRONG);
    assert_contains(ucr_crawl_advise(game).reason, "a cell two moves from it had no smell");
}

static const crawl_note *note_at(int x, int y) {
    return &game->notes[y * 6 + x];
}

TEST(a_kill_dates_the_smells_near_it_and_the_body_accounts_for_a_faint_one) {
    dealt(3, 2)->otyugh = UCR_CRAWL_HEALTHY;
    ucr_crawl_restart(game);
    for (const int *way = (const int[]){E, E, S, N, -1}; *way >= 0; way++)
        move(*way);
    shoot(E, 1);
    assert_false(note_at(1, 2)->stale);
    assert_int_equal(shoot(E, 1), UCR_CRAWL_KILL);
    assert_true(note_at(1, 2)->stale && note_at(2, 3)->stale);
    assert_false(note_at(2, 2)->stale || note_at(2, 2)->smell || note_at(0, 2)->stale);
    move(E);
    assert_false(note_at(1, 2)->smell || note_at(1, 2)->stale || note_at(2, 3)->smell);
}

TEST(a_kill_tells_nothing_of_a_second_otyugh) {
    for (int second = 0; second < 2; second++) {
        dealt(3, 2)->otyugh = UCR_CRAWL_HEALTHY;
        dealt(1, 3)->otyugh = second ? UCR_CRAWL_HEALTHY : UCR_CRAWL_NO_OTYUGH;
        ucr_crawl_restart(game);
        move(E);
        move(E);
        crawl_note before = *note_at(1, 2);
        shoot(E, 1);
        shoot(E, 1);
        assert_true(note_at(1, 2)->stale && note_at(1, 2)->smell == before.smell);
        move(E);
        assert_int_equal(note_at(1, 2)->stale, second);
        assert_int_equal(note_at(2, 2)->smell, second ? UCR_CRAWL_FAINT : UCR_CRAWL_NO_SMELL);
    }
}

#define RULE(name) cmocka_unit_test_setup_teardown(name, make_gallery, free_game)

int main(void) {
    const struct CMUnitTest tests[] = {
        RULE(moves_only_through_doors_and_across_a_wrapped_border),
        RULE(smell_counts_living_otyughs_by_walking_distance),
        RULE(an_otyugh_two_moves_away_by_two_ways_smells_once),
        RULE(an_arrow_hits_only_at_its_distance_and_two_hits_kill),
        RULE(tunnels_bend_an_arrow_and_a_cave_stops_it_at_a_wall),
        RULE(an_arrow_that_comes_back_hits_nothing),
        RULE(a_healthy_otyugh_always_eats_and_a_wounded_one_half_the_time),
        RULE(mud_lies_behind_a_door_to_a_pit_and_the_pit_kills),
        RULE(a_pick_up_takes_all_of_a_kind_and_a_thief_all_gems_each_time),
        RULE(arriving_alive_wins_at_once_and_a_restart_undoes_everything),
        RULE(hints_give_their_reasons),
        RULE(no_smell_clears_two_moves_out),
        RULE(a_kill_dates_the_smells_near_it_and_the_body_accounts_for_a_faint_one),
        RULE(a_kill_tells_nothing_of_a_second_otyugh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
