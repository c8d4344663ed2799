// Thousands of random clicks, edits, undos, saves, reloads and crashes, against a model of what
// every undo step must show.
#include <glib.h>

#include "base/rng.h"
#include "tests/editor/driver.h"

enum { MOST_STEPS = 4096 };

typedef struct monkey {
    script *run;
    rng random;
    uint64_t steps[MOST_STEPS]; ///< The hash that each undo step had when it was made.
    int edits, travels, reloads, crashes;
    uint64_t launches;
} monkey;

#define ONE_OF(test, words) (words)[rng_below(&(test)->random, COUNT_OF(words))]

static void use_a_tool(monkey *test) {
    static const char *const tools[] = {"select", "select", "dig",   "fill",
                                        "room",   "door",   "stairs"};
    int x = rng_range(&test->random, 300, 980), y = rng_range(&test->random, 50, 650);
    int dx = rng_range(&test->random, -60, 60), dy = rng_range(&test->random, -50, 50);
    driver_do(test->run, "do tool %s", ONE_OF(test, tools));
    driver_do(test->run, "drag %d %d %d %d", x, y, x + dx, int_clamp(y + dy, 45, 655));
    driver_do(test->run, "do zoom fit");
}

static void drop_something(monkey *test) {
    static const char *const items[] = {"monster:Ogre", "monster:Wolf",    "treasure:hoard",
                                        "prop:bed",     "trap:Hidden Pit", "light:torch",
                                        "key:key"};
    int x = rng_range(&test->random, 300, 980), y = rng_range(&test->random, 50, 650);
    driver_do(test->run, "drop %d %d palette %s", x, y, ONE_OF(test, items));
}

static void select_something(monkey *test) {
    static const char *const kinds[][2] = {
        {"area", "areas"}, {"thing", "things"}, {"link", "links"}};
    int kind = rng_below(&test->random, 3);
    int id = rng_range(&test->random, 1, driver_int(test->run, kinds[kind][1]) + 1);
    driver_try(test->run, "do select %s %d", kinds[kind][0], id);
}

// Any field of the right panel, as a user could fill it in.
static void fill_a_field(monkey *test) {
    static const char *const words[] = {"Zoë's \"den\" <b>&", "x", "\\n \\", "日本語"};
    select_something(test);
    const app_form *form = &session_controls(script_session(test->run))->forms[APP_RIGHT];
    const app_field *field = NULL;
    for (int seen = 0, i = 0; i < form->fields.count; i++) {
        const app_field *each = &form->fields.items[i];
        if (each->kind >= APP_TEXT && each->kind <= APP_CHOICE && !rng_below(&test->random, ++seen))
            field = each;
    }
    if (!field)
        return;
    g_autofree char *key = g_strdup(field->key);
    if (field->kind == APP_TOGGLE) {
        driver_do(test->run, "set %s %s", key, text_equal(field->text, "true") ? "false" : "true");
    } else if (field->kind == APP_NUMBER) {
        driver_do(test->run, "set %s %d", key, rng_range(&test->random, field->low, field->high));
    } else if (field->kind == APP_CHOICE) {
        driver_try(test->run, "set %s %s", key,
                   field->items[rng_below(&test->random, field->item_count)].id);
    } else {
        driver_do(test->run, "slide %s half", key);
        driver_do(test->run, "set %s %s", key, ONE_OF(test, words));
    }
}

static void give_a_command(monkey *test) {
    static const char *const lines[] = {"do delete",     "do turn",      "do duplicate",
                                        "do lock",       "do reroll",    "key Left",
                                        "key Down",      "do delete",    "do reroll-all monsters",
                                        "do floor next", "do duplicate", "do reroll"};
    select_something(test);
    driver_try(test->run, "%s", ONE_OF(test, lines));
}

static void leave_the_lair(monkey *test) {
    static const char *const lines[] = {"do new",      "do pick 3",   "do recall previous",
                                        "set level 6", "do recall 1", "do recall next"};
    driver_try(test->run, "%s", ONE_OF(test, lines));
}

