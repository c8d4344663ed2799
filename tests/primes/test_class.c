// The class list: names, their order, and removal.
#include "tests/primes/rig.h"
#include "tests/support/testing.h"

enum { DAY = 24 * 60 * 60 };

static rig with_class(const char *lines) {
    rig_forget_all();
    rig game = rig_start("{}");
    rig_do(game, "%s; do page class", lines);
    return game;
}

static void remove_player(rig game, const char *name) {
    rig_tap(game, "chart", name);
    rig_tap(game, "remove-player", NULL);
    rig_tap(game, "remove-player", "yes");
}

TEST(names_match_in_any_case_and_sort_as_on_a_register) {
    static const char *const order[] = {"Emile", "Émile", "Eve", "Table 2", "Table 10", "Zoë"};
    rig game = with_class("do player Zoë; do player Table 10; do player Émile; do player Table 2;"
                          "do player Eve; do player éMILE; do player ZOË; do player Emile");
    assert_int_equal(game.app->school.roster.players.count, COUNT_OF(order));
    for (int i = 0; i < COUNT_OF(order); i++)
        assert_string_equal(game.app->school.roster.players.items[i].label, order[i]);
    rig_do(game, "do page name; key ł; key ó; key Space; key ß");
    assert_string_equal(game.app->name, "Łó ß");
    script_stop(game.run);
}

TEST(a_removed_player_can_be_put_back_whole_for_30_days) {
    rig game = with_class("do player Jo; do start; key 3; key 5");
    const primes_school *school = &game.app->school;
    remove_player(game, "Jo");
    assert_int_equal(school->roster.players.count, 0);
    game.app->host->now += PRIMES_DAYS_TO_PUT_BACK * DAY;
    rig_do(game, "do page class");
    rig_tap(game, "put-back", "Jo");
    assert_int_equal(school->roster.players.count, 1);
    assert_int_equal(school->roster.players.items->progress.high_score[PRIMES_COURSE_FULL], 43);

    remove_player(game, "Jo");
    game.app->host->now += (PRIMES_DAYS_TO_PUT_BACK + 1) * DAY;
    rig_do(game, "do page class; do page class");
    assert_int_equal(school->roster.sittings.count + school->removed.sittings.count, 0);
    assert_int_equal(school->removals.count, 0);
    script_stop(game.run);
}

TEST(leaving_a_chart_returns_to_its_part_of_the_list) {
    rig game = with_class("size 640 360 1; do player A; do player B; do player C; do player D;"
                          "do player E; do player F");
    rig_tap(game, "leaf", "1");
    rig_tap(game, "chart", "F");
    rig_tap(game, "page", "class");
    assert_int_equal(game.app->leaf, 1);
    script_stop(game.run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_match_in_any_case_and_sort_as_on_a_register),
        cmocka_unit_test(a_removed_player_can_be_put_back_whole_for_30_days),
        cmocka_unit_test(leaving_a_chart_returns_to_its_part_of_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
