// What stands round a building's floor: grass or air, moat and roofs, then the outer walls with
// their buttresses and battlements, and the voids within. The walls are stroked along the floor's
// edge, and the floor later covers their inner half.
#include "art/map/scene.h"

static const float outline_width = 0.05f;

static bool is_open_air(const map_scene *scene, spot at) {
    int cover = map_cover(scene->plan, spot_cell(at));
    return (cover < TERRAIN_VOID || cover == COVER_NONE) && !map_is_floor(scene, at);
}

static bool faces_air(const map_scene *scene, spot at, spot out) {
    return !scene->plan->exploring && is_open_air(scene, spot_toward(at, out, 0.7f)) &&
           is_open_air(scene, spot_toward(at, out, 1.3f));
}

/// A block `width` along the wall, from `near` to `far` out from it.
static void add_block(draw_path *path, spot at, spot out, float width, float near, float far) {
    spot left = spot_toward(at, spot_right(out), -width / 2);
    spot right = spot_toward(at, spot_right(out), width / 2);
    spot corners[] = {spot_toward(left, out, near), spot_toward(left, out, far),
                      spot_toward(right, out, far), spot_toward(right, out, near)};
    map_path_polygon(path, corners, 4);
}

static spot outward_of(const map_course *course) {
    return spot_right(spot_heading(course->b, course->a));
}

/// Whether a straight wall passes, at its start, through a place `past` a multiple of `period`.
static bool starts_on(const map_course *course, float period, float past) {
    bool level = course->a.y == course->b.y;
    return (level || course->a.x == course->b.x) &&
           fmodf(level ? course->a.x : course->a.y, period) == past;
}

static bool is_plain_wall(const map_scene *scene, spot at, spot out) {
    point cell = spot_cell(spot_toward(at, out, -0.5f));
    direction side =
        point_bearing((point){0, 0}, (point){(int)lroundf(out.x), (int)lroundf(out.y)});
    const lair_link *link = outline_link(&scene->plan->floor, cell, side);
    return outline_owner(&scene->plan->floor, cell) && (!link || link_is_secret(link)) &&
           faces_air(scene, at, out);
}

static draw_path *buttresses_of(const map_scene *scene) {
    draw_path *path = draw_shape(scene->list);
    VEC_EACH (const map_course, course, scene->courses) {
        if (course->area->shape != SHAPE_BUILT || !starts_on(course, 1, 0))
            continue;
        // Counted from the floor's middle, so that a mirrored building gets mirrored buttresses.
        bool level = course->a.y == course->b.y;
        float middle = (float)(level ? scene->plan->floor.width : scene->plan->floor.height) / 2;
        spot out = outward_of(course);
        bool room = (int)fabsf((level ? course->a.x : course->a.y) - middle) % 4 == 2;
        for (int i = 0; room && i < 2; i++)
            room =
                is_plain_wall(scene, spot_toward(course->a, spot_right(out), (float)i - 0.5f),
                              out) &&
                faces_air(scene, spot_toward(course->a, spot_right(out), 3 * (float)i - 1.5f), out);
        if (room)
            add_block(path, course->a, out, 0.62f, 0, MASONRY_DEPTH + 0.4f);
    }
    return path;
}

/// Where on a tower's course a merlon stands, if one does. They are spaced evenly by angle.
static bool merlon_on_arc(const map_scene *scene, const map_course *course, spot *at, spot *out) {
    const outline_floor *floor = &scene->plan->floor;
    const outline_circle *circle = &floor->circles[index_slot(floor->index, course->area->id)];
    float step = DRAW_TAU / (4 * roundf((circle->radius + MASONRY_DEPTH) * DRAW_TAU / 4));
    float from = atan2f(course->a.y - circle->centre.y, course->a.x - circle->centre.x) / step;
    float to = atan2f(course->b.y - circle->centre.y, course->b.x - circle->centre.x) / step;
    *out = map_bearing((floorf(to - 0.5f) + 0.5f) * step);
    *at = spot_toward(circle->centre, *out, circle->radius);
    return floorf(to - 0.5f) > floorf(from - 0.5f) && spot_distance(*at, course->a) < 0.6f;
}

