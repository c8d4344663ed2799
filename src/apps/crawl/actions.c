// What menus, shortcuts, buttons and `do` lines can ask for.
#include <stdlib.h>

#include "apps/crawl/ui.h"
#include "crawl/settings.h"
#include "formats/crawl_save.h"

/// The largest board saves in far less.
enum { SAVE_FILE_LIMIT = 16 << 20 };

typedef struct request {
    crawl_ui *ui;
    const char *argument; ///< Never NULL.
    ucr_error *error;
} request;

typedef enum need { ANY_TIME, ON_BOARD, IN_PLAY } need;

static bool start(request call) {
    return crawl_setup_deal(call.ui, call.error);
}

static bool start_anew(request call) {
    if (call.ui->game && !call.ui->in_setup)
        call.ui->setup.settings = call.ui->game->settings;
    return start(call);
}

static bool restart(request call) {
    crawl_ui_forget_put_by(call.ui);
    ucr_crawl_restart(call.ui->game);
    crawl_ui_adopt(call.ui, call.ui->game, "You are back at the start of the same dungeon.");
    return true;
}

static bool open_setup(request call) {
    call.ui->in_setup = true;
    call.ui->overlay = CRAWL_NO_OVERLAY;
    return true;
}

static bool save(request call) {
    if (!crawl_save_store(call.ui->game, CRAWL_SAVED, call.ui->host->ports, call.error))
        return false;
    call.ui->setup.has_save = true;
    call.ui->overlay = CRAWL_NO_OVERLAY;
    crawl_ui_say(call.ui, CRAWL_GOOD, "The game is saved.");
    return true;
}

static bool resume(request call) {
    ucr_crawl *game =
        crawl_save_fetch(CRAWL_SAVED, call.ui->host->ports, &call.ui->setup.has_save, call.error);
    if (game)
        crawl_ui_adopt(call.ui, game, "You carry on from your saved game.");
    return game;
}

static bool export_game(request call) {
    app_host *host = call.ui->host;
    if (!*call.argument) {
        host->choose(host,
                     &(app_chooser){"export", "Save to a file", "saved-game.json", ".json", false});
        return true;
    }
    char *json = ucr_crawl_save(call.ui->game, host->ports);
    bool written = host->write(host, call.argument, json, strlen(json), call.error);
    free(json);
    if (written)
        crawl_ui_say(call.ui, CRAWL_GOOD, "The game is saved to a file.");
    return written;
}

static bool import_game(request call) {
    app_host *host = call.ui->host;
    if (!*call.argument) {
        host->choose(host, &(app_chooser){"import", "Open a saved game", NULL, ".json", false});
        return true;
    }
    arena memory = {0};
    text file = {.memory = &memory};
    bool read = host->read(host, call.argument, SAVE_FILE_LIMIT, &file, call.error);
    ucr_crawl *game =
        read ? ucr_crawl_load(text_string(&file), file.length, host->ports, call.error) : NULL;
    arena_free(&memory);
    if (game)
        crawl_ui_adopt(call.ui, game, "You carry on from the file.");
    else if (read)
        error_locate(call.error, "%s", call.argument);
    return game;
}

static bool share(request call) {
    arena memory = {0};
    const ucr_crawl *game = call.ui->game;
    const char *line = text_format(&memory, "undercroft crawl %s",
                                   crawl_settings_line(&game->settings, game->seed, &memory));
    call.ui->host->copy(call.ui->host, line);
    call.ui->overlay = CRAWL_NO_OVERLAY;
    crawl_ui_say(call.ui, CRAWL_GOOD, text_format(&memory, "Copied: %s", line));
    arena_free(&memory);
    return true;
}

static bool give_up(request call) {
    call.ui->overlay = CRAWL_NO_OVERLAY;
    crawl_ui_play(call.ui, (ucr_crawl_command){.verb = UCR_CRAWL_QUIT});
    return true;
}

