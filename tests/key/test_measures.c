#include "lair/key/facts.h"
#include "lair/measures.h"
#include "tests/key/sample.h"
#include "tests/support/lairs.h"

static arena memory;

static measure_vec take(const ucr_lair *lair) {
    return measures_take(&memory, lair_index_build(&memory, lair), bestiary_load(&memory));
}

static measure one(const ucr_lair *lair, const char *id) {
    measure_vec taken = take(lair);
    const measure *found = measures_find(&taken, id);
    if (!found)
        testing_fail(__FILE__, __LINE__, id);
    return *found;
}

/// Rooms of one cell in a row, the first entered from the west.
static ucr_lair *row_of_rooms(int count) {
    ucr_lair *lair = lair_new();
    VEC_PUSH(&lair->memory, lair->floors,
             (lair_floor){.name = "", .width = count + 2, .height = 5});
    for (int i = 1; i <= count; i++) {
        runs_add_cell(
            &lair->memory,
            &lair_add_area(lair, (lair_area){.name = "", .number = i, .ceiling = 10})->cells,
            (point){i, 1});
        lair_link *door =
            lair_add_link(lair, (lair_link){.from = i - 1, .to = i, .type = LINK_DOOR});
        VEC_PUSH(&lair->memory, door->edges, (cell_edge){i - 1, 1, false});
    }
    return lair;
}

/// A passage round from one room to a later one, with a way of `type` at its start.
static void add_bypass(ucr_lair *lair, int first, int last, link_type type) {
    lair_area *passage =
        lair_add_area(lair, (lair_area){.name = "", .kind = AREA_PASSAGE, .ceiling = 10});
    VEC_PUSH(&lair->memory, passage->cells, (cell_run){first, 2, last - first + 1});
    for (int end = 0; end < 2; end++) {
        lair_link *way = lair_add_link(lair, (lair_link){.from = end ? last : first,
                                                         .to = passage->id,
                                                         .type = end ? LINK_OPEN : type});
        VEC_PUSH(&lair->memory, way->edges, (cell_edge){way->from, 1, true});
    }
}

TEST(a_loop_takes_four_rooms_and_no_crawling) {
    static const struct {
        int last;
        link_type type;
        int loops, idle_secrets;
    } cases[] = {{3, LINK_DOOR, 0, 0},
                 {4, LINK_DOOR, 1, 0},
                 {4, LINK_CRAWL, 0, 0},
                 {3, LINK_SECRET, 0, 1},
                 {4, LINK_SECRET, 1, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ucr_lair *lair = row_of_rooms(6);
        add_bypass(lair, 1, cases[i].last, cases[i].type);
        assert_int_equal(one(lair, "loops").value, cases[i].loops);
        assert_int_equal(one(lair, "idle-secrets").value, cases[i].idle_secrets);
        lair_free(lair);
    }
}

TEST(depth_counts_rooms_and_not_passages) {
    ucr_lair *lair = row_of_rooms(6);
    lair_add_thing(
        lair,
        (lair_thing){
            .type = THING_MONSTER, .name = "Ogre", .boss = true, .area = 6, .box = {6, 1, 1, 1}});
    assert_int_equal(one(lair, "boss-depth").value, 5);
    add_bypass(lair, 2, 5, LINK_DOOR);
    measure depth = one(lair, "boss-depth");
    assert_true(depth.value == 3 && !depth.met && !depth.hard && depth.area == 6);
    assert_true(one(lair, "unreachable").met);
    lair->links.items[5].type = LINK_SECRET;
    assert_false(one(lair, "unreachable").met);
    lair_free(lair);
}

TEST(edits_break_the_hard_measures) {
    ucr_lair *lair = sample_lair();
    measure_vec taken = take(lair);
    assert_true(one(lair, "lost-keys").met && one(lair, "over-budget").met &&
                one(lair, "stat-blocks").met && one(lair, "cramped").met);
    assert_null(measures_find(&taken, "coffin"));
    lair_thing_by_id(lair, 7)->area = SAMPLE_LOFT;
    assert_int_equal(one(lair, "lost-keys").area, SAMPLE_LOFT);
    lair_thing_by_id(lair, 1)->name = "Young Red Dragon";
    assert_int_equal(one(lair, "over-budget").area, SAMPLE_HALL);
    lair_area_by_id(lair, SAMPLE_HALL)->grade = GRADE_OVER;
    assert_true(one(lair, "over-budget").met);
    for (int i = 0; i < 2; i++)
        lair_add_thing(lair, (lair_thing){.type = THING_MONSTER,
                                          .name = i ? "Wolf" : "Rat",
                                          .area = SAMPLE_HALL,
                                          .box = {9 + i, 1, 1, 1}});
    assert_false(one(lair, "stat-blocks").met);
    assert_false(one(lair, "cramped").met);
    lair->floors.items[1].building = true;
    assert_true(one(lair, "unsupported").met);
    lair_area_by_id(lair, SAMPLE_HALL)->ceiling = 30;
    assert_int_equal(one(lair, "unsupported").area, SAMPLE_LOFT);
    lair_free(lair);
}

TEST(a_warren_misses_what_is_taken_from_it) {
    ucr_lair *lair = lairs_make("kobold", 1, "level=5");
    static const char *const ids[] = {"crawlways", "ambushes", "dragon-exit", "dragon-room",
                                      "hoard",     "colour",   "pastimes"};
    for (int i = 0; i < COUNT_OF(ids); i++)
        assert_true(one(lair, ids[i]).met);
    lair_area_by_id(lair, facts_boss(lair)->area)->ceiling = 20;
    facts_tagged(lair, "hoard")->box = facts_boss(lair)->box;
    facts_tagged(lair, "rest")->tag = NULL;
    VEC_EACH (lair_thing, thing, lair->things)
        thing->type = thing_has_tag(thing, "item") ? THING_PROP : thing->type;
    lair->terrain.count = 0;
    for (int i = lair->links.count - 1; i >= 0; i--)
        if (lair->links.items[i].type == LINK_CRAWL || lair->links.items[i].type == LINK_SHAFT)
            VEC_REMOVE(lair->links, i);
    for (int i = 0; i < COUNT_OF(ids); i++)
        assert_false(one(lair, ids[i]).met);
    lair_free(lair);
}

TEST(a_coffin_must_be_dark_and_apart) {
    ucr_lair *lair = lairs_make("vampire", 1, "level=11 party=5");
    assert_true(one(lair, "coffin").met && one(lair, "mist").met && one(lair, "clues").met);
    lair_area_by_id(lair, facts_tagged(lair, "true-coffin")->area)->ceiling = 0;
    VEC_EACH (lair_thing, thing, lair->things)
        thing->art = NULL;
    facts_tagged(lair, "clue")->tag = NULL;
    assert_true(!one(lair, "coffin").met && !one(lair, "mist").met && !one(lair, "clues").met);
    lair_free(lair);
}

TEST(ids_are_unique) {
    const char *const *ids = measures_ids(&memory);
    for (int i = 0; ids[i]; i++)
        assert_int_equal(text_find_word(ids, ids[i]), i);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_loop_takes_four_rooms_and_no_crawling),
                                       cmocka_unit_test(depth_counts_rooms_and_not_passages),
                                       cmocka_unit_test(edits_break_the_hard_measures),
                                       cmocka_unit_test(a_warren_misses_what_is_taken_from_it),
                                       cmocka_unit_test(a_coffin_must_be_dark_and_apart),
                                       cmocka_unit_test(ids_are_unique)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&memory);
    return failed;
}
