// `new` and `theme`: both take a theme and lay the flags over its settings.
#include <stdio.h>

#include "formats/theme_file.h"
#include "hosts/cli/commands.h"
#include "hosts/cli/input.h"
#include "hosts/cli/output.h"
#include "lair/generate.h"

typedef struct request {
    arena memory;
    options call;
    char *variant, **room_types;
    const char *theme_name;
    ucr_theme *theme;
    lair_settings settings;
} request;

static bool apply_flags(request *asked, ucr_error *error) {
    VEC(ucr_setting) list = {0};
    VEC_EACH (const typed_flag, flag, asked->call.flags)
        if (settings_find(&lair_settings_table, flag->key))
            VEC_PUSH(&asked->memory, list, (ucr_setting){flag->key, flag->typed});
    if (asked->variant)
        VEC_PUSH(&asked->memory, list, (ucr_setting){"variant", asked->variant});
    for (char **spec = asked->room_types; spec && *spec; spec++) {
        if (!g_utf8_validate(*spec, -1, NULL))
            return error_refuse(error, "--room must be UTF-8 text");
        VEC_PUSH(&asked->memory, list, (ucr_setting){"room", *spec});
    }
    VEC_PUSH(&asked->memory, list, (ucr_setting){0});
    return lair_settings_apply(&asked->settings, &asked->memory, list.items, error);
}

// `more` is the command's own flags.
static bool read_request(request *asked, const GOptionEntry *more, int argc, char **argv,
                         ucr_error *error) {
    VEC(GOptionEntry) entries = {0};
    for (; more && more->long_name; more++)
        VEC_PUSH(&asked->memory, entries, *more);
    VEC_PUSH(&asked->memory, entries,
             (GOptionEntry){"variant", 0, 0, G_OPTION_ARG_STRING, &asked->variant,
                            "The theme's variant, such as the dragon's colour", "NAME"});
    VEC_PUSH(&asked->memory, entries,
             (GOptionEntry){
                 "room", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &asked->room_types,
                 "Change a room type; a role named again adds one. Keys: count, share, size, fill, "
                 "has-enemies, enemies, props (a+b) and, last, loot",
                 "ROLE:KEY=VALUE,..."});
    VEC_PUSH(&asked->memory, entries, (GOptionEntry){0});
    asked->call.entries = entries.items;
    if (!options_parse(&asked->call, &argc, &argv, error))
        return false;
    if (argc != 2)
        return error_refuse(
            error, "name one theme: a theme file, or %s",
            text_alternatives(&asked->memory, theme_file_built_ins(&asked->memory)));
    asked->theme_name = argv[1];
    if (!(asked->theme = input_theme(asked->theme_name, error)))
        return false;
    asked->settings = asked->theme->settings;
    return apply_flags(asked, error);
}

static void request_free(request *asked) {
    theme_free(asked->theme);
    g_free(asked->variant);
    g_strfreev(asked->room_types);
    arena_free(&asked->memory);
}

bool command_new(int argc, char **argv, ucr_error *error) {
    output wanted = {0};
    request asked = {
        .call = {.arguments = "THEME [-o FILE]...",
                 .summary = "Makes a stocked lair. With no -o, it writes a folder for game night.",
                 .tables = {&lair_settings_table},
                 .takes_seed = true,
                 .memory = &asked.memory}};
    const GOptionEntry entries[] = {COMMAND_OUTPUT_ENTRIES(wanted), {0}};
    output_offer(&asked.call);
    ucr_lair *lair = NULL;
    bool understood = read_request(&asked, entries, argc, argv, error);
    wanted.theme_source = asked.theme_name;
    if (understood && output_check(&wanted, &asked.call, error)) {
        command_print_seed(asked.call.seed);
        lair = lair_generate(asked.theme, &asked.settings, asked.call.seed, NULL, error);
    }
    bool done = lair && output_write(&wanted, &asked.call, lair, error);
    lair_free(lair);
    g_strfreev(wanted.paths);
    request_free(&asked);
    return done;
}

bool command_theme(int argc, char **argv, ucr_error *error) {
    request asked = {
        .call = {.arguments = "THEME > FILE.json",
                 .summary = "Prints a theme to edit, with any settings given here as its own.",
                 .tables = {&lair_settings_table},
                 .memory = &asked.memory}};
    bool done = read_request(&asked, NULL, argc, argv, error);
    if (done) {
        text out = {.memory = &asked.memory};
        theme_file_write(ucr_native_ports(), asked.theme, &asked.settings, &out);
        fputs(text_string(&out), stdout);
    }
    request_free(&asked);
    return done;
}
