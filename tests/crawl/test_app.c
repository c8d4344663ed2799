// The app in the script host. A twin of each game, played through the library, says what to do
// and what should come of it.
#include "apps/crawl/app.h"
#include "apps/crawl/camera.h"
#include "art/crawl/figures.h"
#include "art/crawl/sounds.h"
#include "base/storage_port.h"
#include "crawl/game.h"
#include "crawl/settings.h"
#include "crawl/words.h"
#include "formats/crawl_json.h"
#include "hosts/script/script.h"
#include "tests/support/testing.h"

static const char *const arrow_keys[] = {"Up", "Right", "Down", "Left"};
static const ucr_crawl_settings wrapping = {6, 6, 3, 1, 40, 4, UCR_CRAWL_FAIR};
static arena memory;
static script *run;
static ucr_crawl *twin;
static ucr_error error;

#define say(...) assert_ok(script_line(run, text_format(&memory, __VA_ARGS__), &error), error)

static void begin(ucr_crawl_settings settings, int seed) {
    value *options = value_add(&memory, NULL, NULL, VALUE_OBJECT);
    settings_write(&crawl_settings_table, &settings, &memory, options);
    value_add_string(&memory, options, "seed", text_format(&memory, "%d", seed));
    value_add_string(&memory, options, "play", "true");
    assert_ok(run = script_start(&crawl_app, options, NULL, 1, &error), error);
    twin = ucr_crawl_new(&settings, seed, &error);
}

static int finish(void **state) {
    (void)state;
    script_stop(run);
    ucr_crawl_free(twin);
    twin = NULL;
    arena_free(&memory);
    return 0;
}

static const char *json_of(const value *node) {
    text json = {.memory = &memory};
    ucr_native_ports()->json->write(node, JSON_ONE_LINE, &json);
    return json.bytes;
}

static void expect(ucr_crawl_command command) {
    unsigned events = ucr_crawl_play(twin, command).events;
    assert_string_equal(json_of(script_state(run)),
                        json_of(crawl_json_state(twin, events, &memory)));
}

static int number(const char *key) {
    return value_as_int(value_get(script_state(run), key), -1);
}

static int shown_cell(void) {
    return number("row") * twin->board.width + number("col");
}

static uint64_t look_at_frame(void) {
    cairo_surface_t *image = script_frame(run);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    uint64_t sum = 0;
    for (int i = cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
         i > 0; i -= 7)
        sum = sum * 31 + (pixels[i - 1] & 0xffffff);
    return sum;
}

static void press(ucr_crawl_command command) {
    if (command.verb == UCR_CRAWL_SHOOT)
        say("key %d", command.distance);
    say("key %s", command.verb == UCR_CRAWL_PICK ? "Space" : arrow_keys[command.way]);
    expect(command);
}

static ucr_crawl_command press_until(ucr_crawl_verb verb) {
    ucr_crawl_command command;
    while ((command = ucr_crawl_advise(twin).command).verb != verb) {
        assert_int_equal(twin->status, UCR_CRAWL_PLAYING);
        press(command);
    }
    return command;
}

TEST(keys_win_a_game_and_the_ending_reveals_the_map) {
    begin(ucr_crawl_defaults(), 7);
    press_until(UCR_CRAWL_QUIT);
    assert_contains(script_recorded(run)->announced, "You win!");
    assert_contains(script_recorded(run)->announced, "Moves: ");
    assert_true(script_recorded(run)->last_sound == sound_key(&crawl_sounds[CRAWL_SOUND_WON]));
    say("wait 1000");
    uint64_t dark = look_at_frame();
    say("wait 4000");
    assert_true(look_at_frame() != dark);
    assert_false(session_controls(script_session(run))->animating);
    say("do restart");
    assert_int_equal(shown_cell(), twin->board.start);
    say("do new");
    assert_null(strstr(session_controls(script_session(run))->title, "seed 7"));
}

