// `export` and `reroll`: both read a lair, may change it, and write it.
#include "formats/theme_file.h"
#include "hosts/cli/commands.h"
#include "hosts/cli/input.h"
#include "hosts/cli/output.h"
#include "lair/generate.h"
#include "lair/reroll.h"

static ucr_lair *open_source(options *call, output *wanted, int argc, char **argv,
                             ucr_error *error) {
    output_offer(call);
    if (!options_parse(call, &argc, &argv, error))
        return NULL;
    if (argc != 2) {
        error_set(error, UCR_REFUSED, "name one file to read: undercroft %s %s", argv[0],
                  call->arguments);
        return NULL;
    }
    wanted->lair_source = argv[1];
    return output_check(wanted, call, error) ? input_lair(argv[1], error) : NULL;
}

static ucr_lair *stocked(const ucr_lair *bare, const char *theme_name, const options *call,
                         ucr_error *error) {
    ucr_theme *theme = input_theme(theme_name, error);
    if (!theme)
        return NULL;
    lair_settings settings = theme->settings;
    ucr_lair *lair = NULL;
    command_print_seed(call->seed);
    if (options_apply(call, &lair_party_table, &settings, error))
        lair = lair_stock_plan(bare, theme, &settings, call->seed, error);
    theme_free(theme);
    return lair;
}

static bool refuse_stocking_flags(const options *call, ucr_error *error) {
    VEC_EACH (const typed_flag, flag, call->flags)
        if (settings_find(&lair_party_table, flag->key) || text_equal(flag->key, "seed"))
            return error_refuse(error, "--%s matters only with --stock THEME", flag->key);
    return true;
}

bool command_export(int argc, char **argv, ucr_error *error) {
    arena memory = {0};
    output wanted = {0};
    g_autofree char *theme = NULL;
    const GOptionEntry entries[] = {COMMAND_OUTPUT_ENTRIES(wanted),
                                    {"stock", 0, 0, G_OPTION_ARG_FILENAME, &theme,
                                     "Fill an empty dungeon from this theme", "THEME"},
                                    {0}};
    options call = {.arguments = "FILE [-o FILE]...",
                    .entries = entries,
                    .tables = {&lair_party_table},
                    .summary = "Writes a .lair, or a Watabou or donjon .json, in other formats.",
                    .takes_seed = true,
                    .memory = &memory};
    ucr_lair *source = open_source(&call, &wanted, argc, argv, error);
    wanted.theme_source = theme;
    ucr_lair *filled = source && theme ? stocked(source, theme, &call, error) : NULL;
    bool done = source && (theme ? filled != NULL : refuse_stocking_flags(&call, error)) &&
                output_write(&wanted, &call, filled ? filled : source, error);
    lair_free(filled);
    lair_free(source);
    g_strfreev(wanted.paths);
    arena_free(&memory);
    return done;
}

// 0 if the call names nothing to re-roll.
static int layers_named(char **names, const char *area, int *id, arena *memory, ucr_error *error) {
    int layers = names ? 0 : LAYER_ALL;
    if (!names && !area)
        return error_refuse(error, "say what to re-roll: --area ID, --layer NAME, or both");
    if (area && (!text_to_int(area, id) || *id < 1))
        return error_refuse(error, "--area takes a room's number, not \"%s\"", area);
    for (; names && *names; names++) {
        int bit = text_find_word(reroll_layer_names, *names);
        if (bit < 0)
            return error_refuse(error, "--layer takes %s, not \"%s\"",
                                text_alternatives(memory, reroll_layer_names), *names);
        layers |= 1 << bit;
    }
    return layers;
}

bool command_reroll(int argc, char **argv, ucr_error *error) {
    arena memory = {0};
    output wanted = {0};
    g_autofree char *area = NULL;
    g_auto(GStrv) layer_names = NULL;
    const GOptionEntry entries[] = {
        COMMAND_OUTPUT_ENTRIES(wanted),
        {"area", 0, 0, G_OPTION_ARG_STRING, &area,
         "The area's id, which is a room's number on the map", "ID"},
        {"layer", 0, 0, G_OPTION_ARG_STRING_ARRAY, &layer_names,
         "Only monsters, props, text, treasure or traps; with no --area, in every room", "NAME"},
        {0}};
    options call = {.arguments = "FILE --area ID -o FILE",
                    .entries = entries,
                    .takes_seed = true,
                    .memory = &memory,
                    .summary = "Gives a room new contents. What is locked stays."};
    int id = 0;
    ucr_lair *source = open_source(&call, &wanted, argc, argv, error), *changed = NULL;
    int layers = source ? layers_named(layer_names, area, &id, &memory, error) : 0;
    ucr_theme *theme = layers ? theme_file_of_lair(ucr_native_ports(), source, error) : NULL;
    if (theme) {
        command_print_seed(call.seed);
        changed = lair_reroll(source, theme, id, layers, call.seed, error);
    }
    bool done = changed && output_write(&wanted, &call, changed, error);
    theme_free(theme);
    lair_free(changed);
    lair_free(source);
    g_strfreev(wanted.paths);
    arena_free(&memory);
    return done;
}
