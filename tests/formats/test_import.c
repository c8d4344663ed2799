// Dungeons in Watabou's and donjon's formats, made up for these tests.
#include "base/rng.h"
#include "formats/ascii.h"
#include "formats/import.h"
#include "formats/key_markdown.h"
#include "lair/faults.h"
#include "lair/generate.h"
#include "lair/player_view.h"
#include "tests/support/lairs.h"

static arena memory;
static import_report report;

/// The JSON here has ' for ".
static ucr_lair *try_import(const char *json, ucr_error *error) {
    char *quoted = arena_string(&memory, json);
    for (char *quote = quoted; (quote = strchr(quote, '\''));)
        *quote = '"';
    return import_lair(testing_json(&memory, quoted), &memory, &report, error);
}

static void assert_sound(const ucr_lair *lair) {
    ucr_error error;
    assert_ok(lair_is_well_formed(lair, &memory, &error), error);
    fault_vec faults = lair_find_faults(lair_index_build(&memory, lair), &memory);
    assert_string_equal(faults.count ? faults.items[0].message : "", "");
}

static ucr_lair *import(const char *json) {
    ucr_error error;
    ucr_lair *lair = try_import(json, &error);
    assert_ok(lair, error);
    assert_sound(lair);
    return lair;
}

static int count_links(const ucr_lair *lair, link_type type) {
    int count = 0;
    VEC_EACH (const lair_link, link, lair->links)
        count += link->type == type;
    return count;
}

static int count_cells(const ucr_lair *lair) {
    int count = 0;
    VEC_EACH (const lair_area, area, lair->areas)
        count += runs_cell_count(&area->cells);
    return count;
}

/// Stairs, a hall of 7x5, a door, a rotunda of 5, a secret door, a closet of 2x3, and stairs down.
static const char *const SHRINE =
    "{'version':'9','title':'Salt Shrine','story':'Dry  for\\nyears.','novel':1,'rects':["
    "{'x':-7,'y':-2,'w':7,'h':5},{'x':-13,'y':-2,'w':5,'h':5,'rotunda':true,'ending':true},"
    "{'x':-12,'y':4,'w':2,'h':3},{'x':0,'y':0,'w':1,'h':1},{'x':-8,'y':0,'w':1,'h':1},"
    "{'x':-11,'y':3,'w':1,'h':1},{'x':-14,'y':0,'w':1,'h':1}],'doors':["
    "{'x':-14,'y':0,'dir':{'x':-1,'y':0},'type':8},{'x':0,'y':0,'dir':{'x':-1,'y':0},'type':3},"
    "{'x':-8,'y':0,'dir':{'x':-1,'y':0},'type':1},{'x':-11,'y':3,'dir':{'x':0,'y':1},'type':6}],"
    "'notes':[{'text':'A salt cellar.','ref':'1','pos':{'x':-11,'y':5.5}}],"
    "'columns':[{'x':-6,'y':-1},{'x':-5,'y':-1},{'x':-1,'y':-1}],"
    "'water':[{'x':-11,'y':0},{'x':-13,'y':-2},{'x':90,'y':-90}]}";

TEST(a_watabou_dungeon_keeps_its_floor_doors_and_notes) {
    ucr_lair *lair = import(SHRINE);
    assert_string_equal(report.source, "Watabou");
    assert_int_equal(report.notices.count, 0);
    assert_string_equal(lair->name, "Salt Shrine");
    assert_string_equal(lair->notes.items[0].text, "Dry for years.");
    assert_int_equal(count_cells(lair), 35 + 21 + 6 + 4);
    assert_int_equal(lairs_count_rooms(lair, ROLE_COUNT), 3);
    assert_int_equal(count_links(lair, LINK_DOOR), 1);
    assert_int_equal(count_links(lair, LINK_SECRET), 1);
    assert_true(point_equal(lair->links.items[0].at, (point){16, 4}));
    assert_true(!lair->links.items[0].no_entry && lair->links.items[1].no_entry);
    const lair_area *closet = lair_area_by_id(lair, 1);
    assert_int_equal(runs_cell_count(&closet->cells), 6);
    assert_string_equal(closet->notes.items[0].text, "A salt cellar.");
    assert_int_equal(lair->terrain.count, 1);
    assert_int_equal(runs_cell_count(&lair->terrain.items[0].cells), 1);
    assert_int_equal(lair_area_by_id(lair, lair->terrain.items[0].area)->shape, SHAPE_ROUND);
    assert_int_equal(lairs_count_art(lair, 0, "pillar"), 2);
    lair_free(lair);
}

static const char *key_of(const ucr_lair *lair) {
    text key = {.memory = &memory};
    key_markdown(&key, key_document_build(&memory, lair));
    return key.bytes;
}

TEST(stairs_down_lead_down_in_the_key_and_the_text_map) {
    ucr_lair *lair = import(SHRINE);
    text map = {.memory = &memory};
    ascii_write_floor(&map, lair_index_build(&memory, lair), 0);
    assert_contains(map.bytes, ">  stairs down");
    assert_contains(key_of(lair), "stairs down to the outside");
    lair_free(lair);
}

