// Each encoder's output is read back by a decoder that shares no code with it.
#include <glib.h>
#include <stdio.h>

#include <jpeglib.h>
#include <webp/decode.h>
#include <zip.h>

#include "base/grid.h"
#include "ports/codec.h"
#include "ports/paint.h"
#include "tests/support/testing.h"

// Tall enough for many bands and stripes, and with sides that divide by nothing.
enum { WIDTH = 3001, HEIGHT = 1203, SCALE = 20 };

static const draw_list *draw_scene(const void *context, arena *memory, draw_box region) {
    (void)context;
    draw_list *list = draw_new(memory, NULL);
    for (int i = 0; i < 60; i++)
        if (box_overlaps(region, (draw_box){0, (float)i, 200, 3}))
            draw_rect(list, (float)(i * 37 % 120), (float)i, 30, 3,
                      colour_hsl((float)i * 25, 0.6f, 0.5f));
    return list;
}

static codec_picture scene_as(codec_type type) {
    return (codec_picture){.draw = draw_scene,
                           .scale = SCALE,
                           .width = WIDTH,
                           .height = HEIGHT,
                           .type = type,
                           .quality = 90};
}

static text encode(arena *memory, codec_picture picture) {
    text bytes = {.memory = memory};
    ucr_error error = {0};
    assert_ok(native_codec_port.picture(&picture, (progress){0}, text_sink(&bytes), &error), error);
    return bytes;
}

static cairo_status_t read_text(void *context, unsigned char *out, unsigned length) {
    text *rest = context;
    if (length > rest->length)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(out, rest->bytes, length);
    rest->bytes += length;
    rest->length -= length;
    return CAIRO_STATUS_SUCCESS;
}

typedef struct distance {
    double mean;
    int most;
} distance;

/// The difference of a channel from the scene painted in one piece, over `ground`.
static distance distance_from_scene(arena *memory, const uint8_t *bgra, uint32_t ground) {
    draw_box area = {0, 0, 200, 200};
    cairo_surface_t *whole = paint_image(draw_scene(NULL, memory, area), area, SCALE);
    const uint32_t *expected = (const uint32_t *)cairo_image_surface_get_data(whole);
    int stride = cairo_image_surface_get_width(whole);
    double sum = 0;
    int most = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = y % 7; x < WIDTH; x += 7) {
            uint32_t pixel = expected[y * stride + x] ? expected[y * stride + x] : ground;
            for (int channel = 0; channel < 4; channel++) {
                int off =
                    int_abs(bgra[(y * WIDTH + x) * 4 + channel] - (uint8_t)(pixel >> 8 * channel));
                sum += off;
                most = int_max(most, off);
            }
        }
    cairo_surface_destroy(whole);
    return (distance){sum * 7 / (4.0 * WIDTH * HEIGHT), most};
}

TEST(png_is_exact_or_if_shaded_within_one) {
    arena memory = {0};
    for (int variant = 0; variant < 3; variant++) {
        codec_picture picture = scene_as(CODEC_PNG);
        bool transparent = picture.transparent = variant == 1;
        picture.shaded = variant == 2;
        text bytes = encode(&memory, picture), again = encode(&memory, picture);
        assert_int_equal(bytes.length, again.length);
        assert_memory_equal(bytes.bytes, again.bytes, bytes.length);
        cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_text, &bytes);
        assert_int_equal(cairo_image_surface_get_width(image), WIDTH);
        assert_int_equal(cairo_image_surface_get_height(image), HEIGHT);
        assert_true(distance_from_scene(&memory, cairo_image_surface_get_data(image),
                                        transparent ? 0 : UINT32_MAX)
                        .most <= picture.shaded);
        cairo_surface_destroy(image);
    }
    arena_free(&memory);
}

TEST(png_of_one_pixel_is_whole) {
    arena memory = {0};
    codec_picture picture = scene_as(CODEC_PNG);
    picture.width = picture.height = 1;
    text bytes = encode(&memory, picture);
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_text, &bytes);
    assert_int_equal(cairo_image_surface_get_width(image), 1);
    cairo_surface_destroy(image);
    arena_free(&memory);
}

