// What is drawn over the map: routes, danger, locks, the selection and the tool in use.
#include "apps/editor/parts.h"

#define BLUE RGB(0x1c84f0)
#define RED RGB(0xe0301e)
#define GREEN RGB(0x17a34a)
#define WHITE RGB(0xffffff)
enum { LEAST_ZOOM_FOR_DETAIL = 7 };

typedef struct overlay {
    editor *self;
    draw_list *list; ///< In cells.
    float pixel;     ///< In cells.
    bool detailed;
} overlay;

// On a pale edge, so that it shows on any style of map.
static void stroke(const overlay *pen, const draw_path *path, draw_colour colour, float pixels) {
    draw_stroke(pen->list, path, draw_solid(colour_fade(WHITE, 0.85f)),
                (draw_pen){.width = (pixels + 2) * pen->pixel});
    draw_stroke(pen->list, path, draw_solid(colour), (draw_pen){.width = pixels * pen->pixel});
}

static void label(const overlay *pen, const char *words, draw_point at, draw_colour face) {
    draw_list *list = pen->list;
    draw_text_style style = {.font = {FONT_SANS, 11, true, false},
                             .colour = WHITE,
                             .align = DRAW_CENTRE,
                             .anchor = DRAW_MIDDLE};
    float width = draw_text_width(list, words, style.font) + 10;
    draw_save(list);
    draw_translate(list, at.x, at.y);
    draw_scale(list, pen->pixel, pen->pixel);
    draw_round_box(list, (draw_box){-width / 2, -9, width, 18}, 5, face);
    draw_text(list, words, 0, 0, style);
    draw_restore(list);
}

static void tint(const overlay *pen, const lair_area *area, draw_colour colour) {
    const draw_path *shape = pen->detailed ? scene_shape(pen->self, area)
                                           : path_box(draw_shape(pen->list),
                                                      map_cells_box(runs_bounds(&area->cells)), 0);
    draw_fill(pen->list, shape, draw_solid(colour));
}

static void draw_padlock(const overlay *pen, float x, float y) {
    draw_list *list = pen->list;
    draw_save(list);
    draw_translate(list, x, y);
    draw_scale(list, pen->pixel, pen->pixel);
    draw_circle(list, 0, 0, 6.5f, RGB(0x8a5a00));
    draw_rect(list, -3, -1, 6, 4.5f, WHITE);
    draw_stroke(list, path_data(draw_shape(list), "M-1.8-1v-1a1.8 1.8 0 0 1 3.6 0v1"),
                draw_solid(WHITE), (draw_pen){.width = 1.1f});
    draw_restore(list);
}

// Its tint, or later and on top of the routes, its label.
static void draw_danger(const overlay *pen, const lair_area *area, const area_facts *facts,
                        bool labels) {
    static const draw_colour heat[] = {[GRADE_SKIRMISH] = RGB(0x5b8c1a),
                                       [GRADE_LOW] = RGB(0xb08800),
                                       [GRADE_MODERATE] = RGB(0xd96200),
                                       [GRADE_HIGH] = RGB(0xd0241a),
                                       [GRADE_OVER] = RGB(0x8b1a9b)};
    const bestiary *monsters = pen->self->recipe.theme->bestiary;
    fight_grade grade = bestiary_area_rating(monsters, pen->self->scene.index, area->id);
    int traps = 0;
    VEC_EACH (lair_thing *, thing, facts->things)
        traps += (*thing)->type == THING_TRAP;
    if (!grade && !traps)
        return;
    draw_colour colour = grade ? heat[grade] : RGB(0x56708c);
    text words = {.memory = draw_memory(pen->list)};
    if (grade) {
        text_printf(&words, "%s ", scene_words(words.memory, fight_grade_names[grade]));
        text_add_thousands(&words, bestiary_area_xp(monsters, facts));
    }
    text_add(&words, !traps ? "" : grade ? " + trap" : "Trap");
    if (!labels)
        tint(pen, area, colour_fade(colour, 0.4f));
    else if (pen->detailed)
        label(pen, words.bytes,
              (draw_point){box_centre(map_cells_box(facts->bounds)).x, (float)facts->bounds.y},
              colour);
}

