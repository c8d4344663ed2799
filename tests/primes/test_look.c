// Measures what is painted: contrast, fit, flashing and variety.
#include "apps/primes/ui.h"
#include "art/primes/backdrop.h"
#include "art/primes/tile.h"
#include "draw/ops.h"
#include "ports/paint.h"
#include "tests/primes/rig.h"
#include "tests/support/testing.h"

typedef VEC(draw_op *) op_vec;

static draw_colour pixel_at(cairo_surface_t *image, int x, int y) {
    const unsigned char *row =
        cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image);
    return RGB(((const uint32_t *)row)[x] & 0xffffff);
}

static void hide_text(arena *memory, draw_op *first, op_vec *hidden) {
    for (draw_op *op = first; op; op = op->next) {
        hide_text(memory, op->children, hidden);
        if (op->kind == DRAW_OP_TEXT && op->alpha == 1 && *op->text.string) {
            op->alpha = 0;
            VEC_PUSH(memory, *hidden, op);
        }
    }
}

/// Paints a list without its text, and compares each line with every pixel behind it.
static int check_text(const draw_list *list, draw_box canvas) {
    arena memory = {0};
    op_vec lines = {0};
    hide_text(&memory, list->first, &lines);
    cairo_surface_t *image = paint_image(list, canvas, 1);
    for (int i = 0; i < lines.count; i++) {
        const draw_op *op = lines.items[i];
        const draw_text_style *style = &op->text.style;
        float height = font_cap_height(style->font), worst = 21;
        draw_box box = matrix_box(op->transform, (draw_box){op->text.at.x, op->text.at.y - height,
                                                            op->text.width, height});
        box = box_intersection(box_grow(box, -1), box_intersection(op->bounds, canvas));
        for (int y = (int)ceilf(box.y); y < (int)(box.y + box.h); y += 2)
            for (int x = (int)ceilf(box.x); x < (int)(box.x + box.w); x += 3)
                worst =
                    float_min(worst, colour_contrast(style->colour, style->halo_width > 0
                                                                        ? style->halo
                                                                        : pixel_at(image, x, y)));
        if (worst < 4.5f) {
            paint_save_png(image, "low-contrast.png", &(ucr_error){0});
            fail_msg("\"%s\" has a contrast of %.2f", op->text.string, worst);
        }
    }
    cairo_surface_destroy(image);
    arena_free(&memory);
    return lines.count;
}

static void check_page(rig game) {
    arena memory = {0};
    const app_host *host = game.app->host;
    app_view view = {draw_new(&memory, host->ports->font), host->width, host->height, .scale = 1};
    primes_ui ui = primes_draw_page(game.app, &view);
    for (int i = 0; i < ui.stops.count; i++) {
        draw_box box = ui.stops.items[i].box;
        assert_true(box.x >= 0 && box.x + box.w <= ui.frame.all.w && box.y >= 0 &&
                    box.y + box.h <= ui.frame.all.h);
        assert_true(box.w * ui.frame.zoom >= 44 && box.h * ui.frame.zoom >= 36);
        for (int j = 0; j < i; j++)
            assert_false(box_overlaps(box, ui.stops.items[j].box));
    }
    assert_true(check_text(view.list, (draw_box){0, 0, host->width, host->height}) > 2);
    arena_free(&memory);
}

TEST(every_page_has_readable_text_and_buttons_that_fit) {
    static const char *const sizes[] = {"360 640", "640 360", "800 500"};
    static const char *const steps[] = {"do page title",
                                        "do page help",
                                        "do leaf 1",
                                        "do leaf 2",
                                        "do page settings",
                                        "do page name",
                                        "key a",
                                        "do player Table 1",
                                        "do start 5",
                                        "key 3; key 5; wait 40000; key 7",
                                        "key ?",
                                        "key 1",
                                        "key p",
                                        "do end-game",
                                        "do page players",
                                        "do page class",
                                        "do chart Table 1",
                                        "do remove-player",
                                        "do remove-player yes"};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        rig_forget_all();
        rig game = rig_start("{\"seed\": \"3\", \"course\": \"grade4\", \"reduced-motion\": true}");
        rig_do(game, "size %s 1", sizes[size]);
        for (int step = 0; step < COUNT_OF(steps); step++) {
            rig_do(game, "%s; wait 1200", steps[step]);
            check_page(game);
        }
        for (int level = 5; level <= 20; level += 5) {
            rig_do(game, "do start %d", level);
            rig_finish_stage(game);
            for (int step = 0; step < (level == 5 ? 4 : 3); step++) {
                if (level == 5 || step)
                    check_page(game);
                rig_do(game, "%s",
                       (const char *[]){"do continue", "tap 1 1; do go; key Space; wait 1500",
                                        "wait 60000", ""}[step]);
            }
        }
        script_stop(game.run);
    }
}

