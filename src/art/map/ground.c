// The floor itself: its grounds, the litter on them, the walls' shadows and the grid.
#include "art/map/scene.h"

static int ground_of(const map_scene *scene, int area) {
    return (int)lair_area_by_id(scene->plan->lair, area)->ground;
}

static contour_vec rings_where(const map_scene *scene, bool (*holds)(const lair_area *, int),
                               int what) {
    const ucr_lair *lair = scene->plan->lair;
    contour_vec sides = {0};
    VEC_EACH (const outline_piece, piece, scene->shape.pieces) {
        bool right = holds(lair_area_by_id(lair, piece->right), what);
        if (right != (piece->left && holds(lair_area_by_id(lair, piece->left), what)))
            VEC_PUSH(scene->scratch, sides,
                     outline_piece_side(scene->scratch, piece, right ? piece->right : piece->left));
    }
    return contour_join(scene->scratch, sides.items, sides.count, JOIN_ONWARD);
}

static bool has_ground(const lair_area *area, int ground) {
    return (int)area->ground == ground;
}

static bool has_ceiling(const lair_area *area, int feet) {
    return area->ceiling == feet;
}

static void fill_grounds(const map_scene *scene) {
    int lengths[GROUND_COBBLES + 1] = {0}, commonest = 0;
    VEC_EACH (const outline_piece, piece, scene->shape.pieces) {
        lengths[ground_of(scene, piece->right)] += piece->line.count;
        if (piece->left)
            lengths[ground_of(scene, piece->left)]++;
    }
    for (int ground = 0; ground <= GROUND_COBBLES; ground++)
        commonest = lengths[ground] > lengths[commonest] ? ground : commonest;
    draw_list *list = scene->list;
    draw_fill(list, map_path_rings(scene, draw_shape(list), scene->shape.rings),
              map_texture_paint(scene, commonest));
    for (int ground = 0; ground <= GROUND_COBBLES && !map_is_plain(scene->palette); ground++)
        if (lengths[ground] && ground != commonest && scene->fine)
            draw_fill(
                list,
                map_path_rings(scene, draw_shape(list), rings_where(scene, has_ground, ground)),
                map_texture_paint(scene, ground));
}

/// Broad washes of damp and of ochre, which hide the repeat of the ground's tile.
static void draw_stains(const map_scene *scene) {
    static const struct {
        draw_colour colour;
        float threshold;
        uint32_t salt;
    } stains[] = {{0x3c4a3c2a, 0.12f, 33}, {0x34443828, 0.42f, 33}, {0xe8b8702c, 0.25f, 34}};
    rect window = scene->window;
    for (int i = 0; i < COUNT_OF(stains); i++) {
        uint16_t *masks = ARENA_NEW(scene->scratch, uint16_t, window.w * window.h);
        RECT_EACH_CELL (cell, window) {
            rect round = rect_grow(rect_of_cell(cell), 1);
            bool earth = false;
            RECT_EACH_CELL (near, round) {
                const lair_area *area = earth ? NULL : map_area_at(scene->plan, near);
                earth |= area && area->ground == GROUND_EARTH;
            }
            for (int part = 0; earth && part < 4; part++) {
                spot at = {(float)cell.x + (part & 1 ? 0.5f : 0),
                           (float)cell.y + (part & 2 ? 0.5f : 0)};
                float level =
                    0.75f * contour_noise((spot){at.x * 0.19f, at.y * 0.19f}, stains[i].salt) +
                    0.3f * contour_noise((spot){at.x * 0.9f, at.y * 0.9f}, 35);
                if (level > stains[i].threshold)
                    masks[(cell.y - window.y) * window.w + cell.x - window.x] |=
                        (uint16_t)(0x33u << ((part & 1) * 2 + (part & 2) * 4));
            }
        }
        contour_vec rings = map_blob(scene, masks, (map_softness){.ease = 0.1f, .drift = 0.25f});
        draw_fill(scene->list, map_path_rings(scene, draw_shape(scene->list), rings),
                  draw_solid(stains[i].colour));
    }
}

static bool is_by_wall(const map_scene *scene, point cell) {
    for (direction side = NORTH; side <= WEST; side++)
        if (!outline_owner(&scene->plan->floor, point_step(cell, side)))
            return true;
    return false;
}

static void add_crack(const map_scene *scene, draw_path *path, rng *dice, spot at) {
    float heading = map_roll(dice, 0, DRAW_TAU);
    for (int joint = rng_range(dice, 3, 5); joint > 0; joint--) {
        spot way = map_bearing(heading + map_roll(dice, -0.9f, 0.9f));
        spot next = spot_toward(at, way, map_roll(dice, 0.1f, 0.22f));
        if (!map_is_floor(scene, next))
            return;
        map_path_segment(path, at, next);
        if (rng_percent(dice, 35))
            map_path_segment(path, at,
                             spot_toward(at, spot_right(way), map_roll(dice, -0.15f, 0.15f)));
        at = next;
    }
}

