// Properties that hold for every generated lair.

#include "lair/generate.h"
#include "tests/lair/checks.h"
#include "tests/lair/random_trial.h"

static const char *const themes[] = {"kobold", "vampire", "classic", "tomb"};
static arena memory;

TEST(any_theme_takes_any_layout_with_two_ways_to_its_boss) {
    for (int theme = 0; theme < COUNT_OF(themes); theme++)
        for (int layout = 0; layout_names[layout]; layout++)
            for (int seed = 0; seed < 3; seed++) {
                ucr_lair *lair = lairs_make(
                    themes[theme], seed, text_format(&memory, "layout=%s", layout_names[layout]));
                checks_sound(&memory, lair);
                assert_int_equal(lair->routes.count, 2);
                lair_free(lair);
                arena_reset(&memory);
            }
}

TEST(every_level_and_party_size_holds_the_hard_checks) {
    for (int seed = 0; seed < 20 * 8; seed++) {
        int level = 1 + seed % 20, party = 1 + seed / 20;
        const char *settings = text_format(&memory, "level=%d party=%d difficulty=%s", level, party,
                                           fight_grade_names[GRADE_LOW + seed % 3]);
        for (int theme = 0; theme < 2; theme++) {
            const bestiary *book = lairs_theme(themes[theme])->bestiary;
            ucr_lair *lair = lairs_make(themes[theme], seed, settings);
            const lair_index *index = lair_index_build(&memory, lair);
            checks_hard_measures(&memory, lair, settings);
            VEC_EACH (const lair_area, area, lair->areas) {
                int xp = bestiary_area_xp(book, index_facts(index, area->id));
                assert_true(xp <= bestiary_budget(level, party, GRADE_HIGH));
                assert_true(area->role != ROLE_BOSS ||
                            xp >= bestiary_budget(level, party, GRADE_LOW));
            }
            lair_free(lair);
        }
        arena_reset(&memory);
    }
}

TEST(random_settings_give_a_sound_lair_or_a_refusal) {
    int made = 0;
    for (int seed = 0; seed < 60; seed++) {
        trial result = trial_run(&memory, seed);
        if (result.fault)
            fail_msg("seed %d, %s: %s", seed, result.call, result.fault);
        made += result.made;
        arena_reset(&memory);
    }
    assert_in_range(made, 25, 59);
}

static int steps_between(rect a, rect b) {
    return int_max(int_max(a.x - b.x - b.w, b.x - a.x - a.w),
                   int_max(a.y - b.y - b.h, b.y - a.y - a.h)) +
           1;
}

TEST(guards_stand_round_the_gold) {
    int guards = 0, close = 0;
    for (int seed = 0; seed < 10; seed++) {
        ucr_lair *lair = lairs_make("kobold", seed, "loot-enemies=4 level=2");
        VEC_EACH (const lair_thing, gold, lair->things)
            VEC_EACH (const lair_thing, guard, lair->things)
                if (text_equal(gold->tag, "loot") && guard->area == gold->area &&
                    thing_is_foe(guard)) {
                    guards++;
                    close += steps_between(gold->box, guard->box) <= 2;
                }
        lair_free(lair);
    }
    assert_int_equal(guards, 40);
    assert_int_equal(close, 40);
}

static bool is_by_a_fight(const lair_index *index, int area) {
    const area_facts *facts = index_facts(index, area);
    bool near = lairs_count_foes(index->lair, area) > 0;
    VEC_EACH (lair_link *, link, facts->links)
        near |= lairs_count_foes(index->lair, link_other_end(*link, area)) > 0;
    return near;
}

TEST(skulls_lie_near_danger_and_crystals_in_passages) {
    for (int seed = 0; seed < 10; seed++) {
        ucr_lair *lair = lairs_make("kobold", seed, "skulls=10 crystals=12");
        const lair_index *index = lair_index_build(&memory, lair);
        VEC_EACH (const lair_thing, thing, lair->things) {
            if (text_equal(thing->art, "skull"))
                assert_true(is_by_a_fight(index, thing->area));
            if (text_equal(thing->art, "crystal"))
                assert_int_equal(lair_area_by_id(lair, thing->area)->kind, AREA_PASSAGE);
        }
        lair_free(lair);
    }
}

