#include "apps/primes/choices.h"
#include "base/grid.h"
#include "formats/primes_list.h"
#include "tests/support/testing.h"

static void check(const char *const (*cases)[2], int count, bool accepted) {
    arena memory = {0};
    for (int i = 0; i < count; i++) {
        primes_list list = {0};
        ucr_error error = {.message = "accepted"};
        bool done = primes_list_read(cases[i][0], strlen(cases[i][0]), &list, &error);
        if (accepted) {
            assert_ok(done, error);
            assert_string_equal(primes_choices_list_text(&memory, &list), cases[i][1]);
        } else {
            assert_contains(error.message, cases[i][1]);
            assert_true(!done && list.count == 0);
        }
    }
    arena_free(&memory);
}

TEST(lists_are_read_as_people_write_them) {
    static const char *const cases[][2] = {
        {"12 15 62", "12 15 62"},
        {"Number\r\n12\r\n\r\n15\r\n12\r\n", "12 15"},
        {"Week 12 numbers\nPrinted May 4, 2026\n\nSet A;Set B\n12;15\n;\n18;\n", "12 15 18"},
        {"\"12\",\"15\"\r18\t20.0\t21.00\u00a0", "12 15 18 20 21"},
        {"Numbers\n\nNotes,Number\n\"easy, 2 x 6\",12\nhard,91", "12 91"},
        {"This week: 12, 15, 18.", "12 15 18"},
        {"4,100,6\n\"4,200\"\n1,001", "4 100 6 4200 1001"},
        {"12;1\u202f200", "12 1200"},
        {"Number\n1.2E+01\n1.50E+01,4,2e+01\n1.234E+03;4.00E+00", "12 15 42 1234 4"},
        {"Number,Notes\n12,\"two\nlines, \"\"so\"\"\"\n15,6\" nails\n18,\"open\n20,",
         "12 15 18 20"},
    };
    check(cases, COUNT_OF(cases), true);
}

TEST(a_fault_names_its_line) {
    static const char *const cases[][2] = {
        {"Number\n12\n1\n", "line 3: 1 is neither"},
        {"12\r\n13\r\n", "line 2: 13 is prime"},
        {"12\napple\n15", "line 2: \"apple\""},
        {"twelve, 15", "line 1: \"twelve\""},
        {"12 fifteen", "line 1: \"fifteen\""},
        {"12\n12.5", "line 2: \"12.5\""},
        {"-12\n15", "line 1: \"-12\""},
        {"12.5\n15", "line 1: \"12.5\""},
        {"1.23E+03\n15", "line 1: 1.23E+03 may have lost digits"},
        {"1.25E+01\n15", "line 1: \"1.25E+01\""},
        {"12\n1.2E+0", "line 2"},
        {"12\n4.000", "line 2"},
        {"Number\nn/a\n15", "line 2"},
        {"#REF!\n15", "line 1"},
        {"Number,Factors\n12,6", "line 2: column 2"},
        {"4,200", "one number or two"},
        {"4\u00a0200", "one number or two"},
        {"1147", "needs a button for 31"},
        {"10000", "between 4 and 9999"},
        {"99999999999999999999\n12", "line 1"},
        {"Number\n", "no numbers"},
        {"", "no numbers"},
    };
    check(cases, COUNT_OF(cases), false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_are_read_as_people_write_them),
        cmocka_unit_test(a_fault_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
