// The apps: their start options as a link gives them, and a user who tries everything.
#include "apps/primes/choices.h"
#include "crawl/settings.h"
#include "hosts/script/script.h"
#include "lair/settings.h"
#include "tests/fuzz/targets.h"

enum { MOST_ROOMS = 30, LONGEST_SIDE = 80 };

static const char *const app_names[] = {"edit", "crawl", "primes", NULL};

bool trial_tries_app(trial *test) {
    return test->thorough || rng_below(&test->dice, 40) == 0;
}

static void look_at(trial *test, script *run) {
    trial_json_text(test->memory, script_state(run));
    const value *link = session_controls(script_session(run))->link;
    if (link)
        trial_json_text(test->memory, link);
    session_draw(script_session(run), 1);
}

// No action is given a path, so none reaches a file.
static void try_something(trial *test, script *run) {
    const app_controls *controls = session_controls(script_session(run));
    int x = rng_below(&test->dice, 1280), y = rng_below(&test->dice, 800);
    const char *line = text_format(test->memory, "click %d %d", x, y);
    const app_action *action =
        controls->actions.count ? &controls->actions.items[x % controls->actions.count] : NULL;
    if (action && !action->disabled && rng_percent(&test->dice, 50))
        line = text_format(test->memory, "do %s %s", action->name,
                           action->argument ? action->argument : "");
    trial_went(test, script_line(run, line, &test->error));
    session_controls(script_session(run));
}

bool trial_app(trial *test, const char *name, const value *options, const char *const *first) {
    script *run = script_start(app_find(name), options, test->ports, 1, &test->error);
    if (!trial_went(test, run))
        return false;
    for (; *first; first++) {
        trial_went(test, script_line(run, *first, &test->error));
        look_at(test, run);
    }
    for (int left = 6; left > 0 && !script_recorded(run)->quit; left--)
        try_something(test, run);
    look_at(test, run);
    script_stop(run);
    return true;
}

static bool asks_for_a_vast_lair(const value *options) {
    lair_settings asked = lair_settings_defaults();
    VALUE_EACH (option, options)
        settings_set(&lair_settings_table, &asked, option->key, option->string, &(ucr_error){0});
    return asked.rooms > MOST_ROOMS || int_max(asked.width, asked.height) > LONGEST_SIDE;
}

static bool start_and_stop(trial *test, const char *name, const value *options) {
    script *run = script_start(app_find(name), options, test->ports, 1, &test->error);
    if (run)
        script_stop(run);
    return trial_went(test, run);
}

/// What the editor does with a link, short of loading its art and making the lair.
static bool read_recipe(trial *test, const value *options) {
    const ucr_theme *theme = trial_theme(value_as_string(value_get(options, "theme"), "kobold"));
    if (!theme)
        return false;
    lair_settings settings = theme->settings;
    bool going = true;
    VALUE_EACH (option, options)
        if (going && text_equal(option->key, "seed"))
            going = rng_parse_seed(option->string, &(uint64_t){0}, &test->error);
        else if (going && (settings_find(&lair_settings_table, option->key) ||
                           text_equal(option->key, "variant")))
            going = lair_settings_set(&settings, test->memory, option->key, option->string,
                                      &test->error);
    return trial_went(test, going);
}

/// The input is an object whose "app" names the page, and whose other strings are its query.
bool fuzz_link(trial *test) {
    const value *root = trial_json(test);
    int page = text_find_word(app_names, value_as_string(value_get(root, "app"), ""));
    if (page < 0)
        return false;
    value *options = value_add(test->memory, NULL, NULL, VALUE_OBJECT);
    // A browser has no file to give for a path.
    VALUE_EACH (member, root)
        if (value_is(member, VALUE_STRING) && !text_equal(member->key, "file"))
            value_add_string(test->memory, options, member->key, member->string);
    if (!trial_tries_app(test))
        return page ? start_and_stop(test, app_names[page], options) : read_recipe(test, options);
    return !asks_for_a_vast_lair(options) &&
           trial_app(test, app_names[page], options, (const char *const[]){"key Enter", NULL});
}

void fuzz_seed_links(arena *memory, seed_vec *seeds) {
    const settings_table *tables[] = {&lair_settings_table, &crawl_settings_table,
                                      &primes_settings};
    for (int page = 0; app_names[page]; page++) {
        const settings_table *table = tables[page];
        lair_settings subject = {0}; // The largest of the three.
        settings_reset(table, &subject);
        value *link = value_add(memory, NULL, NULL, VALUE_OBJECT);
        value_add_string(memory, link, "app", app_names[page]);
        for (const setting *row = table->rows; row < table->rows + table->count; row++)
            value_add_string(memory, link, row->key, setting_show(row, &subject, memory));
        VEC_PUSH(memory, *seeds, trial_json_text(memory, link));
    }
}
