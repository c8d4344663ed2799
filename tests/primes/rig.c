#include "tests/primes/rig.h"

#include <glib.h>
#include <stdlib.h>

#include "apps/primes/app.h"
#include "apps/primes/ui.h"
#include "base/storage_port.h"
#include "tests/support/testing.h"

static primes_state *latest;
static app watched;

static void *start_watched(app_host *host, const value *options, ucr_error *error) {
    return latest = primes_app.start(host, options, error);
}

void rig_forget_all(void) {
    const struct storage_port *storage = ucr_native_ports()->storage;
    arena memory = {0};
    storage_names names = {0}, removals = {0};
    ucr_error error;
    assert_non_null(getenv("XDG_DATA_HOME"));
    assert_ok(storage->list("primes/players", &memory, &names, &error), error);
    assert_ok(storage->list("primes/removed", &memory, &removals, &error), error);
    for (int i = 0; i < removals.count; i++)
        VEC_PUSH(&memory, names, removals.items[i]);
    VEC_PUSH(&memory, names, "primes/settings.json");
    for (int i = 0; i < names.count; i++)
        assert_ok(storage->remove(names.items[i], &error), error);
    arena_free(&memory);
}

rig rig_start(const char *options) {
    static uint64_t entropy;
    arena memory = {0};
    ucr_error error;
    watched = primes_app;
    watched.start = start_watched;
    script *run = script_start(&watched, testing_json(&memory, options), NULL, ++entropy, &error);
    assert_ok(run, error);
    arena_free(&memory);
    return (rig){run, latest};
}

void rig_do(rig game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *joined = g_strdup_vprintf(format, arguments), **lines = g_strsplit(joined, ";", -1);
    va_end(arguments);
    ucr_error error;
    for (char **line = lines; *line; line++)
        assert_ok(script_line(game.run, *line, &error), error);
    g_strfreev(lines);
    g_free(joined);
}

void rig_type(rig game, int prime) {
    const primes_game *rules = &game.app->game;
    if (prime > primes_buttons[primes_live_buttons(&rules->setup.plan, rules->level) - 1])
        rig_do(game, "key Enter");
    else if (prime > 9)
        rig_do(game, "key %d; key %d", prime / 10, prime % 10);
    else
        rig_do(game, "key %d", prime);
}

void rig_kill(rig game) {
    const primes_game *rules = &game.app->game;
    while (rules->phase == PRIMES_BETWEEN)
        rig_do(game, "wait 100");
    for (int shots = 0; rules->phase == PRIMES_FALLING; shots++) {
        assert_in_range(shots, 0, PRIMES_MOST_FACTORS - 1);
        rig_type(game, primes_lowest_factor(rules->block.left));
    }
}

void rig_finish_stage(rig game) {
    while (game.app->game.phase != PRIMES_STAGE_DONE) {
        assert_int_equal(game.app->page, PRIMES_PAGE_PLAY);
        rig_kill(game);
    }
    rig_do(game, "wait 1300");
    assert_int_equal(game.app->page, PRIMES_PAGE_INTERLUDE);
}

void rig_tap(rig game, const char *action, const char *argument) {
    arena memory = {0};
    const app_host *host = game.app->host;
    app_view view = {draw_new(&memory, host->ports->font), host->width, host->height, .scale = 1};
    primes_ui ui = primes_draw_page(game.app, &view);
    draw_box box = {0};
    int prime;
    VEC_EACH (const app_hotspot, stop, ui.stops)
        if (text_equal(stop->action, action) && text_equal(stop->argument, argument))
            box = stop->box;
    if (text_equal(action, "fire"))
        box = primes_button_box(&ui.frame, &game.app->game.setup.plan,
                                text_to_int(argument, &prime) ? primes_button_index(prime)
                                                              : PRIMES_BUTTONS);
    arena_free(&memory);
    assert_false(box_is_empty(box));
    draw_point at = box_centre(box);
    rig_do(game, "tap %d %d", (int)(at.x * ui.frame.zoom), (int)(at.y * ui.frame.zoom));
}
