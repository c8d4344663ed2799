// Trees and bushes, in clumps on the open ground round a building.
#include "art/map/scene.h"

static bool has_room(const map_plan *plan, point cell, int clearance) {
    rect round = rect_grow(rect_of_cell(cell), clearance);
    RECT_EACH_CELL (near, round)
        if (outline_owner(&plan->floor, near) || map_cover(plan, near) != COVER_NONE)
            return false;
    return true;
}

/// A ring of leafy lobes.
static draw_path *crown_of(draw_list *list, rng *dice, spot centre, float radius) {
    int lobes = 6 + (int)(radius * 7);
    float turn = map_roll(dice, 0, DRAW_TAU), step = DRAW_TAU / (float)lobes;
    spot first = spot_toward(centre, map_bearing(turn), radius * 0.8f);
    draw_path *crown = path_move(draw_shape(list), first.x, first.y);
    for (int i = 1; i <= lobes; i++) {
        float angle = turn + step * (float)i, out = radius * map_roll(dice, 1.05f, 1.25f);
        spot a = spot_toward(centre, map_bearing(angle - step * 0.9f), out);
        spot b = spot_toward(centre, map_bearing(angle - step * 0.1f), out);
        spot end = i == lobes ? first
                              : spot_toward(centre, map_bearing(angle),
                                            radius * map_roll(dice, 0.7f, 0.88f));
        path_cubic(crown, a.x, a.y, b.x, b.y, end.x, end.y);
    }
    return path_close(crown);
}

static void draw_shrub(const map_scene *scene, rng *dice, spot at, float radius) {
    draw_list *list = scene->list;
    bool painted = map_is_painted(scene->palette);
    draw_colour leaf = colour_mix(RGB(0x2f4a2a), RGB(0x4c5527), rng_unit(dice));
    draw_path *crown = crown_of(list, dice, at, radius);
    draw_matrix cast = {1, 0, 0, 1, 0.18f * radius, 0.24f * radius};
    draw_fill(list, path_append(draw_shape(list), crown, cast),
              draw_solid(painted ? 0x0a081058 : scene->palette->shadow));
    draw_fill(list, crown,
              draw_solid(painted ? leaf : colour_mix(scene->palette->air, RGB(0x8c9a70), 0.2f)));
    draw_stroke(list, crown, draw_solid(colour_fade(scene->palette->ink, 0.8f)),
                (draw_pen){.width = 0.04f});
    for (int tier = 1; tier <= (painted ? 2 : 1); tier++) {
        spot lit = spot_toward(at, (spot){-0.1f, -0.12f}, radius * (float)tier);
        draw_path *top = crown_of(list, dice, lit, radius * (0.94f - 0.28f * (float)tier));
        if (painted)
            draw_fill(list, top, draw_solid(colour_mix(leaf, RGB(0x9cb060), 0.17f * (float)tier)));
        else
            draw_stroke(list, top, draw_solid(colour_fade(scene->palette->ink, 0.45f)),
                        (draw_pen){.width = 0.022f, .dash = 0.4f, .gap = 0.3f});
    }
}

void map_draw_shrubs(const map_scene *scene) {
    const map_plan *plan = scene->plan;
    draw_box field = plan->look.frame ? plan->sheet.field : box_grow(plan->bounds, 2);
    RECT_EACH_CELL (cell, scene->near) {
        rng dice = map_dice(cell, 81);
        float thicket = contour_noise((spot){(float)cell.x * 0.22f, (float)cell.y * 0.22f}, 82);
        if (rng_unit(&dice) > 0.02f + 0.32f * float_max(0, thicket) || !has_room(plan, cell, 2))
            continue;
        spot at = map_roll_spot(&dice, cell, 0.2f);
        float radius = map_roll(&dice, 0.35f, has_room(plan, cell, 3) ? 1.25f : 0.7f);
        if (box_contains(box_grow(field, -1.3f * radius), at.x, at.y))
            draw_shrub(scene, &dice, at, radius);
    }
}
