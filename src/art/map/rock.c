// The rock round a floor. A ragged rim is stamped along the walls on the grid of grains, and is
// then tinted and hatched, stippled or heaped with stones.
#include "art/map/hatch.h"
#include "art/map/scene.h"

static void stamp(const map_scene *scene, uint16_t *masks, spot at, float radius, bool on) {
    rect window = scene->window;
    float x = at.x * CONTOUR_GRAINS - 0.5f, y = at.y * CONTOUR_GRAINS - 0.5f;
    float reach = radius * CONTOUR_GRAINS;
    for (int row = (int)ceilf(y - reach); (float)row <= y + reach; row++) {
        float half = sqrtf(float_max(0, reach * reach - ((float)row - y) * ((float)row - y)));
        for (int column = (int)ceilf(x - half); (float)column <= x + half; column++) {
            point cell = {column >> 2, row >> 2};
            if (!rect_contains(window, cell))
                continue;
            uint16_t *mask = &masks[(cell.y - window.y) * window.w + cell.x - window.x];
            unsigned bit = 1u << ((row & 3) * 4 + (column & 3));
            *mask = (uint16_t)(on ? *mask | bit : *mask & ~bit);
        }
    }
}

static bool is_way_out(const map_course *course) {
    return course->link && link_is_way(course->link);
}

static bool is_hewn(const map_course *course) {
    return course->area->shape == SHAPE_BUILT || course->area->shape == SHAPE_ROUND;
}

static contour_region rim_of(const map_scene *scene, float depth) {
    rect window = scene->window;
    uint16_t *masks = ARENA_NEW(scene->scratch, uint16_t, window.w * window.h);
    VEC_EACH (const map_course, course, scene->courses) {
        spot at = spot_between(course->a, course->b, 0.5f);
        float swell = contour_noise((spot){at.x * 0.55f, at.y * 0.55f}, 21);
        float radius = depth + 0.2f * swell + 0.1f * contour_noise(at, 22);
        radius *= course->area->shape == SHAPE_CRAWLWAY ? 0.75f : 1;
        stamp(scene, masks, at, radius, true);
    }
    VEC_EACH (const map_course, course, scene->courses) {
        spot in = spot_right(spot_heading(course->a, course->b));
        for (int step = 0; is_way_out(course) && step < 4; step++)
            stamp(scene, masks,
                  spot_toward(spot_between(course->a, course->b, 0.5f), in, -0.3f * (float)step),
                  0.3f + 0.1f * (float)step, false);
    }
    RECT_EACH_CELL (cell, window)
        if (outline_owner(&scene->plan->floor, cell))
            masks[(cell.y - window.y) * window.w + cell.x - window.x] = CONTOUR_FULL;
    return (contour_region){window, masks};
}

static bool rim_holds(const contour_region *rim, spot at) {
    return contour_holds(rim, spot_cell((spot){at.x * CONTOUR_GRAINS, at.y * CONTOUR_GRAINS}));
}

/// The hatching's columns and rows that belong to a block of cells.
static rect sites_of(rect block) {
    point low = {(block.x * 5 + 1) >> 1, (block.y * 5 + 1) >> 1};
    return (rect){low.x, low.y, (((block.x + block.w) * 5 + 1) >> 1) - low.x,
                  (((block.y + block.h) * 5 + 1) >> 1) - low.y};
}

static bool has_rock_of_rim(const map_scene *scene, const contour_region *rim, rect block) {
    rect window = rim->box;
    RECT_EACH_CELL (cell, block) {
        int at = (cell.y - window.y) * window.w + cell.x - window.x;
        if (scene->first_course[at] < scene->first_course[at + 1] ||
            (rim->masks[at] && !outline_owner(&scene->plan->floor, cell)))
            return true;
    }
    return false;
}

/// Adds the part of a stroke that lies on the rock.
static void add_stroke(const map_scene *scene, draw_path *path, spot a, spot b) {
    bool a_off = map_is_floor(scene, a);
    if (a_off && map_is_floor(scene, b))
        return;
    spot from = a_off ? b : a, way = spot_heading(from, a_off ? a : b);
    float length = map_reach(scene, from, way, spot_distance(a, b));
    if (length > 0.1f) {
        spot aside = spot_right(way), to = spot_toward(from, way, length);
        spot corners[] = {spot_toward(from, aside, 0.017f), spot_toward(from, aside, -0.017f),
                          spot_toward(to, aside, -0.014f), spot_toward(to, aside, 0.014f)};
        map_path_polygon(path, corners, 4);
    }
}

