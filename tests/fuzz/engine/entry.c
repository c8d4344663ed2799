// libFuzzer's way in. FUZZ_TARGET names the target, and its seeds are written to FUZZ_CORPUS.
// With FUZZ_THOROUGH set, each input gets every use rather than one.
#include <stdio.h>
#include <stdlib.h>

#include "ports/files.h"
#include "tests/fuzz/engine/mutate.h"
#include "tests/fuzz/targets.h"

static const fuzz_target *target = fuzz_targets;
static arena kept;
static VEC(const value *) donors;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    while (target->name && !text_equal(target->name, getenv("FUZZ_TARGET")))
        target++;
    trial_expect(target->name, "FUZZ_TARGET names a target", "see tests/fuzz/targets.c");
    const char *corpus = getenv("FUZZ_CORPUS");
    seed_vec seeds = corpus ? fuzz_seeds(target, &kept) : (seed_vec){0};
    for (int i = 0; i < seeds.count; i++) {
        const char *seed = seeds.items[i];
        ucr_error error = {0};
        trial_expect(
            files_write(text_format(&kept, "%s/seed-%d", corpus, i), seed, strlen(seed), &error),
            "the corpus takes seeds", error.message);
        VEC_PUSH(&kept, donors, ucr_native_ports()->json->parse(&kept, seed, strlen(seed), &error));
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_run(target, (const char *)data, size, getenv("FUZZ_THOROUGH"));
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    rng dice = {seed};
    arena memory = {0};
    value *root = target->is_json && rng_percent(&dice, 98)
                      ? (value *)ucr_native_ports()->json->parse(&memory, (const char *)data, size,
                                                                 &(ucr_error){0})
                      : NULL;
    size_t length = most + 1;
    if (root) {
        bool from_seed = donors.count && rng_percent(&dice, 60);
        mutate_json(&memory, &dice, root,
                    from_seed ? donors.items[rng_below(&dice, donors.count)]
                              : value_add_copy(&memory, NULL, NULL, root));
        // A lair with a line for each area is read in another way.
        text json = {.memory = &memory};
        ucr_native_ports()->json->write(
            root, rng_percent(&dice, 50) ? JSON_READABLE : JSON_ONE_LINE, &json);
        if ((length = json.length) <= most)
            memcpy(data, json.bytes, length);
    }
    arena_free(&memory);
    return length <= most ? length : LLVMFuzzerMutate(data, size, most);
}
