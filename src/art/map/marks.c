// What stands on the floor, the light that it gives, and the lettering.
#include "art/map/scene.h"

#include "base/text.h"

typedef struct sprite_order {
    const sprite_set *set;
    const sprite *which;
    sprite_pose pose;
} sprite_order;

static void build_sprite(draw_list *list, const void *context) {
    const sprite_order *order = context;
    sprite_draw(order->set, order->which, &order->pose, list);
}

// Tokens and lights come in numbers and alike, so they are pictures, which are rasterised once.
void map_draw_thing(const map_scene *scene, const lair_thing *thing, draw_box box, float cell) {
    bool token = thing->type == THING_MONSTER;
    sprite_order order = {scene->plan->sprites,
                          map_sprite_of(scene->plan, thing),
                          {.w = box.w,
                           .h = box.h,
                           .cell = cell,
                           .facing = token ? SOUTH : thing->facing,
                           .look = map_sprite_look(&scene->plan->look),
                           .rim = thing->boss       ? SPRITE_RIM_BOSS
                                  : thing->peaceful ? SPRITE_RIM_PEACEFUL
                                                    : SPRITE_RIM_FOE}};
    sprite_pose *pose = &order.pose;
    if (!token && thing->type != THING_LIGHT) {
        pose->x = box.x;
        pose->y = box.y;
        pose->seed = contour_hash(thing->box.x, thing->box.y, 61);
        build_sprite(scene->list, &order);
        return;
    }
    uint64_t manner = pose->look << 4 | pose->rim << 2 | pose->facing;
    uint64_t size = draw_key("size", (uint64_t)(box.w * 1024) << 32 | (uint64_t)(box.h * 1024),
                             (uint64_t)(cell * 1024));
    draw_picture picture = {.key = draw_key(order.which->id, manner << 1 | token, size),
                            .box = {0, 0, box.w, box.h},
                            .build = build_sprite,
                            .context = &order,
                            .context_size = sizeof order};
    draw_place(scene->list, &picture, box.x, box.y);
}

void map_draw_hidden_sign(const map_scene *scene, draw_box box) {
    draw_stroke(scene->list, path_box(draw_shape(scene->list), box_grow(box, -0.03f), 0.1f),
                draw_solid(scene->palette->secret),
                (draw_pen){.width = 0.04f, .cap = DRAW_CAP_BUTT, .dash = 0.13f, .gap = 0.09f});
}

/// How far a thing must move to clear the tower walls that cut through its cell.
static spot off_towers(const map_scene *scene, point cell, spot at) {
    const outline_floor *floor = &scene->plan->floor;
    int own = outline_owner(floor, cell);
    for (int i = 0; floor->circles && i < 9; i++) {
        int area = outline_owner(floor, (point){cell.x + i % 3 - 1, cell.y + i / 3 - 1});
        const outline_circle *circle =
            area ? &floor->circles[index_slot(floor->index, area)] : NULL;
        if (!circle || circle->radius == 0)
            continue;
        float side = area == own ? -1 : 1;
        float room = side * (spot_distance(circle->centre, at) - circle->radius);
        if (room > 0 && room < 0.45f)
            return spot_toward((spot){0, 0}, spot_heading(circle->centre, at),
                               side * (0.55f - room));
    }
    return (spot){0, 0};
}

/// Shifts and shrinks a prop of one cell where a curved wall takes part of that cell.
static draw_box fitted_box(const map_scene *scene, const lair_thing *thing) {
    draw_box box = map_cells_box(thing->box);
    if (thing->box.w * thing->box.h > 1 || thing->type == THING_MONSTER ||
        thing->type == THING_TRAP)
        return box;
    point cell = {thing->box.x, thing->box.y};
    spot centre = spot_of_cell(cell), push = off_towers(scene, cell, centre);
    if (lair_area_by_id(scene->plan->lair, thing->area)->shape == SHAPE_CAVE)
        for (int i = 0; i < 8; i++) {
            spot way = map_bearing((float)i * DRAW_TAU / 8);
            push = spot_toward(push, way, 0.6f * (map_reach(scene, centre, way, 0.5f) - 0.5f));
        }
    float far = spot_distance(push, (spot){0, 0}), share = far > 0.24f ? 0.24f / far : 1;
    box = box_grow(box, far > 0.2f ? -0.12f : 0);
    return (draw_box){box.x + push.x * share, box.y + push.y * share, box.w, box.h};
}

