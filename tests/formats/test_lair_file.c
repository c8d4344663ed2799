#include "formats/lair_file.h"
#include "lair/faults.h"
#include "tests/support/lairs.h"

static arena memory;

static const char small[] =
    "{\"format\": \"undercroft-lair\", \"version\": 1, \"name\": \"Teeth\", \"theme\": "
    "\"kobold\",\n"
    " \"seed\": \"18446744073709551615\", \"mine\": {\"a\": [1, null, 0.123456789012345]},\n"
    " \"settings\": {\"level\": 5, \"party\": 4, \"rooms-till-enemy\": 1, \"later\": true},\n"
    " \"floors\": [{\"name\": \"Warren\", \"width\": 9, \"height\": 5, \"f\": 1}],\n"
    " \"areas\": [{\"id\": 1, \"floor\": 0, \"kind\": \"room\", \"role\": \"entrance\", \"name\": "
    "\"Gate\",\n"
    "   \"cells\": [[1,2,2], [1,1,2]], \"smell\": \"damp\"},\n"
    "  {\"id\": 2, \"floor\": 0, \"kind\": \"room\", \"role\": \"boss\", \"name\": \"Den\",\n"
    "   \"cells\": [[3,1,5], [3,2,5], [3,3,5]]}],\n"
    " \"links\": [{\"id\": 1, \"type\": \"open\", \"from\": 0, \"to\": 1, \"edges\": "
    "[[0,1,\"e\"]]},\n"
    "  {\"id\": 2, \"type\": \"door\", \"from\": 1, \"to\": 2, \"edges\": [[2,1,\"e\"]], \"l\": "
    "2}],\n"
    " \"things\": [{\"id\": 1, \"type\": \"monster\", \"name\": \"Young White Dragon\", \"boss\": "
    "true,\n"
    "   \"area\": 2, \"x\": 5, \"y\": 1, \"w\": 2, \"h\": 2, \"t\": 3},\n"
    "  {\"id\": 2, \"type\": \"prop\", \"name\": \"Crate\", \"area\": 2, \"x\": 7, \"y\": 2, "
    "\"w\": 1, \"h\": 1}],\n"
    " \"routes\": [{\"label\": \"safe\", \"areas\": [1, 2], \"r\": 4}]}";

static const char *changed(const char *old, const char *new) {
    return testing_replace(&memory, small, old, new);
}

static ucr_lair *read_text(const char *file) {
    ucr_error error;
    ucr_lair *lair = lair_file_read(ucr_native_ports(), file, strlen(file), &error);
    assert_ok(lair, error);
    return lair;
}

static const char *rewritten(const char *file) {
    ucr_lair *lair = read_text(file), *copy = lair_clone(lair);
    lair_free(lair);
    file = lairs_text(&memory, copy);
    lair_free(copy);
    return file;
}

TEST(a_generated_lair_comes_back_byte_for_byte) {
    for (int theme = 0; theme < 2; theme++) {
        ucr_lair *lair = lairs_make(theme ? "vampire" : "kobold", 3, "floors=2");
        const char *file = lairs_text(&memory, lair);
        assert_string_equal(rewritten(file), file);
        lair_free(lair);
    }
}

TEST(unknown_keys_and_big_seeds_survive) {
    static const char *const kept[] = {"\"mine\": {\"a\": [1, null, 0.123456789012345]}",
                                       "\"later\": true",
                                       "\"f\": 1",
                                       "\"smell\": \"damp\"",
                                       "\"l\": 2",
                                       "\"t\": 3",
                                       "\"r\": 4",
                                       "\"18446744073709551615\""};
    const char *file = rewritten(small);
    for (int i = 0; i < COUNT_OF(kept); i++)
        assert_contains(file, kept[i]);
}

TEST(a_room_with_no_number_keeps_none) {
    const char *file = rewritten(changed("\"name\": \"Den\"", "\"number\": 0"));
    ucr_lair *lair = read_text(file);
    assert_int_equal(lair->areas.items[1].number, 0);
    lair_free(lair);
}