static draw_path *merlons_of(const map_scene *scene) {
    draw_path *path = draw_shape(scene->list);
    bool painted = map_is_painted(scene->palette);
    VEC_EACH (const map_course, course, scene->courses) {
        spot at = course->a, out = outward_of(course);
        bool stands = course->area->shape == SHAPE_ROUND
                          ? merlon_on_arc(scene, course, &at, &out)
                          : course->area->shape == SHAPE_BUILT && starts_on(course, 1, 0.5f);
        spot top = spot_toward(at, out, 0.4f);
        for (int side = -1; stands && side <= 1; side += 2)
            stands = map_reach(scene, top, spot_right(out), 0.6f) >= 0.6f &&
                     map_reach(scene, top, (spot){out.y, -out.x}, 0.6f) >= 0.6f;
        if (stands && !course->link && faces_air(scene, at, out))
            add_block(path, at, out, 0.5f, painted ? 0.3f : 0.33f,
                      MASONRY_DEPTH - (painted || scene->palette->style == MAP_PRINT ? 0 : 0.07f));
    }
    return path;
}

static void draw_surroundings(const map_scene *scene) {
    const map_plan *plan = scene->plan;
    bool lawn = plan->level->storey <= 0 && !plan->exploring;
    draw_colour plain = plan->exploring ? map_page_colour(plan) : scene->palette->air;
    draw_fill(scene->list, path_box(draw_shape(scene->list), box_grow(plan->bounds, 1), 0),
              lawn ? map_texture_paint(scene, TEXTURE_GRASS) : draw_solid(plain));
    map_draw_terrain(scene, false);
    if (lawn && scene->fine && !map_is_plain(scene->palette))
        map_draw_shrubs(scene);
}

static void draw_mass(const map_scene *scene, const draw_path *mass, const draw_path *buttresses) {
    const map_palette *palette = scene->palette;
    draw_list *list = scene->list;
    if (palette->shadow) {
        draw_save(list);
        draw_translate(list, 0.28f, 0.36f);
        map_stroke(list, mass, map_is_painted(palette) ? 0x0a081060 : 0x2a24202c,
                   2 * MASONRY_DEPTH);
        draw_restore(list);
    }
    map_stroke(list, buttresses, palette->ink, 2 * outline_width);
    map_stroke(list, mass, palette->ink, 2 * (MASONRY_DEPTH + outline_width));
    if (palette->masonry != palette->ink)
        map_stroke(list, mass, palette->masonry, 2 * MASONRY_DEPTH);
    draw_fill(list, buttresses, draw_solid(palette->masonry));
}

/// The walls of the storey below show faintly through.
static void draw_voids(const map_scene *scene, const draw_path *voids) {
    draw_list *list = scene->list;
    draw_fill(list, voids, map_texture_paint(scene, TEXTURE_VOID));
    if (scene->plan->below.index && scene->fine && voids->points.count) {
        outline below = outline_build(scene->scratch, &scene->plan->below, scene->window, false);
        draw_path *walls = draw_shape(list);
        VEC_EACH (const outline_piece, piece, below.pieces)
            for (int i = 1; piece->left && !outline_piece_is_open(piece) && i < piece->line.count;
                 i++)
                map_path_segment(walls, piece->line.points[i - 1], piece->line.points[i]);
        draw_save(list);
        draw_clip(list, voids);
        map_stroke(list, walls,
                   map_is_painted(scene->palette) ? 0xffffff28
                                                  : colour_fade(scene->palette->ink, 0.4f),
                   map_is_plain(scene->palette) ? 0.08f : 0.25f);
        draw_restore(list);
    }
    map_stroke(list, voids, scene->palette->ink, scene->palette->wall);
}

