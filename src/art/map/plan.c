#include "art/map/plan.h"

#include "base/sort.h"
#include "lair/player_view.h"

static bool is_on_floor(const map_plan *plan, int area) {
    return area && lair_area_by_id(plan->lair, area)->floor == plan->floor.floor;
}

bool map_shows_link(const map_plan *plan, const lair_link *link) {
    return is_on_floor(plan, link->from) || is_on_floor(plan, link->to);
}

const lair_area *map_link_goal(const map_plan *plan, const lair_link *link) {
    const lair_link *whole = lair_link_by_id(plan->whole, link->id);
    return lair_area_by_id(plan->whole, is_on_floor(plan, link->from) ? whole->to : whole->from);
}

int map_link_rise(const map_plan *plan, const lair_link *link) {
    return link_rise(plan->whole, lair_link_by_id(plan->whole, link->id), plan->floor.floor);
}

float map_glow_radius(const map_plan *plan, const lair_thing *thing) {
    if (!map_is_painted(plan->palette) || !plan->look.firelight || thing->bright + thing->dim <= 0)
        return 0;
    return (float)int_clamp(thing->bright / FEET_PER_CELL, 2, 4);
}

const sprite *map_sprite_of(const map_plan *plan, const lair_thing *thing) {
    static const char *const otherwise[] = {
        [THING_TREASURE] = "chest", [THING_LIGHT] = "brazier", [THING_KEY] = "key"};
    if (thing->type == THING_MONSTER)
        return sprite_for_monster(plan->sprites, thing->name);
    const char *art = thing->art ? thing->art : otherwise[thing->type];
    return sprite_for_prop(plan->sprites, art ? art : thing->name);
}

static int blocks_across(const map_plan *plan) {
    return plan->floor.width / MARK_BLOCK + 1;
}

static rect blocks_under(const map_plan *plan, rect cells) {
    int right = int_clamp(cells.x + cells.w, 0, plan->floor.width) / MARK_BLOCK;
    int bottom = int_clamp(cells.y + cells.h, 0, plan->floor.height) / MARK_BLOCK;
    int left = int_clamp(cells.x, 0, plan->floor.width) / MARK_BLOCK;
    int top = int_clamp(cells.y, 0, plan->floor.height) / MARK_BLOCK;
    return (rect){left, top, right - left + 1, bottom - top + 1};
}

void map_add_mark(map_plan *plan, arena *memory, map_mark mark, rect reach) {
    rect blocks = blocks_under(plan, reach);
    for (int y = blocks.y; y < blocks.y + blocks.h; y++)
        for (int x = blocks.x; x < blocks.x + blocks.w; x++)
            VEC_PUSH(memory, plan->blocks[y * blocks_across(plan) + x], plan->marks.count);
    VEC_PUSH(memory, plan->marks, mark);
}

int_vec map_marks_in(const map_plan *plan, arena *memory, rect cells) {
    rect blocks = blocks_under(plan, cells);
    int_vec found = {0}, marks = {0};
    for (int y = blocks.y; y < blocks.y + blocks.h; y++)
        for (int x = blocks.x; x < blocks.x + blocks.w; x++)
            VEC_EACH (const int, mark, plan->blocks[y * blocks_across(plan) + x])
                VEC_PUSH(memory, found, *mark);
    const int *order = sort_order(memory, found.items, found.count);
    for (int i = 0; i < found.count; i++)
        if (!i || found.items[order[i]] != found.items[order[i - 1]])
            VEC_PUSH(memory, marks, found.items[order[i]]);
    return marks;
}

static mark_kind mark_kind_of(const lair_thing *thing) {
    if (thing->type == THING_MONSTER || thing->type == THING_TRAP)
        return thing->type == THING_TRAP ? MARK_TRAP : MARK_TOKEN;
    return thing->flat && thing->type != THING_KEY ? MARK_FLAT_THING : MARK_THING;
}

/// A spiral fills the middle of a tower that is there for nothing else.
static float stairs_size(const map_plan *plan, const lair_link *link) {
    const lair_area *area = map_area_at(plan, link->at);
    rect round = rect_grow(rect_of_cell(link->at), 1);
    if (!link->spiral || !area || area->kind != AREA_PASSAGE)
        return 1;
    VEC_EACH (lair_link *, other, index_facts(plan->floor.index, area->id)->links)
        if (*other != link && link_is_vertical(*other))
            return 1;
    for (int i = 0; i < 9; i++)
        if (map_area_at(plan, (point){round.x + i % 3, round.y + i / 3}) != area)
            return 1;
    return 3;
}

