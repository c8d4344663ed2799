// Everything that the running app knows, and the steps that change it.
#ifndef APPS_PRIMES_STATE_H
#define APPS_PRIMES_STATE_H

#include "apps/app.h"
#include "apps/primes/choices.h"
#include "apps/primes/school.h"
#include "art/primes/tunes.h"
#include "primes/bonus.h"
#include "primes/game.h"

typedef enum primes_page {
    PRIMES_PAGE_TITLE,
    PRIMES_PAGE_PLAYERS,
    PRIMES_PAGE_NAME,
    PRIMES_PAGE_READY,
    PRIMES_PAGE_HELP,
    PRIMES_PAGE_SETTINGS,
    PRIMES_PAGE_CLASS,
    PRIMES_PAGE_CHART,
    // The pages of a game follow those of the menus.
    PRIMES_PAGE_PLAY,
    PRIMES_PAGE_PAUSED,
    PRIMES_PAGE_INTERLUDE,
    PRIMES_PAGE_BONUS_RULES,
    PRIMES_PAGE_BONUS,
    PRIMES_PAGE_BONUS_RESULT,
    PRIMES_PAGE_OVER,
} primes_page;

/// NULL-ended, as scripts spell them.
extern const char *const primes_page_names[];

typedef enum primes_mood { PRIMES_CALM, PRIMES_GLAD, PRIMES_SORRY, PRIMES_HELPFUL } primes_mood;

enum {
    PRIMES_EFFECT_LIMIT = PRIMES_EVENT_LIMIT,
    PRIMES_POP_LIMIT = 8,
    PRIMES_EFFECT_MS = 1100,
    PRIMES_CARD_MS = 7000,
};

/// Each of these lasts for PRIMES_EFFECT_MS of age, which starts below 0 for one that waits.
typedef struct primes_effect {
    primes_event event;
    int age;
} primes_effect;

typedef struct primes_pop {
    primes_bonus_event event;
    int age;
} primes_pop;

typedef struct primes_state {
    app_host *host;
    uint64_t seed; ///< Of the next game.
    uint64_t title_seed;
    primes_choices choices;
    bool cheats_locked, pace_given;
    primes_list list;
    primes_school school;

    primes_page page, paused_page;
    int page_age; ///< This and the other ages are in milliseconds.
    int leaf;     ///< Which part of a long page shows.
    int focus;    ///< The button that the arrow keys have reached; -1 before they are used.
    char name[PRIMES_NAME_SIZE];
    uint64_t charted; ///< The player whose chart is open.
    int class_leaf;   ///< Where the class list stood when that chart was opened.
    bool chart_is_own, confirming;
    char message[sizeof(ucr_error)];
    primes_mood mood;

    primes_game game;
    primes_bonus bonus;
    int tick_part;   ///< Thousandths of a tick not yet played.
    int best_before; ///< The player's high score when the game began.
    int shown_level, level_age;
    int announced_blocks;
    bool balloons_explained, answer_explained;
    float jolt; ///< Rows by which the block's picture still lags behind a kick or a slam.
    unsigned held_keys;
    primes_effect effects[PRIMES_EFFECT_LIMIT];
    int effect_count;
    primes_pop pops[PRIMES_POP_LIMIT];
    int pop_count;
} primes_state;

// feedback.c: sounds, words and effects.
void primes_say(primes_state *self, primes_mood mood, const char *format, ...) PRINTF_LIKE(3);
void primes_play_tune(primes_state *self, primes_tune tune, int detail);
void primes_update_music(primes_state *self);
/// Uses up the events of the game and the bonus game.
void primes_give_feedback(primes_state *self);
void primes_age_effects(primes_state *self, int ms);

// flow.c: time, and the way from page to page.
void primes_show(primes_state *self, primes_page page);
/// Whether the page has only just broken in on play, and so ignores keys and taps.
bool primes_is_deaf(const primes_state *self);
/// Saves the player's sitting, unless they are in the menus, where it cannot have changed.
bool primes_save_any_game(primes_state *self, ucr_error *error);
void primes_begin_game(primes_state *self, int level);
/// Shows its rules or starts it, in a pond that suits the way the screen is now held.
void primes_open_bonus(primes_state *self, primes_page page);
/// Leaves an interlude or a bonus game.
bool primes_go_on(primes_state *self, ucr_error *error);
bool primes_pause(primes_state *self, ucr_error *error);
bool primes_pass_time(primes_state *self, int ms, ucr_error *error);
/// After every event: gives feedback, saves a finished level, and turns the page if play is over.
bool primes_digest(primes_state *self, ucr_error *error);

// actions.c and input.c.
bool primes_act(primes_state *self, const char *name, const char *argument, ucr_error *error);
bool primes_set(primes_state *self, const char *key, const char *typed, ucr_error *error);
bool primes_take_key(primes_state *self, const app_event *event, ucr_error *error);
void primes_take_pointer(primes_state *self, const app_event *event);

// office.c: the actions on players and files. Each asks for a file if it is given none.
typedef bool primes_action(primes_state *self, const char *argument, ucr_error *error);
primes_action primes_do_player, primes_do_letter, primes_do_accent, primes_do_chart,
    primes_do_remove_player, primes_do_put_back, primes_do_report, primes_do_export,
    primes_do_import, primes_do_numbers;

#endif
