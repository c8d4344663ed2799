// The editor on one kobold warren, afresh for each test.
#ifndef TESTS_EDITOR_WARREN_H
#define TESTS_EDITOR_WARREN_H

#include "tests/editor/driver.h"

#define WARREN "{\"theme\": \"kobold\", \"seed\": \"7\"}"
#define WARREN_TEST(name) cmocka_unit_test_setup_teardown(name, warren_begin, warren_end)
#define say(...) driver_do(warren.run, __VA_ARGS__)

typedef struct warren_state {
    script *run;
    ucr_lair *lair; ///< As it was at the start, or at the last warren_look_again.
    arena memory;
} warren_state;

extern warren_state warren;

int warren_begin(void **state);
int warren_end(void **state);
void warren_look_again(void);
/// Ends the editor as a crash would, and starts another.
void warren_relaunch(const char *options);
/// Sends an event and leaves its jobs waiting, until the next line.
void warren_start(app_event event);

const lair_area *warren_room(area_role role);
point warren_free_cell(const lair_area *area, int skip);
const char *warren_file_text(const char *path);
/// A hash of the top of a frame.
uint64_t warren_pixels(cairo_surface_t *image, int rows);

#endif
