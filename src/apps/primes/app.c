#include "apps/primes/app.h"

#include <stdlib.h>

#include "apps/primes/ui.h"
#include "formats/primes_list.h"

/// Long enough for a page to fade in and for the next backdrop to be got ready.
enum { SETTLING_MS = 3000 };

static int today_of(const app_host *host) {
    enum { SECONDS_A_DAY = 24 * 60 * 60 };
    return (int)(host->now / SECONDS_A_DAY);
}

static void stop(void *context) {
    primes_state *self = context;
    primes_save_any_game(self, &(ucr_error){0});
    primes_school_free(&self->school);
    free(self);
}

static bool read_options(primes_state *self, const value *options, ucr_error *error) {
    const char *seed = NULL, *numbers = NULL, *player = NULL;
    primes_choices *choices = &self->choices;
    if (!value_read_string(options, "seed", false, &seed, error) ||
        !value_read_string(options, "numbers", false, &numbers, error) ||
        !value_read_string(options, "player", false, &player, error) ||
        (seed && !rng_parse_seed(seed, &self->seed, error)) ||
        (numbers && !primes_list_read(numbers, strlen(numbers), &self->list, error)))
        return false;
    choices->course = numbers ? PRIMES_COURSE_LIST : choices->course;
    if (!settings_read(&primes_settings, choices, options, error))
        return false;
    if (choices->course == PRIMES_COURSE_LIST && !self->list.count)
        return error_refuse(error, "the list course needs numbers: give them with --numbers FILE");
    if (numbers && choices->course != PRIMES_COURSE_LIST)
        return error_refuse(error, "a number list is a course of its own: leave out --course");
    self->cheats_locked = value_get(options, "cheats") && !choices->cheats;
    self->pace_given = value_get(options, "pace");
    if (player)
        return primes_do_player(self, player, error);
    // Devices are shared, so a reloaded page asks who it is rather than guess.
    return !value_get(options, "reloaded") || primes_act(self, "page", "players", error);
}

static void *start(app_host *host, const value *options, ucr_error *error) {
    primes_state *self = calloc(1, sizeof *self);
    if (!self)
        abort();
    self->host = host;
    self->seed = host->entropy % 1000000000;
    self->school = (primes_school){.ports = host->ports,
                                   .entropy = rng_mix(host->entropy) + (uint64_t)host->now,
                                   .today = today_of(host)};
    settings_reset(&primes_settings, &self->choices);
    self->choices.reduced_motion = host->reduced_motion;
    ucr_error damage = {0};
    primes_choices_load(host->ports, &self->choices, &self->list, &damage);
    if (!self->list.count && self->choices.course == PRIMES_COURSE_LIST)
        self->choices.course = PRIMES_COURSE_FULL;
    if (!read_options(self, options, error)) {
        stop(self);
        return NULL;
    }
    self->title_seed = self->seed;
    primes_show(self, self->page);
    if (damage.status)
        primes_say(self, PRIMES_SORRY, "%s", damage.message);
    return self;
}

static bool dispatch(primes_state *self, const app_event *event, ucr_error *error) {
    switch (event->kind) {
    case APP_TICK: return primes_pass_time(self, event->ms, error);
    case APP_KEY_DOWN:
    case APP_KEY_UP: return primes_take_key(self, event, error);
    case APP_POINTER_DOWN:
    case APP_POINTER_MOVE: primes_take_pointer(self, event); return true;
    case APP_ACTION: return primes_act(self, event->name, event->text, error);
    case APP_FIELD: return primes_set(self, event->name, event->text, error);
    case APP_BLUR: return primes_pause(self, error);
    case APP_CLOSE: return primes_save_any_game(self, error);
    default: return true;
    }
}

static bool handle(void *context, const app_event *event, ucr_error *error) {
    primes_state *self = context;
    self->school.today = today_of(self->host);
    bool done = dispatch(self, event, error);
    return primes_digest(self, error) && done;
}

static void draw(void *self, const app_view *view) {
    primes_draw_page(self, view);
}

/// The address that a teacher can pass on: it keeps what was set for the class.
static const value *link_of(const primes_state *self, arena *memory) {
    value *link = value_add(memory, NULL, NULL, VALUE_OBJECT);
    if (self->choices.course == PRIMES_COURSE_LIST)
        value_add_string(memory, link, "numbers", primes_choices_list_text(memory, &self->list));
    else if (self->choices.course != PRIMES_COURSE_FULL)
        value_add_string(memory, link, "course", primes_course_names[self->choices.course]);
    if (self->pace_given)
        value_add_string(memory, link, "pace", primes_pace_names[self->choices.pace]);
    if (self->cheats_locked)
        value_add_string(memory, link, "cheats", "no");
    return link;
}

static void describe(void *context, app_controls *controls) {
    const primes_state *self = context;
    primes_page page = self->page;
    bool decorated = page == PRIMES_PAGE_TITLE || page == PRIMES_PAGE_INTERLUDE;
    controls->animating = page == PRIMES_PAGE_PLAY || page == PRIMES_PAGE_BONUS ||
                          self->page_age < SETTLING_MS ||
                          (decorated && !self->choices.reduced_motion);
    controls->link = link_of(self, controls->memory);
    controls->cursor = APP_CURSOR_OWN;
    controls->scheme = APP_SCHEME_DARK;
    controls->takes_tab = page != PRIMES_PAGE_PLAY && page != PRIMES_PAGE_BONUS;
    controls->canvas_label = "Prime Factor Attack. Enter starts; digit keys fire primes; P pauses.";
}

static void state(void *context, arena *memory, value *object) {
    const primes_state *self = context;
    const primes_game *game = &self->game;
    primes_page page = self->page;
    bool in_bonus = page >= PRIMES_PAGE_BONUS_RULES && page <= PRIMES_PAGE_BONUS_RESULT;
    bool in_menus = page < PRIMES_PAGE_PLAY;
    value_add_string(memory, object, "screen",
                     in_menus   ? "title"
                     : in_bonus ? "bonus"
                                : primes_page_names[page]);
    value_add_int(memory, object, "level", int_max(game->level, 1));
    value_add_int(memory, object, "score", game->score);
    if (!in_menus && game->phase == PRIMES_FALLING)
        value_add_int(memory, object, "block", game->block.left);
    else
        value_add(memory, object, "block", VALUE_NULL);
    value_add_int(memory, object, "dead", game->dead);
    value_add_int(memory, object, "streak", game->streak);
    value_add_int(memory, object, "turners", game->turners);
    value_add_bool(memory, object, "sound", self->choices.sound);
    value_add_string(memory, object, "page", primes_page_names[page]);
    value_add_string(memory, object, "player", self->school.sitting.name);
    value_add_string(memory, object, "message", self->message);
    value_add_int(memory, object, "goal", game->goal);
    value_add_int(memory, object, "row", game->block.depth / PRIMES_ROW_UNITS);
}

static void draw_icon(draw_list *list) {
    primes_emblem(list, 64);
}

static void draw_cursor(draw_list *list) {
    primes_cursor(list, 32);
}

const app primes_app = {.name = "primes",
                        .title = "Prime Factor Attack",
                        .start = start,
                        .stop = stop,
                        .handle = handle,
                        .draw = draw,
                        .describe = describe,
                        .state = state,
                        .draw_icon = draw_icon,
                        .draw_cursor = draw_cursor,
                        .cursor_tip = {16, 16},
                        .drop_action = "import",
                        .no_display = "use --script FILE, or --report FILE for the class report"};
