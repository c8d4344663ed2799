// Each control is met, or refused with its cause.
#include <stdio.h>

#include "lair/generate.h"
#include "tests/lair/checks.h"

enum { SEEDS = 3 };

static arena memory;

static ucr_lair *make_in(int layout, int seed, const char *settings) {
    return lairs_make("classic", seed,
                      text_format(&memory, "layout=%s %s", layout_names[layout], settings));
}

static void assert_refused(const char *theme, const char *settings, const char *words) {
    ucr_error error;
    assert_null(lairs_try(theme, 1, settings, &error));
    assert_int_equal(error.status, UCR_REFUSED);
    assert_contains(error.message, words);
}

TEST(size_rooms_floors_and_entrances_are_exact) {
    for (int layout = 0; layout_names[layout]; layout++)
        for (int seed = 0; seed < SEEDS; seed++) {
            ucr_lair *lair = make_in(layout, seed, "size=70x56 rooms=23 floors=2 entrances=3");
            assert_int_equal(lair->floors.count, 2);
            assert_int_equal(lair->floors.items[1].width, 70);
            assert_int_equal(lair->floors.items[1].height, 56);
            assert_int_equal(lairs_count_rooms(lair, ROLE_COUNT), 23);
            assert_int_equal(checks_count_entrances(lair), 3);
            lair_free(lair);
        }
}

TEST(rooms_keep_the_distance_needed) {
    for (int layout = 0; layout < LAYOUT_KEEP; layout++) {
        // A cavern's zones spread far from the hollows that keep the distance.
        if (layout == LAYOUT_CAVERN)
            continue;
        ucr_lair *lair = make_in(layout, 1, "distance=24 rooms=9");
        VEC_EACH (const lair_area, a, lair->areas)
            for (const lair_area *b = lair->areas.items; b < a && a->kind == AREA_ROOM; b++)
                assert_true(point_distance_squared(rect_centre(runs_bounds(&a->cells)),
                                                   rect_centre(runs_bounds(&b->cells))) >= 24 * 24);
        lair_free(lair);
    }
}

static int percent_mirrored(const ucr_lair *lair) {
    const lair_index *index = lair_index_build(&memory, lair);
    int span = lair->floors.items[0].width, cells = 0, matched = 0;
    VEC_EACH (const lair_area, area, lair->areas)
        AREA_EACH_CELL (cell, area) {
            cells++;
            matched += index_owner(index, area->floor, (point){span - 1 - cell.x, cell.y}) != 0;
        }
    return 100 * matched / int_max(cells, 1);
}

TEST(mirror_is_met_both_ways_in_every_layout) {
    for (int layout = 0; layout < LAYOUT_KEEP; layout++) {
        ucr_lair *mirrored = make_in(layout, 2, "mirror=yes size=71x50"),
                 *plain = make_in(layout, 2, "mirror=no size=71x50");
        assert_in_range(percent_mirrored(mirrored), 90, 100);
        assert_in_range(percent_mirrored(plain), 0, 80);
        lair_free(mirrored);
        lair_free(plain);
    }
}

static int floor_in_rooms(const char *settings) {
    int cells = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        ucr_lair *lair = lairs_make("classic", seed, settings);
        VEC_EACH (const lair_area, area, lair->areas)
            cells += area->kind == AREA_ROOM ? runs_cell_count(&area->cells) : 0;
        lair_free(lair);
    }
    return cells;
}

TEST(neighbours_and_the_cave_rule_shape_the_rooms) {
    assert_true(floor_in_rooms("layout=walk neighbours=2") * 10 >
                floor_in_rooms("layout=walk neighbours=8") * 11);
    assert_true(floor_in_rooms("layout=cavern cave-birth=4") * 10 >
                floor_in_rooms("layout=cavern cave-birth=6") * 12);
    assert_true(floor_in_rooms("layout=cave cave-fill=80") * 10 >
                floor_in_rooms("layout=cave cave-fill=20") * 12);
}

