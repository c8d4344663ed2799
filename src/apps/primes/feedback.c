// What the player hears and reads: the games' events as sounds, words and effects.
#include <stdarg.h>
#include <stdio.h>

#include "apps/primes/state.h"
#include "apps/widgets.h"
#include "primes/words.h"

enum { BLAST_STAGGER_MS = 22 };

void primes_say(primes_state *self, primes_mood mood, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->message, sizeof self->message, format, arguments);
    va_end(arguments);
    self->mood = mood;
    self->host->announce(self->host, self->message);
}

static void send_tune(primes_state *self, void (*send)(app_host *, const sound *), primes_tune tune,
                      int detail) {
    arena scratch = {0};
    sound composed = primes_tune_compose(&scratch, tune, detail);
    send(self->host, &composed);
    arena_free(&scratch);
}

void primes_play_tune(primes_state *self, primes_tune tune, int detail) {
    if (self->choices.sound)
        send_tune(self, self->host->play, tune, detail);
}

void primes_update_music(primes_state *self) {
    if (self->choices.sound && self->page <= PRIMES_PAGE_SETTINGS)
        send_tune(self, self->host->loop, PRIMES_TUNE_TITLE, 0);
    else
        self->host->loop(self->host, NULL);
}

static void add_effect(primes_state *self, const primes_event *event, int delay) {
    if (self->effect_count < PRIMES_EFFECT_LIMIT)
        self->effects[self->effect_count++] = (primes_effect){*event, -delay};
}

static void sound_event(primes_state *self, const primes_event *event) {
    static const primes_tune tunes[] = {
        [PRIMES_EVENT_HIT] = PRIMES_TUNE_HIT,
        [PRIMES_EVENT_KILL] = PRIMES_TUNE_KILL,
        [PRIMES_EVENT_MISS] = PRIMES_TUNE_MISS,
        [PRIMES_EVENT_LANDING] = PRIMES_TUNE_LANDING,
        [PRIMES_EVENT_GOAL] = PRIMES_TUNE_GOAL,
        [PRIMES_EVENT_REWARD] = PRIMES_TUNE_CHIME,
        [PRIMES_EVENT_REMOVAL] = PRIMES_TUNE_LANDING,
        [PRIMES_EVENT_LEVEL] = PRIMES_TUNE_LEVEL,
        [PRIMES_EVENT_TURNER_EARNED] = PRIMES_TUNE_CHIME,
        [PRIMES_EVENT_TURNER_SPENT] = PRIMES_TUNE_TURNER,
        [PRIMES_EVENT_HINT] = PRIMES_TUNE_CHIME,
        [PRIMES_EVENT_NOT_PRIME] = PRIMES_TUNE_CHIME,
        [PRIMES_EVENT_LOCKED] = PRIMES_TUNE_CHIME,
    };
    if (event->kind != PRIMES_EVENT_BLAST)
        primes_play_tune(self, tunes[event->kind],
                         event->kind == PRIMES_EVENT_KILL ? self->shown_level
                                                          : event->block.found.count - 1);
}

static void word_event(primes_state *self, const primes_event *event) {
    static const primes_mood moods[PRIMES_EVENT_LOCKED + 1] = {
        [PRIMES_EVENT_KILL] = PRIMES_GLAD,         [PRIMES_EVENT_GOAL] = PRIMES_GLAD,
        [PRIMES_EVENT_REWARD] = PRIMES_GLAD,       [PRIMES_EVENT_MISS] = PRIMES_SORRY,
        [PRIMES_EVENT_LANDING] = PRIMES_SORRY,     [PRIMES_EVENT_HINT] = PRIMES_HELPFUL,
        [PRIMES_EVENT_NOT_PRIME] = PRIMES_HELPFUL, [PRIMES_EVENT_LOCKED] = PRIMES_HELPFUL};
    arena scratch = {0};
    text words = {.memory = &scratch};
    primes_words_event(&words, event);
    if (words.length)
        primes_say(self, moods[event->kind], "%s", words.bytes);
    arena_free(&scratch);
}