TEST(a_held_digit_shoots_until_it_is_let_go) {
    begin(wrapping, 2);
    ucr_crawl_command shot = {UCR_CRAWL_SHOOT, __builtin_ctz(ucr_crawl_look(twin).doors), 4, 0};
    say("down 4");
    say("down %s", arrow_keys[shot.way]);
    say("down %s", arrow_keys[shot.way]); // The key repeats, which must cost no arrow.
    say("up %s", arrow_keys[shot.way]);
    expect(shot);
    say("key %s", arrow_keys[shot.way]);
    expect(shot);
    say("up 4");
    press((ucr_crawl_command){UCR_CRAWL_MOVE, .way = shot.way});
    say("key 2");
    say("key Escape");
    press((ucr_crawl_command){UCR_CRAWL_MOVE, .way = (shot.way + 2) % 4});
}

TEST(four_letters_pick_up_four_things) {
    begin((ucr_crawl_settings){6, 6, 0, 0, 100, 2, 0}, 1);
    for (int item = 0; item < UCR_CRAWL_ITEMS; item++) {
        say("key %c", "ArDs"[item]);
        expect((ucr_crawl_command){UCR_CRAWL_PICK, .item = item});
        assert_contains(script_recorded(run)->announced, "You pick up");
    }
}

static void tap_cell(crawl_layout layout, draw_point cell) {
    crawl_lens lens = crawl_camera_lens(&(crawl_camera){0}, twin, layout.stage);
    say("tap %d %d", (int)(lens.origin.x + cell.x * lens.cell),
        (int)(lens.origin.y + cell.y * lens.cell));
}

static draw_point middle_of(int cell) {
    point at = crawl_point(&twin->board, cell);
    return (draw_point){at.x + 0.5f, at.y + 0.5f};
}

/// Returns how many commands crossed the border: by the sliver and by the far side, in turn.
static int win_by_touch(int width, int height) {
    crawl_layout layout = crawl_layout_for(width, height);
    int crossings = 0;
    say("size %d %d 1", width, height);
    while (twin->status == UCR_CRAWL_PLAYING) {
        ucr_crawl_command command = ucr_crawl_advise(twin).command;
        bool follows_wound =
            command.verb == UCR_CRAWL_SHOOT &&
            twin->board.cells[crawl_beside(&twin->board, twin->player, (direction)command.way)]
                    .otyugh == UCR_CRAWL_WOUNDED;
        if (command.verb != UCR_CRAWL_MOVE && !follows_wound)
            say("tap %d %d",
                (int)(layout.panel.x +
                      layout.panel.w * (command.verb == UCR_CRAWL_PICK ? 0.5f : 0.2f)),
                height - 30);
        draw_point from = middle_of(twin->player);
        draw_point to = middle_of(crawl_beside(&twin->board, twin->player, (direction)command.way));
        point step = point_step((point){0, 0}, (direction)command.way);
        if (command.verb != UCR_CRAWL_PICK && fabsf(to.x - from.x + to.y - from.y) > 1 &&
            crossings++ % 2)
            to = (draw_point){from.x + 0.7f * step.x, from.y + 0.7f * step.y};
        if (command.verb != UCR_CRAWL_PICK)
            tap_cell(layout, to);
        expect(command);
    }
    assert_int_equal(twin->status, UCR_CRAWL_WON);
    return crossings;
}

TEST(touch_alone_wins_on_a_phone_and_on_a_desktop) {
    begin(wrapping, 5);
    assert_true(win_by_touch(360, 640) >= 2);
    say("do restart");
    ucr_crawl_restart(twin);
    win_by_touch(740, 340);
    say("do restart");
    ucr_crawl_restart(twin);
    win_by_touch(1280, 800);
}

TEST(a_tap_on_a_visited_cell_walks_there_and_a_drag_does_not) {
    begin((ucr_crawl_settings){6, 6, 0, 0, 0, 1, 0}, 3);
    press_until(UCR_CRAWL_SHOOT);
    int before = shown_cell();
    assert_int_not_equal(before, twin->board.start);
    say("drag 300 300 500 500");
    assert_int_equal(shown_cell(), before);
    tap_cell(crawl_layout_for(1280, 800), middle_of(twin->board.start));
    say("wait 5000");
    assert_int_equal(shown_cell(), twin->board.start);
}

TEST(a_tap_on_the_sight_of_a_hint_shoots) {
    begin(ucr_crawl_defaults(), 7);
    ucr_crawl_command shot = press_until(UCR_CRAWL_SHOOT);
    say("do hint");
    tap_cell(crawl_layout_for(1280, 800),
             middle_of(crawl_beside(&twin->board, twin->player, (direction)shot.way)));
    expect(shot);
}

