#include "art/map/plan.h"
#include "draw/svg.h"
#include "ports/paint.h"
#include "tests/support/lairs.h"
#include "tests/support/scribble.h"

static arena memory;
static const sprite_set *sprites;

static map_look look_of(map_style style, map_view view, bool frame) {
    map_look look = map_look_default();
    look.style = (int)style;
    look.view = (int)view;
    look.frame = frame;
    return look;
}

static const map_plan *plan_of(const ucr_lair *lair, int floor, map_look look) {
    return map_prepare_with(&memory, sprites, lair, floor, &look, NULL);
}

static const draw_list *list_of(const map_plan *plan, draw_box region, float pixels) {
    draw_list *list = draw_new(&memory, ucr_native_ports()->font);
    map_draw(plan, list, region, pixels);
    return list;
}

static const char *svg_of(const map_plan *plan, draw_box region, float pixels) {
    text svg = {.memory = &memory};
    ucr_error error;
    svg_page page = {.area = map_bounds(plan), .width = 2000, .height = 2000};
    assert_ok(svg_write(list_of(plan, region, pixels), &page, text_sink(&svg), &error), error);
    return text_string(&svg);
}

static const char *whole_svg(const ucr_lair *lair, int floor, map_look look) {
    const map_plan *plan = plan_of(lair, floor, look);
    return svg_of(plan, map_bounds(plan), 20);
}

/// Takes out all that players are not to know, as a dungeon master might by hand.
static void delete_secrets(ucr_lair *lair) {
    for (int i = lair->links.count - 1; i >= 0; i--) {
        lair_link *link = &lair->links.items[i];
        link->key = 0;
        link->type = link->type == LINK_LOCKED ? LINK_DOOR : link->type;
        if (link_is_secret(link))
            VEC_REMOVE(lair->links, i);
    }
    const lair_index *index = lair_index_build(&memory, lair);
    const bool *reached = index_reach(index, &memory, false);
    for (int i = lair->things.count - 1; i >= 0; i--) {
        const lair_thing *thing = &lair->things.items[i];
        if (thing->hidden || thing->type == THING_MONSTER || thing->type == THING_TRAP ||
            thing->type == THING_KEY || !reached[index_slot(index, thing->area)])
            VEC_REMOVE(lair->things, i);
    }
    for (int i = lair->terrain.count - 1; i >= 0; i--)
        if (lair->terrain.items[i].area && !reached[index_slot(index, lair->terrain.items[i].area)])
            VEC_REMOVE(lair->terrain, i);
    for (int i = lair->links.count - 1; i >= 0; i--) {
        const lair_link *link = &lair->links.items[i];
        if ((link->from && !reached[index_slot(index, link->from)]) ||
            (link->to && !reached[index_slot(index, link->to)]))
            VEC_REMOVE(lair->links, i);
    }
    for (int i = lair->areas.count - 1; i >= 0; i--) {
        lair->areas.items[i].name = "Room";
        lair->areas.items[i].number += 40;
        if (!reached[i])
            VEC_REMOVE(lair->areas, i);
    }
    lair->seed++;
    lair->routes.count = 0;
}

TEST(the_players_map_is_the_same_with_the_secrets_deleted) {
    static const char *const themes[] = {"kobold", "vampire", "tomb", "vampire"};
    int secret_rooms = 0;
    for (int i = 0; i < COUNT_OF(themes); i++) {
        ucr_lair *lair = lairs_make(themes[i], (uint64_t)i + 1, ""), *plain = lair_clone(lair);
        delete_secrets(plain);
        secret_rooms += lair->areas.count - plain->areas.count;
        for (int floor = 0; floor < lair->floors.count; floor++) {
            map_look look = look_of((map_style)i, MAP_PLAYER, true);
            assert_true(text_equal(whole_svg(lair, floor, look), whole_svg(plain, floor, look)));
        }
        map_look look = look_of(MAP_BLUE, MAP_DM, false);
        assert_false(text_equal(whole_svg(lair, 0, look), whole_svg(plain, 0, look)));
        lair_free(lair);
        lair_free(plain);
    }
    assert_true(secret_rooms > 0);
}

static uint32_t pixel_at(cairo_surface_t *image, int x, int y) {
    const unsigned char *row =
        cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image);
    return ((const uint32_t *)row)[x];
}

