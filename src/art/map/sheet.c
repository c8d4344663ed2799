// The page round a map: border, title, north arrow and scale. Lengths are in the sheet's unit.
#include "art/map/scene.h"

#include "base/text.h"

static const float margin = 1.9f, head = 5.2f, least_width = 36, column_width = 8.8f;

static rect extent_of(const map_plan *plan) {
    rect extent = {0};
    VEC_EACH (const lair_area, area, plan->lair->areas)
        if (area->floor == plan->floor.floor)
            extent = rect_union(extent, index_facts(plan->floor.index, area->id)->bounds);
    VEC_EACH (const lair_terrain, terrain, plan->lair->terrain)
        if (terrain->floor == plan->floor.floor)
            extent = rect_union(extent, runs_bounds(&terrain->cells));
    return extent.w ? extent : (rect){0, 0, plan->floor.width, plan->floor.height};
}

void map_plan_sheet(map_plan *plan, arena *memory) {
    plan->bounds = map_cells_box((rect){0, 0, plan->floor.width, plan->floor.height});
    if (!plan->look.frame)
        return;
    map_sheet *sheet = &plan->sheet;
    draw_box field = map_cells_box(rect_grow(extent_of(plan), 2));
    sheet->unit = float_max(1, float_max(field.w, field.h * 0.8f) / 50);
    float lack = ceilf(float_max(0, least_width * sheet->unit - field.w) / 2);
    sheet->field = field = (draw_box){field.x - lack, field.y, field.w + 2 * lack, field.h};
    sheet->columns = (int)(field.w / sheet->unit / column_width);
    map_plan_legend(plan, memory);
    // Whole cells, so that the grid of a picture starts at its corner.
    float side = ceilf(margin * sheet->unit), top = ceilf(head * sheet->unit);
    float foot = ceilf((map_legend_height(sheet) + margin) * sheet->unit);
    plan->bounds =
        (draw_box){field.x - side, field.y - top, field.w + 2 * side, field.h + top + foot};
}

draw_colour map_page_colour(const map_plan *plan) {
    bool dark = map_is_painted(plan->palette) || !plan->level->building;
    return dark ? plan->palette->rock : plan->palette->air;
}

draw_text_style map_lettering(const map_plan *plan, float size) {
    const map_palette *palette = plan->palette;
    bool on_white = palette->style == MAP_BLUE && plan->level->building;
    return (draw_text_style){
        .font = {.face = palette->face, .size = palette->face == FONT_SANS ? size * 0.82f : size},
        .colour = on_white ? palette->ink : palette->lettering,
        .anchor = DRAW_MIDDLE};
}

static void draw_compass(const map_scene *scene, spot centre) {
    draw_list *list = scene->list;
    draw_text_style style = map_lettering(scene->plan, 0.8f);
    draw_colour page = map_page_colour(scene->plan);
    map_stroke(list, path_circle(draw_shape(list), centre.x, centre.y, 0.68f), style.colour, 0.05f);
    map_stroke(list, path_circle(draw_shape(list), centre.x, centre.y, 0.56f), style.colour, 0.02f);
    for (int i = 0; i < 8; i++) {
        bool main = i >= 4;
        spot way = map_bearing(DRAW_PI * ((float)i / 2 + (main ? 0 : 0.25f)));
        spot tip = spot_toward(centre, way, main ? 1.1f : 0.66f);
        float waist = main ? 0.19f : 0.13f;
        for (int side = -1; side <= 1; side += 2) {
            spot half[] = {
                centre, tip,
                spot_toward(spot_toward(centre, way, waist), spot_right(way), waist * (float)side)};
            draw_path *path = map_path_polygon(draw_shape(list), half, 3);
            draw_fill(list, path, draw_solid(side > 0 ? style.colour : page));
            draw_stroke(list, path, draw_solid(style.colour), (draw_pen){.width = 0.03f});
        }
    }
    style.align = DRAW_CENTRE;
    style.font.bold = true;
    draw_text(list, "N", centre.x, centre.y - 1.5f, style);
}

