// Every button, key and script line ends up as one of these actions.
#include "apps/primes/state.h"

static bool read_number(const char *argument, int low, int high, int *number, ucr_error *error) {
    return (argument && text_to_int(argument, number) && *number >= low && *number <= high) ||
           error_refuse(error, "this takes a number from %d to %d", low, high);
}

static bool do_start(primes_state *self, const char *argument, ucr_error *error) {
    int level = self->choices.level;
    int highest =
        int_max(PRIMES_FINAL_LEVEL, self->school.total.levels_done[self->choices.course] + 1);
    if (argument && !read_number(argument, 1, highest, &level, error))
        return false;
    primes_begin_game(self, level);
    return true;
}

static bool do_page(primes_state *self, const char *argument, ucr_error *error) {
    int page = argument ? text_find_word(primes_page_names, argument) : -1;
    if (page < 0 || page > PRIMES_PAGE_CLASS)
        return error_refuse(error,
                            "the pages are title, players, name, ready, help, settings and class");
    bool saved = primes_save_any_game(self, error);
    bool back_to_class = page == PRIMES_PAGE_CLASS && self->page == PRIMES_PAGE_CHART;
    primes_show(self, (primes_page)page);
    self->leaf = back_to_class ? self->class_leaf : 0;
    self->name[0] = '\0';
    if (page != PRIMES_PAGE_PLAYERS && page != PRIMES_PAGE_CLASS)
        return saved;
    bool loaded = saved && primes_school_load(&self->school, error);
    if (page == PRIMES_PAGE_CLASS && self->school.damage.status)
        primes_say(self, PRIMES_SORRY, "%s", self->school.damage.message);
    return loaded;
}

static bool do_leaf(primes_state *self, const char *argument, ucr_error *error) {
    int leaf;
    if (!read_number(argument, 0, PRIMES_SITTING_LIMIT, &leaf, error))
        return false;
    self->leaf = leaf;
    return true;
}

bool primes_set(primes_state *self, const char *key, const char *typed, ucr_error *error) {
    primes_choices chosen = self->choices;
    if (!settings_set(&primes_settings, &chosen, key, typed, error))
        return false;
    if (chosen.course == PRIMES_COURSE_LIST && !self->list.count)
        return error_refuse(error, "there is no number list yet: give one with --numbers FILE");
    if (chosen.cheats && self->cheats_locked)
        return error_refuse(error, "the cheats were turned off when the game was started");
    self->choices = chosen;
    self->game.setup.allows_cheats = chosen.cheats;
    primes_update_music(self);
    return true;
}

/// "KEY VALUE", from a button. The pace is kept with the player, and the rest with the device.
static bool do_keep(primes_state *self, const char *argument, ucr_error *error) {
    char key[24] = "";
    size_t length = argument ? strcspn(argument, " ") : 0;
    if (!length || length >= sizeof key || !argument[length])
        return error_refuse(error, "keep takes a setting and its value");
    memcpy(key, argument, length);
    const char *typed = argument + length + 1;
    return primes_set(self, key, typed, error) &&
           (text_same_word(key, "pace") ||
            primes_choices_keep(self->host->ports, settings_find(&primes_settings, key)->key, typed,
                                error));
}

static bool do_fire(primes_state *self, const char *argument, ucr_error *error) {
    int prime = PRIMES_ANSWER_PRIME;
    if (!text_equal(argument, "prime") && !read_number(argument, 0, 99, &prime, error))
        return false;
    if (self->page == PRIMES_PAGE_PLAY)
        primes_game_fire(&self->game, prime);
    return true;
}

static bool do_rows(primes_state *self, const char *argument, ucr_error *error) {
    int by;
    if (!read_number(argument, -1, 1, &by, error))
        return false;
    if (self->page == PRIMES_PAGE_BONUS)
        primes_bonus_change_rows(&self->bonus, by);
    return true;
}

static bool toggle_pause(primes_state *self, ucr_error *error) {
    if (self->page != PRIMES_PAGE_PAUSED)
        return primes_pause(self, error);
    primes_show(self, self->paused_page);
    return true;
}

static bool toggle_sound(primes_state *self, ucr_error *error) {
    return primes_set(self, "sound", self->choices.sound ? "off" : "on", error);
}

static bool end_game(primes_state *self, ucr_error *error) {
    if (self->page < PRIMES_PAGE_PLAY || self->page == PRIMES_PAGE_OVER)
        return true;
    if (self->page == PRIMES_PAGE_PAUSED && self->paused_page == PRIMES_PAGE_BONUS)
        primes_game_add_score(&self->game, self->bonus.score);
    primes_game_end(&self->game);
    primes_show(self, PRIMES_PAGE_PLAY);
    return primes_digest(self, error);
}

static bool bonus_button(primes_state *self, ucr_error *error) {
    (void)error;
    if (self->page == PRIMES_PAGE_BONUS_RULES)
        primes_open_bonus(self, PRIMES_PAGE_BONUS);
    else if (self->page == PRIMES_PAGE_BONUS)
        primes_bonus_act(&self->bonus);
    return true;
}

static const struct action {
    const char *name;
    primes_action *with_argument;
    bool (*plain)(primes_state *self, ucr_error *error);
    bool (*move)(primes_game *game); ///< For the field only.
    const char *excuse;              ///< Why a move may have done nothing.
} actions[] = {
    {"start", .with_argument = do_start},
    {"page", .with_argument = do_page},
    {"leaf", .with_argument = do_leaf},
    {"keep", .with_argument = do_keep},
    {"fire", .with_argument = do_fire},
    {"rows", .with_argument = do_rows},
    {"player", .with_argument = primes_do_player},
    {"letter", .with_argument = primes_do_letter},
    {"accent", .with_argument = primes_do_accent},
    {"chart", .with_argument = primes_do_chart},
    {"remove-player", .with_argument = primes_do_remove_player},
    {"put-back", .with_argument = primes_do_put_back},
    {"report", .with_argument = primes_do_report},
    {"export", .with_argument = primes_do_export},
    {"import", .with_argument = primes_do_import},
    {"numbers", .with_argument = primes_do_numbers},
    {"continue", .plain = primes_go_on},
    {"pause", .plain = toggle_pause},
    {"sound", .plain = toggle_sound},
    {"end-game", .plain = end_game},
    {"go", .plain = bonus_button},
    {"hint", .move = primes_game_hint},
    {"time-turner", .move = primes_game_turn_time,
     .excuse = "Every 5,000 points wins you a Time-Turner."},
    {"remove-block", .move = primes_game_remove_dead,
     .excuse = "There is no landed block to smash."},
    {"cheat-turner", .move = primes_game_cheat_turner},
    {"cheat-factor", .move = primes_game_cheat_factor},
};

bool primes_act(primes_state *self, const char *name, const char *argument, ucr_error *error) {
    for (const struct action *action = actions; action < actions + COUNT_OF(actions); action++) {
        if (!text_equal(action->name, name))
            continue;
        if (action->with_argument)
            return action->with_argument(self, argument, error);
        if (action->plain)
            return action->plain(self, error);
        if (self->page == PRIMES_PAGE_PLAY && !action->move(&self->game) && action->excuse)
            primes_say(self, PRIMES_CALM, "%s", action->excuse);
        return true;
    }
    return error_refuse(error, "there is no action \"%s\"", name);
}