static void hatch_block(const map_scene *scene, rect block, const void *rim) {
    if (!has_rock_of_rim(scene, rim, block))
        return;
    draw_path *strokes = draw_shape(scene->list), *pebbles = draw_shape(scene->list);
    rect sites = sites_of(block);
    RECT_EACH_CELL (place, sites) {
        hatch_cluster cluster = map_hatch_cluster(scene->plan->hatch, place);
        if (!rim_holds(rim, cluster.site))
            continue;
        rng dice = map_dice(place, 23);
        bool clear = rng_percent(&dice, 5) && !map_is_floor(scene, cluster.site);
        for (int i = 0; clear && i < 6; i++)
            clear = map_reach(scene, cluster.site, map_bearing((float)i * 1.047f), 0.2f) >= 0.2f;
        if (clear)
            map_path_stone(pebbles, &dice, cluster.site, map_roll(&dice, 0.14f, 0.21f));
        for (int i = 0; !clear && i < HATCH_STROKES; i++) {
            const struct hatch_stroke *stroke = &cluster.strokes[i];
            add_stroke(scene, strokes, spot_toward(stroke->middle, cluster.way, -stroke->back),
                       spot_toward(stroke->middle, cluster.way, stroke->on));
        }
    }
    draw_fill(scene->list, strokes, draw_solid(scene->palette->ink));
    if (pebbles->points.count)
        draw_fill(scene->list, pebbles, draw_solid(scene->palette->rock));
    map_stroke(scene->list, pebbles, scene->palette->ink, 0.04f);
}

static void stipple_block(const map_scene *scene, rect block, const void *rim) {
    if (!has_rock_of_rim(scene, rim, block))
        return;
    draw_path *flecks = draw_shape(scene->list);
    rect sites = sites_of(block);
    RECT_EACH_CELL (place, sites) {
        hatch_cluster cluster = map_hatch_cluster(scene->plan->hatch, place);
        for (int i = 0; i < 2; i++) {
            const struct hatch_stroke *stroke = &cluster.strokes[2 * i];
            spot at = spot_toward(stroke->middle, cluster.way, i ? 0.07f : -0.07f);
            if (rim_holds(rim, at) && !map_is_floor(scene, at))
                map_path_segment(flecks, at, spot_toward(at, cluster.way, 0.075f));
        }
    }
    map_stroke(scene->list, flecks, scene->palette->ink, 0.04f);
}

enum { STONE_SHADES = 4 };

/// A boulder with a lit top, pressed flat where it meets the floor. Nearer ones are paler.
static void add_boulder(const map_scene *scene, point place, spot centre, draw_path **bodies,
                        draw_path **tops) {
    enum { SIDES = 6 };
    rng dice = map_dice(place, 24);
    float radius = map_roll(&dice, 0.2f, 0.36f), turn = map_roll(&dice, 0, DRAW_TAU), nearest = 1;
    spot body[SIDES], top[SIDES];
    for (int i = 0; i < SIDES; i++) {
        spot way = map_bearing(turn + ((float)i + map_roll(&dice, -0.3f, 0.3f)) * DRAW_TAU / SIDES);
        float room = map_reach(scene, centre, way, 0.8f);
        nearest = float_min(nearest, room);
        body[i] = spot_toward(centre, way, float_min(radius * map_roll(&dice, 0.8f, 1), room));
        top[i] = spot_between(body[i], (spot){centre.x - radius / 3, centre.y - radius / 3}, 0.3f);
    }
    int shade =
        int_clamp((int)(nearest * 4.2f + map_roll(&dice, -0.7f, 0.5f)), 0, STONE_SHADES - 1);
    map_path_polygon(bodies[shade], body, SIDES);
    map_path_polygon(tops[shade], top, SIDES);
}

