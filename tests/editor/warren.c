#include "tests/editor/warren.h"

#include <glib.h>

#include "tests/support/storage.h"

warren_state warren;

int warren_begin(void **state G_GNUC_UNUSED) {
    storage_reset(false);
    warren.run = driver_start(WARREN, 1);
    say("do style blue"); // The quickest to prepare.
    warren.lair = driver_lair(warren.run);
    return 0;
}

int warren_end(void **state G_GNUC_UNUSED) {
    script_stop(warren.run);
    lair_free(warren.lair);
    arena_free(&warren.memory);
    return 0;
}

void warren_look_again(void) {
    lair_free(warren.lair);
    warren.lair = driver_lair(warren.run);
}

void warren_relaunch(const char *options) {
    static uint64_t entropy = 1;
    script_stop(warren.run);
    warren.run = driver_start(options, ++entropy);
}

const lair_area *warren_room(area_role role) {
    VEC_EACH (const lair_area, area, warren.lair->areas)
        if (area->kind == AREA_ROOM && area->role == role)
            return area;
    testing_fail(__FILE__, __LINE__, "the warren has no such room");
}

point warren_free_cell(const lair_area *area, int skip) {
    AREA_EACH_CELL (cell, area) {
        bool free = true;
        VEC_EACH (const lair_thing, thing, warren.lair->things)
            free &= !rect_contains(thing->box, cell);
        VEC_EACH (const lair_link, link, warren.lair->links)
            free &= !point_equal(link->at, cell);
        if (free && skip-- == 0)
            return cell;
    }
    testing_fail(__FILE__, __LINE__, "the room is full");
}

const char *warren_file_text(const char *path) {
    g_autofree char *bytes = NULL;
    assert_true(g_file_get_contents(path, &bytes, NULL, NULL));
    return arena_string(&warren.memory, bytes);
}

uint64_t warren_pixels(cairo_surface_t *image, int rows) {
    g_autoptr(GBytes) bytes =
        g_bytes_new_static(cairo_image_surface_get_data(image),
                           (size_t)(cairo_image_surface_get_stride(image) * rows));
    return g_bytes_hash(bytes);
}

void warren_start(app_event event) {
    ucr_error error = {0};
    assert_ok(session_send(script_session(warren.run), event, &error), error);
}