typedef struct litter {
    draw_path *stones, *grit, *cracks;
} litter;

static void litter_cell(const map_scene *scene, const lair_area *area, point cell, litter *out) {
    rng dice = map_dice(cell, 31);
    bool earth = area->ground == GROUND_EARTH, by_wall = is_by_wall(scene, cell);
    float drifts = contour_noise((spot){(float)cell.x * 0.4f, (float)cell.y * 0.4f}, 32);
    float amount = (earth ? 1 : 0.22f) * (by_wall ? 1.5f + 1.6f * drifts : 0.15f + 0.7f * drifts);
    for (int i = (int)(amount + rng_unit(&dice)); i > 0; i--) {
        spot at = map_roll_spot(&dice, cell, 0.08f);
        float size = rng_unit(&dice);
        if (map_is_floor(scene, at))
            map_path_stone(out->stones, &dice, at, 0.04f + 0.085f * size * size);
    }
    for (int i = (int)(2.5f * amount + (earth ? 1.2f : 0.3f) * rng_unit(&dice)); i > 0; i--) {
        spot at = map_roll_spot(&dice, cell, 0);
        if (map_is_floor(scene, at))
            map_path_segment(out->grit, at, (spot){at.x + 0.03f, at.y + 0.012f});
    }
    if (rng_percent(&dice, by_wall ? 7 : 3))
        add_crack(scene, out->cracks, &dice, map_roll_spot(&dice, cell, 0.3f));
}

static void litter_block(const map_scene *scene, rect block, const void *context) {
    (void)context;
    draw_list *list = scene->list;
    litter out = {0};
    RECT_EACH_CELL (cell, block) {
        const lair_area *area = map_area_at(scene->plan, cell);
        if (!area || area->shape == SHAPE_CRAWLWAY || area->ground > GROUND_EARTH)
            continue;
        if (!out.stones)
            out = (litter){draw_shape(list), draw_shape(list), draw_shape(list)};
        litter_cell(scene, area, cell, &out);
    }
    if (!out.stones)
        return;
    draw_colour ink = scene->palette->ink;
    if (map_is_painted(scene->palette)) {
        draw_matrix cast = {1, 0, 0, 1, 0.02f, 0.028f};
        draw_fill(list, path_append(draw_shape(list), out.stones, cast), draw_solid(0x1a120c80));
        draw_fill(list, out.stones, draw_solid(RGB(0xa39a8b)));
        map_stroke(list, out.cracks, colour_fade(ink, 0.5f), 0.025f);
        return;
    }
    map_stroke(list, out.stones, colour_fade(ink, 0.8f), 0.022f);
    map_stroke(list, out.grit, colour_fade(ink, 0.7f), 0.028f);
    map_stroke(list, out.cracks, colour_fade(ink, 0.65f), 0.018f);
}

void map_path_crawl_dashes(draw_path *path, spot from, spot to) {
    map_path_segment(path, spot_between(from, to, 0.12f), spot_between(from, to, 0.38f));
    map_path_segment(path, spot_between(from, to, 0.62f), spot_between(from, to, 0.88f));
}

static void crawlway_block(const map_scene *scene, rect block, const void *context) {
    (void)context;
    draw_path *dashes = NULL;
    RECT_EACH_CELL (cell, block) {
        const lair_area *area = map_area_at(scene->plan, cell);
        for (direction side = NORTH; area && area->shape == SHAPE_CRAWLWAY && side <= WEST;
             side++) {
            const lair_area *next = map_area_at(scene->plan, point_step(cell, side));
            const lair_link *link = outline_link(&scene->plan->floor, cell, side);
            bool on = next == area || (next && link && link->type <= LINK_CRAWL);
            if (!on || (next->shape == SHAPE_CRAWLWAY && (side == NORTH || side == WEST)))
                continue;
            dashes = dashes ? dashes : draw_shape(scene->list);
            map_path_crawl_dashes(dashes, spot_of_cell(cell), spot_of_cell(point_step(cell, side)));
        }
    }
    if (dashes)
        map_stroke(scene->list, dashes, scene->palette->ink, scene->palette->line);
}

