// Saving, opening, closing, drafts and exports, through the script host.
#include <glib.h>

#include "tests/editor/warren.h"
#include "tests/support/storage.h"

TEST(keys_that_the_program_does_not_know_survive_a_save) {
    g_autoptr(GString) file = g_string_new(warren_file_text("copy.lair"));
    g_string_replace(file, "\"seed\"", "\"campaign\":{\"night\":3},\"seed\"", 1);
    g_string_replace(file, "\"kind\"", "\"music\":\"drums\",\"kind\"", 1);
    g_string_replace(file, "\"level\"", "\"weather\":\"rain\",\"level\"", 1);
    assert_true(g_file_set_contents("theirs.lair", file->str, -1, NULL));
    say("do open theirs.lair");
    say("set area.1.name Porch");
    say("set party 2");
    say("key Ctrl+s");
    assert_false(driver_flag(warren.run, "unsaved"));
    static const char *const kept[] = {"campaign", "night", "drums", "rain", "Porch"};
    for (int i = 0; i < COUNT_OF(kept); i++)
        assert_contains(warren_file_text("theirs.lair"), kept[i]);

    // A new lair is not that file's, so Save asks for a name.
    say("key r");
    say("key Ctrl+s");
    assert_contains(warren_file_text("theirs.lair"), "Porch");
    say("choose theirs");
    assert_string_equal(driver_string(warren.run, "dialog"), "replace");
    warren_relaunch(WARREN);
    bool recent = false;
    VEC_EACH (const app_action, action, session_controls(script_session(warren.run))->actions)
        recent |= text_equal(action->argument, "theirs.lair");
    assert_true(recent);
}

TEST(a_bad_file_or_a_failed_save_loses_nothing) {
    say("set lair.name Mine");
    assert_true(g_file_set_contents("bad.lair", "{\"format\": \"undercroft-lair\"", -1, NULL));
    assert_false(driver_try(warren.run, "do open bad.lair"));
    assert_contains(driver_message(), "bad.lair");
    assert_false(driver_try(warren.run, "do save bad.lair/no/such.lair"));
    assert_string_equal(driver_string(warren.run, "name"), "Mine");
    assert_true(driver_flag(warren.run, "unsaved"));
    storage_reset(true);
    say("set lair.name Still mine");
    assert_contains(driver_field(warren.run, "why")->label, "the disk is full");
}

TEST(saving_asks_before_it_replaces_what_another_program_wrote) {
    say("do save shared.lair");
    say("set lair.name Ours");
    say("do save");
    assert_contains(warren_file_text("shared.lair"), "Ours");
    assert_true(g_file_set_contents("shared.lair", "theirs", -1, NULL));
    say("do save");
    assert_string_equal(driver_string(warren.run, "dialog"), "replace");
    assert_string_equal(warren_file_text("shared.lair"), "theirs");
    say("do write-lair shared.lair");
    assert_contains(warren_file_text("shared.lair"), "Ours");
}

TEST(closing_asks_about_work_that_was_rolled_past) {
    say("set lair.name Mine");
    say("key r");
    say("close");
    assert_false(script_recorded(warren.run)->quit);
    assert_string_equal(driver_string(warren.run, "name"), "Mine");
    say("do save");
    say("choose mine.lair");
    assert_true(script_recorded(warren.run)->quit);
    assert_contains(warren_file_text("mine.lair"), "Mine");
    warren_relaunch(WARREN);
    assert_string_equal(driver_string(warren.run, "dialog"), "none");
}

TEST(words_half_typed_at_a_crash_are_offered_back_until_thrown_away) {
    say("slide lair.name Half typ");
    say("wait 1000");
    warren_relaunch(WARREN);
    say("key Escape");
    warren_relaunch("{\"reloaded\": \"true\"}");
    assert_string_equal(driver_string(warren.run, "name"), "Half typ");
    warren_relaunch(WARREN);
    assert_string_equal(driver_field(warren.run, "draft")->label, "Half typ");
    say("do forget-drafts");
    warren_relaunch(WARREN);
    assert_string_equal(driver_string(warren.run, "dialog"), "none");
}

TEST(a_draft_that_another_window_throws_away_is_written_again) {
    say("set lair.name Still mine");
    say("wait 5000"); // Until no message shows, which would bring ticks of its own.
    script *other = driver_start(WARREN, 12345);
    driver_do(other, "do forget-drafts");
    script_stop(other);
    say("wait %d", session_controls(script_session(warren.run))->wake_ms);
    warren_relaunch(WARREN);
    assert_string_equal(driver_field(warren.run, "draft")->label, "Still mine");
}

TEST(room_types_are_edited_and_saved_as_a_theme) {
    say("do add-type");
    say("set type.role treasure");
    say("set type.add-prop anvil");
    say("set type.loot A silver bell");
    assert_null(session_controls(script_session(warren.run))->link);
    say("close");
    assert_string_equal(driver_string(warren.run, "dialog"), "close");
    say("key Escape");
    say("do save-theme mine.json");
    warren_relaunch("{\"file\": \"mine.json\"}");
    say("do export key.md");
    assert_contains(warren_file_text("key.md"), "silver bell");
    say("do panel types");
    int types = driver_field(warren.run, "type")->item_count;
    say("set type %d", types);
    say("do remove-type");
    assert_int_equal(driver_field(warren.run, "type")->item_count, types - 1);
}

