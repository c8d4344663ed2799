// Time, and the way from page to page.
#include "apps/primes/state.h"

/// A key or tap that was meant for the last block must not skip the page that follows it.
enum { DEAF_MS = 500 };

const char *const primes_page_names[] = {
    "title", "players", "name",      "ready",       "help",  "settings",     "class", "chart",
    "play",  "paused",  "interlude", "bonus-rules", "bonus", "bonus-result", "over",  NULL};

bool primes_is_deaf(const primes_state *self) {
    return self->page > PRIMES_PAGE_PAUSED && self->page != PRIMES_PAGE_BONUS_RULES &&
           self->page != PRIMES_PAGE_BONUS && self->page_age < DEAF_MS;
}

bool primes_save_any_game(primes_state *self, ucr_error *error) {
    return self->page < PRIMES_PAGE_PLAY || primes_school_save(&self->school, error);
}

void primes_show(primes_state *self, primes_page page) {
    if (page != PRIMES_PAGE_PAUSED && self->page != PRIMES_PAGE_PAUSED)
        self->message[0] = '\0';
    self->page = page;
    self->page_age = self->leaf = 0;
    self->focus = -1;
    self->confirming = false;
    primes_update_music(self);
}

static void open_field(primes_state *self) {
    primes_show(self, PRIMES_PAGE_PLAY);
    self->effect_count = self->level_age = 0;
    self->jolt = 0;
    self->announced_blocks = -1;
    self->shown_level = self->game.level;
    if (!self->game.block.tutorial)
        primes_say(self, PRIMES_CALM, "Fire a prime that divides the number.");
}

void primes_begin_game(primes_state *self, int level) {
    primes_school *school = &self->school;
    const primes_choices *choices = &self->choices;
    school->sitting.pace = choices->pace;
    primes_setup setup = {.seed = self->seed++,
                          .plan = {(primes_course)choices->course, &self->list},
                          .pace = (primes_pace)choices->pace,
                          .level = level,
                          .allows_cheats = choices->cheats,
                          .learner = {&school->memory, &school->total, &school->sitting.progress}};
    primes_game_start(&self->game, &setup);
    self->best_before = school->total.high_score[choices->course];
    self->tick_part = 0;
    self->balloons_explained = self->answer_explained = false;
    open_field(self);
}

static bool is_upright(const primes_state *self) {
    return self->host->width < self->host->height;
}

void primes_open_bonus(primes_state *self, primes_page page) {
    const primes_game *game = &self->game;
    primes_bonus_start(&self->bonus, game->setup.seed, primes_stage(game->level), game->setup.pace,
                       is_upright(self));
    self->pop_count = 0;
    primes_show(self, page);
}

static bool bank_bonus(primes_state *self, ucr_error *error) {
    primes_game_add_score(&self->game, self->bonus.score);
    return primes_school_save(&self->school, error);
}

bool primes_go_on(primes_state *self, ucr_error *error) {
    primes_game *game = &self->game;
    if (self->page < PRIMES_PAGE_INTERLUDE || self->page == PRIMES_PAGE_OVER)
        return true;
    if (self->page == PRIMES_PAGE_INTERLUDE && !game->bonus_forfeited) {
        primes_open_bonus(self, PRIMES_PAGE_BONUS_RULES);
        return true;
    }
    bool saved = self->page != PRIMES_PAGE_BONUS || bank_bonus(self, error);
    primes_game_next_stage(game);
    open_field(self);
    return saved;
}

bool primes_pause(primes_state *self, ucr_error *error) {
    if (self->page != PRIMES_PAGE_PLAY && self->page != PRIMES_PAGE_BONUS)
        return true;
    self->paused_page = self->page;
    primes_show(self, PRIMES_PAGE_PAUSED);
    return primes_school_save(&self->school, error);
}

bool primes_digest(primes_state *self, ucr_error *error) {
    primes_game *game = &self->game;
    bool must_save = false;
    for (int i = 0; i < game->event_count; i++)
        must_save |= game->events[i].kind == PRIMES_EVENT_LEVEL;
    primes_give_feedback(self);
    if (self->page != PRIMES_PAGE_PLAY)
        return true;
    if (game->level != self->shown_level)
        self->level_age = 0;
    self->shown_level = game->level;
    if (game->phase == PRIMES_STAGE_DONE && !game->wait)
        primes_show(self, PRIMES_PAGE_INTERLUDE);
    if (game->phase == PRIMES_OVER) {
        primes_show(self, PRIMES_PAGE_OVER);
        primes_play_tune(self, PRIMES_TUNE_OVER, 0);
        must_save = true;
    }
    return !must_save || primes_school_save(&self->school, error);
}

static bool tick(primes_state *self, ucr_error *error) {
    if (self->page == PRIMES_PAGE_PLAY) {
        primes_game_tick(&self->game);
        return primes_digest(self, error);
    }
    primes_game_spend_tick(&self->game);
    primes_bonus_tick(&self->bonus);
    primes_give_feedback(self);
    if (self->bonus.ticks_left)
        return true;
    primes_show(self, PRIMES_PAGE_BONUS_RESULT);
    primes_play_tune(self, PRIMES_TUNE_LEVEL, 0);
    return bank_bonus(self, error);
}

static bool is_running(const primes_state *self) {
    return self->page == PRIMES_PAGE_PLAY || self->page == PRIMES_PAGE_BONUS;
}

bool primes_pass_time(primes_state *self, int ms, ucr_error *error) {
    ms = int_min(ms, 1000);
    self->page_age = primes_tally_add(self->page_age, ms);
    if (!is_running(self))
        return true;
    if (self->page == PRIMES_PAGE_BONUS && primes_bonus_orient(&self->bonus, is_upright(self)))
        self->pop_count = 0;
    primes_age_effects(self, ms);
    bool done = true;
    for (self->tick_part += ms * PRIMES_TICKS_PER_SECOND; self->tick_part >= 1000;
         self->tick_part -= 1000)
        done &= !is_running(self) || tick(self, error);
    return done;
}
