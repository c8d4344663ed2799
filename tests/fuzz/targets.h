// Every reader, with all that the product goes on to do with what it accepts. libFuzzer drives
// them in `make fuzz`, and test_finds.c replays what it has found. A broken promise aborts.
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "base/ports.h"
#include "base/rng.h"
#include "lair/theme.h"

typedef struct trial {
    const char *bytes;
    size_t length;
    bool thorough; ///< Make every use of the input, rather than one that the dice pick.
    const ucr_ports *ports;
    arena *memory;
    rng dice;
    ucr_error error;
} trial;

typedef VEC(const char *) seed_vec;

typedef struct fuzz_target {
    const char *name;
    bool (*run)(trial *test); ///< False if the reader refused the input.
    bool is_json;
    void (*make_seeds)(arena *memory, seed_vec *seeds); ///< Or NULL.
} fuzz_target;

/// Ended by a NULL name.
extern const fuzz_target fuzz_targets[];

/// Whether the reader accepted the input. The same input always takes the same course.
bool fuzz_run(const fuzz_target *target, const char *bytes, size_t length, bool thorough);
/// Those that the product makes, and the files in tests/fuzz/seeds/NAME.
seed_vec fuzz_seeds(const fuzz_target *target, arena *memory);
/// Appends the contents of the files in tests/fuzz/FOLDER/NAME, and their paths if asked.
void fuzz_read_folder(const char *folder, const char *name, arena *memory, seed_vec *contents,
                      seed_vec *paths);

// ---- For the targets

void trial_expect(bool kept, const char *promise, const char *detail);
/// Passes on a call's result. If it failed, the message must be fit to show.
bool trial_went(trial *test, bool done);
/// The input as JSON, or NULL.
const value *trial_json(trial *test);
const char *trial_json_text(arena *memory, const value *root);

/// Apps are slow beside their readers, so only a few inputs go on to use one.
bool trial_tries_app(trial *test);
/// Starts an app on the trial's storage, and unless it refuses, does the `first` actions (lines of
/// a script, NULL-ended) and then uses its menus, forms and canvas at random.
bool trial_app(trial *test, const char *name, const value *options, const char *const *first);
/// Checks, saves, draws, exports, re-rolls, stocks and edits it.
void trial_lair(trial *test, const ucr_lair *lair);
const ucr_theme *trial_theme(const char *id);

bool fuzz_lair(trial *test), fuzz_theme(trial *test), fuzz_save(trial *test),
    fuzz_commands(trial *test), fuzz_profile(trial *test), fuzz_numbers(trial *test),
    fuzz_link(trial *test);
void fuzz_seed_lairs(arena *memory, seed_vec *seeds);
void fuzz_seed_themes(arena *memory, seed_vec *seeds);
void fuzz_seed_saves(arena *memory, seed_vec *seeds);
void fuzz_seed_profiles(arena *memory, seed_vec *seeds);
void fuzz_seed_links(arena *memory, seed_vec *seeds);

#endif