TEST(steps_outlive_their_label) {
    ucr_lair *lair = import(testing_replace(&memory, SHRINE, "'type':1}", "'type':9}"));
    int flights = 0;
    VEC_EACH (lair_link, link, lair->links)
        link->label = NULL;
    const ucr_lair *seen = player_view_in(&memory, lair, (player_view_options){0});
    VEC_EACH (const lair_link, link, seen->links)
        flights += link->steps;
    assert_int_equal(flights, 1);
    lair_free(lair);
}

TEST(an_import_can_be_stocked) {
    ucr_lair *bare = import(SHRINE);
    const ucr_theme *theme = lairs_theme("classic");
    ucr_error error;
    ucr_lair *lair = lair_stock_plan(bare, theme, &theme->settings, 1, &error);
    assert_ok(lair, error);
    assert_sound(lair);
    const int_vec *route = &lair->routes.items[0].areas;
    assert_true(lairs_count_foes(lair, route->items[route->count - 1]) > 0);
    assert_int_equal(count_cells(lair), count_cells(bare));
    lair_free(lair);
    lair_free(bare);
}

/// donjon's JSON for a picture: digits are rooms, # corridor, < and > stairs, and the letters
/// doors. Its bits are not donjon's usual ones, as the file is what names them.
static const char *donjon(const char *picture, const char *records) {
    static const char kinds[] = "#<>adltsp";
    text out = {.memory = &memory};
    text_add(
        &out,
        "{'cell_bit':{'room':1,'corridor':2,'stair_up':4,'stair_down':8,'arch':16,'door':32,"
        "'locked':64,'trapped':128,'secret':256,'portcullis':512,'room_id':4026531840},'cells':[[");
    for (const char *at = picture; *at; at++) {
        const char *kind = strchr(kinds, *at);
        unsigned mask = kind                       ? 2u | 2u << (kind - kinds)
                        : *at >= '1' && *at <= '9' ? 1u | (unsigned)(*at - '0') << 28
                                                   : 0;
        if (*at == '/')
            text_add(&out, "],[");
        else
            text_printf(&out, "%s%u", at == picture || at[-1] == '/' ? "" : ",", mask);
    }
    text_printf(&out, "]]%s%s}", *records ? "," : "", records);
    return text_string(&out);
}

TEST(donjon_records_skip_the_border) {
    ucr_lair *lair =
        import(donjon("..#........../..#........../.111.99999.../.111t99999.../.111.99999.../"
                      ".....99999p>./.....99999.../.............",
                      "'settings':{'name':'Low Hall','n_rows':6,'n_cols':11,'level':'9'},"
                      "'egress':[{'row':0,'col':1,'dir':'north'}],'rooms':[null,"
                      "{'id':'1','doors':{'east':[{'row':2,'col':3,'desc':'Trapped and Locked "
                      "Door','trap':'Dart: DC 12'}]},"
                      "'contents':{'detail':{'monster':['A rat','--','Treasure: 1 cp']}}},"
                      "{'id':9,'north':1,'south':5,'west':4,'east':8,'shape':'circle'}]"));
    assert_string_equal(report.source, "donjon");
    assert_int_equal(report.notices.count, 0);
    assert_int_equal(lair->level, 9);
    assert_int_equal(count_cells(lair), 2 + 9 + 1 + 21 + 2);
    assert_int_equal(lair->links.items[0].edges.items[0].y, 1);
    assert_int_equal(count_links(lair, LINK_LOCKED), 1);
    assert_int_equal(count_links(lair, LINK_PORTCULLIS), 1);
    assert_string_equal(lair->things.items[0].name, "Dart");
    assert_int_equal(lair_area_by_id(lair, 1)->notes.count, 2);
    assert_int_equal(lair_area_by_id(lair, 2)->shape, SHAPE_ROUND);
    lair_free(lair);
}

TEST(wandering_monsters_and_omens_reach_the_key_of_an_empty_dungeon) {
    ucr_lair *lair = import(donjon("<111/.111", "'wandering_monsters':{'1':'Rats','2':'An ooze'}"));
    VEC_PUSH(&lair->memory, lair->notes, (lair_note){"omen", "A cold draught.", true});
    VEC_PUSH(&lair->memory, lair->notes, (lair_note){"wandering", "They are lost.", true});
    static const char *const kept[] = {"1: Rats", "2: An ooze", "A cold draught.",
                                       "They are lost."};
    for (int i = 0; i < COUNT_OF(kept); i++)
        assert_contains(key_of(lair), kept[i]);
    lair_free(lair);
}

