#include "draw/damage.h"
#include "ports/paint.h"
#include "tests/support/testing.h"

enum { WIDTH = 610, HEIGHT = 405, KNOBS = 22 };

static arena memory;

static void build_coin(draw_list *list, const void *context) {
    draw_circle(list, 0, 0, 20, *(const draw_colour *)context);
}

/// Each call of `knob` gives 0, but for the one that is turned.
typedef struct knobs {
    int turned, next;
} knobs;

static float knob(knobs *all) {
    return all->next++ == all->turned;
}

static draw_colour colour_knob(knobs *all) {
    return knob(all) ? RGB(0xd02020) : RGB(0x2040c0);
}

static void draw_shapes(draw_list *list, knobs *all) {
    draw_circle(list, 50 + 0.5f * knob(all), 50, 30, RGB(0));
    draw_circle(list, 150, 50, 30, colour_knob(all));
    draw_path *line = path_segment(draw_shape(list), 220, 20, 300, 80);
    draw_pen pen = {.width = 6 + knob(all), .dash = 9, .gap = 9};
    pen.dash_offset = 4 * knob(all);
    draw_stroke(list, line, draw_solid(RGB(0)), pen);
    draw_path *ring = path_circle(path_circle(draw_shape(list), 370, 50, 30), 370, 50, 15);
    ring->even_odd = knob(all) > 0;
    draw_fill(list, ring, draw_solid(RGB(0)));
    float reach = 80 - 40 * knob(all);
    draw_fill(list, path_rect(draw_shape(list), 530, 330, 80, 75),
              draw_linear(list, 530, 0, 530 + reach, 0, RGB(0), colour_knob(all)));
    bool swapped = knob(all) > 0;
    for (int i = 0; i < 2; i++)
        draw_circle(list, i == swapped ? 460 : 480, 50, 25, i == swapped ? RGB(0) : RGB(0x20a020));
}

static void draw_words_and_pictures(draw_list *list, knobs *all) {
    draw_text_style style = {.font = {FONT_SERIF, 30, .italic = knob(all) > 0}, .halo_width = 3};
    style.colour = colour_knob(all);
    style.halo = colour_fade(colour_knob(all), 0.4f);
    draw_text(list, knob(all) ? "Level 13" : "Level 12", 20, 160, style);
    draw_colour colour = colour_knob(all);
    draw_picture coin = {draw_key("coin", colour, 0),
                         {-20, -20, 40, 40},
                         .build = build_coin,
                         .context = &colour,
                         .context_size = sizeof colour};
    draw_place(list, &coin, 220.4f + knob(all), 150);
    draw_fill(list, path_rect(draw_shape(list), 400, 120, 80, 60), draw_tiled(list, &coin));
    draw_colour *pixels = ARENA_NEW(&memory, draw_colour, 3);
    pixels[2] = colour_knob(all);
    draw_image(list, (draw_pixels){pixels, 3, 1, knob(all) > 0}, (draw_box){280, 120, 90, 50});
}

static void draw_nested(draw_list *list, knobs *all) {
    draw_save(list);
    draw_clip(list, path_circle(draw_shape(list), 70, 300, 40 + 5 * knob(all)));
    draw_group(list, 0.5f + 0.3f * knob(all));
    draw_rect(list, 20, 250, 100, 100, RGB(0));
    draw_restore(list);
    draw_list *other = draw_new(&memory, NULL);
    draw_rect(other, 0, 0, 20, 20, colour_knob(all));
    draw_save(list);
    draw_translate(list, 220, 270);
    draw_rotate(list, 0.3f * knob(all));
    draw_scale(list, 3, 3);
    draw_include(list, other);
    draw_restore(list);
    draw_fade(list, 1 - 0.5f * knob(all));
    if (!knob(all))
        draw_rect(list, 340, 260, 60, 60, RGB(0));
}