/// Four slopes that meet at a ridge, lit from the top left.
static void draw_hips(const map_scene *scene, draw_box box) {
    static const draw_colour lights[] = {0xffffff28, 0x00000038, 0x00000050, 0xffffff14};
    float in = float_min(box.w, box.h) / 2, right = box.x + box.w, bottom = box.y + box.h;
    spot eaves[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    spot ridge[] = {{box.x + in, box.y + in},
                    {right - in, box.y + in},
                    {right - in, bottom - in},
                    {box.x + in, bottom - in}};
    draw_path *lines = draw_shape(scene->list);
    for (int i = 0; i < 4; i++) {
        spot slope[] = {eaves[i], eaves[(i + 1) % 4], ridge[(i + 1) % 4], ridge[i]};
        if (!map_is_plain(scene->palette))
            draw_fill(
                scene->list, map_path_polygon(draw_shape(scene->list), slope, 4),
                draw_solid(colour_fade(lights[i], map_is_painted(scene->palette) ? 1 : 0.6f)));
        path_line(map_path_segment(lines, slope[0], slope[3]), slope[2].x, slope[2].y);
    }
    map_stroke(scene->list, lines, scene->palette->ink, 0.05f);
}

/// A tower's roof: facets lit from the top left, under rings of slates.
static void draw_cone(const map_scene *scene, spot centre, float radius) {
    enum { FACETS = 16 };
    const map_palette *palette = scene->palette;
    draw_list *list = scene->list;
    draw_path *eaves = path_circle(draw_shape(list), centre.x, centre.y, radius);
    draw_path *slates = draw_shape(list);
    draw_colour base = map_texture_colour(palette, TEXTURE_ROOF);
    draw_fill(list, eaves, draw_solid(base));
    for (int i = 0; i < FACETS; i++) {
        float from = DRAW_TAU * (float)i / FACETS, to = from + DRAW_TAU / FACETS;
        float light = -0.06f - 0.2f * cosf((from + to) / 2 - DRAW_PI / 4);
        draw_path *facet = path_move(draw_shape(list), centre.x, centre.y);
        if (!map_is_plain(palette))
            draw_fill(list, path_arc(facet, centre.x, centre.y, radius, from, to),
                      draw_solid(colour_shade(base, light)));
        map_path_segment(slates, centre, spot_toward(centre, map_bearing(from), radius));
    }
    for (int ring = 1; ring < (int)(2.5f * radius); ring++)
        path_circle(slates, centre.x, centre.y, radius - 0.4f * (float)ring);
    map_stroke(list, slates, colour_fade(palette->ink, 0.45f), 0.025f);
    map_stroke(list, eaves, palette->ink, 0.08f);
    draw_circle(list, centre.x, centre.y, 0.13f, palette->ink);
}

static void draw_roofs(const map_scene *scene, const draw_path *roofs) {
    if (!roofs->points.count)
        return;
    draw_fill(scene->list, roofs, map_texture_paint(scene, TEXTURE_ROOF));
    draw_save(scene->list);
    draw_clip(scene->list, roofs);
    VEC_EACH (const rect, roof, scene->plan->roofs)
        if (scene->fine && rect_overlaps(*roof, scene->near))
            draw_hips(scene, map_cells_box(*roof));
    draw_restore(scene->list);
    map_stroke(scene->list, roofs, scene->palette->ink, 0.08f);
    VEC_EACH (const outline_circle, tower, scene->plan->cones)
        draw_cone(scene, tower->centre, tower->radius + MASONRY_DEPTH + 0.08f);
}

void map_draw_masonry(const map_scene *scene) {
    const map_palette *palette = scene->palette;
    draw_list *list = scene->list;
    draw_surroundings(scene);
    draw_path *voids =
        map_path_rings(scene, draw_shape(list), map_cover_rings(scene, TERRAIN_VOID, false, 0));
    draw_path *mass = map_path_rings(scene, draw_shape(list), scene->shape.rings);
    path_append(mass, voids, DRAW_IDENTITY);
    draw_mass(scene, mass,
              scene->plan->level->storey > 0 ? draw_shape(list) : buttresses_of(scene));
    draw_fill(
        list,
        map_path_rings(scene, draw_shape(list), map_cover_rings(scene, COVER_SOLID, false, 0)),
        draw_solid(palette->masonry));
    draw_path *merlons = merlons_of(scene);
    draw_fill(list, merlons, draw_solid(palette->merlon));
    if (map_is_painted(palette) || palette->style == MAP_PRINT)
        map_stroke(list, merlons, palette->ink, 0.035f);
    draw_path *roofs =
        map_path_rings(scene, draw_shape(list), map_cover_rings(scene, TERRAIN_ROOF, false, 0));
    if (!voids->points.count && !roofs->points.count)
        return;
    draw_voids(scene, voids);
    draw_roofs(scene, roofs);
    // Those have covered the outer walls beside them, where lighter ones now stand.
    float width = 2 * HEAVY_WALL - 0.16f;
    map_stroke_lines(scene, scene->shape.rings, palette->ink, width);
    map_stroke_lines(scene, scene->shape.rings, palette->masonry, width - 2 * outline_width);
}
