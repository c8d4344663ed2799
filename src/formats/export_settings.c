#include "formats/export_job.h"
#include "formats/word_list.h"

static const char *const presets[] = {"none", "roll20", "owlbear", NULL};
static const char *const papers[] = {"letter", "a4", NULL};
static const char *const battles[] = {"fights", "all", "none", NULL};
static const char *const versions[] = {"12", "13", "14", NULL};

#define ROW(name, kind, ...)                                                                       \
    {                                                                                              \
        .key = #name, .group = "Export", .type = (kind),                                           \
        .offset = offsetof(export_settings, name), __VA_ARGS__                                     \
    }

static const setting rows[] = {
    ROW(floor, SETTING_INT, .label = "Floor", .help = "Only this floor; auto is all of them",
        .low = 1, .high = LAIR_MAX_FLOORS, .initial = SETTING_AUTO, .allows_auto = true),
    ROW(px, SETTING_INT, .label = "Pixels a cell",
        .help = "Pixels a cell; auto is 100, or fewer on a large map", .low = 1, .high = 2000,
        .initial = SETTING_AUTO, .allows_auto = true),
    ROW(quality, SETTING_INT, .label = "Quality", .help = "The quality of a JPEG or WebP", .low = 1,
        .high = 100, .initial = 85),
    ROW(preset, SETTING_CHOICE, .label = "Tabletop",
        .help = "A players' picture that fits this tabletop's grid and limits", .choices = presets),
    ROW(paper, SETTING_CHOICE, .label = "Paper", .help = "The paper of a PDF", .choices = papers),
    ROW(battle, SETTING_CHOICE, .label = "Battle maps",
        .help = "What a PDF holds at one inch a cell", .choices = battles, .initial = SETTING_AUTO,
        .allows_auto = true),
    ROW(lights, SETTING_BOOL, .label = "Lights", .help = "Give a tabletop the lair's lights",
        .initial = true),
    ROW(picture, SETTING_BOOL, .label = "Picture", .help = "Put the picture inside a .dd2vtt",
        .initial = true),
    ROW(foundry, SETTING_CHOICE, .label = "Foundry version",
        .help = "The version of Foundry that a .json scene is for", .choices = versions,
        .initial = FOUNDRY_13),
};

const settings_table export_settings_table = {rows, COUNT_OF(rows)};

const preset_limits export_presets[] = {
    [PRESET_NONE] = {NULL, 100, 0, 0},
    [PRESET_ROLL20] = {"Roll20", 140, 10, 0},
    [PRESET_OWLBEAR] = {"Owlbear Rodeo", 150, 25, 67},
};

export_settings export_settings_default(void) {
    export_settings settings = {.look = map_look_default()};
    settings_reset(&export_settings_table, &settings);
    return settings;
}

bool export_heeds(const export_format *format, const char *key) {
    return word_list_holds(format->keys, key);
}

static bool check_look(const export_format *format, const export_settings *settings,
                       ucr_error *error) {
    const map_look *look = &settings->look;
    bool tabletop = format->traits & EXPORT_WALLS ||
                    (export_heeds(format, "preset") && settings->preset != PRESET_NONE);
    bool for_dm = look->view == MAP_DM || (look->view == SETTING_AUTO && !tabletop);
    if (tabletop && look->frame == true)
        return error_refuse(error, "a frame would shift a tabletop's grid: leave out --frame");
    if (!for_dm && export_heeds(format, "tokens") &&
        (look->numbers == true || look->tokens == true))
        return error_refuse(error, "room numbers and tokens show only with --view dm");
    if (export_heeds(format, "firelight") && look->firelight == true && look->style != MAP_COLOR)
        return error_refuse(error, "firelight is painted only with --style color");
    return true;
}

bool export_check(const export_format *format, const export_settings *settings, ucr_error *error) {
    bool for_players = settings->look.view == MAP_PLAYER || settings->look.view == MAP_TABLETOP;
    if (for_players && format->traits & EXPORT_KEY)
        return error_refuse(error,
                            "a %s file is the key, which has no players' version: write it "
                            "without --view",
                            format->extension);
    if (for_players && export_heeds(format, "battle") && settings->battle == BATTLE_FIGHTS)
        return error_refuse(error, "--battle fights would show players where the fights are: use "
                                   "--battle all or --view dm");
    if (settings->preset == PRESET_ROLL20 && text_equal(format->extension, ".webp"))
        return error_refuse(error, "Roll20 lists no WebP among its formats: use .jpg or .png");
    return check_look(format, settings, error);
}
