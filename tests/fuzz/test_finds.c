// Replays the fuzzer's seeds, and every input with which it once broke something.
#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

TEST(every_seed_gets_past_its_reader) {
    arena memory = {0};
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        seed_vec seeds = fuzz_seeds(target, &memory);
        assert_true(seeds.count > 0);
        VEC_EACH (const char *const, seed, seeds)
            if (!fuzz_run(target, *seed, strlen(*seed), target->run == fuzz_link))
                fail_msg("a seed of %s is refused: %.200s", target->name, *seed);
    }
    arena_free(&memory);
}

TEST(what_was_found_stays_mended) {
    arena memory = {0};
    int count = 0;
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        seed_vec inputs = {0}, paths = {0};
        fuzz_read_folder("finds", target->name, &memory, &inputs, &paths);
        for (int i = 0; i < inputs.count; i++, count++) {
            print_message("%s\n", paths.items[i]);
            for (int thorough = 0; thorough < 2; thorough++)
                fuzz_run(target, inputs.items[i], strlen(inputs.items[i]), thorough);
        }
    }
    assert_true(count > 0);
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_gets_past_its_reader),
        cmocka_unit_test(what_was_found_stays_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
