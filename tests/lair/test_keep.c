// A keep is a building: it stands up, its rooms lie where they should, and no two are alike.
#include "tests/lair/checks.h"

static arena memory;

TEST(every_count_of_floors_rooms_and_entrances_is_met) {
    for (int seed = 0; seed < 36; seed++) {
        int floors = 1 + seed % 6, rooms = 14 + 3 * floors + seed, entrances = 1 + seed % 4;
        const char *settings = text_format(&memory, "floors=%d rooms=%d entrances=%d mirror=%s",
                                           floors, rooms, entrances, seed % 5 ? "yes" : "no");
        ucr_lair *lair = lairs_make("vampire", seed, settings);
        assert_int_equal(lair->floors.count, floors);
        assert_int_equal(lairs_count_rooms(lair, ROLE_COUNT), rooms);
        assert_int_equal(checks_count_entrances(lair), entrances);
        checks_hard_measures(&memory, lair, settings);
        lair_free(lair);
        arena_reset(&memory);
    }
}

TEST(the_smallest_and_the_vast_are_built_too) {
    static const int counts[] = {2, 3, 6, 450};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        ucr_lair *lair =
            lairs_make("vampire", i, text_format(&memory, "floors=1 rooms=%d", counts[i]));
        assert_int_equal(lairs_count_rooms(lair, ROLE_COUNT), counts[i]);
        lair_free(lair);
    }
}

TEST(a_size_is_met_or_refused) {
    ucr_lair *lair = lairs_make("vampire", 1, "size=48x36");
    assert_int_equal(lair->floors.items[2].width, 48);
    assert_int_equal(lair->floors.items[2].height, 36);
    lair_free(lair);
    ucr_error error;
    assert_null(lairs_try("vampire", 1, "size=16x16 rooms=30", &error));
    assert_contains(error.message, "do not fit");
}

/// The share of the ground floor whose mirror image is built on too.
static int symmetry_percent(const ucr_lair *lair) {
    const lair_index *index = lair_index_build(&memory, lair);
    int axis = lair->links.items[0].edges.items[1].x, cells = 0, matched = 0;
    VEC_EACH (const lair_area, area, lair->areas)
        AREA_EACH_CELL (cell, area) {
            cells += !area->floor;
            matched += !area->floor && index_owner(index, 0, (point){2 * axis - cell.x, cell.y});
        }
    return 100 * matched / int_max(cells, 1);
}

TEST(the_shell_mirrors_only_when_asked) {
    for (int seed = 0; seed < 16; seed++) {
        ucr_lair *lair = lairs_make("vampire", seed, seed % 2 ? "mirror=yes" : "mirror=no");
        assert_in_range(symmetry_percent(lair), seed % 2 ? 99 : 50, seed % 2 ? 100 : 98);
        lair_free(lair);
        arena_reset(&memory);
    }
}

/// Tells ground floors apart by their cells.
static uint64_t footprint_hash(const ucr_lair *lair) {
    uint64_t hash = 0;
    VEC_EACH (const lair_area, area, lair->areas)
        AREA_EACH_CELL (cell, area)
            hash += area->floor ? 0 : (uint64_t)(cell.x * cell.x * 7919 + cell.y * cell.y * cell.x);
    return hash;
}

TEST(usual_castles_differ_and_meet_the_measures_of_a_building) {
    enum { SEEDS = 60 };
    static const char *const ids[] = {"procession", "misplaced",     "through-bedrooms",
                                      "stairs",     "blind-windows", "routes",
                                      "boss-depth", "idle-secrets",  "loops"};
    int met[COUNT_OF(ids)] = {0};
    uint64_t hashes[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        ucr_lair *lair = lairs_make("vampire", seed, "");
        measure_vec measures = checks_measure(&memory, lair);
        for (int i = 0; i < COUNT_OF(ids); i++)
            met[i] += measures_find(&measures, ids[i])->met;
        hashes[seed] = footprint_hash(lair);
        for (int earlier = 0; earlier < seed; earlier++)
            assert_int_not_equal(hashes[earlier], hashes[seed]);
        lair_free(lair);
        arena_reset(&memory);
    }
    for (int i = 0; i < COUNT_OF(ids); i++)
        if (met[i] < SEEDS * 9 / 10)
            fail_msg("%s is met by only %d of %d castles", ids[i], met[i], SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_count_of_floors_rooms_and_entrances_is_met),
        cmocka_unit_test(the_smallest_and_the_vast_are_built_too),
        cmocka_unit_test(a_size_is_met_or_refused),
        cmocka_unit_test(the_shell_mirrors_only_when_asked),
        cmocka_unit_test(usual_castles_differ_and_meet_the_measures_of_a_building),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&memory);
    return failed;
}
