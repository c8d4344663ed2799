#include "art/map/plan.h"

/// Frees, run by run, the empty cells that the open air reaches from a cell.
static void open_to_air(map_plan *plan, arena *scratch, point start) {
    uint8_t *cover = plan->cover;
    int width = plan->floor.width;
    point_vec seeds = {0};
    VEC_PUSH(scratch, seeds, start);
    while (seeds.count) {
        point at = seeds.items[--seeds.count];
        while (map_cover(plan, (point){at.x - 1, at.y}) == COVER_SOLID)
            at.x--;
        for (int first = at.x; map_cover(plan, at) == COVER_SOLID; at.x++) {
            cover[at.y * width + at.x] = COVER_NONE;
            for (int y = at.y - 1; y <= at.y + 1; y += 2)
                if (map_cover(plan, (point){at.x, y}) == COVER_SOLID &&
                    (at.x == first || map_cover(plan, (point){at.x - 1, y}) != COVER_SOLID))
                    VEC_PUSH(scratch, seeds, (point){at.x, y});
        }
    }
}

void map_plan_masonry(map_plan *plan) {
    for (int i = 0; i < plan->floor.width * plan->floor.height; i++)
        plan->cover[i] = plan->floor.owner[i] ? COVER_NONE : COVER_SOLID;
    VEC_EACH (const lair_terrain, terrain, plan->lair->terrain)
        if (terrain->floor == plan->floor.floor && terrain->type == TERRAIN_VOID)
            AREA_EACH_CELL (cell, terrain)
                plan->cover[cell.y * plan->floor.width + cell.x] = TERRAIN_VOID;
    arena scratch = {0};
    open_to_air(plan, &scratch, (point){0, 0});
    VEC_EACH (lair_link *, link, plan->floor.index->outside.links) {
        if (link_is_secret(*link) || !map_shows_link(plan, *link))
            continue;
        VEC_EACH (const cell_edge, edge, (*link)->edges) {
            point before = edge_before(*edge);
            point beyond = outline_owner(&plan->floor, before) ? edge_after(*edge) : before;
            if (map_cover(plan, beyond) == COVER_SOLID)
                open_to_air(plan, &scratch, beyond);
        }
    }
    arena_free(&scratch);
}

/// The highest area under a cell; NULL for none.
static const lair_area *area_under(const map_plan *plan, point cell) {
    int found = 0, highest = INT32_MIN;
    for (int i = 0; i < plan->lair->floors.count; i++) {
        int storey = plan->lair->floors.items[i].storey;
        int owner = index_owner(plan->floor.index, i, cell);
        if (owner && storey >= 0 && storey < plan->level->storey && storey > highest) {
            found = owner;
            highest = storey;
        }
    }
    return lair_area_by_id(plan->lair, found);
}

/// A cone for each tower below, and hips for each room that is near enough a rectangle. Bare
/// air over a room is roofed too, which also fills the gap that a secret room leaves for players.
static void find_roofs(map_plan *plan, arena *memory) {
    arena scratch = {0};
    area_facts *roofed = ARENA_NEW(&scratch, area_facts, plan->lair->areas.count);
    for (int i = 0; i < plan->floor.width * plan->floor.height; i++) {
        point cell = {i % plan->floor.width, i / plan->floor.width};
        bool bare = plan->cover[i] == COVER_NONE && !plan->floor.owner[i];
        const lair_area *under =
            bare || plan->cover[i] == TERRAIN_ROOF ? area_under(plan, cell) : NULL;
        if (!under)
            continue;
        plan->cover[i] = TERRAIN_ROOF;
        area_facts *part = &roofed[under - plan->lair->areas.items];
        part->bounds = rect_union(part->bounds, rect_of_cell(cell));
        part->cell_count++;
    }
    for (int i = 0; i < plan->lair->areas.count; i++) {
        const lair_area *area = &plan->lair->areas.items[i];
        rect box = roofed[i].bounds;
        if (area->shape == SHAPE_ROUND && 2 * roofed[i].cell_count > runs_cell_count(&area->cells))
            VEC_PUSH(memory, plan->cones, outline_circle_of(area));
        else if (int_min(box.w, box.h) > 1 && 10 * roofed[i].cell_count > 6 * box.w * box.h)
            VEC_PUSH(memory, plan->roofs, box);
    }
    arena_free(&scratch);
}

void map_plan_heights(map_plan *plan, arena *memory) {
    find_roofs(plan, memory);
    bool hollow = false;
    VEC_EACH (const lair_terrain, terrain, plan->lair->terrain)
        hollow |= terrain->floor == plan->floor.floor && terrain->type == TERRAIN_VOID;
    for (int i = 0; hollow && i < plan->lair->floors.count; i++)
        if (plan->lair->floors.items[i].storey == plan->level->storey - 1)
            plan->below = outline_floor_build(memory, plan->floor.index, i);
}