static void mark_contents(map_plan *plan, arena *memory) {
    VEC_EACH (const lair_link, link, plan->lair->links)
        for (int i = 0;
             outline_link_is_steps(link) && map_shows_link(plan, link) && i < link->edges.count;
             i++) {
            point cell = index_threshold(plan->floor.index, link, i, link->to);
            map_mark steps = {.kind = MARK_STEPS, .at = spot_of_cell(cell), .link = link};
            map_add_mark(plan, memory, steps, rect_of_cell(cell));
        }
    VEC_EACH (const lair_link, link, plan->lair->links)
        if (link_is_vertical(link) && map_shows_link(plan, link))
            map_add_mark(
                plan, memory,
                (map_mark){.kind = MARK_STAIRS, .size = stairs_size(plan, link), .link = link},
                rect_grow(rect_of_cell(link->at), 2));
    for (mark_kind kind = MARK_FLAT_THING; kind <= (plan->look.tokens ? MARK_TOKEN : MARK_TRAP);
         kind++)
        VEC_EACH (const lair_thing, thing, plan->lair->things)
            if (mark_kind_of(thing) == kind && is_on_floor(plan, thing->area))
                map_add_mark(plan, memory, (map_mark){.kind = kind, .thing = thing},
                             rect_grow(thing->box, 1 + (int)map_glow_radius(plan, thing)));
    VEC_EACH (const lair_link, link, plan->lair->links) {
        if (!link_is_secret(link) || !map_shows_link(plan, link))
            continue;
        cell_edge edge = link->edges.count ? link->edges.items[link->edges.count / 2]
                                           : (cell_edge){link->at.x, link->at.y, false};
        spot at = spot_of_cell(edge_before(edge));
        if (link->edges.count)
            at = spot_between(at, spot_of_cell(edge_after(edge)), 0.5f);
        map_add_mark(plan, memory, (map_mark){.kind = MARK_SECRET_DOOR, .at = at, .link = link},
                     rect_grow((rect){edge.x, edge.y, 2, 2}, 1));
    }
}

static bool is_basin(const map_plan *plan, const lair_terrain *terrain) {
    const lair_area *area = lair_area_by_id(plan->lair, terrain->area);
    rect box = runs_bounds(&terrain->cells), round = rect_grow(box, 1);
    if (terrain->type != TERRAIN_WATER || !area || area->shape == SHAPE_CAVE ||
        runs_cell_count(&terrain->cells) != box.w * box.h)
        return false;
    for (int i = 0; i < round.w * round.h; i++)
        if (outline_owner(&plan->floor, (point){round.x + i % round.w, round.y + i / round.w}) !=
            area->id)
            return false;
    return true;
}

static void lay_terrain(map_plan *plan, arena *memory) {
    VEC_EACH (const lair_terrain, terrain, plan->lair->terrain) {
        if (terrain->floor != plan->floor.floor)
            continue;
        bool basin = is_basin(plan, terrain);
        AREA_EACH_CELL (cell, terrain)
            plan->cover[cell.y * plan->floor.width + cell.x] =
                (uint8_t)((int)terrain->type | (basin ? COVER_KERBED : 0));
        if (basin)
            map_add_mark(plan, memory, (map_mark){.kind = MARK_KERB, .terrain = terrain},
                         runs_bounds(&terrain->cells));
    }
}

const map_plan *map_prepare_with(arena *memory, const sprite_set *sprites, const ucr_lair *lair,
                                 int floor, const map_look *look, const int_vec *revealed) {
    map_plan *plan = ARENA_NEW(memory, map_plan, 1);
    plan->look = map_look_resolve(*look);
    map_palette palette = map_palette_of(look);
    plan->palette = arena_copy(memory, &palette, 1, sizeof palette);
    plan->sprites = sprites;
    player_view_options view = {plan->look.view == MAP_TABLETOP, revealed};
    plan->lair = plan->look.view == MAP_DM ? lair : player_view_in(memory, lair, view);
    plan->whole = lair;
    plan->exploring = revealed && plan->look.view != MAP_DM;
    plan->level = &plan->lair->floors.items[floor];
    plan->floor = outline_floor_build(memory, lair_index_build(memory, plan->lair), floor);
    int cells = plan->floor.width * plan->floor.height;
    plan->cover = memset(ARENA_RAW(memory, uint8_t, cells), COVER_NONE, (size_t)cells);
    if (plan->level->building)
        map_plan_masonry(plan);
    else if (plan->palette->style != MAP_BLUE)
        plan->hatch = map_plan_hatch(memory);
    plan->blocks =
        ARENA_NEW(memory, int_vec, blocks_across(plan) * (plan->floor.height / MARK_BLOCK + 1));
    lay_terrain(plan, memory);
    if (plan->level->building && plan->level->storey > 0 && !plan->exploring)
        map_plan_heights(plan, memory);
    mark_contents(plan, memory);
    map_plan_labels(plan, memory);
    map_plan_sheet(plan, memory);
    return plan;
}

const map_plan *map_prepare(arena *memory, const ucr_ports *ports, const ucr_lair *lair, int floor,
                            const map_look *look) {
    return map_prepare_with(memory, sprite_load(ports, memory), lair, floor, look, NULL);
}

draw_box map_bounds(const map_plan *plan) {
    return plan->bounds;
}
