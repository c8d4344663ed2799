#include "lair/generate.h"
#include "lair/key/facts.h"
#include "lair/reroll.h"
#include "tests/lair/checks.h"

static arena memory;

static ucr_lair *rerolled(const ucr_lair *lair, int area, int layers, int seed) {
    ucr_error error;
    ucr_lair *changed = lair_reroll(lair, lairs_theme(lair->theme), area, layers, seed, &error);
    assert_ok(changed, error);
    checks_sound(&memory, changed);
    return changed;
}

// The file's text, with one area's contents left out.
static const char *all_but(const ucr_lair *lair, int area) {
    ucr_lair *copy = lair_clone(lair);
    for (int i = copy->things.count - 1; i >= 0; i--)
        if (copy->things.items[i].area == area)
            VEC_REMOVE(copy->things, i);
    lair_area_by_id(copy, area)->notes.count = 0;
    lair_area_by_id(copy, area)->grade = GRADE_NONE;
    const char *file = lairs_text(&memory, copy);
    lair_free(copy);
    return file;
}

TEST(one_room_changes_and_nothing_else) {
    for (int theme = 0; theme < 2; theme++) {
        ucr_lair *lair = lairs_make(theme ? "vampire" : "kobold", 5, "");
        for (int area = 1; area <= 13; area++) {
            ucr_lair *changed = rerolled(lair, area, LAYER_ALL, area);
            assert_string_equal(all_but(changed, area), all_but(lair, area));
            assert_string_not_equal(lairs_text(&memory, changed), lairs_text(&memory, lair));
            assert_int_equal(lairs_count_foes(changed, area) > 0, lairs_count_foes(lair, area) > 0);
            lair_free(changed);
            arena_reset(&memory);
        }
        lair_free(lair);
    }
}

static bool survives(const lair_thing *thing, const ucr_lair *changed) {
    const lair_thing *same = lair_thing_by_id(changed, thing->id);
    return same && text_equal(same->name, thing->name) &&
           !memcmp(&same->box, &thing->box, sizeof(rect));
}

TEST(a_layer_changes_everywhere_and_the_others_stay) {
    static const struct {
        int layer;
        thing_type changes;
    } cases[] = {
        {LAYER_MONSTERS, THING_MONSTER}, {LAYER_PROPS, THING_PROP}, {LAYER_TEXT, THING_KEY}};
    ucr_lair *lair = lairs_make("kobold", 9, "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ucr_lair *changed = rerolled(lair, 0, cases[i].layer, 1);
        int moved = 0;
        VEC_EACH (const lair_thing, thing, lair->things) {
            thing_type type = thing->type == THING_LIGHT ? THING_PROP : thing->type;
            assert_true(type == cases[i].changes || survives(thing, changed));
            moved += !survives(thing, changed);
        }
        assert_int_equal(moved > 5, cases[i].layer != LAYER_TEXT);
        assert_string_not_equal(lairs_text(&memory, changed), lairs_text(&memory, lair));
        lair_free(changed);
    }
    lair_free(lair);
}

TEST(what_is_locked_stays) {
    ucr_lair *lair = lairs_make("kobold", 2, "");
    lair_area_by_id(lair, 3)->locked = true;
    VEC_EACH (lair_thing, thing, lair->things)
        thing->locked = thing->id % 3 == 0;
    ucr_lair *changed = rerolled(lair, 0, LAYER_ALL, 8);
    VEC_EACH (const lair_thing, thing, lair->things)
        assert_true(survives(thing, changed) || (!thing->locked && thing->area != 3));
    assert_string_equal(lair_area_by_id(changed, 3)->notes.items[0].text,
                        lair_area_by_id(lair, 3)->notes.items[0].text);
    ucr_error error;
    assert_null(lair_reroll(lair, lairs_theme("kobold"), 3, LAYER_ALL, 1, &error));
    assert_contains(error.message, "is locked");
    assert_null(lair_reroll(lair, lairs_theme("kobold"), 999, LAYER_ALL, 1, &error));
    assert_contains(error.message, "no area 999");
    lair_free(changed);
    lair_free(lair);
}

TEST(loot_that_was_kept_is_not_given_twice) {
    ucr_lair *lair = lairs_make("classic", 1, "room=treasure:count=1,loot=Bell");
    lair_thing *bell = facts_tagged(lair, "dm-loot");
    bell->locked = true;
    ucr_lair *changed = rerolled(lair, bell->area, LAYER_ALL, 1);
    int bells = 0;
    VEC_EACH (const lair_thing, thing, changed->things)
        bells += thing_has_tag(thing, "dm-loot");
    assert_int_equal(bells, 1);
    lair_free(changed);
    lair_free(lair);
}

TEST(a_bare_plan_is_stocked_and_keeps_its_walls) {
    const ucr_theme *theme = lairs_theme("vampire");
    ucr_lair *bare = lairs_make("classic", 3, "");
    ucr_error error;
    assert_null(lair_stock_plan(bare, theme, &theme->settings, 1, &error));
    assert_contains(error.message, "has monsters already");
    bare->things.count = 0;
    VEC_EACH (lair_link, link, bare->links)
        link->key = 0;
    ucr_lair *lair = lair_stock_plan(bare, theme, &theme->settings, 1, &error);
    assert_ok(lair, error);
    assert_int_equal(lair->areas.count, bare->areas.count);
    assert_int_equal(lair->links.count, bare->links.count);
    assert_int_equal(lairs_count_rooms(lair, ROLE_BOSS), 1);
    assert_int_equal(lairs_count_art(lair, 0, "hoard"), 1);
    lair_free(lair);
    lair_free(bare);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_room_changes_and_nothing_else),
        cmocka_unit_test(a_layer_changes_everywhere_and_the_others_stay),
        cmocka_unit_test(what_is_locked_stays),
        cmocka_unit_test(loot_that_was_kept_is_not_given_twice),
        cmocka_unit_test(a_bare_plan_is_stocked_and_keeps_its_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