static void draw_placed_thing(const map_scene *scene, const map_mark *mark) {
    const lair_thing *thing = mark->thing;
    draw_box box = map_cells_box(thing->box);
    if (!draw_visible(scene->list, box_grow(box, 0.3f)))
        return;
    if (scene->fine) {
        map_draw_thing(scene, thing, fitted_box(scene, thing), 1);
        if (mark->kind == MARK_TRAP || (thing->hidden && mark->kind != MARK_TOKEN))
            map_draw_hidden_sign(scene, box);
    } else if (scene->pixels >= 3 && !thing->flat) {
        box = box_grow(box, -0.2f);
        if (mark->kind == MARK_TOKEN)
            draw_circle(scene->list, box_centre(box).x, box_centre(box).y, box.w / 2 + 0.1f,
                        scene->palette->secret);
        else
            draw_rect(scene->list, box.x, box.y, box.w, box.h,
                      colour_fade(scene->palette->ink, 0.3f));
    }
}

void map_draw_secret_sign(const map_scene *scene, spot at) {
    const map_palette *palette = scene->palette;
    draw_path *disc = path_circle(draw_shape(scene->list), at.x, at.y, 0.3f);
    draw_fill(scene->list, disc, draw_solid(RGB(0xffffff)));
    map_stroke(scene->list, disc, palette->secret, 0.055f);
    draw_text(scene->list, "S", at.x, at.y,
              (draw_text_style){
                  .font = {palette->face, palette->face == FONT_SANS ? 0.46f : 0.56f, .bold = true},
                  .colour = palette->secret,
                  .align = DRAW_CENTRE,
                  .anchor = DRAW_MIDDLE});
}

static bool leads_on(const outline_floor *floor, point cell, direction side) {
    const lair_link *link = outline_link(floor, cell, side);
    return link ? link_is_way(link) && !link_is_secret(link)
                : outline_owner(floor, cell) == outline_owner(floor, point_step(cell, side));
}

/// Stairs are entered from the open floor, and lead toward a wall if there is one.
static spot way_of_stairs(const map_scene *scene, point cell) {
    const outline_floor *floor = &scene->plan->floor;
    int best = -1;
    point step = {0, -1};
    for (direction way = NORTH; way <= WEST; way++) {
        int score = 2 * leads_on(floor, cell, direction_turn(way, 2)) + !leads_on(floor, cell, way);
        if (score > best) {
            best = score;
            step = point_step((point){0, 0}, way);
        }
    }
    return (spot){(float)step.x, (float)step.y};
}

static void draw_kerb(const map_scene *scene, draw_box basin) {
    const map_palette *palette = scene->palette;
    draw_path *kerb = path_box(draw_shape(scene->list), box_grow(basin, -0.06f), 0);
    map_stroke(scene->list, kerb, palette->ink, 0.26f);
    map_stroke(scene->list, kerb, map_is_painted(palette) ? RGB(0xaaa7a6) : palette->floor, 0.18f);
    draw_stroke(scene->list, kerb, draw_solid(palette->ink),
                (draw_pen){.width = 0.2f,
                           .cap = DRAW_CAP_BUTT,
                           .dash = 0.025f,
                           .gap = 0.47f,
                           .dash_offset = 0.2f});
}

static void draw_words(const map_scene *scene, const map_mark *mark) {
    const map_palette *palette = scene->palette;
    bool number = mark->kind == MARK_NUMBER, painted = map_is_painted(palette);
    // The serif's arrows are hairlines.
    font_face face = mark->kind == MARK_DESTINATION ? FONT_SANS : palette->face;
    float size = number ? mark->size * (face == FONT_SANS ? 0.8f : 1) : 0.72f;
    draw_text_style style = {.font = {face, size, .bold = true, .italic = !number},
                             .colour = painted ? RGB(0xfff6dc) : palette->ink,
                             .align = DRAW_CENTRE,
                             .anchor = DRAW_MIDDLE,
                             .halo = painted ? palette->ink : palette->floor,
                             .halo_width = size * (painted ? 0.075f : 0.13f),
                             .max_width = number ? 0 : mark->size - 0.12f};
    draw_text(scene->list, mark->words, mark->at.x, mark->at.y, style);
}

