// Properties that hold for every generated lair.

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_theme_takes_any_layout_with_two_ways_to_its_boss),
        cmocka_unit_test(every_level_and_party_size_holds_the_hard_checks),
        cmocka_unit_test(random_settings_give_a_sound_lair_or_a_refusal),
        cmocka_unit_test(guards_stand_round_the_gold),
        cmocka_unit_test(skulls_lie_near_danger_and_crystals_in_passages),
        cmocka_unit_test(pillars_stand_in_mirrored_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
