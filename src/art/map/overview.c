// A floor from afar: a pixel for each cell, with no plan and no outlines to work out.
#include "art/map/scene.h"

#include "lair/player_view.h"

enum { LONGEST_SIDE = 700 };

typedef struct overview {
    draw_colour *colours;
    int width, height;
    int step; ///< Cells to a pixel.
} overview;

static void paint_cells(const overview *image, const run_vec *runs, draw_colour colour) {
    VEC_EACH (const cell_run, run, *runs)
        for (int x = run->x / image->step; x <= (run->x + run->length - 1) / image->step; x++)
            image->colours[run->y / image->step * image->width + x] = colour;
}

static void draw_areas(const ucr_lair *lair, int floor, const map_look *look, draw_list *list) {
    const lair_floor *level = &lair->floors.items[floor];
    map_palette palette = map_palette_of(look);
    int step = int_max(level->width, level->height) / LONGEST_SIDE + 1;
    overview image = {NULL, (level->width + step - 1) / step, (level->height + step - 1) / step,
                      step};
    image.colours = ARENA_RAW(draw_memory(list), draw_colour, image.width * image.height);
    // Ink and print tell rock from floor by their lines, which are too fine to show.
    draw_colour rock =
        palette.style == MAP_BLUE || map_is_painted(&palette) ? palette.rock : MAP_DISTANT_ROCK;
    for (int i = 0; i < image.width * image.height; i++)
        image.colours[i] = rock;
    VEC_EACH (const lair_area, area, lair->areas)
        if (area->floor == floor)
            paint_cells(&image, &area->cells, map_texture_colour(&palette, (int)area->ground));
    draw_image(list, (draw_pixels){image.colours, image.width, image.height, true},
               map_cells_box((rect){0, 0, image.width * step, image.height * step}));
}

void map_draw_overview(const ucr_lair *lair, int floor, const map_look *look, draw_list *list) {
    arena scratch = {0};
    int view = map_look_resolve(*look).view;
    player_view_options options = {.keep_secret_rooms = view == MAP_TABLETOP};
    draw_areas(view == MAP_DM ? lair : player_view_in(&scratch, lair, options), floor, look, list);
    arena_free(&scratch);
}

void map_draw_plan_overview(const map_plan *plan, draw_list *list) {
    draw_areas(plan->lair, plan->floor.floor, &plan->look, list);
}