static void draw_area_marks(const overlay *pen, bool labels) {
    editor *self = pen->self;
    const ucr_lair *lair = self->doc.lair;
    for (int i = 0; i < lair->areas.count; i++) {
        const lair_area *area = &lair->areas.items[i];
        const area_facts *facts = &self->scene.index->areas[i];
        if (area->floor != self->floor ||
            !draw_visible(pen->list, box_grow(map_cells_box(facts->bounds), 2)))
            continue;
        if (!labels && self->table && !table_is_revealed(self, area->id))
            tint(pen, area, 0x10142880);
        if (!labels && !self->scene.reached[i])
            tint(pen, area, colour_fade(RED, 0.3f));
        if (self->show_danger)
            draw_danger(pen, area, facts, labels);
        if (!pen->detailed || !labels)
            continue;
        const cell_run *first = &area->cells.items[0];
        if (area->locked && area->kind == AREA_ROOM)
            draw_padlock(pen, (float)first->x + (float)first->length / 2, (float)first->y);
        VEC_EACH (lair_thing *, thing, facts->things)
            if ((*thing)->locked && pen->pixel < 1.f / 22)
                draw_padlock(pen, (float)((*thing)->box.x + (*thing)->box.w),
                             (float)(*thing)->box.y);
    }
}

static void draw_routes(const overlay *pen, draw_point corner) {
    for (int safe = 0; safe < 2; safe++) {
        const draw_path *line = routes_line(pen->self, safe);
        draw_save(pen->list);
        draw_translate(pen->list, (safe ? 2 : -2) * pen->pixel, (safe ? 2 : -2) * pen->pixel);
        stroke(pen, line, safe ? GREEN : RED, 3.5f);
        draw_restore(pen->list);
        if (line->points.count)
            label(pen, safe ? "Safe route" : "Dangerous route",
                  (draw_point){corner.x + (safe ? 48 : 68) * pen->pixel,
                               corner.y - (safe ? 18 : 40) * pen->pixel},
                  colour_shade(safe ? GREEN : RED, -0.15f));
    }
}

static void add_edge(draw_path *path, cell_edge edge) {
    draw_box slab = edge.south ? (draw_box){(float)edge.x, (float)edge.y + 0.75f, 1, 0.5f}
                               : (draw_box){(float)edge.x + 0.75f, (float)edge.y, 0.5f, 1};
    path_box(path, slab, 0.1f);
}

static void outline_pick(const overlay *pen, editor_pick pick, float pixels) {
    const ucr_lair *lair = pen->self->doc.lair;
    int floor;
    rect cells = selection_bounds(pen->self, pick, &floor);
    if (!cells.w || floor != pen->self->floor)
        return;
    const lair_link *link = pick.kind == PICK_LINK ? lair_link_by_id(lair, pick.id) : NULL;
    draw_path *path = draw_shape(pen->list);
    for (int i = 0; link && i < link->edges.count; i++)
        add_edge(path, link->edges.items[i]);
    if (!path->points.count)
        path_box(path, box_grow(map_cells_box(cells), 0.06f), 0.15f);
    stroke(pen,
           pick.kind == PICK_AREA ? scene_shape(pen->self, lair_area_by_id(lair, pick.id)) : path,
           BLUE, pixels);
}

static void draw_ghost(const overlay *pen, lair_thing ghost) {
    const editor *self = pen->self;
    bool fits = ghost.area && edit_find_spot(self->scene.index, ghost.area, 3, &ghost);
    draw_save(pen->list);
    draw_fade(pen->list, 0.75f);
    palette_draw_thing(self, pen->list, &ghost);
    draw_restore(pen->list);
    stroke(pen, path_box(draw_shape(pen->list), map_cells_box(ghost.box), 0.15f),
           fits ? GREEN : RED, 2);
}