/// How many pixels of a tile differ plainly from the same place in a drawing of the whole.
static int count_misfits(const map_plan *plan, draw_box tile) {
    enum { PIXELS = 20 };
    cairo_surface_t *whole = paint_image(list_of(plan, map_bounds(plan), PIXELS), tile, PIXELS);
    cairo_surface_t *alone = paint_image(list_of(plan, tile, PIXELS), tile, PIXELS);
    int misfits = 0;
    for (int y = 0; y < (int)tile.h * PIXELS; y++)
        for (int x = 0; x < (int)tile.w * PIXELS; x++)
            misfits += int_abs((int)(pixel_at(whole, x, y) >> 8 & 255) -
                               (int)(pixel_at(alone, x, y) >> 8 & 255)) > 48;
    cairo_surface_destroy(whole);
    cairo_surface_destroy(alone);
    return misfits;
}

TEST(a_tile_matches_the_whole_map) {
    for (int i = 0; i < 8; i++) {
        ucr_lair *lair = lairs_make(i / 4 ? "vampire" : "kobold", 5, "");
        const map_plan *plan = plan_of(lair, i / 6, look_of((map_style)(i % 4), MAP_DM, false));
        assert_in_range(count_misfits(plan, (draw_box){9, 21, 13, 11}), 0, 12);
        lair_free(lair);
    }
}

TEST(a_tile_of_a_large_map_holds_only_its_surroundings) {
    ucr_lair *small = scribble_lair(1, 40, 40), *large = scribble_lair(1, 160, 160);
    map_look look = look_of(MAP_INK, MAP_DM, false);
    draw_box tile = {16, 16, 8, 8};
    size_t near = strlen(svg_of(plan_of(small, 0, look), tile, 20));
    assert_in_range(strlen(svg_of(plan_of(large, 0, look), tile, 20)), near / 2, near * 2);
    lair_free(small);
    lair_free(large);
}

TEST(any_lair_draws_in_any_look_within_its_bounds) {
    for (int i = 0; i < 24; i++) {
        ucr_lair *lair = scribble_lair((uint64_t)i, 20, 14);
        const map_plan *plan =
            plan_of(lair, 0, look_of((map_style)(i % 4), (map_view)(i / 8), i & 4));
        draw_box bounds = map_bounds(plan);
        if (!(i & 4))
            assert_memory_equal(&bounds, (&(draw_box){0, 0, 20, 14}), sizeof bounds);
        draw_box drawn = draw_bounds(list_of(plan, box_grow(bounds, 9), i % 5 ? 40 : 2));
        assert_memory_equal(&drawn, &bounds, sizeof bounds);
        lair_free(lair);
    }
}

TEST(layers_follow_the_look) {
    ucr_lair *lair = lairs_make("kobold", 2, "size=40x30");
    map_look look = look_of(MAP_COLOR, MAP_DM, true);
    static const char *const layers[] = {"\"Tokens\"", "\"Grid\"", "\"Firelight\"", "\"Frame\""};
    const char *all = whole_svg(lair, 0, look);
    look.tokens = look.grid = look.firelight = look.frame = false;
    const char *bare = whole_svg(lair, 0, look);
    for (int i = 0; i < COUNT_OF(layers); i++)
        assert_true(strstr(all, layers[i]) && !strstr(bare, layers[i]));
    assert_contains(all, "Kobold Warrior");
    lair_free(lair);
}

TEST(hatching_keeps_off_the_floor) {
    ucr_lair *lair = scribble_lair(4, 24, 18);
    lair->terrain.count = lair->links.count = 0;
    VEC_EACH (lair_area, area, lair->areas) {
        area->shape = area->shape == SHAPE_ROUND ? SHAPE_BUILT : area->shape;
        area->ground = GROUND_TILES;
    }
    const map_plan *plan = plan_of(lair, 0, look_of(MAP_INK, MAP_TABLETOP, false));
    cairo_surface_t *image = paint_image(list_of(plan, plan->bounds, 20), plan->bounds, 20);
    VEC_EACH (const lair_area, area, lair->areas)
        AREA_EACH_CELL (cell, area)
            for (int i = 0; area->shape == SHAPE_BUILT && i < 14 * 14; i++)
                assert_in_range(
                    pixel_at(image, cell.x * 20 + 3 + i % 14, cell.y * 20 + 3 + i / 14) & 255, 140,
                    255);
    cairo_surface_destroy(image);
    lair_free(lair);
}