TEST(loose_ends_are_mended_and_reported) {
    ucr_lair *lair = import(donjon("111...222/111...222/111...222/........./##.......", ""));
    assert_int_equal(report.notices.count, 3);
    assert_contains(report.notices.items[0], "Dropped 1 stray island");
    assert_contains(report.notices.items[1], "Dug 1 tunnel");
    assert_contains(report.notices.items[2], "no entrance");
    assert_int_equal(count_cells(lair), 9 + 3 + 9);
    lair_free(lair);
}

TEST(a_secret_door_leaves_no_niche_on_the_players_map) {
    static const char *const pictures[] = {"<111s222/.111.222/.111d222",
                                           "222.111</222s111./222.111."};
    static const int seen[] = {1 + 9 + 1 + 9, 1 + 9};
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        ucr_lair *lair = import(donjon(pictures[i], ""));
        assert_int_equal(count_cells(player_view_in(&memory, lair, (player_view_options){0})),
                         seen[i]);
        lair_free(lair);
    }
}

TEST(any_grid_of_donjon_cells_makes_a_sound_lair) {
    rng random = {1};
    for (int round = 0; round < 400; round++) {
        char picture[9 * 12] = {0};
        for (int i = 0; i < COUNT_OF(picture) - 1; i++)
            picture[i] = i % 12 == 11 ? '/'
                         : rng_percent(&random, round % 80)
                             ? '.'
                             : "####1111122<>adltsp"[rng_below(&random, 19)];
        picture[13] = picture[5 * 12 + 5] = '1';
        lair_free(
            import(donjon(picture, "'egress':[{'row':1,'col':1,'dir':'east'}],'rooms':[{'id':1,"
                                   "'north':1,'west':1,'south':5,'east':5,'shape':'circle'}]")));
        arena_reset(&memory);
    }
}

static void add_points(text *out, rng *random, const char *key) {
    text_printf(out, ",'%s':[{}", key);
    for (int i = 0; i < 30; i++) {
        text_printf(out, ",{'x':%d.5,", rng_range(random, -9, 12));
        text_printf(out, "'y':%d}", rng_range(random, -9, 12));
    }
    text_add(out, "]");
}

TEST(any_heap_of_watabou_rects_makes_a_sound_lair) {
    rng random = {2};
    for (int round = 0; round < 400; round++) {
        text out = {.memory = &memory}, doors = {.memory = &memory};
        text_add(&out, "{'rects':[");
        for (int i = 0; i <= round % 14; i++) {
            int x = rng_range(&random, -6, 6), y = rng_range(&random, -6, 6),
                side = rng_range(&random, 1, 7);
            int type = rng_range(&random, -1, 11), turn = rng_below(&random, 3) - 1;
            text_printf(&out, "%s{'x':%d,'y':%d,'w':%d,'h':%d,'rotunda':%s}", i ? "," : "", x, y,
                        side, i % 2 ? side : rng_range(&random, 1, 5), i % 3 ? "true" : "false");
            text_printf(&doors, "%s{'x':%d,'y':%d,'dir':{'x':%d,'y':%d},'type':%d}", i ? "," : "",
                        x, y, turn, !turn, type);
        }
        text_printf(&out, "],'doors':[%s]", text_string(&doors));
        add_points(&out, &random, "columns");
        add_points(&out, &random, "water");
        text_add(&out, "}");
        lair_free(import(text_string(&out)));
        arena_reset(&memory);
    }
}

TEST(bad_files_are_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {"[1]", "not a lair file"},
        {"{'rects':[],'doors':[]}", "no floor"},
        {"{'rects':3,'doors':[]}", "rects"},
        {"{'rects':[{'x':0,'y':0,'w':0,'h':1}],'doors':[]}", "rect 1"},
        {"{'rects':[{'x':0,'y':0,'w':1,'h':1}],'doors':[{'x':0,'y':0}]}", "door 1"},
        {"{'rects':[{'x':0,'y':0,'w':900000,'h':900000}],'doors':[]}", "the most is"},
        {"{'cell_bit':{},'cells':[[0,0],[0]]}", "row 2"},
        {"{'cell_bit':{},'cells':[['a']]}", "whole number"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ucr_error error;
        assert_null(try_import(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_watabou_dungeon_keeps_its_floor_doors_and_notes),
        cmocka_unit_test(stairs_down_lead_down_in_the_key_and_the_text_map),
        cmocka_unit_test(steps_outlive_their_label),
        cmocka_unit_test(an_import_can_be_stocked),
        cmocka_unit_test(donjon_records_skip_the_border),
        cmocka_unit_test(wandering_monsters_and_omens_reach_the_key_of_an_empty_dungeon),
        cmocka_unit_test(loose_ends_are_mended_and_reported),
        cmocka_unit_test(a_secret_door_leaves_no_niche_on_the_players_map),
        cmocka_unit_test(any_grid_of_donjon_cells_makes_a_sound_lair),
        cmocka_unit_test(any_heap_of_watabou_rects_makes_a_sound_lair),
        cmocka_unit_test(bad_files_are_refused_with_the_cause),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&memory);
    return failed;
}