TEST(the_walk_leans_away_from_the_boss) {
    for (int seed = 0; seed < SEEDS; seed++) {
        ucr_lair *lair = lairs_make("kobold", seed, "walk-bias=south");
        VEC_EACH (const lair_area, area, lair->areas)
            if (area->role == ROLE_BOSS)
                assert_true(rect_centre(runs_bounds(&area->cells)).y <
                            lair->floors.items[0].height / 3);
        lair_free(lair);
    }
}

static int loops_of(const char *settings) {
    ucr_lair *lair = lairs_make("kobold", 4, settings);
    int loops = 1 - lair->areas.count;
    VEC_EACH (const lair_link, link, lair->links)
        loops += link->from && link_is_way(link);
    lair_free(lair);
    return loops;
}

TEST(the_chance_of_loops_runs_from_a_tree_to_a_net) {
    assert_int_equal(loops_of("loops=0"), 0);
    assert_true(loops_of("loops=100") > 10);
}

TEST(fights_keep_their_rest_on_the_routes) {
    for (int rest = 0; rest <= 4; rest++) {
        ucr_lair *lair =
            lairs_make("classic", rest, text_format(&memory, "rooms=40 rooms-till-enemy=%d", rest));
        assert_int_equal(lair->routes.count, 2);
        VEC_EACH (const lair_route, route, lair->routes) {
            int quiet = rest;
            VEC_EACH (const int, id, route->areas) {
                if (lair_area_by_id(lair, *id)->kind != AREA_ROOM)
                    continue;
                assert_true(!lairs_count_foes(lair, *id) || quiet >= rest);
                quiet = lairs_count_foes(lair, *id) ? 0 : quiet + 1;
            }
        }
        lair_free(lair);
    }
}

TEST(counts_of_enemies_bosses_skulls_and_crystals_are_exact) {
    static const int wanted[ROLE_COUNT] = {
        [ROLE_ENEMY] = 5, [ROLE_SKULL] = 12, [ROLE_TREASURE] = 3, [ROLE_BOSS] = 1 + 2};
    for (int seed = 0; seed < SEEDS; seed++) {
        ucr_lair *lair = lairs_make("kobold", seed,
                                    "rooms=24 enemies=5 skull-enemies=12 loot-enemies=3 "
                                    "boss-enemies=2 bosses=2 skulls=31 crystals=17");
        VEC_EACH (const lair_area, area, lair->areas)
            if (area->kind == AREA_ROOM && area->role != ROLE_ENTRANCE)
                assert_int_equal(lairs_count_foes(lair, area->id), wanted[area->role]);
        assert_int_equal(lairs_count_rooms(lair, ROLE_BOSS), 2);
        assert_int_equal(lairs_count_art(lair, 0, "skull"), 31);
        assert_int_equal(lairs_count_art(lair, 0, "crystal"), 17);
        lair_free(lair);
    }
}

TEST(too_many_enemies_are_honoured_and_rated_truly) {
    ucr_lair *lair = lairs_make("kobold", 1, "level=1 party=2 skull-enemies=30");
    int rated = 0;
    VEC_EACH (const lair_area, area, lair->areas)
        rated += area->role == ROLE_SKULL && area->grade == GRADE_OVER &&
                 lairs_count_foes(lair, area->id) == 30;
    assert_int_equal(rated, 1);
    lair_free(lair);
}

