// Doors that are put in by hand.
#include "lair/edit.h"
#include "tests/support/testing.h"

TEST(only_doors_in_one_line_become_a_double_door) {
    // A room shaped like a U, with a closet one cell wide between its arms.
    static const cell_run room[] = {{1, 1, 1}, {3, 1, 1}, {1, 2, 1}, {3, 2, 1}, {1, 3, 3}};
    static const cell_run closet[] = {{2, 1, 1}, {2, 2, 1}};
    ucr_lair *lair = lair_new();
    VEC_PUSH(&lair->memory, lair->floors, (lair_floor){.name = "", .width = 5, .height = 5});
    lair_add_area(lair, (lair_area){.name = "", .cells = {(cell_run *)room, COUNT_OF(room)}});
    lair_add_area(lair, (lair_area){.name = "", .cells = {(cell_run *)closet, COUNT_OF(closet)}});
    ucr_error error;
    int west = edit_add_link(lair, 0, (point){2, 1}, WEST, LINK_DOOR, &error);
    assert_ok(west, error);
    assert_int_equal(edit_add_link(lair, 0, (point){2, 2}, WEST, LINK_DOOR, &error), west);
    assert_int_equal(edit_add_link(lair, 0, (point){2, 1}, EAST, LINK_DOOR, &error), west + 1);
    lair_free(lair);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_doors_in_one_line_become_a_double_door)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