TEST(reading_by_lines_takes_only_what_the_whole_means) {
    const char *file = rewritten(small),
               *decoy = "\"mine\": {\n \"areas\": [\n  {\"id\": 9},\n  {}], ";
    assert_contains(rewritten(testing_replace(&memory, file, "\"mine\": {", decoy)),
                    "[{\"id\": 9}, {}]");
    const char *faulty = testing_replace(&memory, file, "\"Gate\",", "\"Gate\"");
    ucr_error error;
    assert_null(lair_file_read(ucr_native_ports(), faulty, strlen(faulty), &error));
    assert_contains(error.message, "line 6,");
}

TEST(a_byte_order_mark_and_letter_case_change_nothing) {
    assert_string_equal(rewritten(text_format(&memory, "\xef\xbb\xbf%s\r\n", small)),
                        rewritten(small));
    assert_string_equal(rewritten(changed("\"door\"", "\"Door\"")), rewritten(small));
}

TEST(a_malformed_file_is_refused_with_its_cause) {
    static const char *const cases[][3] = {
        {"\"version\": 1", "\"version\": 2", "install a newer"},
        {"undercroft-lair", "other", "not an undercroft-lair file"},
        {"\"width\": 9", "\"width\": 9000", "\"width\" must be from 3 to 2048"},
        {"[3,1,5]", "[3,1,6]", "margin"},
        {"[3,1,5]", "[2,1,5]", "which is taken"},
        {"[2,1,\"e\"]", "[4,1,\"e\"]", "link 2 does not lie between"},
        {"\"to\": 2", "\"to\": 7", "link 2 must join"},
        {"\"x\": 5", "\"x\": 8", "thing 1 lies off"},
        {"\"id\": 2, \"floor\"", "\"id\": 1, \"floor\"", "two areas have the id 1"},
        {"\"areas\": [1, 2]", "\"areas\": [1, 3]", "route passes area 3"},
        {"\"door\"", "\"hatch\"", "\"links\", entry 2: \"type\" must be open, arch"},
        {"\"Den\",", "\"Den\"", "line 8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *file = changed(cases[i][0], cases[i][1]);
        ucr_error error;
        assert_null(lair_file_read(ucr_native_ports(), file, strlen(file), &error));
        assert_int_equal(error.status, UCR_FAILED);
        assert_contains(error.message, cases[i][2]);
    }
}

TEST(a_faulty_file_opens_and_its_fault_is_found) {
    static const char *const cases[][3] = {
        {"\"x\": 7", "\"x\": 6", "Crate overlaps"},
        {"\"x\": 7, \"y\": 2", "\"x\": 3, \"y\": 1", "Crate blocks a door"},
        {"\"x\": 7, \"y\": 2", "\"x\": 1, \"y\": 2", "Crate lies outside"},
        {"[3,2,5], ", "", "more than one piece"},
        {"\"door\"", "\"window\"", "room 2 (Den) is cut off"},
        {"\"door\"", "\"locked\", \"key\": 2", "room 2 (Den) is cut off"},
        {"\"door\"", "\"secret\"", "only by a secret way"},
        {"\"areas\": [1, 2]", "\"areas\": [2]", "has no way into"},
        {"\"areas\": [1, 2]", "\"areas\": [1]", "does not end at a boss"},
        {"\"prop\", \"name\": \"Crate\", \"area\": 2, \"x\": 7",
         "\"monster\", \"name\": \"Ogre\", \"area\": 1, \"x\": 1", "after 0 quiet rooms"},
    };
    ucr_lair *sound = read_text(small);
    assert_int_equal(lair_find_faults(lair_index_build(&memory, sound), &memory).count, 0);
    lair_free(sound);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ucr_lair *lair = read_text(changed(cases[i][0], cases[i][1]));
        fault_vec faults = lair_find_faults(lair_index_build(&memory, lair), &memory);
        assert_contains(faults.count ? faults.items[0].message : "no fault", cases[i][2]);
        lair_free(lair);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_generated_lair_comes_back_byte_for_byte),
        cmocka_unit_test(unknown_keys_and_big_seeds_survive),
        cmocka_unit_test(a_room_with_no_number_keeps_none),
        cmocka_unit_test(reading_by_lines_takes_only_what_the_whole_means),
        cmocka_unit_test(a_byte_order_mark_and_letter_case_change_nothing),
        cmocka_unit_test(a_malformed_file_is_refused_with_its_cause),
        cmocka_unit_test(a_faulty_file_opens_and_its_fault_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