/// The block's picture glides to where an event has put it.
static void jolt_block(primes_state *self, const primes_event *event) {
    bool moved = event->kind == PRIMES_EVENT_HIT || event->kind == PRIMES_EVENT_MISS ||
                 event->kind == PRIMES_EVENT_TURNER_SPENT;
    if (event->kind == PRIMES_EVENT_KILL || event->kind == PRIMES_EVENT_LANDING)
        self->jolt = 0;
    else if (moved && !self->choices.reduced_motion)
        self->jolt += (float)(event->block.depth - self->game.block.depth) / PRIMES_ROW_UNITS;
}

static void answer_bonus(primes_state *self) {
    primes_bonus *bonus = &self->bonus;
    arena scratch = {0};
    for (const primes_bonus_event *event = bonus->events;
         event < bonus->events + bonus->event_count; event++) {
        text words = {.memory = &scratch};
        primes_words_bonus(&words, event);
        primes_say(self,
                   event->points > 0 ? PRIMES_GLAD
                   : event->points   ? PRIMES_SORRY
                                     : PRIMES_CALM,
                   "%s", words.bytes);
        primes_play_tune(self, event->points < 0 ? PRIMES_TUNE_MISS : PRIMES_TUNE_HIT,
                         bonus->right % 10);
        if (self->pop_count < PRIMES_POP_LIMIT)
            self->pops[self->pop_count++] = (primes_pop){*event, 0};
    }
    bonus->event_count = 0;
    arena_free(&scratch);
}

static void announce_block(primes_state *self) {
    const primes_game *game = &self->game;
    if (game->phase != PRIMES_FALLING || self->announced_blocks == self->school.total.blocks)
        return;
    char words[16];
    snprintf(words, sizeof words, "%d", game->block.number);
    self->host->announce(self->host, words);
    self->announced_blocks = self->school.total.blocks;
}

/// Says once in a game, when it first matters, what the tutorial has not.
static void explain_block(primes_state *self) {
    const primes_game *game = &self->game;
    int left = game->block.left, live = primes_live_buttons(&game->setup.plan, game->level);
    if (game->phase != PRIMES_FALLING)
        return;
    if (game->block.balloons && !self->balloons_explained) {
        primes_say(self, PRIMES_HELPFUL, "A balloon block! Keep what is left in your head.");
        self->balloons_explained = true;
    }
    if (primes_is_prime(left) && left > primes_buttons[live - 1] && !self->answer_explained) {
        primes_say(self, PRIMES_HELPFUL, "%d is left, and it has no button. Press “It's prime!”",
                   left);
        self->answer_explained = true;
    }
}

void primes_give_feedback(primes_state *self) {
    primes_game *game = &self->game;
    for (int i = 0; i < game->event_count; i++) {
        const primes_event *event = &game->events[i];
        add_effect(self, event, event->kind == PRIMES_EVENT_BLAST ? i * BLAST_STAGGER_MS : 0);
        sound_event(self, event);
        word_event(self, event);
        jolt_block(self, event);
    }
    game->event_count = 0;
    answer_bonus(self);
    if (self->page == PRIMES_PAGE_PLAY) {
        announce_block(self);
        explain_block(self);
    }
}

void primes_age_effects(primes_state *self, int ms) {
    int kept = 0;
    for (int i = 0; i < self->effect_count; i++)
        if ((self->effects[i].age += ms) < PRIMES_EFFECT_MS)
            self->effects[kept++] = self->effects[i];
    self->effect_count = kept;
    kept = 0;
    for (int i = 0; i < self->pop_count; i++)
        if ((self->pops[i].age += ms) < PRIMES_EFFECT_MS)
            self->pops[kept++] = self->pops[i];
    self->pop_count = kept;
    self->level_age = primes_tally_add(self->level_age, ms);
    self->jolt = ease_towards(self->jolt, 0, (float)ms, 45);
}