TEST(jpeg_is_close_to_what_was_drawn) {
    arena memory = {0};
    text bytes = encode(&memory, scene_as(CODEC_JPEG));
    struct jpeg_error_mgr faults;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&faults)};
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, (const unsigned char *)bytes.bytes, bytes.length);
    jpeg_read_header(&jpeg, TRUE);
    jpeg.out_color_space = JCS_EXT_BGRA;
    jpeg_start_decompress(&jpeg);
    assert_int_equal(jpeg.output_width, WIDTH);
    uint8_t *pixels = ARENA_RAW(&memory, uint8_t, WIDTH * HEIGHT * 4);
    for (int y = 0; y < HEIGHT; y++)
        jpeg_read_scanlines(&jpeg, &(JSAMPROW){pixels + y * WIDTH * 4}, 1);
    jpeg_finish_decompress(&jpeg);
    assert_int_equal(faults.num_warnings, 0);
    jpeg_destroy_decompress(&jpeg);
    assert_true(distance_from_scene(&memory, pixels, UINT32_MAX).mean < 1);
    arena_free(&memory);
}

TEST(webp_is_close_to_what_was_drawn) {
    arena memory = {0};
    text bytes = encode(&memory, scene_as(CODEC_WEBP));
    point size = {0};
    uint8_t *pixels = WebPDecodeBGRA((const uint8_t *)bytes.bytes, bytes.length, &size.x, &size.y);
    assert_true(point_equal(size, (point){WIDTH, HEIGHT}));
    assert_true(distance_from_scene(&memory, pixels, UINT32_MAX).mean < 1);
    WebPFree(pixels);
    arena_free(&memory);
}

static bool stop_past_a_quarter(void *context, float done) {
    float *last = context;
    assert_true(done >= *last && *last <= 0.25f);
    *last = done;
    return done <= 0.25f;
}

static bool fill_up(void *context, const void *bytes, size_t length, ucr_error *error) {
    (void)bytes;
    size_t *written = context;
    *written += length;
    return *written < 500 || error_fail(error, "the disk is full");
}

TEST(a_cancel_or_a_full_disk_fails_the_picture) {
    for (codec_type type = CODEC_PNG; type <= CODEC_WEBP; type++) {
        arena memory = {0};
        codec_picture picture = scene_as(type);
        ucr_error error = {0};
        progress watcher = {.report = stop_past_a_quarter, .context = &(float){0}};
        text bytes = {.memory = &memory};
        assert_false(native_codec_port.picture(&picture, watcher, text_sink(&bytes), &error));
        assert_contains(error.message, "cancelled");
        picture.height = 200;
        assert_false(native_codec_port.picture(&picture, (progress){0},
                                               (sink){fill_up, &(size_t){0}}, &error));
        assert_contains(error.message, "the disk is full");
        arena_free(&memory);
    }
}

TEST(zip_gives_its_entries_back) {
    arena memory = {0};
    const codec_entry entries[] = {{"a/text.txt", "aaaaaaaaaaaaaaaaaaaa", 20, false},
                                   {"a/b/picture.png", "\0\1\2", 3, true}};
    text bytes = {.memory = &memory};
    ucr_error error = {0};
    assert_ok(native_codec_port.zip(entries, COUNT_OF(entries), text_sink(&bytes), &error), error);
    zip_t *archive = zip_open_from_source(
        zip_source_buffer_create(bytes.bytes, bytes.length, 0, NULL), ZIP_CHECKCONS, NULL);
    assert_int_equal(zip_get_num_entries(archive, 0), COUNT_OF(entries));
    for (const codec_entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        char back[32];
        zip_file_t *file = zip_fopen(archive, entry->path, 0);
        assert_int_equal(zip_fread(file, back, sizeof back), entry->length);
        assert_memory_equal(back, entry->bytes, entry->length);
        zip_fclose(file);
    }
    zip_discard(archive);
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(png_is_exact_or_if_shaded_within_one),
        cmocka_unit_test(png_of_one_pixel_is_whole),
        cmocka_unit_test(jpeg_is_close_to_what_was_drawn),
        cmocka_unit_test(webp_is_close_to_what_was_drawn),
        cmocka_unit_test(a_cancel_or_a_full_disk_fails_the_picture),
        cmocka_unit_test(zip_gives_its_entries_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
