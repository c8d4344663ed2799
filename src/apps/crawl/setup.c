// What the settings screen does; setup_view.c draws it.
#include <stdio.h>

#include "algo/maze.h"
#include "apps/crawl/ui.h"
#include "crawl/settings.h"

bool crawl_setup_deal(crawl_ui *ui, ucr_error *error) {
    crawl_setup *setup = &ui->setup;
    if (ui->overlay == CRAWL_TYPING && *setup->problem)
        return error_refuse(error, "%s", setup->problem);
    uint64_t seed = setup->seed_given ? setup->seed : (uint64_t)rng_range(&ui->seeds, 1, 999999);
    ucr_crawl *game = ucr_crawl_new(&setup->settings, seed, error);
    snprintf(setup->problem, sizeof setup->problem, "%s", game ? "" : error->message);
    if (!game) {
        *setup->problem = text_upper(*setup->problem);
        ui->in_setup = true;
        ui->overlay = CRAWL_NO_OVERLAY;
        ui->host->announce(ui->host, setup->problem);
        return false;
    }
    setup->seed_given = false;
    crawl_ui_adopt(ui, game, "Somewhere an Otyugh guards the way out. Find it, and get past it.");
    return true;
}

static void store(crawl_setup *setup, const setting *row, int number) {
    number = int_clamp(number, row->low, row->high);
    memcpy((char *)&setup->settings + row->offset, &number, sizeof number);
    *setup->problem = 0;
}

void crawl_setup_nudge(crawl_setup *setup, int row_index, int sign) {
    const setting *row = &crawl_settings_table.rows[row_index];
    const ucr_crawl_settings *now = &setup->settings;
    int most = row->high;
    if (row->offset == offsetof(ucr_crawl_settings, interconnectivity))
        most = maze_spare_doors(now->width, now->height, now->wrapping);
    if (row->offset == offsetof(ucr_crawl_settings, monsters))
        most = now->width * now->height / 2;
    int number = int_min(setting_get(row, now), most), from = number - (sign < 0);
    int notch = from >= 500 ? 250 : from >= 100 ? 50 : from >= 40 ? 10 : from >= 20 ? 5 : 1;
    if (row->offset == offsetof(ucr_crawl_settings, treasure))
        notch = 5;
    setup->focus = row_index;
    setup->digits = 0;
    store(setup, row,
          row->type == SETTING_CHOICE ? !number
                                      : int_min((from / notch + (sign > 0)) * notch, most));
}

int crawl_setup_preset(const crawl_setup *setup) {
    for (int i = 0; i < CRAWL_PRESETS; i++)
        if (!memcmp(&crawl_presets[i].settings, &setup->settings,
                    offsetof(ucr_crawl_settings, deal)))
            return i;
    return -1;
}

static void use_preset(crawl_setup *setup, int preset) {
    memcpy(&setup->settings, &crawl_presets[preset].settings, offsetof(ucr_crawl_settings, deal));
    *setup->problem = 0;
}

static bool set_field(crawl_setup *setup, const char *key, const char *typed, ucr_error *error) {
    if (text_equal(key, "seed")) {
        setup->seed_given = *typed && rng_parse_seed(typed, &setup->seed, error);
        return setup->seed_given || !*typed;
    }
    if (!text_equal(key, "preset"))
        return settings_set(&crawl_settings_table, &setup->settings, key, typed, error);
    for (int i = 0; i < CRAWL_PRESETS; i++)
        if (text_same_word(crawl_presets[i].name, typed)) {
            use_preset(setup, i);
            return true;
        }
    return error_refuse(error, "there is no preset \"%s\"", typed);
}

bool crawl_setup_set(crawl_setup *setup, const char *key, const char *typed, ucr_error *error) {
    bool done = set_field(setup, key, typed, error);
    snprintf(setup->problem, sizeof setup->problem, "%s", done ? "" : error->message);
    return done;
}

static void announce_focus(const crawl_ui *ui) {
    const crawl_setup *setup = &ui->setup;
    arena memory = {0};
    int preset = crawl_setup_preset(setup);
    const char *label = "Preset", *shown = preset < 0 ? "none" : crawl_presets[preset].name;
    if (setup->focus >= 0) {
        const setting *row = &crawl_settings_table.rows[setup->focus];
        label = row->label;
        shown = setting_show(row, &setup->settings, &memory);
    }
    ui->host->announce(ui->host, text_format(&memory, "%s: %s", label, shown));
    arena_free(&memory);
}

void crawl_setup_key(crawl_ui *ui, const char *key) {
    crawl_setup *setup = &ui->setup;
    int down = text_equal(key, "Down") - text_equal(key, "Up"), digit;
    int right = text_equal(key, "Right") - text_equal(key, "Left");
    const setting *row = setup->focus < 0 ? NULL : &crawl_settings_table.rows[setup->focus];
    if (down) {
        setup->focus = int_clamp(setup->focus + down, -1, crawl_settings_table.count - 1);
        setup->digits = 0;
    } else if (right && row) {
        crawl_setup_nudge(setup, setup->focus, right);
    } else if (right) {
        use_preset(setup, int_clamp(crawl_setup_preset(setup) + right, 0, CRAWL_PRESETS - 1));
    } else if (row && row->type == SETTING_INT && !key[1] && text_to_int(key, &digit)) {
        int longer = setup->digits * 10 + digit;
        setup->digits = longer > int_min(row->high, 99999) ? digit : longer;
        store(setup, row, setup->digits);
    } else {
        return;
    }
    announce_focus(ui);
}

void crawl_setup_describe(const crawl_setup *setup, app_controls *controls) {
    app_form *form = controls_form(controls, APP_DIALOG, "Dungeon settings");
    form->cancel = "back";
    for (int i = 0; i < crawl_settings_table.count; i++) {
        app_field *field =
            controls_add_setting(controls, form, &crawl_settings_table.rows[i], &setup->settings);
        if (field->kind == APP_SLIDER)
            field->kind = APP_NUMBER;
    }
    const char *seed = text_format(controls->memory, "%llu", (unsigned long long)setup->seed);
    controls_add_field(controls, form,
                       (app_field){APP_TEXT, "seed", "Seed", "Leave it empty for a new dungeon",
                                   .text = setup->seed_given ? seed : ""});
    if (*setup->problem)
        controls_add_field(controls, form,
                           (app_field){APP_NOTE, "problem", setup->problem, .warning = true});
    controls_add_field(controls, form, (app_field){APP_BUTTON, "back", .label = "Done"});
    controls_add_field(controls, form,
                       (app_field){APP_BUTTON, "start", "Play", .beside = true, .primary = true});
}
