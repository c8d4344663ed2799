// The crawl's saves and commands, and Prime Factor Attack's profiles and number lists.
#include <glib.h>

#include "apps/crawl/console.h"
#include "base/storage_port.h"
#include "formats/primes_list.h"
#include "formats/primes_profile.h"
#include "formats/primes_report.h"
#include "ports/files.h"
#include "tests/fuzz/targets.h"

static void converse(trial *test, ucr_crawl *game, const char *typed, bool json) {
    crawl_console console = {game, test->ports, json, .lingers = true};
    text out = {.memory = test->memory};
    char *rest = NULL;
    crawl_console_begin(&console, &out);
    for (char *line = strtok_r(arena_string(test->memory, typed), "\n", &rest);
         line && !console.finished; line = strtok_r(NULL, "\n", &rest))
        crawl_console_line(&console, line, &out);
    crawl_console_end_of_input(&console, &out);
    trial_expect(g_utf8_validate(out.bytes, -1, NULL), "answers are UTF-8", out.bytes);
}

static void save_and_load(trial *test, const ucr_crawl *game) {
    g_autofree char *file = ucr_crawl_save(game, test->ports);
    ucr_crawl *again = ucr_crawl_load(file, strlen(file), test->ports, &test->error);
    trial_expect(again, "what was saved opens", test->error.message);
    g_autofree char *second = ucr_crawl_save(again, test->ports);
    trial_expect(text_equal(file, second), "it opens whole", second);
    ucr_crawl_free(again);
}

bool fuzz_save(trial *test) {
    ucr_crawl *game = ucr_crawl_load(test->bytes, test->length, test->ports, &test->error);
    if (!trial_went(test, game))
        return false;
    for (int turn = 0; turn < 30; turn++) {
        ucr_crawl_command any = {.verb = (ucr_crawl_verb)rng_below(&test->dice, UCR_CRAWL_QUIT)};
        any.way = (ucr_crawl_way)rng_below(&test->dice, 4);
        any.distance = rng_range(&test->dice, 1, UCR_CRAWL_LONGEST_SHOT);
        ucr_crawl_play(game, rng_percent(&test->dice, 20) ? any : ucr_crawl_advise(game).command);
    }
    save_and_load(test, game);
    converse(test, game, "look\nmap\nhint\nrestart\npick all\nhint", rng_percent(&test->dice, 50));
    save_and_load(test, game);
    ucr_crawl_free(game);
    if (trial_tries_app(test)) {
        test->ports->storage->write("crawl/saved-game.json", test->bytes, test->length,
                                    &test->error);
        trial_app(test, "crawl", NULL, (const char *const[]){"do resume", NULL});
    }
    return true;
}

static ucr_crawl *deal(int seed) {
    ucr_crawl_settings settings = ucr_crawl_defaults();
    settings.wrapping = seed % 2;
    settings.interconnectivity = 2 * seed;
    settings.width += seed;
    settings.monsters = 2;
    return ucr_crawl_new(&settings, (uint64_t)seed, &(ucr_error){0});
}

bool fuzz_commands(trial *test) {
    const char *typed =
        text_format(test->memory, "%.*s", (int)test->length, test->length ? test->bytes : "");
    for (int json = 0; json < 2; json++) {
        ucr_crawl *game = deal(json);
        converse(test, game, typed, json);
        ucr_crawl_free(game);
    }
    return true;
}

void fuzz_seed_saves(arena *memory, seed_vec *seeds) {
    for (int seed = 0; seed < 4; seed++) {
        ucr_crawl *game = deal(seed);
        for (int turn = 0; turn < 8 * seed; turn++)
            ucr_crawl_play(game, ucr_crawl_advise(game).command);
        g_autofree char *file = ucr_crawl_save(game, ucr_native_ports());
        VEC_PUSH(memory, *seeds, arena_string(memory, file));
        ucr_crawl_free(game);
    }
}

static void play_as(trial *test, const char *name) {
    test->ports->storage->write("primes/players/1.json", test->bytes, test->length, &test->error);
    trial_app(test, "primes", NULL,
              (const char *const[]){"do page class", "do page players",
                                    text_format(test->memory, "do player %s", name), "do start",
                                    "wait 300", "key 2", "do hint", "do end-game", NULL});
}

bool fuzz_profile(trial *test) {
    primes_roster roster = {0}, again = {0};
    bool read = trial_went(
        test, primes_profile_read(test->ports, test->bytes, test->length, &roster, &test->error));
    primes_roster_settle(&roster);
    text reports = {.memory = test->memory}, file = {.memory = test->memory};
    primes_report_csv(&roster, &reports);
    if (trial_tries_app(test))
        primes_report_html(&roster, &reports);
    trial_expect(g_utf8_validate(reports.bytes, -1, NULL), "reports are UTF-8", reports.bytes);
    primes_profile_write(test->ports, roster.sittings.items, roster.sittings.count, &file);
    trial_expect(primes_profile_read(test->ports, file.bytes, file.length, &again, &test->error),
                 "what was saved opens", test->error.message);
    if (roster.players.count && trial_tries_app(test))
        play_as(test, roster.players.items[0].name);
    primes_roster_free(&again);
    primes_roster_free(&roster);
    return read;
}

void fuzz_seed_profiles(arena *memory, seed_vec *seeds) {
    primes_mark marks[] = {{12, 3, 1, 0, 2, 5}, {49, 2, 2, 1, 0, 1}, {91, 9, 0, 0, 9, 40}};
    primes_progress progress = {.seconds = 300, .blocks = 14, .hits = 30, .misses = 3};
    progress.marks.items = marks;
    progress.marks.count = COUNT_OF(marks);
    const primes_sitting sittings[] = {{1, 7, "Zoë", 0, 1, 0, progress},
                                       {2, 7, "Zoë", 1, 4, 1, progress},
                                       {3, 8, "Player two", 0, 2, 2, progress}};
    text file = {.memory = memory};
    primes_profile_write(ucr_native_ports(), sittings, COUNT_OF(sittings), &file);
    VEC_PUSH(memory, *seeds, file.bytes);
}

bool fuzz_numbers(trial *test) {
    primes_list list;
    const char *bytes = test->bytes;
    size_t length = test->length;
    if (!trial_went(test, files_decode(test->memory, &bytes, &length, &test->error) &&
                              primes_list_read(bytes, length, &list, &test->error)))
        return false;
    if (!trial_tries_app(test))
        return true;
    value *options = value_add(test->memory, NULL, NULL, VALUE_OBJECT);
    value_add_string(test->memory, options, "numbers",
                     text_format(test->memory, "%.*s", (int)length, bytes));
    return trial_app(test, "primes", options,
                     (const char *const[]){"do start", "wait 300", "key 2", "key 3", "do hint",
                                           "do cheat-factor", NULL});
}
