#include "apps/crawl/app.h"

#include <stdlib.h>

#include "apps/crawl/chrome.h"
#include "apps/crawl/ui.h"
#include "crawl/settings.h"
#include "formats/crawl_json.h"
#include "formats/crawl_save.h"

static bool is_on(const value *option) {
    return value_as_bool(option, false) || text_equal(value_as_string(option, NULL), "true");
}

static bool apply_options(crawl_ui *ui, const value *options, ucr_error *error) {
    const char *seed = value_as_string(value_get(options, "seed"), "");
    if (!settings_read(&crawl_settings_table, &ui->setup.settings, options, error) ||
        !crawl_setup_set(&ui->setup, "seed", seed, error))
        return false;
    if (is_on(value_get(options, "resume")))
        return crawl_ui_act(ui, "resume", NULL, error);
    if (is_on(value_get(options, "play")) && !crawl_setup_deal(ui, error))
        return false;
    crawl_ui_offer_put_by(ui);
    return true;
}

static void stop(void *self) {
    ucr_crawl_free(((crawl_ui *)self)->game);
    free(self);
}

static void keep_ambience(const crawl_ui *ui) {
    bool heard = crawl_ui_playing(ui) && !ui->muted && !ui->blurred;
    ui->host->loop(ui->host, heard ? &crawl_sounds[CRAWL_SOUND_CAVERN] : NULL);
}

static void *start(app_host *host, const value *options, ucr_error *error) {
    crawl_ui *ui = calloc(1, sizeof *ui);
    if (!ui)
        abort();
    ui->host = host;
    ui->in_setup = true;
    ui->muted = crawl_ui_remembers_mute(host);
    ui->seeds = rng_stream(host->entropy, "crawl seeds", 0, 0);
    ui->setup = (crawl_setup){ucr_crawl_defaults(), .focus = -1};
    ucr_crawl_free(
        crawl_save_fetch(CRAWL_SAVED, host->ports, &ui->setup.has_save, &(ucr_error){0}));
    if (!apply_options(ui, options, error)) {
        stop(ui);
        return NULL;
    }
    keep_ambience(ui);
    return ui;
}

static bool dispatch(crawl_ui *ui, const app_event *event, ucr_error *error) {
    switch (event->kind) {
    case APP_KEY_DOWN:
    case APP_KEY_UP: return crawl_ui_key(ui, event, error);
    case APP_ACTION: return crawl_ui_act(ui, event->name, event->text, error);
    case APP_FIELD:
        // The open form shows what is wrong itself.
        return crawl_setup_set(&ui->setup, event->name, event->text, error) ||
               ui->overlay == CRAWL_TYPING;
    case APP_TICK: crawl_ui_tick(ui, event->ms); break;
    case APP_BLUR:
    case APP_CLOSE:
        // A phone may end a hidden page without a word, so losing the focus counts as leaving.
        ui->blurred = true;
        crawl_ui_put_by(ui);
        break;
    case APP_FOCUS: ui->blurred = false; break;
    case APP_POINTER_DOWN:
    case APP_POINTER_MOVE:
    case APP_POINTER_UP:
    case APP_POINTER_CANCEL:
    case APP_WHEEL:
    case APP_PINCH: crawl_ui_pointer(ui, event); break;
    default: break;
    }
    return true;
}

static bool handle(void *self, const app_event *event, ucr_error *error) {
    bool done = dispatch(self, event, error);
    if (event->kind != APP_TICK && event->kind != APP_POINTER_MOVE)
        keep_ambience(self);
    return done;
}

static void draw(void *self, const app_view *view) {
    const crawl_ui *ui = self;
    crawl_layout layout = crawl_layout_for(view->width, view->height);
    if (ui->in_setup) {
        crawl_draw_setup(ui, view);
    } else {
        crawl_draw_board(ui, view, layout.stage);
        crawl_draw_panel(ui, view, &layout);
    }
    crawl_draw_overlay(ui, view, &layout);
}

static void describe(void *self, app_controls *controls) {
    const crawl_ui *ui = self;
    arena *memory = controls->memory;
    crawl_ui_describe_actions(ui, controls);
    controls->scheme = APP_SCHEME_DARK;
    controls->canvas_label = "Settings. Arrow keys choose and change a value, and Enter plays.";
    if (ui->overlay == CRAWL_TYPING)
        crawl_setup_describe(&ui->setup, controls);
    if (ui->in_setup)
        return;
    const char *seed = text_format(memory, "%llu", (unsigned long long)ui->game->seed);
    static const char *const results[] = {"", ": you won", ": you were eaten", ": you fell",
                                          ": you gave up"};
    controls->title =
        text_format(memory, "%s, seed %s%s", crawl_app.title, seed, results[ui->game->status]);
    controls->canvas_label = "The dungeon. Arrow keys move; a digit and an arrow key shoot.";
    controls->cursor = ui->aim ? APP_CURSOR_CROSS : APP_CURSOR_ARROW;
    controls->animating = crawl_ui_is_animating(ui);
    if (crawl_ui_playing(ui) && !ui->blurred && !ui->overlay && !ui->host->reduced_motion)
        controls->wake_ms = CRAWL_FLICKER_MS;
    value *link = value_add(memory, NULL, NULL, VALUE_OBJECT);
    settings_write(&crawl_settings_table, &ui->game->settings, memory, link);
    value_add_string(memory, link, "seed", seed);
    value_add_bool(memory, link, "play", true);
    controls->link = link;
}

static void state(void *self, arena *memory, value *object) {
    const crawl_ui *ui = self;
    if (!ui->in_setup) {
        VALUE_EACH (member, crawl_json_state(ui->game, ui->events, memory))
            value_add_copy(memory, object, member->key, member);
        return;
    }
    value_add_string(memory, object, "status", "settings");
    settings_write(&crawl_settings_table, &ui->setup.settings, memory, object);
    if (*ui->setup.problem)
        value_add_string(memory, object, "problem", ui->setup.problem);
}

static void draw_icon(draw_list *list) {
    draw_round_box(list, (draw_box){0, 0, 64, 64}, 12, CRAWL_CARD);
    draw_translate(list, 32, 32);
    draw_scale(list, 0.56f, 0.56f);
    crawl_draw_live_figure(list, CRAWL_FIGURE_OTYUGH);
}

const app crawl_app = {
    .name = "crawl",
    .title = "Hunt the Otyugh",
    .start = start,
    .stop = stop,
    .handle = handle,
    .draw = draw,
    .describe = describe,
    .state = state,
    .draw_icon = draw_icon,
    .no_display = "To play in text mode instead: undercroft crawl --text",
};