static void heap_block(const map_scene *scene, rect block, const void *rim) {
    static const draw_colour shades[] = {RGB(0x5d544b), RGB(0x4b433d), RGB(0x3a3430),
                                         RGB(0x2d2826)};
    if (!has_rock_of_rim(scene, rim, block))
        return;
    draw_path *bodies[STONE_SHADES], *tops[STONE_SHADES];
    for (int i = 0; i < STONE_SHADES; i++) {
        bodies[i] = draw_shape(scene->list);
        tops[i] = draw_shape(scene->list);
    }
    rect sites = sites_of(block);
    RECT_EACH_CELL (place, sites) {
        spot site = map_hatch_cluster(scene->plan->hatch, place).site;
        if (rim_holds(rim, site) && !map_is_floor(scene, site))
            add_boulder(scene, place, site, bodies, tops);
    }
    for (int i = STONE_SHADES - 1; i >= 0; i--)
        if (bodies[i]->points.count) {
            draw_fill(scene->list, bodies[i], draw_solid(colour_shade(shades[i], -0.36f)));
            draw_fill(scene->list, tops[i], draw_solid(shades[i]));
        }
}

/// A course of dressed blocks behind each built wall.
static void draw_dressed_stone(const map_scene *scene) {
    const float depth = 0.34f;
    VEC_EACH (const map_course, course, scene->courses) {
        if (!is_hewn(course) || course->link)
            continue;
        spot way = spot_heading(course->a, course->b), in = spot_right(way);
        spot middle = spot_between(course->a, course->b, 0.5f);
        rng dice = map_dice(spot_cell((spot){middle.x * 8, middle.y * 8}), 25);
        spot behind = spot_toward(middle, in, -0.02f), out = {-in.x, -in.y};
        float deep = map_reach(scene, behind, out, depth);
        // The last block before an outer corner runs on, to fill it.
        bool corner =
            !map_is_floor(scene, spot_toward(spot_toward(course->b, way, 0.1f), in, 0.1f));
        spot end =
            spot_toward(course->b, way, corner && course->area->shape == SHAPE_BUILT ? depth : 0);
        spot block[] = {course->a, end, spot_toward(end, out, deep),
                        spot_toward(course->a, out, deep)};
        draw_path *path = map_path_polygon(draw_shape(scene->list), block, 4);
        draw_fill(scene->list, path,
                  draw_solid(colour_shade(scene->palette->masonry, map_roll(&dice, -0.1f, 0.16f))));
        map_stroke(scene->list, path, scene->palette->ink, 0.035f);
    }
}

static void fill_round_floor(const map_scene *scene, draw_path *bounds, draw_colour colour) {
    bounds->even_odd = true;
    draw_fill(scene->list, map_path_rings(scene, bounds, scene->shape.rings), draw_solid(colour));
}

/// Stands in for the hatching where cells are too small for it.
void map_draw_plain_rim(const map_scene *scene) {
    draw_fill(scene->list, path_box(draw_shape(scene->list), box_grow(scene->plan->bounds, 4), 0),
              draw_solid(scene->palette->rock));
    map_stroke_lines(scene, scene->shape.rings, RGB(0xb5afa3), 1.3f);
    map_draw_terrain(scene, false);
}

void map_draw_rock(const map_scene *scene) {
    const map_palette *palette = scene->palette;
    draw_path *page = path_box(draw_shape(scene->list), box_grow(scene->plan->bounds, 4), 0);
    bool hatched = palette->style == MAP_INK;
    fill_round_floor(scene, page, hatched && !scene->fine ? MAP_DISTANT_ROCK : palette->rock);
    if (scene->fine && scene->plan->hatch) {
        contour_region rim = rim_of(scene, map_is_painted(palette) ? 0.85f : 0.72f);
        if (hatched)
            fill_round_floor(scene,
                             map_path_rings(scene, draw_shape(scene->list),
                                            map_blob(scene, rim_of(scene, 0.56f).masks,
                                                     (map_softness){.ease = 0.12f})),
                             palette->rim);
        map_each_block(scene,
                       hatched                   ? hatch_block
                       : map_is_painted(palette) ? heap_block
                                                 : stipple_block,
                       &rim);
        if (map_is_painted(palette))
            draw_dressed_stone(scene);
    }
    map_draw_terrain(scene, false);
}
