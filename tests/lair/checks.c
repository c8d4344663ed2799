#include "tests/lair/checks.h"

#include "lair/faults.h"

measure_vec checks_measure(arena *memory, const ucr_lair *lair) {
    return measures_take(memory, lair_index_build(memory, lair),
                         lairs_theme(lair->theme)->bestiary);
}

void checks_hard_measures(arena *memory, const ucr_lair *lair, const char *settings) {
    measure_vec measures = checks_measure(memory, lair);
    VEC_EACH (const measure, each, measures)
        if (each->hard && !each->met)
            fail_msg("%s, seed %d, %s: misses %s", lair->theme, (int)lair->seed, settings,
                     each->id);
}

void checks_sound(arena *memory, const ucr_lair *lair) {
    ucr_error error;
    assert_ok(lair_is_well_formed(lair, memory, &error), error);
    fault_vec faults = lair_find_faults(lair_index_build(memory, lair), memory);
    assert_string_equal(faults.count ? faults.items[0].message : "", "");
}

int checks_count_entrances(const ucr_lair *lair) {
    int count = 0;
    VEC_EACH (const lair_link, link, lair->links)
        count += !link->from && link_is_way(link);
    return count;
}