// Whatever was done made at most one undo step, and without one it changed nothing.
static void edit(monkey *test, void (*act)(monkey *test)) {
    int before = driver_int(test->run, "undo");
    act(test);
    int after = driver_int(test->run, "undo");
    assert_in_range(after, before, before + 1);
    if (after > before)
        test->steps[after] = driver_hash(test->run);
    test->edits += after - before;
    assert_int_equal(driver_hash(test->run), test->steps[after]);
}

static void travel(monkey *test, const char *way, int steps) {
    for (; steps > 0 && driver_int(test->run, way); steps--, test->travels++) {
        driver_do(test->run, "do %s", way);
        assert_int_equal(driver_hash(test->run), test->steps[driver_int(test->run, "undo")]);
    }
}

// The hash is of all that the lair holds, so equal ones mean that the file dropped nothing.
static void save_and_reload(monkey *test) {
    uint64_t shown = driver_hash(test->run);
    driver_do(test->run, "do save work.lair");
    driver_do(test->run, "do open work.lair");
    assert_int_equal(driver_hash(test->run), shown);
    test->steps[driver_int(test->run, "undo")] = shown;
    test->reloads++;
}

// Small lairs, to be quick.
static void launch(monkey *test, const char *theme) {
    g_autofree char *options =
        g_strdup_printf("{\"theme\": \"%s\", \"rooms\": \"%d\"}", theme, *theme == 'v' ? 14 : 5);
    test->run = driver_start(options, ++test->launches);

    test->steps[0] = driver_hash(test->run);
}

// The editor is stopped without being closed, and the next one must have the work in its history.
static void crash(monkey *test, const char *theme) {
    driver_do(test->run, "set lair.name Crash %d", ++test->crashes);
    uint64_t shown = driver_hash(test->run);
    script_stop(test->run);
    launch(test, theme);
    assert_string_equal(driver_string(test->run, "dialog"), "recover");
    driver_do(test->run, "do recover");
    for (int entry = driver_int(test->run, "history"); driver_hash(test->run) != shown; entry--)
        driver_do(test->run, "do recall %d", entry);
    driver_do(test->run, "close");
    driver_do(test->run, "do discard");
    assert_true(script_recorded(test->run)->quit);
    script_stop(test->run);
}

static void step(monkey *test) {
    int chance = rng_below(&test->random, 100);
    if (chance < 88)
        edit(test, chance < 30   ? use_a_tool
                   : chance < 42 ? drop_something
                   : chance < 62 ? fill_a_field
                   : chance < 86 ? give_a_command
                                 : leave_the_lair);
    else if (chance < 97)
        travel(test, chance < 93 ? "undo" : "redo", rng_range(&test->random, 1, 3));
    else if (chance < 99)
        save_and_reload(test);
    else
        session_draw(script_session(test->run), 1);
}

TEST(no_edit_is_lost) {
    static const char *const themes[] = {"kobold", "classic", "vampire", "tomb"};
    static monkey test = {.random = {2024}};
    const char *asked = g_getenv("EDIT_SEEDS");
    int rounds = 0;
    text_to_int(asked ? asked : "4", &rounds);
    for (int round = 0; round < rounds; round++) {
        launch(&test, themes[round % 4]);
        assert_string_equal(driver_string(test.run, "dialog"), "none");
        driver_do(test.run, "do style blue");
        for (int i = 0; i < (*themes[round % 4] == 'v' ? 200 : 900); i++)
            step(&test);
        travel(&test, "undo", round ? 40 : MOST_STEPS);
        travel(&test, "redo", MOST_STEPS);
        crash(&test, themes[round % 4]);
    }
    print_message("%d edits, %d undos and redos, %d reloads\n", test.edits, test.travels,
                  test.reloads);
    assert_true(test.edits > 1000 && test.travels > 1000 && test.reloads > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_edit_is_lost)};
    return cmocka_run_group_tests(tests, driver_set_up, driver_tear_down);
}