static void draw_tool(const overlay *pen) {
    const editor *self = pen->self;
    const editor_gesture *drag = &self->gesture;
    bool dragging = drag->active && !drag->panning;
    draw_path *path = draw_shape(pen->list);
    point cell = gestures_cell(self->pointer);
    direction side = NORTH;
    lair_thing ghost;
    if (gestures_ghost(self, &ghost)) {
        draw_ghost(pen, ghost);
    } else if (dragging && self->tool == TOOL_ROOM) {
        draw_box box = map_cells_box(gestures_box(self));
        draw_fill(pen->list, path_box(path, box, 0), draw_solid(colour_fade(BLUE, 0.25f)));
        stroke(pen, path, BLUE, 2);
        label(pen,
              text_format(draw_memory(pen->list), "%d × %d ft", (int)box.w * FEET_PER_CELL,
                          (int)box.h * FEET_PER_CELL),
              box_centre(box), BLUE);
    } else if (dragging && (self->tool == TOOL_DIG || self->tool == TOOL_FILL)) {
        VEC_EACH (const point, each, drag->stroke)
            path_rect(path, (float)each->x, (float)each->y, 1, 1);
        draw_fill(pen->list, path,
                  draw_solid(colour_fade(self->tool == TOOL_DIG ? BLUE : RED, 0.5f)));
    } else if (!self->pointing || drag->active) {
        return;
    } else if (self->tool == TOOL_DOOR && gestures_find_wall(self, self->pointer, &cell, &side)) {
        add_edge(path, edge_toward(cell, side));
        stroke(pen, path, BLUE, 2);
    } else if (self->tool == TOOL_SELECT || self->tool == TOOL_REVEAL) {
        editor_pick area = {PICK_AREA, index_owner(self->scene.index, self->floor, cell)};
        outline_pick(pen, self->tool == TOOL_SELECT ? selection_at(self, self->pointer) : area,
                     1.2f);
    }
    bool by_cell = self->tool != TOOL_SELECT && self->tool != TOOL_DOOR && self->tool < TOOL_PLACE;
    if (self->pointing && (self->keyboard || by_cell))
        stroke(pen, path_rect(draw_shape(pen->list), (float)cell.x, (float)cell.y, 1, 1), BLUE, 2);
}

// Lines of a kind that the stage has not reached are still spare ones.
static void draw_network(const overlay *pen) {
    static const draw_colour colours[] = {
        [LINE_SPARE] = RGB(0x7d8da3), [LINE_TREE] = BLUE, [LINE_LOOP] = RGB(0xee7700)};
    const editor_replay *replay = &pen->self->replay;
    int shown = replay->frames.items[replay->at].lines;
    draw_path *dots = draw_shape(pen->list);
    for (int kind = LINE_SPARE; kind <= LINE_LOOP; kind++) {
        draw_path *path = draw_shape(pen->list);
        VEC_EACH (const plan_line, line, replay->lines) {
            int seen_as = shown >> line->kind & 1 ? (int)line->kind : LINE_SPARE;
            draw_point a = gestures_middle(line->from);
            draw_point b = gestures_middle(line->to);
            if (line->floor != pen->self->floor || seen_as != kind || !(shown >> kind & 1))
                continue;
            path_segment(path, a.x, a.y, b.x, b.y);
            if (pen->detailed)
                path_circle(path_circle(dots, a.x, a.y, 5 * pen->pixel), b.x, b.y, 5 * pen->pixel);
        }
        stroke(pen, path, colours[kind], kind == LINE_SPARE ? 1.8f : 4);
    }
    draw_fill(pen->list, dots, draw_solid(RGB(0x1b2b40)));
}

void overlays_draw(editor *self, draw_list *list, viewport port) {
    overlay pen = {self, list, 1 / port.zoom, port.zoom >= LEAST_ZOOM_FOR_DETAIL};
    draw_transform(list, viewport_transform(port));
    if (editor_is_replaying(self)) {
        draw_network(&pen);
        return;
    }
    // Nothing is drawn over the players' view that could give a secret away.
    if (self->look.view != MAP_DM && self->tool == TOOL_SELECT)
        return;
    if (self->look.view == MAP_DM) {
        draw_area_marks(&pen, false);
        if (self->show_routes)
            draw_routes(&pen, viewport_cell(port, port.frame.x, port.frame.y + port.frame.h));
        outline_pick(&pen, self->selected, 2.5f);
        draw_area_marks(&pen, true);
    }
    draw_tool(&pen);
}
