// The actions on players and files.
#include "apps/primes/state.h"
#include "formats/primes_list.h"

bool primes_do_player(primes_state *self, const char *argument, ucr_error *error) {
    primes_school *school = &self->school;
    if (!primes_save_any_game(self, error) || (argument && !primes_school_load(school, error)))
        return false;
    uint64_t before = school->sitting.id;
    bool done = primes_school_seat(school, argument, error);
    // A player whose first save failed is still seated, and can play.
    if (school->sitting.id == before)
        return done;
    if (argument && !self->pace_given)
        self->choices.pace = school->sitting.pace;
    primes_show(self, PRIMES_PAGE_READY);
    return done;
}

/// Adds a letter to the name being typed, or with none takes the last one off.
bool primes_do_letter(primes_state *self, const char *argument, ucr_error *error) {
    (void)error;
    if (argument)
        primes_name_type(self->name, argument);
    else
        primes_name_erase(self->name);
    return true;
}

/// Puts a letter in place of the last one.
bool primes_do_accent(primes_state *self, const char *argument, ucr_error *error) {
    return primes_do_letter(self, NULL, error) &&
           (!argument || primes_do_letter(self, argument, error));
}

static bool refresh(primes_state *self, ucr_error *error) {
    return primes_save_any_game(self, error) && primes_school_load(&self->school, error);
}

bool primes_do_chart(primes_state *self, const char *argument, ucr_error *error) {
    if (!refresh(self, error))
        return false;
    const primes_roster *roster = &self->school.roster;
    const primes_player *player = argument
                                      ? primes_roster_named(roster, argument)
                                      : primes_roster_player(roster, self->school.sitting.player);
    if (!player)
        return error_refuse(error, "there is no such player");
    self->charted = player->id;
    self->chart_is_own = !argument;
    self->class_leaf = self->page == PRIMES_PAGE_CLASS ? self->leaf : 0;
    primes_show(self, PRIMES_PAGE_CHART);
    return true;
}

bool primes_do_remove_player(primes_state *self, const char *argument, ucr_error *error) {
    if (self->page != PRIMES_PAGE_CHART)
        return error_refuse(error, "open a player's chart first");
    if (!self->confirming || !text_equal(argument, "yes")) {
        self->confirming = !argument;
        self->focus = -1;
        return true;
    }
    primes_show(self, PRIMES_PAGE_CLASS);
    if (!primes_school_remove(&self->school, self->charted, error))
        return false;
    primes_say(self, PRIMES_CALM, "Removed. To undo that, see the end of this list.");
    return true;
}

bool primes_do_put_back(primes_state *self, const char *argument, ucr_error *error) {
    if (!refresh(self, error))
        return false;
    const primes_player *player =
        primes_roster_named(&self->school.removed, argument ? argument : "");
    if (!player)
        return error_refuse(error, "there is no such removed player");
    uint64_t id = player->id;
    if (!primes_school_put_back(&self->school, id, error))
        return false;
    player = primes_roster_player(&self->school.roster, id);
    primes_say(self, PRIMES_GLAD, "%s is back.", player ? player->label : "The player");
    return true;
}

static bool ask_for_file(primes_state *self, app_chooser chooser) {
    self->host->choose(self->host, &chooser);
    return true;
}

static bool save_file(primes_state *self, const char *path, const text *file, ucr_error *error) {
    if (!self->host->write(self->host, path, file->bytes, file->length, error))
        return false;
    const char *slash = strrchr(path, '/');
    primes_say(self, PRIMES_GLAD, "Saved %s", slash ? slash + 1 : path);
    return true;
}

/// The argument is a path, or "html" or "csv" to ask for one.
bool primes_do_report(primes_state *self, const char *argument, ucr_error *error) {
    if (!argument || text_equal(argument, "html"))
        return ask_for_file(
            self, (app_chooser){"report", "Save the class report", "class.html", ".html", false});
    if (text_equal(argument, "csv"))
        return ask_for_file(
            self, (app_chooser){"report", "Save the class report", "class.csv", ".csv", false});
    arena scratch = {0};
    text file = {.memory = &scratch};
    bool done = refresh(self, error) &&
                primes_school_report(&self->school, argument, &file, error) &&
                save_file(self, argument, &file, error);
    arena_free(&scratch);
    return done;
}

static const char *file_name_for(arena *memory, const primes_player *player) {
    char *name = text_format(memory, "primes-%s.json", player ? player->name : "class");
    for (char *at = name; (at = strpbrk(at, " /\\:*?\"<>|"));)
        *at = '-';
    return name;
}

/// Exports the player whose chart is open, or else everyone.
bool primes_do_export(primes_state *self, const char *argument, ucr_error *error) {
    if (!refresh(self, error))
        return false;
    const primes_player *player = self->page == PRIMES_PAGE_CHART
                                      ? primes_roster_player(&self->school.roster, self->charted)
                                      : NULL;
    arena scratch = {0};
    text file = {.memory = &scratch};
    if (argument)
        primes_school_export(&self->school, player, &file);
    bool done =
        argument
            ? save_file(self, argument, &file, error)
            : ask_for_file(self, (app_chooser){"export", "Export players",
                                               file_name_for(&scratch, player), ".json", false});
    arena_free(&scratch);
    return done;
}

bool primes_do_import(primes_state *self, const char *argument, ucr_error *error) {
    if (!argument)
        return ask_for_file(self, (app_chooser){"import", "Import players", NULL, ".json", true});
    arena scratch = {0};
    text file = {.memory = &scratch};
    int players = 0;
    bool done = self->host->read(self->host, argument, PRIMES_PLAYERS_FILE_LIMIT, &file, error);
    if (done && !(done = primes_school_import(&self->school, text_string(&file), file.length,
                                              &players, error)))
        error_locate(error, "%s", argument);
    if (done)
        primes_say(self, PRIMES_GLAD, "Imported %d player%s. There are now %d here.", players,
                   players == 1 ? "" : "s", self->school.roster.players.count);
    arena_free(&scratch);
    return done;
}

bool primes_do_numbers(primes_state *self, const char *argument, ucr_error *error) {
    app_host *host = self->host;
    if (!argument)
        return ask_for_file(self, (app_chooser){"numbers", "Open a list of numbers", NULL,
                                                ".csv .txt .tsv", false});
    arena scratch = {0};
    text file = {.memory = &scratch};
    bool done = host->read(host, argument, PRIMES_LIST_FILE_LIMIT, &file, error);
    const char *bytes = text_string(&file);
    done = done && host->decode(&scratch, &bytes, &file.length, error) &&
           primes_list_read(bytes, file.length, &self->list, error) &&
           primes_choices_keep(host->ports, "numbers",
                               primes_choices_list_text(&scratch, &self->list), error) &&
           primes_act(self, "keep", "course list", error);
    if (done)
        primes_say(self, PRIMES_GLAD, "Games now use your list of %d.", self->list.count);
    arena_free(&scratch);
    return done;
}