static bool quit(request call) {
    crawl_ui *ui = call.ui;
    crawl_ui_put_by(ui);
    // Not by crawl_ui_play, whose ending would forget the game that was just put by.
    if (crawl_ui_playing(ui))
        ui->events = ucr_crawl_play(ui->game, (ucr_crawl_command){.verb = UCR_CRAWL_QUIT}).events;
    ui->host->quit(ui->host);
    return true;
}

static bool pick(request call) {
    int item = *call.argument ? text_find_word(crawl_item_names, call.argument) : UCR_CRAWL_ITEMS;
    if (item < 0)
        return error_refuse(call.error, "pick takes arrow, ruby, diamond, sapphire or all");
    crawl_ui_play(call.ui, (ucr_crawl_command){UCR_CRAWL_PICK, .item = (ucr_crawl_item)item});
    return true;
}

static bool aim(request call) {
    int distance = 0;
    if (*call.argument && (!text_to_int(call.argument, &distance) || distance < 0 ||
                           distance > UCR_CRAWL_LONGEST_SHOT))
        return error_refuse(call.error, "aim takes a distance of 1 to 5, or 0 to stop");
    crawl_ui_aim(call.ui, distance);
    return true;
}

static bool hint(request call) {
    crawl_ui_hint(call.ui);
    return true;
}

static bool zoom(crawl_ui *ui, float steps) {
    draw_box stage = crawl_layout_for(ui->host->width, ui->host->height).stage;
    ui->camera.zoom = roundf(crawl_camera_lens(&ui->camera, ui->game, stage).zoom) + steps;
    return true;
}

static bool zoom_in(request call) {
    return zoom(call.ui, 1);
}

static bool zoom_out(request call) {
    return zoom(call.ui, -1);
}

static bool mute(request call) {
    call.ui->muted = !call.ui->muted;
    return crawl_ui_keep_mute(call.ui, call.error);
}

static bool lay_over(crawl_ui *ui, crawl_overlay overlay) {
    ui->overlay = overlay;
    ui->destination = CRAWL_NOWHERE;
    ui->help_page = 0;
    return true;
}

static bool open_menu(request call) {
    return lay_over(call.ui, CRAWL_MENU);
}

static bool open_help(request call) {
    return lay_over(call.ui, CRAWL_HELP);
}

static bool open_form(request call) {
    return open_setup(call) && lay_over(call.ui, CRAWL_TYPING);
}

static bool turn_page(request call) {
    call.ui->help_page++;
    return true;
}

static bool back(request call) {
    call.ui->in_setup &= call.ui->overlay || !call.ui->game;
    return lay_over(call.ui, CRAWL_NO_OVERLAY);
}

static bool nudge(request call, int sign) {
    const setting *row = settings_find(&crawl_settings_table, call.argument);
    if (row)
        crawl_setup_nudge(&call.ui->setup, (int)(row - crawl_settings_table.rows), sign);
    return row || error_refuse(call.error, "there is no setting \"%s\"", call.argument);
}

static bool less(request call) {
    return nudge(call, -1);
}

static bool more(request call) {
    return nudge(call, 1);
}

static bool choose_preset(request call) {
    return crawl_setup_set(&call.ui->setup, "preset", call.argument, call.error);
}