TEST(numbers_are_readable_on_every_style) {
    arena memory = {0};
    for (const primes_style *style = primes_styles; style < primes_styles + primes_style_count;
         style++) {
        draw_list *list = draw_new(&memory, ucr_native_ports()->font);
        primes_number_tile(list, style, (draw_box){0, 0, 150, 50}, style->face, 888);
        for (int i = 0; i < PRIMES_BUTTONS; i++)
            primes_number_tile(list, style, (draw_box){70 * (float)i, 60, 66, 54},
                               primes_colour(primes_buttons[i]), primes_buttons[i]);
        assert_int_equal(check_text(list, (draw_box){0, 0, 700, 120}), 11);
        list = draw_new(&memory, ucr_native_ports()->font);
        primes_dead_tile(list, style, (draw_box){0, 0, 150, 50}, 130);
        const draw_list *inside = draw_picture_list(list->first->picture, &memory, list->font);
        assert_int_equal(check_text(inside, (draw_box){0, 0, 150, 50}), 2);
    }
    assert_ptr_equal(primes_style_of(1), primes_style_of(5));
    assert_ptr_not_equal(primes_style_of(5), primes_style_of(6));
    arena_free(&memory);
}

TEST(all_120_backdrops_differ_and_every_block_stands_out_on_them) {
    enum { WIDTH = 150, HEIGHT = 90 };
    uint64_t sums[PRIMES_PEOPLE * PRIMES_VARIANTS] = {0};
    for (int i = 0; i < COUNT_OF(sums); i++) {
        arena memory = {0};
        draw_box box = {0, 0, 600, 360};
        primes_scene scene = {i / PRIMES_VARIANTS, i % PRIMES_VARIANTS, box, box, false};
        draw_picture picture = primes_backdrop(&scene);
        cairo_surface_t *image =
            paint_image(draw_picture_list(&picture, &memory, ucr_native_ports()->font), box, 0.25f);
        draw_colour brightest = RGB(0);
        for (int at = 0; at < WIDTH * HEIGHT; at += 7) {
            draw_colour pixel = pixel_at(image, at % WIDTH, at / WIDTH);
            sums[i] = rng_mix(sums[i] + pixel);
            if (colour_contrast(pixel, RGB(0)) > colour_contrast(brightest, RGB(0)))
                brightest = pixel;
        }
        for (int style = 0; style < primes_style_count; style++)
            assert_true(colour_contrast(primes_styles[style].face, brightest) >= 3);
        for (int j = 0; j < i; j++)
            assert_int_not_equal(sums[i], sums[j]);
        cairo_surface_destroy(image);
        arena_free(&memory);
    }
    unsigned seen = 0;
    for (uint64_t seed = 0; seed < 40; seed++)
        seen |= 1u << primes_variant_of(seed, 3);
    assert_int_equal(seen, (1 << PRIMES_VARIANTS) - 1);
}

static float brightness_of(cairo_surface_t *image) {
    float sum = 0;
    for (int y = 0; y < 360; y += 6)
        for (int x = 0; x < 640; x += 8)
            sum += (colour_contrast(pixel_at(image, x, y), RGB(0)) - 1) / 20;
    return sum / (60 * 80);
}

/// WCAG counts a change of a tenth of full brightness as a flash.
TEST(a_pile_blowing_up_does_not_flash) {
    rig_forget_all();
    rig game = rig_start("{\"seed\": \"6\"}");
    rig_do(game, "size 640 360 1; do start; wait 300000");
    assert_true(game.app->game.dead > 5);
    game.app->game.streak = 9;
    float before = brightness_of(script_frame(game.run));
    rig_kill(game);
    assert_int_equal(game.app->game.dead, 0);
    for (int frame = 0; frame < 25; frame++) {
        assert_true(fabsf(brightness_of(script_frame(game.run)) - before) < 0.05f);
        rig_do(game, "wait 50");
    }
    script_stop(game.run);
}

TEST(reduced_motion_stills_the_title) {
    for (int reduced = 0; reduced < 2; reduced++) {
        rig game = rig_start("{}");
        rig_do(game, "size 640 360 1; set reduced-motion %d", reduced);
        float before = brightness_of(script_frame(game.run));
        rig_do(game, "wait 1500");
        assert_int_equal(brightness_of(script_frame(game.run)) == before, reduced);
        script_stop(game.run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_has_readable_text_and_buttons_that_fit),
        cmocka_unit_test(numbers_are_readable_on_every_style),
        cmocka_unit_test(all_120_backdrops_differ_and_every_block_stands_out_on_them),
        cmocka_unit_test(a_pile_blowing_up_does_not_flash),
        cmocka_unit_test(reduced_motion_stills_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