void map_draw_marks(const map_scene *scene, mark_kind first, mark_kind last) {
    VEC_EACH (const int, place, scene->marks) {
        const map_mark *mark = &scene->plan->marks.items[*place];
        if (mark->kind < first || mark->kind > last)
            continue;
        if (mark->thing) {
            draw_placed_thing(scene, mark);
        } else if (mark->kind == MARK_KERB) {
            draw_kerb(scene, map_cells_box(runs_bounds(&mark->terrain->cells)));
        } else if (mark->kind == MARK_STEPS) {
            map_draw_steps(scene, mark->at, mark->link->edges.items[0].south);
        } else if (mark->kind == MARK_STAIRS) {
            point cell = mark->link->at;
            map_draw_stairs(scene, mark->link, spot_of_cell(cell), way_of_stairs(scene, cell),
                            mark->size);
        } else if (mark->kind == MARK_SECRET_DOOR) {
            if (scene->pixels >= MAP_SKETCH_PIXELS)
                map_draw_secret_sign(scene, mark->at);
        } else if ((scene->fine || mark->kind == MARK_NUMBER) &&
                   draw_visible(scene->list, (draw_box){mark->at.x - 2, mark->at.y - 1, 4, 2})) {
            draw_words(scene, mark);
        }
    }
}

static void build_glow(draw_list *list, const void *context) {
    float radius = *(const float *)context;
    draw_stop stops[] = {{0, 0xffc87890}, {0.25f, 0xffb06054}, {0.6f, 0xff98481c}, {1, 0xff904000}};
    draw_fill(list, path_rect(draw_shape(list), -radius, -radius, 2 * radius, 2 * radius),
              draw_shaded(list, (draw_gradient){.radial = true,
                                                .outer = radius,
                                                .stops = stops,
                                                .count = COUNT_OF(stops)}));
}

/// The light's own area and those open to it, within its reach.
static draw_path *lit_floor(const map_scene *scene, const lair_thing *light, draw_box reach) {
    const area_facts *facts = index_facts(scene->plan->floor.index, light->area);
    int_vec lit = {0};
    VEC_PUSH(scene->scratch, lit, light->area);
    VEC_EACH (lair_link *, link, facts->links) {
        int beyond = link_other_end(*link, light->area);
        bool near = false;
        VEC_EACH (const cell_edge, edge, (*link)->edges)
            near |= box_contains(box_grow(reach, 1), (float)edge->x, (float)edge->y);
        if (near && beyond && (*link)->type <= LINK_CRAWL && !link_is_secret(*link))
            VEC_PUSH(scene->scratch, lit, beyond);
    }
    rect cells = rect_grow(light->box, (int)reach.w / 2 + OUTLINE_REACH);
    outline shape = outline_build(scene->scratch, &scene->plan->floor, cells, false);
    draw_path *path = draw_shape(scene->list);
    VEC_EACH (const int, area, lit)
        map_path_rings(scene, path, outline_area_rings(scene->scratch, &shape, *area));
    return path;
}

// The glow is one picture, which is copied: painting a radial gradient for each flame is slow.
void map_draw_firelight(const map_scene *scene) {
    draw_list *list = scene->list;
    VEC_EACH (const int, place, scene->marks) {
        const lair_thing *light = scene->plan->marks.items[*place].thing;
        float radius = light ? map_glow_radius(scene->plan, light) : 0;
        if (!light || radius == 0)
            continue;
        draw_point at = box_centre(map_cells_box(light->box));
        draw_box own = {-radius, -radius, 2 * radius, 2 * radius};
        draw_box reach = {at.x - radius, at.y - radius, own.w, own.h};
        if (!draw_visible(list, reach))
            continue;
        draw_picture glow = {.key = draw_key("map glow", (uint64_t)radius, 0),
                             .box = own,
                             .build = build_glow,
                             .context = &radius,
                             .context_size = sizeof radius};
        arena_mark mark = arena_save(scene->scratch);
        draw_path *lit = path_append(draw_shape(list), lit_floor(scene, light, reach),
                                     (draw_matrix){1, 0, 0, 1, -at.x, -at.y});
        arena_release(scene->scratch, mark);
        draw_save(list);
        draw_translate(list, at.x, at.y);
        draw_clip_box(list, own);
        draw_fill(list, lit, draw_tiled(list, &glow));
        draw_restore(list);
    }
}
