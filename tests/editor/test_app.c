// Rolling, editing, the stepper and the table, through the script host.
#include <glib.h>

#include "formats/theme_file.h"
#include "lair/edit.h"
#include "lair/generate.h"
#include "tests/editor/warren.h"

TEST(it_opens_on_the_lair_that_the_generator_makes) {
    ucr_error error = {0};
    ucr_theme *theme = theme_file_built_in(ucr_native_ports(), "kobold", &error);
    ucr_lair *made = lair_generate(theme, &theme->settings, 7, NULL, &error);
    assert_string_equal(warren.lair->name, made->name);
    assert_int_equal(warren.lair->things.count, made->things.count);
    assert_false(driver_flag(warren.run, "unsaved"));
    lair_free(made);
    theme_free(theme);
}

TEST(history_brings_back_an_edited_lair_that_was_rolled_past) {
    say("key 2");
    say("set lair.name Mine");
    uint64_t mine = driver_hash(warren.run);
    say("key r");
    assert_contains(driver_string(warren.run, "message"), "under History");
    for (int i = 0; i < 8; i++)
        say("key r");
    say("do recall 2");
    assert_int_equal(driver_hash(warren.run), mine);
    assert_int_equal(driver_int(warren.run, "history"), 11);
}

TEST(the_map_follows_a_slider_and_the_whole_slide_is_one_step) {
    uint64_t first = driver_hash(warren.run);
    for (int rooms = 16; rooms < 20; rooms++) {
        say("slide rooms %d", rooms);
        assert_true(driver_field(warren.run, "select")->item_count >= rooms);
    }
    say("set rooms 20");
    assert_int_equal(driver_int(warren.run, "undo"), 1);
    say("key Ctrl+z");
    assert_int_equal(driver_hash(warren.run), first);
    assert_string_equal(driver_field(warren.run, "rooms")->text, "auto");
}

TEST(a_setting_that_cannot_be_met_says_why_and_can_be_mended) {
    say("set rooms 40");
    uint64_t last = driver_hash(warren.run);
    say("set size 16x16");
    assert_contains(driver_string(warren.run, "refusal"), "do not fit");
    assert_int_equal(driver_hash(warren.run), last);
    say("set size auto");
    assert_string_equal(driver_string(warren.run, "refusal"), "");
    assert_false(driver_try(warren.run, "set level 99"));
}

TEST(a_dropped_monster_counts_at_once_and_survives_every_reroll) {
    const lair_area *room = warren_room(ROLE_EMPTY);
    int id = room->id;
    const char *spot = driver_at(warren.run, warren_free_cell(room, 3));
    say("click %s", spot);
    assert_string_equal(driver_field(warren.run, "fight")->label, "No fight here");
    say("drop %s palette monster:Basilisk", spot);
    assert_contains(driver_field(warren.run, "fight")->label, "700 XP, a skirmish");
    int basilisk = driver_int(warren.run, "selected-id");
    say("set area.%d.note.read-aloud My own words", id);
    say("do select area %d", id);
    say("do reroll");
    say("do reroll-all");
    say("set level 9");
    say("set area.%d.role treasure", id);
    warren_look_again();
    assert_int_equal(warren.lair->level, 9);
    assert_string_equal(lair_thing_by_id(warren.lair, basilisk)->name, "Basilisk");
    assert_int_equal(lair_area_by_id(warren.lair, id)->role, ROLE_TREASURE);
    say("do export key.md");
    assert_contains(warren_file_text("key.md"), "My own words");
}

TEST(the_words_of_a_room_follow_its_monsters) {
    const lair_area *room = warren_room(ROLE_EMPTY);
    int id = room->id;
    say("drop %s palette monster:Troll", driver_at(warren.run, warren_free_cell(room, 3)));
    warren_look_again();
    const note_vec *notes = &lair_area_by_id(warren.lair, id)->notes;
    assert_true(edit_find_note(notes, "tactics") < notes->count);
    say("set area.%d.name Troll hole", id);
    say("do delete");
    warren_look_again();
    VEC_EACH (const lair_note, note, lair_area_by_id(warren.lair, id)->notes)
        assert_null(strstr(note->text, " troll"));
    assert_true(lair_area_by_id(warren.lair, id)->locked);
}