void map_draw_ground(const map_scene *scene) {
    fill_grounds(scene);
    if (scene->fine && map_is_painted(scene->palette) && !scene->plan->level->building)
        draw_stains(scene);
    if (scene->plan->level->building && !map_is_plain(scene->palette))
        draw_fill(
            scene->list,
            map_path_rings(scene, draw_shape(scene->list), rings_where(scene, has_ceiling, 0)),
            draw_solid(map_is_painted(scene->palette) ? 0x2c402830 : 0xb8a06c38));
    if (scene->pixels >= 16 && !map_is_plain(scene->palette))
        map_each_block(scene, litter_block, NULL);
    if (scene->fine && !map_is_painted(scene->palette))
        map_each_block(scene, crawlway_block, NULL);
}

/// Keeps one point of a rough wall for each square of a lattice that it enters.
static contour_vec coarsened(const map_scene *scene, contour_vec lines, float pitch) {
    contour_vec coarse = {0};
    VEC_EACH (const contour, line, lines) {
        const spot *points = line->points;
        contour kept = {ARENA_RAW(scene->scratch, spot, line->count), 0, 0};
        for (int i = 0; i < line->count; i++)
            if (!i || i == line->count - 1 || spot_distance(points[i], points[i + 1]) >= 0.49f ||
                !point_equal(spot_cell((spot){points[i].x / pitch, points[i].y / pitch}),
                             spot_cell((spot){points[i - 1].x / pitch, points[i - 1].y / pitch})))
                kept.points[kept.count++] = points[i];
        VEC_PUSH(scene->scratch, coarse, kept);
    }
    return coarse;
}

static void cast_shadow(const map_scene *scene, float shift, float width) {
    const map_palette *palette = scene->palette;
    draw_save(scene->list);
    draw_translate(scene->list, shift * 0.75f, shift);
    map_stroke_lines(scene, coarsened(scene, scene->barriers, 0.45f + width / 2), palette->shadow,
                     width + palette->wall);
    draw_restore(scene->list);
}

void map_draw_shadows(const map_scene *scene) {
    if (!map_is_painted(scene->palette)) {
        cast_shadow(scene, 0.11f, 0.16f);
        return;
    }
    cast_shadow(scene, 0.15f, 0.85f);
    cast_shadow(scene, 0.13f, 0.56f);
    cast_shadow(scene, 0.1f, 0.33f);
    cast_shadow(scene, 0.06f, 0.15f);
}

/// A thin upright rectangle, which paints faster than a stroke.
static void add_rule(draw_path *path, spot from, spot way, float start, float end, float width) {
    spot a = spot_toward(from, way, start);
    if (way.x > 0)
        path_rect(path, a.x, a.y - width / 2, end - start, width);
    else
        path_rect(path, a.x - width / 2, a.y, width, end - start);
}

/// The grid's line on the north or the west edge of a cell, as far as it lies on the floor.
static void add_grid_edge(const map_scene *scene, draw_path *path, point cell, bool level) {
    const outline_floor *floor = &scene->plan->floor;
    const lair_area *here = map_area_at(scene->plan, cell);
    bool there = outline_owner(floor, point_step(cell, level ? NORTH : WEST));
    spot way = {level, !level},
         middle = spot_toward((spot){(float)cell.x, (float)cell.y}, way, 0.5f);
    if (!here || !there || here->shape == SHAPE_CRAWLWAY || !map_is_floor(scene, middle))
        return;
    float ends[2];
    for (int i = 0; i < 2; i++) {
        point next = point_step(cell, level ? (i ? EAST : WEST) : (i ? SOUTH : NORTH));
        bool goes_on = outline_owner(floor, next) &&
                       outline_owner(floor, point_step(next, level ? NORTH : WEST));
        spot toward = {i ? way.x : -way.x, i ? way.y : -way.y};
        ends[i] = map_reach(scene, middle, toward, goes_on ? 0.5f : 1.2f);
    }
    float width = float_max(0.02f, 0.8f / scene->pixels);
    if (scene->palette->style != MAP_INK) {
        add_rule(path, middle, way, -ends[0], ends[1], width);
        return;
    }
    for (int dash = -3; dash < 3; dash++) {
        float at = ((float)dash + 0.5f) / 4;
        if (at > -ends[0] && at < ends[1])
            add_rule(path, middle, way, at - 0.06f, at + 0.06f, width);
    }
}

static void grid_block(const map_scene *scene, rect block, const void *context) {
    (void)context;
    draw_path *path = NULL;
    RECT_EACH_CELL (cell, block) {
        if (!outline_owner(&scene->plan->floor, cell))
            continue;
        path = path ? path : draw_shape(scene->list);
        add_grid_edge(scene, path, cell, true);
        add_grid_edge(scene, path, cell, false);
    }
    if (path)
        draw_fill(scene->list, path, draw_solid(scene->palette->grid));
}

void map_draw_grid(const map_scene *scene) {
    map_each_block(scene, grid_block, NULL);
}
