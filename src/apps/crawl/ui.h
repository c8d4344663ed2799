// The app's state, shared by its parts. A command changes the game at once; what the eye sees
// afterwards is only decoration, so no animation delays or loses a key.
#ifndef APPS_CRAWL_UI_H
#define APPS_CRAWL_UI_H

#include "apps/crawl/camera.h"
#include "apps/widgets.h"
#include "art/crawl/figures.h"
#include "art/crawl/sounds.h"
#include "crawl/game.h"
#include "crawl/words.h"

enum {
    CRAWL_LOG_LINES = 32,
    CRAWL_STEP_MS = 190,
    CRAWL_FLIGHT_MS_PER_CELL = 120,
    CRAWL_CALLOUT_MS = 1300,
    CRAWL_FINALE_MS = 1400, ///< From the last step until the map is revealed.
    CRAWL_REVEAL_MS = 1100,
    CRAWL_BANNER_MS = 2600,
    CRAWL_FLICKER_MS = 80, ///< Between frames in which only the torch moves.
};

typedef enum crawl_overlay {
    CRAWL_NO_OVERLAY,
    CRAWL_MENU,
    CRAWL_HELP,
    CRAWL_TYPING, ///< The host's own form, for exact settings and a seed.
} crawl_overlay;

typedef struct crawl_entry {
    char words[sizeof((ucr_crawl_hint){0}).reason];
    crawl_tone tone;
    int turn;
} crawl_entry;

/// The settings screen.
typedef struct crawl_setup {
    ucr_crawl_settings settings;
    bool seed_given;
    uint64_t seed;
    int focus;     ///< The row that the keys change.
    int digits;    ///< The number being typed into that row.
    bool has_save; ///< A saved game waits.
    char problem[sizeof((ucr_error){0}).message];
} crawl_setup;

/// What the latest commands look like. Times are on the app's clock.
typedef struct crawl_show {
    int stepped_at, bumped_at, shot_at, ended_at;
    direction step_way, bump_way;
    bool step_discovers, faces_left;
    crawl_arrow shot;   ///< As it left the bow.
    int flight_cells;   ///< How many it is seen to enter.
    unsigned shot_news; ///< The event that has yet to be heard.
    char callout[40];
    crawl_tone callout_tone;
    int callout_at;
    bool revealed;
} crawl_show;

typedef struct crawl_ui {
    app_host *host;
    ucr_crawl *game; ///< NULL until the first deal.
    bool in_setup, muted, blurred;
    crawl_overlay overlay;
    int help_page;
    crawl_setup setup;
    rng seeds;

    int clock; ///< Milliseconds.
    int turn;  ///< Counts everything that may change the map or the log.
    unsigned events;
    crawl_show show;
    crawl_camera camera;
    int aim; ///< The distance of the next shot, or 0 to walk.
    bool digit_held, shot_while_held;
    int destination; ///< Of a walk through visited cells, or CRAWL_NOWHERE.
    bool hinting;
    ucr_crawl_command hint;
    draw_point press;
    bool pressed, dragged;
    crawl_entry log[CRAWL_LOG_LINES]; ///< A ring.
    int logged;
} crawl_ui;

static inline bool crawl_ui_playing(const crawl_ui *ui) {
    return !ui->in_setup && ui->game->status == UCR_CRAWL_PLAYING;
}

/// How far an animation has run, from 0 to 1.
static inline float crawl_ui_progress(const crawl_ui *ui, int began, int length) {
    return ui->host->reduced_motion ? 1 : ease_part((float)(ui->clock - began), 0, (float)length);
}

/// For what sways and flickers. It starts again now and then, before a float grows coarse.
static inline float crawl_ui_seconds(const crawl_ui *ui, int step_ms) {
    return ui->host->reduced_motion ? 0 : (float)(ui->clock % 600000 - ui->clock % step_ms) / 1000;
}

// ---- play.c: commands and their effects.

/// Takes over a game, or with the present one shows it afresh.
void crawl_ui_adopt(crawl_ui *ui, ucr_crawl *game, const char *greeting);
void crawl_ui_play(crawl_ui *ui, ucr_crawl_command command);
/// Shoots that way if aiming, and otherwise steps.
void crawl_ui_go(crawl_ui *ui, direction way);
/// What a tap on a cell means: take, step, shoot, or walk back there.
void crawl_ui_tap(crawl_ui *ui, int cell);
void crawl_ui_aim(crawl_ui *ui, int distance);
void crawl_ui_hint(crawl_ui *ui);
/// Logs and announces.
void crawl_ui_say(crawl_ui *ui, crawl_tone tone, const char *words);
void crawl_ui_tick(crawl_ui *ui, int ms);
bool crawl_ui_is_animating(const crawl_ui *ui);

// ---- input.c and actions.c: events.

bool crawl_ui_key(crawl_ui *ui, const app_event *event, ucr_error *error);
void crawl_ui_pointer(crawl_ui *ui, const app_event *event);
bool crawl_ui_act(crawl_ui *ui, const char *name, const char *argument, ucr_error *error);
void crawl_ui_describe_actions(const crawl_ui *ui, app_controls *controls);

// ---- keeping.c: what lasts between runs.

/// Keeps a game that is under way for the next start.
void crawl_ui_put_by(const crawl_ui *ui);
/// For a game that has ended, or is about to be restarted.
void crawl_ui_forget_put_by(const crawl_ui *ui);
/// A game that was left midway waits behind the settings screen. In a browser it also takes the
/// place of a fresh deal of the same dungeon, as that is what a reloaded page asks for.
void crawl_ui_offer_put_by(crawl_ui *ui);
bool crawl_ui_remembers_mute(const app_host *host);
bool crawl_ui_keep_mute(const crawl_ui *ui, ucr_error *error);

// ---- setup.c: the settings screen's logic.

/// Deals from the settings screen. A refusal is shown there too.
bool crawl_setup_deal(crawl_ui *ui, ucr_error *error);
/// Moves a row's value one notch down (-1) or up (1).
void crawl_setup_nudge(crawl_setup *setup, int row, int sign);
bool crawl_setup_set(crawl_setup *setup, const char *key, const char *typed, ucr_error *error);
/// Any key but Enter and Escape.
void crawl_setup_key(crawl_ui *ui, const char *key);
void crawl_setup_describe(const crawl_setup *setup, app_controls *controls);
/// The preset that the settings match, or -1.
int crawl_setup_preset(const crawl_setup *setup);

// ---- Drawing.

void crawl_draw_setup(const crawl_ui *ui, const app_view *view);
void crawl_draw_board(const crawl_ui *ui, const app_view *view, draw_box stage);
void crawl_draw_stage(const crawl_ui *ui, draw_list *list, const crawl_lens *lens);
/// The player, the arrow in flight and the marks on the doors, in a cell's units.
void crawl_draw_actors(const crawl_ui *ui, draw_list *list);
/// Where the player is drawn, from the top left of their cell.
draw_point crawl_hero_offset(const crawl_ui *ui);
/// The whole board as a small plan.
void crawl_draw_plan(const crawl_ui *ui, const app_view *view, draw_box box);
void crawl_draw_plan_legend(draw_list *list, draw_box stage);
void crawl_draw_panel(const crawl_ui *ui, const app_view *view, const crawl_layout *layout);
void crawl_draw_overlay(const crawl_ui *ui, const app_view *view, const crawl_layout *layout);

#endif