TEST(room_numbers_lie_in_their_rooms_and_on_nothing) {
    int numbers = 0, covered = 0;
    for (int i = 0; i < 8; i++) {
        ucr_lair *lair = lairs_make(i % 2 ? "vampire" : "kobold", (uint64_t)i, "");
        const map_plan *plan = plan_of(lair, 0, look_of(MAP_BLUE, MAP_DM, false));
        VEC_EACH (const map_mark, mark, plan->marks) {
            if (mark->kind != MARK_NUMBER)
                continue;
            const lair_area *area = map_area_at(plan, spot_cell(mark->at));
            assert_string_equal(mark->words, text_format(&memory, "%d", area->number));
            numbers++;
            VEC_EACH (const lair_thing, thing, lair->things)
                covered +=
                    thing->area == area->id && rect_contains(thing->box, spot_cell(mark->at));
        }
        lair_free(lair);
    }
    assert_true(numbers > 80);
    assert_int_equal(covered, 0);
}

TEST(stairs_to_a_floor_that_is_not_revealed_still_lead_the_right_way) {
    ucr_lair *lair = lairs_make("vampire", 2, "");
    map_look look = look_of(MAP_BLUE, MAP_PLAYER, false);
    int rising = 0;
    VEC_EACH (const lair_link, link, lair->links) {
        const lair_area *ends[] = {lair_area_by_id(lair, link->from),
                                   lair_area_by_id(lair, link->to)};
        for (int i = 0; link->type == LINK_STAIRS && !link->hidden && link->from && i < 2; i++) {
            int_vec revealed = {(int[]){ends[i]->id}, 1, 1};
            const map_plan *plan =
                map_prepare_with(&memory, sprites, lair, ends[i]->floor, &look, &revealed);
            bool up = lair->floors.items[ends[!i]->floor].storey > plan->level->storey;
            assert_int_equal(map_link_rise(plan, lair_link_by_id(plan->lair, link->id)),
                             up ? 1 : -1);
            VEC_EACH (const map_mark, mark, plan->marks)
                assert_null(mark->words ? strpbrk(mark->words, "0123456789") : NULL);
            rising += up;
        }
    }
    assert_true(rising > 1);
    lair_free(lair);
}

static const char *overview_svg(const ucr_lair *lair, map_view view) {
    map_look look = look_of(MAP_INK, view, false);
    draw_list *list = draw_new(&memory, ucr_native_ports()->font);
    map_draw_overview(lair, 0, &look, list);
    text svg = {.memory = &memory};
    svg_page page = {.area = draw_bounds(list), .width = 200, .height = 200};
    svg_write(list, &page, text_sink(&svg), &(ucr_error){0});
    return text_string(&svg);
}

TEST(the_players_overview_lacks_the_secret_rooms) {
    ucr_lair *lair = lairs_make("tomb", 3, ""), *plain = lair_clone(lair);
    delete_secrets(plain);
    assert_string_equal(overview_svg(lair, MAP_PLAYER), overview_svg(plain, MAP_DM));
    assert_string_not_equal(overview_svg(lair, MAP_DM), overview_svg(plain, MAP_DM));
    lair_free(lair);
    lair_free(plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_players_map_is_the_same_with_the_secrets_deleted),
        cmocka_unit_test(a_tile_matches_the_whole_map),
        cmocka_unit_test(a_tile_of_a_large_map_holds_only_its_surroundings),
        cmocka_unit_test(any_lair_draws_in_any_look_within_its_bounds),
        cmocka_unit_test(layers_follow_the_look),
        cmocka_unit_test(stairs_to_a_floor_that_is_not_revealed_still_lead_the_right_way),
        cmocka_unit_test(the_players_overview_lacks_the_secret_rooms),
        cmocka_unit_test(hatching_keeps_off_the_floor),
        cmocka_unit_test(room_numbers_lie_in_their_rooms_and_on_nothing),
    };
    sprites = sprite_load(ucr_native_ports(), &memory);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&memory);
    return failures;
}