static const struct entry {
    bool (*run)(request call);
    need need;
    app_action action;
} entries[] = {
#define ITEM(key, words, place, keys)                                                              \
    .name = (key), .label = (words), .menu = (place), .shortcut = (keys)
    {start_anew, ANY_TIME, {ITEM("new", "New game", "Game", "Ctrl+N")}},
    {restart, ON_BOARD, {ITEM("restart", "Restart this dungeon", "Game", "Ctrl+R")}},
    {open_setup, ANY_TIME, {ITEM("settings", "Settings", "Game", "F2")}},
    {save, IN_PLAY, {ITEM("save", "Save", "Game", "Ctrl+S"), .divided = true}},
    {resume, ANY_TIME, {ITEM("resume", "Open the saved game", "Game", "Ctrl+O")}},
    {export_game, IN_PLAY, {ITEM("export", "Save to a file…", "Game", NULL)}},
    {import_game, ANY_TIME, {ITEM("import", "Open a file…", "Game", NULL)}},
    {share, ON_BOARD, {ITEM("share", "Copy the seed", "Game", NULL)}},
    {give_up, IN_PLAY, {ITEM("give-up", "Give up and see the map", "Game", NULL), .divided = true}},
    {quit, ANY_TIME, {ITEM("quit", "Quit", "Game", "Ctrl+Q")}},
    {pick, IN_PLAY, {ITEM("pick", "Pick up everything", "Play", "Space"), .argument = "all"}},
    {pick, IN_PLAY, {ITEM("pick", "Pick up the arrow", "Play", "A"), .argument = "arrow"}},
    {pick, IN_PLAY, {ITEM("pick", "Pick up rubies", "Play", "R"), .argument = "ruby"}},
    {pick, IN_PLAY, {ITEM("pick", "Pick up diamonds", "Play", "D"), .argument = "diamond"}},
    {pick, IN_PLAY, {ITEM("pick", "Pick up sapphires", "Play", "S"), .argument = "sapphire"}},
    {hint, IN_PLAY, {ITEM("hint", "Hint", "Play", "H"), .divided = true}},
    {zoom_in, ON_BOARD, {ITEM("zoom-in", "Zoom in", "View", "+")}},
    {zoom_out, ON_BOARD, {ITEM("zoom-out", "Zoom out", "View", "-")}},
    {mute, ANY_TIME, {ITEM("mute", "Mute", "View", "M"), .divided = true}},
    {open_help, ANY_TIME, {ITEM("help", "How to play", "Help", "F1")}},
    {start, ANY_TIME, {.name = "start"}},
    {aim, IN_PLAY, {.name = "aim"}},
    {open_menu, ON_BOARD, {.name = "menu"}},
    {open_form, ANY_TIME, {.name = "type"}},
    {turn_page, ANY_TIME, {.name = "turn-page"}},
    {back, ANY_TIME, {.name = "back"}},
    {less, ANY_TIME, {.name = "less"}},
    {more, ANY_TIME, {.name = "more"}},
    {choose_preset, ANY_TIME, {.name = "preset"}},
};

static bool is_possible(const crawl_ui *ui, const struct entry *entry) {
    return entry->need == IN_PLAY ? crawl_ui_playing(ui) : entry->need == ANY_TIME || !ui->in_setup;
}

bool crawl_ui_act(crawl_ui *ui, const char *name, const char *argument, ucr_error *error) {
    for (const struct entry *each = entries; each < entries + COUNT_OF(entries); each++) {
        if (!text_equal(each->action.name, name))
            continue;
        if (!is_possible(ui, each))
            return error_refuse(error, "%s needs a game in progress", name);
        bool done = each->run((request){ui, argument ? argument : "", error});
        // The settings screen shows a refused deal itself.
        return done || (ui->in_setup && *ui->setup.problem &&
                        (each->run == start || each->run == start_anew));
    }
    return error_refuse(error, "there is no action \"%s\"", name);
}

void crawl_ui_describe_actions(const crawl_ui *ui, app_controls *controls) {
    for (const struct entry *each = entries; each < entries + COUNT_OF(entries); each++) {
        if (!each->action.menu || (each->run == quit && ui->host->browser))
            continue;
        app_action *action = controls_add_action(controls, each->action);
        action->disabled = !is_possible(ui, each) || (each->run == resume && !ui->setup.has_save) ||
                           (ui->overlay && text_equal(action->menu, "Play"));
        if (each->run == mute)
            action->check = ui->muted ? APP_CHECKED : APP_UNCHECKED;
    }
}