TEST(every_export_has_a_preview_and_asks_before_it_replaces) {
    say("set scale small");
    say("key Ctrl+e");
    for (int i = 0; i < driver_field(warren.run, "export.format")->item_count; i++) {
        say("set export.format %s", driver_field(warren.run, "export.format")->items[i].id);
        assert_non_null(driver_field(warren.run, "preview")->picture.list);
        assert_false(driver_field(warren.run, "export-choose")->disabled);
    }
    say("set export.format .txt");
    say("do export-choose");
    say("choose map");
    assert_contains(warren_file_text("map.txt"), "#");
    say("key Ctrl+e");
    say("do export-choose");
    say("choose map");
    assert_string_equal(driver_string(warren.run, "dialog"), "replace");
    say("key Escape");
    say("key Ctrl+p");
    say("set export.battle none");
    say("do print-now");
    assert_true(script_recorded(warren.run)->printed_pages > 3);
}

TEST(a_recovered_lair_asks_before_it_replaces_a_file_that_has_changed_since) {
    say("do save ours.lair");
    say("set lair.name Before the crash");
    warren_relaunch("{\"file\": \"ours.lair\"}");
    say("key Escape");
    say("set lair.name After the crash");
    say("do save");
    warren_relaunch(WARREN);
    say("do recover");
    say("do save");
    assert_string_equal(driver_string(warren.run, "dialog"), "replace");
    assert_contains(warren_file_text("ours.lair"), "After the crash");
}

TEST(a_lair_that_is_still_being_dug_is_not_saved_in_place_of_the_one_that_shows) {
    say("set lair.name Mine");
    warren_start((app_event){.kind = APP_FIELD, .name = "rooms", .text = "121", .settled = true});
    say("do save-as");
    say("choose shown.lair");
    assert_contains(warren_file_text("shown.lair"), "\"Mine\"");
}

TEST(a_file_dropped_on_the_print_dialog_closes_it) {
    say("set scale small");
    say("do print");
    say("do open copy.lair");
    assert_false(driver_try(warren.run, "do print-now"));
}

TEST(a_large_lair_is_saved_drafted_and_opened_in_the_background) {
    say("set rooms 200");
    say("set lair.name First");
    warren_start((app_event){.kind = APP_ACTION, .name = "save", .text = "large.lair"});
    assert_false(g_file_test("large.lair", G_FILE_TEST_EXISTS));
    // What is changed meanwhile is not in the file, so it stays unsaved.
    say("set lair.name Second");
    assert_contains(warren_file_text("large.lair"), "\"First\"");
    assert_true(driver_flag(warren.run, "unsaved"));
    uint64_t second = driver_hash(warren.run);
    say("wait 800");
    warren_relaunch("{\"reloaded\": \"true\"}");
    assert_int_equal(driver_hash(warren.run), second);

    warren_start((app_event){.kind = APP_ACTION, .name = "save"});
    warren_start((app_event){.kind = APP_CLOSE});
    assert_false(script_recorded(warren.run)->quit);
    say("wait 1");
    assert_true(script_recorded(warren.run)->quit);
    warren_relaunch(WARREN);
    assert_string_equal(driver_string(warren.run, "dialog"), "none");
    warren_start((app_event){.kind = APP_ACTION, .name = "open", .text = "large.lair"});
    assert_int_not_equal(driver_hash(warren.run), second);
    say("set room-page 2");
    assert_int_equal(driver_hash(warren.run), second);
    assert_contains(driver_field(warren.run, "select")->items[0].label, "151. ");
    say("do measure");
    assert_contains(driver_field(warren.run, "checks")->label, "checks met");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WARREN_TEST(keys_that_the_program_does_not_know_survive_a_save),
        WARREN_TEST(a_bad_file_or_a_failed_save_loses_nothing),
        WARREN_TEST(saving_asks_before_it_replaces_what_another_program_wrote),
        WARREN_TEST(closing_asks_about_work_that_was_rolled_past),
        WARREN_TEST(words_half_typed_at_a_crash_are_offered_back_until_thrown_away),
        WARREN_TEST(a_draft_that_another_window_throws_away_is_written_again),
        WARREN_TEST(room_types_are_edited_and_saved_as_a_theme),
        WARREN_TEST(every_export_has_a_preview_and_asks_before_it_replaces),
        WARREN_TEST(a_recovered_lair_asks_before_it_replaces_a_file_that_has_changed_since),
        WARREN_TEST(a_lair_that_is_still_being_dug_is_not_saved_in_place_of_the_one_that_shows),
        WARREN_TEST(a_file_dropped_on_the_print_dialog_closes_it),
        WARREN_TEST(a_large_lair_is_saved_drafted_and_opened_in_the_background),
    };
    return cmocka_run_group_tests(tests, driver_set_up, driver_tear_down);
}
