#include "lair/faults.h"
#include "lair/player_view.h"
#include "tests/support/lairs.h"

/// A row of four rooms, entered from the west. The third lies behind a secret door, and the fourth
/// beyond it. A window looks from the first into the fourth, which runs along the south.
static ucr_lair *row_of_rooms(void) {
    ucr_lair *lair = lair_new();
    arena *memory = &lair->memory;
    VEC_PUSH(memory, lair->floors, (lair_floor){.name = "Cellar", .width = 8, .height = 4});
    static const cell_run runs[] = {{1, 1, 2}, {3, 1, 2}, {5, 1, 2}, {1, 2, 6}};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        lair_area *area = lair_add_area(lair, (lair_area){.number = i + 1, .name = "Vault"});
        VEC_PUSH(memory, area->cells, runs[i]);
    }
    static const struct {
        int from, to;
        link_type type;
        cell_edge edge;
    } links[] = {{0, 1, LINK_OPEN, {0, 1, false}},
                 {1, 2, LINK_LOCKED, {2, 1, false}},
                 {2, 3, LINK_SECRET, {4, 1, false}},
                 {3, 4, LINK_DOOR, {6, 1, true}},
                 {1, 4, LINK_WINDOW, {1, 1, true}}};
    for (int i = 0; i < COUNT_OF(links); i++) {
        lair_link *link = lair_add_link(
            lair, (lair_link){.from = links[i].from, .to = links[i].to, .type = links[i].type});
        VEC_PUSH(memory, link->edges, links[i].edge);
    }
    return lair;
}

static void assert_view(player_view_options options, const char *expected) {
    ucr_lair *lair = row_of_rooms(), *view = player_view_of(lair, options);
    lair_free(lair);
    arena memory = {0};
    ucr_error error;
    assert_ok(lair_is_well_formed(view, &memory, &error), error);
    text seen = {.memory = &memory};
    VEC_EACH (const lair_area, area, view->areas)
        text_printf(&seen, "%d ", area->id);
    VEC_EACH (const lair_link, link, view->links)
        text_printf(&seen, "%d-%s-%d ", link->from, link_type_names[link->type], link->to);
    assert_string_equal(text_string(&seen), expected);
    lair_free(view);
    arena_free(&memory);
}

TEST(print_leaves_out_secret_rooms_and_locks) {
    assert_view((player_view_options){0}, "1 2 0-open-1 1-door-2 ");
}

TEST(a_tabletop_keeps_secret_rooms_behind_walls) {
    assert_view((player_view_options){.keep_secret_rooms = true},
                "1 2 3 4 0-open-1 1-door-2 3-door-4 1-window-4 ");
}

TEST(only_revealed_areas_show_and_their_doors_lead_nowhere) {
    assert_view((player_view_options){.revealed = &(int_vec){(int[]){1, 3, 99}, 3, 3}},
                "1 3 0-open-1 1-door-0 3-door-0 ");
}

TEST(nothing_of_the_key_is_in_the_copy) {
    static const char *const themes[] = {"kobold", "vampire", "tomb"};
    static const char *const secrets[] = {"\"monster\"", "\"trap\"", "\"secret\"", "\"hidden\"",
                                          "\"locked\"",  "\"note\"", "\"tag\"",    "\"boss\"",
                                          "\"purpose\"", "\"safe\"", "\"label\""};
    for (int i = 0; i < 6; i++) {
        arena memory = {0};
        ucr_lair *lair = lairs_make(themes[i % 3], (uint64_t)i + 1, "");
        ucr_lair *view = player_view_of(lair, (player_view_options){.keep_secret_rooms = i / 3});
        assert_contains(lairs_text(&memory, lair), secrets[0]);
        lair_free(lair);
        const char *file = lairs_text(&memory, view);
        for (int word = 0; word < COUNT_OF(secrets); word++)
            if (strstr(file, secrets[word]))
                fail_msg("the players' copy holds %s", secrets[word]);
        VEC_EACH (const lair_area, area, view->areas)
            assert_true(!area->number && !*area->name);
        assert_true(view->things.count > 10 && !view->notes.count && !view->seed);
        lair_free(view);
        arena_free(&memory);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(print_leaves_out_secret_rooms_and_locks),
        cmocka_unit_test(a_tabletop_keeps_secret_rooms_behind_walls),
        cmocka_unit_test(only_revealed_areas_show_and_their_doors_lead_nowhere),
        cmocka_unit_test(nothing_of_the_key_is_in_the_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
