// Undo steps and jobs carry packed lairs, so packing must drop nothing that a file holds.
#include "apps/editor/snapshot.h"
#include "formats/lair_file.h"
#include "tests/support/lairs.h"

static arena memory;

static const char *file_of(const ucr_lair *lair) {
    text file = {.memory = &memory};
    ucr_error error = {0};
    assert_ok(lair_file_write(ucr_native_ports(), lair, text_sink(&file), &error), error);
    return file.bytes;
}

TEST(an_unpacked_lair_writes_the_same_file) {
    static const char *const themes[] = {"kobold", "vampire", "classic", "tomb"};
    const value *unknown = testing_json(
        &memory, "{\"a\": [1, -2.5, null, true, \"\", {}], \"\\n\": 9007199254740993}");
    for (int i = 0; i < COUNT_OF(themes); i++) {
        ucr_lair *lair = lairs_make(themes[i], UINT64_MAX - (uint64_t)i, "");
        lair->theme_data = lair->extra = lair->floors.items[0].extra = unknown;
        lair->areas.items[0].extra = lair->links.items[0].extra = unknown;
        lair->things.items[0].extra = lair->notes.items[0].extra = unknown;
        lair->routes.items[0].extra = unknown;
        ucr_lair *again = snapshot_lair(snapshot_take(&memory, lair, NULL));
        assert_string_equal(file_of(again), file_of(lair));
        lair_free(again);
        lair_free(lair);
    }
}

TEST(a_small_edit_shares_all_else_with_the_step_before) {
    ucr_lair *lair = lairs_make("kobold", 1, "");
    const snapshot *before = snapshot_take(&memory, lair, NULL);
    lair->things.items[5].note = "Mine";
    const snapshot *after = snapshot_take(&memory, lair, before);
    uintptr_t old = (uintptr_t)before->pieces.items[0].bytes;
    size_t own = 0;
    VEC_EACH (const snapshot_piece, piece, after->pieces)
        own += (uintptr_t)piece->bytes - old < before->length ? 0 : piece->length;
    assert_in_range(own, 1, 200);
    lair_free(lair);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unpacked_lair_writes_the_same_file),
        cmocka_unit_test(a_small_edit_shares_all_else_with_the_step_before),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&memory);
    return failures;
}