TEST(the_settings_screen_takes_presets_keys_and_typing_and_shows_a_refusal) {
    assert_ok(run = script_start(&crawl_app, NULL, NULL, 1, &error), error);
    say("key Right");
    assert_int_equal(number("width"), crawl_presets[2].settings.width);
    say("do preset classic");
    say("key Down");
    say("key 1");
    say("key 2");
    say("key Left");
    assert_int_equal(number("height"), 11);
    assert_contains(script_recorded(run)->announced, "Height: 11");
    assert_false(script_line(run, "set width 5", &error));
    say("do type");
    assert_true(session_controls(script_session(run))->forms[APP_DIALOG].fields.count > 7);
    say("set monsters 500");
    say("set type wrapping");
    say("set seed 9");
    say("do start");
    assert_contains(value_as_string(value_get(script_state(run), "problem"), ""), "would fit");
    say("set monsters 4");
    say("key Enter");
    say("do share");
    assert_string_equal(script_recorded(run)->copied,
                        "undercroft crawl 11 6 0 wrapping 20 4 --seed 9");
}

TEST(it_saves_resumes_hints_helps_mutes_and_quits) {
    ucr_native_ports()->storage->remove("crawl/muted", &error);
    begin(wrapping, 2);
    ucr_crawl_command shot = press_until(UCR_CRAWL_SHOOT);
    say("key h");
    assert_contains(script_recorded(run)->announced, ucr_crawl_advise(twin).reason);
    say("do save");
    say("do new");
    say("do resume");
    uint64_t plain = look_at_frame();
    say("key F1");
    assert_true(look_at_frame() != plain);
    say("key Escape");
    int sounds = script_recorded(run)->sounds;
    assert_true(sounds > 0 && script_recorded(run)->loop);
    say("key m");
    press(shot);
    say("wait 2000");
    assert_true(script_recorded(run)->sounds == sounds && !script_recorded(run)->loop);
    say("key m");
    say("do quit");
    assert_true(script_recorded(run)->quit);
    expect((ucr_crawl_command){.verb = UCR_CRAWL_QUIT});
}

TEST(a_game_left_midway_waits_behind_the_settings_screen) {
    begin(wrapping, 6);
    ucr_crawl_command shot = press_until(UCR_CRAWL_SHOOT);
    say("close");
    script_stop(run);
    assert_ok(run = script_start(&crawl_app, NULL, NULL, 1, &error), error);
    assert_int_equal(number("monsters"), ucr_crawl_defaults().monsters);
    say("do back");
    press(shot);
}

static bool offers_a_game_at_the_next_start(void) {
    say("blur");
    script_stop(run);
    assert_ok(run = script_start(&crawl_app, NULL, NULL, 1, &error), error);
    say("do back");
    return number("row") >= 0;
}

TEST(a_game_outlasts_quitting_but_not_its_ending) {
    begin(wrapping, 6);
    press_until(UCR_CRAWL_SHOOT);
    say("do quit");
    assert_true(offers_a_game_at_the_next_start());
    press_until(UCR_CRAWL_QUIT);
    say("do new");
    assert_false(offers_a_game_at_the_next_start());
}

/// Each button is tapped this far above its middle, and as far below.
enum { HALF_A_FINGER = 19 };

TEST(the_settings_have_room_for_a_finger_on_a_phone) {
    static const point sizes[] = {{360, 640}, {640, 360}, {740, 340}};
    assert_ok(run = script_start(&crawl_app, NULL, NULL, 1, &error), error);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        say("size %d %d 1", sizes[i].x, sizes[i].y);
        int tried = 0;
        VALUE_EACH (spot, session_hotspots(script_session(run), &memory)) {
            if (!text_equal(value_as_string(value_get(spot, "action"), ""), "more"))
                continue;
            for (int off = -HALF_A_FINGER; off <= HALF_A_FINGER; off += 2 * HALF_A_FINGER) {
                const char *before = json_of(script_state(run));
                say("tap %d %d", value_as_int(value_get(spot, "x"), 0),
                    value_as_int(value_get(spot, "y"), 0) + off);
                assert_string_not_equal(json_of(script_state(run)), before);
            }
            tried++;
        }
        assert_int_equal(tried, crawl_settings_table.count);
    }
}