TEST(pillars_stand_in_mirrored_pairs) {
    int pillars = 0;
    for (int seed = 0; seed < 10; seed++) {
        ucr_lair *lair = lairs_make("tomb", seed, "");
        VEC_EACH (const lair_thing, pillar, lair->things) {
            if (!text_equal(pillar->art, "pillar"))
                continue;
            rect room = runs_bounds(&lair_area_by_id(lair, pillar->area)->cells);
            point across = {2 * room.x + room.w - 1 - pillar->box.x, pillar->box.y},
                  down = {pillar->box.x, 2 * room.y + room.h - 1 - pillar->box.y};
            bool paired = false;
            VEC_EACH (const lair_thing, other, lair->things)
                paired |= other != pillar && text_equal(other->art, "pillar") &&
                          (rect_contains(other->box, across) || rect_contains(other->box, down));
            assert_true(paired);
            pillars++;
        }
        lair_free(lair);
    }
    assert_true(pillars > 40);
}

TEST(a_theme_whose_every_lair_is_flawed_still_gets_one) {
    ucr_theme secretive = *lairs_theme("classic");
    VEC_DETACH(&memory, secretive.rooms);
    for (int i = 0; i < 20; i++) {
        theme_room vault = secretive.rooms.items[0];
        vault.id = text_format(&memory, "vault-%d", i);
        vault.needed = true;
        vault.where = WHERE_SECRET;
        VEC_PUSH(&memory, secretive.rooms, vault);
    }
    ucr_error error = {.message = "no message"};
    ucr_lair *lair = lair_generate(&secretive, &secretive.settings, 1, NULL, &error);
    assert_ok(lair, error);
    lair_free(lair);
}

TEST(classic_dungeons_have_their_loops_and_secrets) {
    for (int seed = 0; seed < 60; seed++) {
        ucr_lair *lair = lairs_make("classic", seed, "");
        measure_vec measures = checks_measure(&memory, lair);
        assert_true(measures_find(&measures, "loops")->met);
        assert_true(measures_find(&measures, "secrets")->met);
        lair_free(lair);
        arena_reset(&memory);
    }
}

TEST(crawlways_wind) {
    enum { LONG_RUN = 6 };
    int cells = 0, straight = 0;
    for (int seed = 0; seed < 10; seed++) {
        ucr_lair *lair = lairs_make("kobold", seed, "");
        VEC_EACH (const lair_area, area, lair->areas)
            VEC_EACH (const cell_run, run, area->cells) {
                cells += area->shape == SHAPE_CRAWLWAY ? run->length : 0;
                straight +=
                    area->shape == SHAPE_CRAWLWAY && run->length >= LONG_RUN ? run->length : 0;
            }
        lair_free(lair);
    }
    assert_in_range(100 * straight / int_max(cells, 1), 0, 10);
}

static bool terrain_overlaps(const lair_terrain *a, const lair_terrain *b) {
    VEC_EACH (const cell_run, run, a->cells)
        VEC_EACH (const cell_run, other, b->cells)
            if (rect_overlaps((rect){run->x, run->y, run->length, 1},
                              (rect){other->x, other->y, other->length, 1}))
                return true;
    return false;
}

TEST(no_pool_lies_over_a_ledge) {
    int pairs = 0;
    for (int seed = 0; seed < 8; seed++) {
        ucr_lair *lair = lairs_make("kobold", seed, "variant=green");
        VEC_EACH (const lair_terrain, ledge, lair->terrain)
            VEC_EACH (const lair_terrain, pool, lair->terrain)
                if (ledge->type == TERRAIN_LEDGE && pool->type == TERRAIN_WATER &&
                    ledge->area == pool->area) {
                    assert_false(terrain_overlaps(ledge, pool));
                    pairs++;
                }
        lair_free(lair);
    }
    assert_true(pairs >= 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_theme_takes_any_layout_with_two_ways_to_its_boss),
        cmocka_unit_test(every_level_and_party_size_holds_the_hard_checks),
        cmocka_unit_test(random_settings_give_a_sound_lair_or_a_refusal),
        cmocka_unit_test(guards_stand_round_the_gold),
        cmocka_unit_test(skulls_lie_near_danger_and_crystals_in_passages),
        cmocka_unit_test(pillars_stand_in_mirrored_pairs),
        cmocka_unit_test(a_theme_whose_every_lair_is_flawed_still_gets_one),
        cmocka_unit_test(classic_dungeons_have_their_loops_and_secrets),
        cmocka_unit_test(crawlways_wind),
        cmocka_unit_test(no_pool_lies_over_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