static const draw_list *scene(int turned) {
    draw_list *list = draw_new(&memory, ucr_native_ports()->font);
    knobs all = {turned, 0};
    draw_rect(list, 0, 0, WIDTH, HEIGHT, RGB(0xffffff));
    draw_shapes(list, &all);
    draw_words_and_pictures(list, &all);
    draw_nested(list, &all);
    assert_int_equal(all.next, KNOBS);
    return list;
}

static damage find(damage_tracker *tracker, const draw_list *list, int scale) {
    return damage_find(tracker, list, (draw_matrix){(float)scale, 0, 0, (float)scale, 0, 0},
                       WIDTH * scale, HEIGHT * scale);
}

static bool covers(const damage *found, point pixel) {
    for (int i = 0; i < found->count; i++)
        if (rect_contains(found->areas[i], pixel))
            return true;
    return false;
}

/// Returns how many pixels differ.
static int expect_covered(const damage *found, const draw_list *before, const draw_list *after,
                          int scale) {
    cairo_surface_t *a = paint_image(before, (draw_box){0, 0, WIDTH, HEIGHT}, (float)scale);
    cairo_surface_t *b = paint_image(after, (draw_box){0, 0, WIDTH, HEIGHT}, (float)scale);
    const uint32_t *old = (const uint32_t *)cairo_image_surface_get_data(a);
    const uint32_t *fresh = (const uint32_t *)cairo_image_surface_get_data(b);
    int width = WIDTH * scale, differing = 0;
    for (int i = 0; i < width * HEIGHT * scale; i++)
        if (old[i] != fresh[i]) {
            differing++;
            assert_true(covers(found, (point){i % width, i / width}));
        }
    cairo_surface_destroy(a);
    cairo_surface_destroy(b);
    return differing;
}

TEST(every_kind_of_change_is_found_and_little_else) {
    for (int turned = 0; turned < KNOBS; turned++) {
        int scale = 1 + turned % 2, area = 0;
        damage_tracker tracker = {0};
        const draw_list *before = scene(-1), *after = scene(turned);
        find(&tracker, before, scale);
        damage found = find(&tracker, after, scale);
        assert_true(expect_covered(&found, before, after, scale) > 0);
        for (int i = 0; i < found.count; i++)
            area += found.areas[i].w * found.areas[i].h;
        assert_true(area < WIDTH * HEIGHT * scale * scale / 6);
        damage_forget(&tracker);
    }
    arena_free(&memory);
}

TEST(a_like_frame_has_no_damage_unless_it_is_the_first_at_its_size) {
    damage_tracker tracker = {0};
    for (int scale = 1; scale <= 2; scale++) {
        damage first = find(&tracker, scene(-1), scale);
        assert_int_equal(first.count, 1);
        assert_memory_equal(first.areas, (&(rect){0, 0, WIDTH * scale, HEIGHT * scale}),
                            sizeof(rect));
        assert_int_equal(find(&tracker, scene(-1), scale).count, 0);
    }
    damage_forget(&tracker);
    arena_free(&memory);
}

TEST(scattered_changes_share_the_few_areas) {
    damage_tracker tracker = {0};
    draw_list *blank = draw_new(&memory, NULL), *dotted = draw_new(&memory, NULL);
    for (int y = 0; y < HEIGHT; y += 130)
        for (int x = 0; x < WIDTH; x += 150)
            draw_circle(dotted, (float)x, (float)y, 4, RGB(0));
    find(&tracker, blank, 2);
    damage found = find(&tracker, dotted, 2);
    assert_in_range(found.count, 2, DAMAGE_MOST_AREAS);
    assert_true(expect_covered(&found, blank, dotted, 2) > 0);
    damage_forget(&tracker);
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_change_is_found_and_little_else),
        cmocka_unit_test(a_like_frame_has_no_damage_unless_it_is_the_first_at_its_size),
        cmocka_unit_test(scattered_changes_share_the_few_areas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
