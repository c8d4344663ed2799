// Lair files, other tools' dungeons and themes.
#include "formats/import.h"
#include "formats/lair_file.h"
#include "formats/theme_file.h"
#include "lair/faults.h"
#include "lair/generate.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scribble.h"

enum { MOST_ROOMS = 8, LONGEST_SIDE = 64 };

bool fuzz_lair(trial *test) {
    import_report report;
    ucr_lair *lair =
        import_read(test->ports, test->bytes, test->length, test->memory, &report, &test->error);
    if (!trial_went(test, lair))
        return false;
    trial_expect(lair_is_well_formed(lair, test->memory, &test->error), "it is well formed",
                 test->error.message);
    trial_lair(test, lair);
    lair_free(lair);
    return true;
}

static ucr_lair *generate_small(const ucr_theme *theme, uint64_t seed, ucr_error *error) {
    lair_settings settings = theme->settings;
    settings.width = int_min(settings.width, LONGEST_SIDE);
    settings.height = int_min(settings.height, LONGEST_SIDE);
    if (settings.layout != LAYOUT_KEEP || settings.rooms != SETTING_AUTO)
        settings.rooms = settings.rooms == SETTING_AUTO ? 5 : int_min(settings.rooms, MOST_ROOMS);
    return lair_generate(theme, &settings, seed, NULL, error);
}

bool fuzz_theme(trial *test) {
    const value *root = trial_json(test);
    ucr_theme *theme = root ? theme_file_adopt(test->ports, root, &test->error) : NULL;
    if (!root || !trial_went(test, theme))
        return false;
    ucr_lair *lair = generate_small(theme, rng_next(&test->dice), &test->error);
    if (trial_went(test, lair)) {
        trial_expect(lair_is_well_formed(lair, test->memory, &test->error), "it is well formed",
                     test->error.message);
        trial_lair(test, lair);
    }
    lair_free(lair);
    theme_free(theme);
    return true;
}

/// Keeps the first items of each list, at any depth.
static void shorten(value *node, int most) {
    if (value_is(node, VALUE_ARRAY) && node->count > most) {
        node->last = (value *)value_at(node, most - 1);
        node->last->next = NULL;
        node->count = most;
    }
    VALUE_EACH (child, node)
        shorten((value *)child, most);
}

static void seed_lair(arena *memory, seed_vec *seeds, ucr_lair *lair) {
    text file = {.memory = memory};
    VEC_EACH (lair_area, area, lair->areas)
        area->notes.count = int_min(area->notes.count, 1);
    lair_file_write(ucr_native_ports(), lair, text_sink(&file), &(ucr_error){0});
    VEC_PUSH(memory, *seeds, file.bytes);
    lair_free(lair);
}

void fuzz_seed_lairs(arena *memory, seed_vec *seeds) {
    for (const char *const *id = theme_file_built_ins(memory); *id; id++) {
        ucr_error error = {0};
        ucr_lair *lair = generate_small(trial_theme(*id), 1, &error);
        trial_expect(lair, *id, error.message);
        seed_lair(memory, seeds, lair);
    }
    for (uint64_t seed = 1; seed <= 3; seed++)
        seed_lair(memory, seeds, scribble_lair(seed, 16, 12));
}

void fuzz_seed_themes(arena *memory, seed_vec *seeds) {
    for (const char *const *id = theme_file_built_ins(memory); *id; id++) {
        value *root = value_add_copy(memory, NULL, NULL, trial_theme(*id)->source);
        shorten((value *)value_get(root, "phrases"), 2);
        VEC_PUSH(memory, *seeds, trial_json_text(memory, root));
    }
}