TEST(a_room_type_gets_its_count_size_fill_enemies_props_and_loot) {
    ucr_lair *lair = lairs_make(
        "classic", 3,
        "rooms=16 "
        "room=treasure:count=3,size=9,fill=round,has-enemies=no,props=cage+cage,loot=Bell,+book "
        "room=challenge:count=1,enemies=2");
    assert_int_equal(lairs_count_rooms(lair, ROLE_TREASURE), 3);
    assert_int_equal(lairs_count_rooms(lair, ROLE_CHALLENGE), 1);
    VEC_EACH (const lair_area, area, lair->areas) {
        if (area->role == ROLE_CHALLENGE)
            assert_int_equal(lairs_count_foes(lair, area->id), 2);
        if (area->role != ROLE_TREASURE)
            continue;
        int named = 0;
        VEC_EACH (const lair_thing, thing, lair->things)
            named += thing->area == area->id && text_equal(thing->name, "Bell,+book");
        assert_int_equal(named, 1);
        assert_int_equal(area->shape, SHAPE_ROUND);
        assert_int_equal(runs_bounds(&area->cells).w, 9);
        assert_int_equal(lairs_count_foes(lair, area->id), 0);
        assert_int_equal(lairs_count_art(lair, area->id, "cage"), 2);
    }
    lair_free(lair);
}

TEST(what_cannot_be_met_is_refused) {
    assert_refused("kobold", "rooms=400 size=20x20", "400 rooms do not fit on 20x20");
    assert_refused("kobold", "level=21", "1 to 20");
    assert_refused("kobold", "variant=purple", "white, black");
    assert_refused("kobold", "rooms=5 room=enemy:count=9", "raise rooms");
    assert_refused("kobold", "room=skull:props=sofa", "no prop \"sofa\"");
    assert_refused("kobold", "crystals=90000", "do not fit");
    assert_refused("classic", "cave-fill=50", "no use for the cave settings");
    assert_refused("kobold", "rooms=6 room=enemy:count=4 rooms-till-enemy=9", "rooms-till-enemy");
}

TEST(the_advice_in_a_refusal_is_true) {
    ucr_error error;
    int rooms = 0, side = 0;
    assert_null(lairs_try("kobold", 1, "rooms=90 size=30x24", &error));
    assert_int_equal(sscanf(error.message,
                            "90 rooms do not fit on 30x24: %d would, or all 90 on about %dx",
                            &rooms, &side),
                     2);
    lair_free(lairs_make("kobold", 1, text_format(&memory, "rooms=%d size=30x24", rooms)));
    lair_free(lairs_make("kobold", 1, text_format(&memory, "rooms=90 size=%dx%d", side, side)));
}

static bool note_pass(void *context, const pass_view *view) {
    text *names = context;
    names->length = view->step == 1 ? 0 : names->length;
    text_printf(names, "%s%s ", view->pass, view->lines.count ? "" : "!");
    return !text_equal(view->pass, "stock");
}

TEST(an_observer_sees_each_pass_and_may_cancel) {
    const ucr_theme *theme = lairs_theme("kobold");
    text names = {.memory = &memory};
    ucr_error error;
    assert_null(
        lair_generate(theme, &theme->settings, 1, &(lair_observer){note_pass, &names}, &error));
    assert_string_equal(text_string(&names), "layout! connect roles doors stock ");
    assert_string_equal(error.message, "cancelled");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(size_rooms_floors_and_entrances_are_exact),
        cmocka_unit_test(rooms_keep_the_distance_needed),
        cmocka_unit_test(mirror_is_met_both_ways_in_every_layout),
        cmocka_unit_test(neighbours_and_the_cave_rule_shape_the_rooms),
        cmocka_unit_test(the_walk_leans_away_from_the_boss),
        cmocka_unit_test(the_chance_of_loops_runs_from_a_tree_to_a_net),
        cmocka_unit_test(fights_keep_their_rest_on_the_routes),
        cmocka_unit_test(counts_of_enemies_bosses_skulls_and_crystals_are_exact),
        cmocka_unit_test(too_many_enemies_are_honoured_and_rated_truly),
        cmocka_unit_test(a_room_type_gets_its_count_size_fill_enemies_props_and_loot),
        cmocka_unit_test(what_cannot_be_met_is_refused),
        cmocka_unit_test(the_advice_in_a_refusal_is_true),
        cmocka_unit_test(an_observer_sees_each_pass_and_may_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