TEST(the_view_follows_the_player_on_a_large_board_and_zooms) {
    begin((ucr_crawl_settings){40, 40, 30, 1, 20, 30, 0}, 1);
    for (int turn = 0; turn < 40; turn++)
        press(ucr_crawl_advise(twin).command);
    say("wait 2000");
    ucr_crawl_command command = press_until(UCR_CRAWL_MOVE);
    say("wait 2000");
    draw_point middle = box_centre(crawl_layout_for(1280, 800).stage);
    point step = point_step((point){0, 0}, (direction)command.way);
    say("click %d %d", (int)middle.x + 112 * step.x, (int)middle.y + 112 * step.y);
    expect(command);
    say("wait 2000");
    uint64_t before = look_at_frame();
    say("wheel 400 400 20");
    assert_true(look_at_frame() != before);
}

TEST(random_input_at_any_size_is_safe) {
    static const char *const lines[] = {
        "key Up",   "key Down", "key Left", "key Right",  "key 3",     "key Space",
        "key -",    "key +",    "key h",    "key Escape", "key Enter", "wait 90",
        "wait 900", "do new",   "key F2",   "key F1",     "blur",
    };
    static const point sizes[] = {{360, 640}, {640, 360}, {100, 100}, {700, 700}};
    rng random = {4};
    begin((ucr_crawl_settings){9, 30, 20, 1, 30, 12, UCR_CRAWL_WILD}, 1);
    for (int turn = 0; turn < 1200; turn++) {
        point size = sizes[turn / 300], at = {.x = rng_below(&random, size.x)};
        at.y = rng_below(&random, size.y);
        if (turn % 300 == 0)
            say("size %d %d 1", size.x, size.y);
        const char *line = rng_percent(&random, 25) ? text_format(&memory, "tap %d %d", at.x, at.y)
                                                    : lines[rng_below(&random, COUNT_OF(lines))];
        assert_true(script_line(run, line, &error) || error.status == UCR_FAILED);
        if (turn % 25 == 0)
            script_frame(run);
    }
    ucr_native_ports()->storage->remove("crawl/muted", &error);
}

TEST(every_figure_has_a_body_and_every_sound_is_heard) {
    begin(wrapping, 1);
    for (crawl_figure figure = 0; figure < CRAWL_FIGURE_COUNT; figure++) {
        draw_list *list = draw_new(&memory, NULL);
        crawl_draw_live_figure(list, figure);
        assert_in_range(draw_bounds(list).w, 50, 140);
    }
    for (int effect = 0; effect < CRAWL_SOUND_COUNT; effect++) {
        sound_samples samples = sound_render(&memory, &crawl_sounds[effect]);
        int loudest = 0;
        for (int i = 0; i < samples.count; i++)
            loudest = int_max(loudest, int_abs(samples.levels[i]));
        assert_in_range(loudest, 500, 32000);
    }
}

#define SCENE(name) cmocka_unit_test_teardown(name, finish)

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE(it_saves_resumes_hints_helps_mutes_and_quits),
        SCENE(keys_win_a_game_and_the_ending_reveals_the_map),
        SCENE(a_held_digit_shoots_until_it_is_let_go),
        SCENE(four_letters_pick_up_four_things),
        SCENE(touch_alone_wins_on_a_phone_and_on_a_desktop),
        SCENE(a_tap_on_a_visited_cell_walks_there_and_a_drag_does_not),
        SCENE(a_tap_on_the_sight_of_a_hint_shoots),
        SCENE(the_settings_screen_takes_presets_keys_and_typing_and_shows_a_refusal),
        SCENE(a_game_left_midway_waits_behind_the_settings_screen),
        SCENE(a_game_outlasts_quitting_but_not_its_ending),
        SCENE(the_settings_have_room_for_a_finger_on_a_phone),
        SCENE(the_view_follows_the_player_on_a_large_board_and_zooms),
        SCENE(random_input_at_any_size_is_safe),
        SCENE(every_figure_has_a_body_and_every_sound_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