static void draw_scale_bar(const map_scene *scene, spot left) {
    draw_list *list = scene->list;
    float unit = scene->plan->sheet.unit;
    int cells = 1;
    for (int step = 0; (float)cells * 1.6f < unit; step++)
        cells = step % 3 == 1 ? cells * 5 / 2 : cells * 2;
    float part = (float)cells / unit;
    draw_text_style style = map_lettering(scene->plan, 0.72f);
    for (int i = 0; i < 4; i += 2)
        draw_rect(list, left.x + part * (float)i, left.y, part, 0.22f, style.colour);
    map_stroke(list, path_rect(draw_shape(list), left.x, left.y, 4 * part, 0.22f), style.colour,
               0.04f);
    style.align = DRAW_CENTRE;
    for (int i = 0; i <= 4; i += 2)
        draw_text(list,
                  text_format(scene->scratch, i < 4 ? "%d" : "%d ft", i * cells * FEET_PER_CELL),
                  left.x + part * (float)i, left.y - 0.46f, style);
    style.font.italic = true;
    draw_text(list, "1 square = 5 feet", left.x + 2 * part, left.y + 0.75f, style);
}

static const char *subtitle_of(const map_scene *scene) {
    const ucr_lair *lair = scene->plan->lair;
    text line = {.memory = scene->scratch};
    text_add(&line, scene->plan->level->name ? scene->plan->level->name : "");
    if (scene->plan->look.view == MAP_DM && lair->routes.count)
        text_printf(&line, "%sfor %d character%s of level %d", line.length ? " \u00b7 " : "",
                    lair->party, lair->party == 1 ? "" : "s", lair->level);
    return text_string(&line);
}

static void draw_heading(const map_scene *scene, draw_box page) {
    draw_text_style style = map_lettering(scene->plan, 2.1f);
    style.font.bold = true;
    style.align = DRAW_CENTRE;
    style.max_width = page.w - 18;
    float middle = page.x + page.w / 2;
    draw_text(scene->list, scene->plan->lair->name, middle, page.y + 2.65f, style);
    style.font = map_lettering(scene->plan, 1).font;
    style.font.italic = true;
    draw_text(scene->list, subtitle_of(scene), middle, page.y + 4.3f, style);
    draw_scale_bar(scene, (spot){page.x + 2.7f, page.y + 3});
    draw_compass(scene, (spot){page.x + page.w - 3.4f, page.y + 3.45f});
}

static void draw_border(const map_scene *scene, draw_box page) {
    draw_list *list = scene->list;
    draw_colour colour = map_lettering(scene->plan, 1).colour;
    draw_box inner = box_grow(page, -0.85f);
    map_stroke(list, path_box(draw_shape(list), box_grow(page, -0.62f), 0), colour, 0.12f);
    map_stroke(list, path_box(draw_shape(list), inner, 0), colour, 0.035f);
    for (int i = 0; i < 4; i++) {
        float x = inner.x + (i % 2 ? inner.w : 0), y = inner.y + (i / 2 ? inner.h : 0);
        draw_path *boss = path_rect(draw_shape(list), x - 0.3f, y - 0.3f, 0.6f, 0.6f);
        draw_fill(list, boss, draw_solid(map_page_colour(scene->plan)));
        map_stroke(list, boss, colour, 0.06f);
        draw_fill(list, path_star(draw_shape(list), x, y, 0.2f, 0, 4, 0), draw_solid(colour));
    }
}

static draw_box shrunk(draw_box box, float unit) {
    return (draw_box){box.x / unit, box.y / unit, box.w / unit, box.h / unit};
}

void map_draw_sheet(const map_scene *scene) {
    const map_plan *plan = scene->plan;
    draw_list *list = scene->list;
    float unit = plan->sheet.unit;
    draw_box page = shrunk(plan->bounds, unit), field = shrunk(plan->sheet.field, unit);
    draw_save(list);
    draw_scale(list, unit, unit);
    // Lettering needs plain paper, where a building has grass.
    if (plan->level->building || scene->pixels < MAP_SKETCH_PIXELS) {
        draw_path *mount = path_box(path_box(draw_shape(list), box_grow(page, 1), 0), field, 0);
        mount->even_odd = true;
        draw_fill(list, mount, draw_solid(map_page_colour(plan)));
    }
    if (plan->level->building && map_is_painted(plan->palette))
        map_stroke(list, path_box(draw_shape(list), field, 0), plan->palette->lettering, 0.035f);
    draw_border(scene, page);
    if (draw_visible(list, (draw_box){page.x, page.y, page.w, field.y - page.y + 1}))
        draw_heading(scene, page);
    if (draw_visible(list, (draw_box){page.x, field.y + field.h, page.w, page.h}))
        map_draw_legend(scene, (spot){field.x, field.y + field.h});
    draw_restore(list);
}