TEST(a_thing_is_dragged_turned_and_deleted) {
    const lair_area *room = warren_room(ROLE_BOSS);
    point from = warren_free_cell(room, 0), to = warren_free_cell(room, 20);
    say("set palette prop:barrel");
    say("click %s", driver_at(warren.run, from));
    int id = driver_int(warren.run, "selected-id");
    say("key Escape");
    say("drag %s %s", driver_at(warren.run, from), driver_at(warren.run, to));
    say("key t");
    warren_look_again();
    const lair_thing *barrel = lair_thing_by_id(warren.lair, id);
    assert_true(barrel->locked && rect_contains(barrel->box, to) && barrel->facing == WEST);
    say("key Delete");
    assert_int_equal(driver_int(warren.run, "things"), warren.lair->things.count - 1);
}

TEST(a_room_drawn_by_keyboard_is_cut_off_until_it_is_dug_to) {
    const lair_area *near = &warren.lair->areas.items[0];
    VEC_EACH (const lair_area, area, warren.lair->areas)
        near = area->cells.items[0].y < near->cells.items[0].y ? area : near;
    point top = {near->cells.items[0].x, near->cells.items[0].y};
    say("move %s", driver_at(warren.run, top));
    say("key b");
    static const char *const keys[] = {"Up",       "Up",          "Up",   "Shift+Up",
                                       "Shift+Up", "Shift+Right", "Enter"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        say("key %s", keys[i]);
    assert_contains(driver_field(warren.run, "fault")->label, "(New room) is cut off");
    say("key F7");
    assert_string_equal(driver_string(warren.run, "selected"), "area");
    assert_false(session_is_shortcut(script_session(warren.run), "F7", 0));
    static const char *const more[] = {"d",    "Left", "Shift+Down", "Down",
                                       "Down", "Down", "Down",       "Enter"};
    for (int i = 0; i < COUNT_OF(more); i++)
        say("key %s", more[i]);
    assert_null(driver_field(warren.run, "fault"));
}

// Had an edit reached a tile that was not painted again, the two frames would differ.
TEST(the_map_after_edits_is_the_map_painted_afresh) {
    const lair_area *room = warren_room(ROLE_BOSS);
    point cell = {room->cells.items[0].x, room->cells.items[0].y};
    say("size 700 600 1");
    say("do style ink");
    for (int colour = 0; colour < 2; colour++) {
        say("shot before.png");
        say("drop %s palette light:lantern",
            driver_at(warren.run, warren_free_cell(room, 9 + colour)));
        say("do tool fill");
        say("click %s", driver_at(warren.run, (point){cell.x + colour, cell.y}));
        say("do select area 2");
        say("do reroll");
        say("shot after.png");
        uint64_t patched = warren_pixels(script_frame(warren.run), 450);
        say("do toggle grid");
        say("do toggle grid");
        say("shot afresh.png");
        assert_int_equal(warren_pixels(script_frame(warren.run), 450), patched);
        say("do style color");
    }
}

TEST(the_stepper_shows_each_pass_and_changes_nothing) {
    uint64_t shown = driver_hash(warren.run), last = 0;
    say("key w");
    for (int stage = 1; stage <= 6; stage++) {
        assert_int_equal(driver_int(warren.run, "stage"), stage);
        uint64_t frame = warren_pixels(script_frame(warren.run), 660);
        assert_int_not_equal(frame, last);
        last = frame;
        say("key Right");
    }
    say("key Escape");
    assert_int_equal(driver_int(warren.run, "stage"), 0);
    assert_int_equal(driver_hash(warren.run), shown);
}

TEST(the_players_screen_tells_nothing_of_rooms_that_are_not_revealed) {
    const lair_area *gate = warren_room(ROLE_ENTRANCE), *boss = warren_room(ROLE_BOSS);
    say("do table");
    uint64_t dark = warren_pixels(script_second_frame(warren.run), 800);
    say("click %s", driver_at(warren.run, warren_free_cell(gate, 2)));
    uint64_t one_room = warren_pixels(script_second_frame(warren.run), 800);
    assert_int_not_equal(one_room, dark);
    say("drop %s palette trap:Hidden Pit", driver_at(warren.run, warren_free_cell(gate, 4)));
    say("do select area %d", boss->id);
    say("do delete");
    assert_int_equal(warren_pixels(script_second_frame(warren.run), 800), one_room);
    say("key r");
    assert_int_equal(warren_pixels(script_second_frame(warren.run), 800), dark);
}

TEST(a_large_lair_is_dug_in_the_background_and_can_be_cancelled) {
    uint64_t shown = driver_hash(warren.run);
    warren_start(
        (app_event){.kind = APP_FIELD, .name = "size", .text = "400x400", .settled = true});
    assert_string_equal(driver_field(warren.run, "size")->text, "400x400");
    say("key Escape");
    assert_int_equal(driver_hash(warren.run), shown);
    assert_string_equal(driver_field(warren.run, "size")->text, "auto");
    say("set rooms 121");
    assert_true(driver_field(warren.run, "select")->item_count >= 121);
}

TEST(new_settings_leave_alone_a_lair_that_is_in_play) {
    say("set rooms 20");
    say("do table");
    say("set area.1.revealed true");
    say("set level 7");
    assert_int_equal(driver_int(warren.run, "revealed"), 1);
    say("set rooms 21");
    assert_int_equal(driver_int(warren.run, "revealed"), 0);
    say("do undo");
    say("do undo");
    assert_int_equal(driver_int(warren.run, "revealed"), 1);
    // One step more is another map, whose room 1 nobody has revealed.
    say("do undo");
    assert_int_equal(driver_int(warren.run, "revealed"), 0);
}

TEST(restocking_a_large_lair_in_the_background_never_drops_an_edit) {
    say("set rooms 200");
    warren_start((app_event){.kind = APP_ACTION, .name = "reroll-all"});
    assert_false(driver_try(warren.run, "set lair.name Meanwhile"));
    assert_contains(driver_message(), "not been re-rolled");
    say("set level 9");
    warren_look_again();
    assert_string_equal(warren.lair->name, "Meanwhile");
    assert_int_equal(warren.lair->level, 9);
    assert_int_equal(driver_int(warren.run, "undo"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WARREN_TEST(it_opens_on_the_lair_that_the_generator_makes),
        WARREN_TEST(history_brings_back_an_edited_lair_that_was_rolled_past),
        WARREN_TEST(the_map_follows_a_slider_and_the_whole_slide_is_one_step),
        WARREN_TEST(a_setting_that_cannot_be_met_says_why_and_can_be_mended),
        WARREN_TEST(a_dropped_monster_counts_at_once_and_survives_every_reroll),
        WARREN_TEST(the_words_of_a_room_follow_its_monsters),
        WARREN_TEST(a_thing_is_dragged_turned_and_deleted),
        WARREN_TEST(a_room_drawn_by_keyboard_is_cut_off_until_it_is_dug_to),
        WARREN_TEST(the_map_after_edits_is_the_map_painted_afresh),
        WARREN_TEST(the_stepper_shows_each_pass_and_changes_nothing),
        WARREN_TEST(the_players_screen_tells_nothing_of_rooms_that_are_not_revealed),
        WARREN_TEST(a_large_lair_is_dug_in_the_background_and_can_be_cancelled),
        WARREN_TEST(new_settings_leave_alone_a_lair_that_is_in_play),
        WARREN_TEST(restocking_a_large_lair_in_the_background_never_drops_an_edit),
    };
    return cmocka_run_group_tests(tests, driver_set_up, driver_tear_down);
}
