// Straight hallways between built rooms, with a doorway wherever one enters a room.
#include "algo/hallways.h"
#include "lair/connect/digging.h"

typedef struct doorstep {
    point cell; ///< In the hallway.
    direction to_room;
} doorstep;

typedef VEC(doorstep) doorstep_vec;

static void mark_areas(const lair_plan *plan, int floor, area_kind kind, int margin,
                       hallway_ground ground, hallways *site) {
    VEC_EACH (const lair_area, area, plan->lair->areas)
        if (area->floor == floor && area->kind == kind)
            VEC_EACH (const cell_run, run, area->cells)
                hallways_mark(site, rect_grow((rect){run->x, run->y, run->length, 1}, margin),
                              ground);
}

static void follow(lair_plan *plan, int floor, astar_path path, bool reflected, hallways *site,
                   bitgrid *dug, doorstep_vec *steps) {
    point before = {0, 0};
    for (int i = 0; i < path.count; i++) {
        point cell = reflected ? plan_mirrored(plan, path.cells[i]) : path.cells[i];
        int owner = plan_owner(plan, floor, cell),
            last = i ? plan_owner(plan, floor, before) : owner;
        if (!owner) {
            bitgrid_set(dug, cell.x, cell.y, true);
            hallways_mark(site, rect_of_cell(cell), HALLWAY_DUG);
        }
        if (owner != last)
            VEC_PUSH(plan->scratch, *steps,
                     last ? (doorstep){cell, point_bearing(cell, before)}
                          : (doorstep){before, point_bearing(before, cell)});
        before = cell;
    }
}

// Hallways share doors, and two doors side by side make one double door. `doors` are the room's.
static void hang_door(lair_plan *plan, int floor, doorstep step, int_vec *doors) {
    cell_edge edge = edge_toward(step.cell, step.to_room);
    lair_link *beside = NULL;
    VEC_EACH (const int, id, *doors) {
        lair_link *link = lair_link_by_id(plan->lair, *id);
        if (link->to != plan_owner(plan, floor, step.cell))
            continue;
        VEC_EACH (const cell_edge, known, link->edges) {
            if (edge_equal(*known, edge))
                return;
            beside = !beside && edge_continues(*known, edge) ? link : beside;
        }
    }
    if (beside)
        VEC_PUSH(&plan->lair->memory, beside->edges, edge);
    else
        VEC_PUSH(plan->scratch, *doors,
                 plan_link(plan, floor, step.cell, step.to_room, LINK_OPEN)->id);
}

void digging_make_hallways(lair_plan *plan, int floor, const way_map *map) {
    hallways site = hallways_new(plan->scratch, plan->width, plan->height, HALLWAY_COSTS);
    bitgrid dug = bitgrid_new(plan->scratch, plan->width, plan->height);
    doorstep_vec steps = {0};
    // The ways in are fenced off, so that no hallway bypasses them. Rooms are crossed at a price.
    mark_areas(plan, floor, AREA_PASSAGE, 1, HALLWAY_BLOCKED, &site);
    mark_areas(plan, floor, AREA_ROOM, 0, HALLWAY_ROOM, &site);
    VEC_EACH (const way, each, map->ways) {
        if (!digging_is_due(plan, floor, map, each))
            continue;
        const plan_site *from = plan_site_of(plan, each->a), *to = plan_site_of(plan, each->b);
        astar_path path = hallways_dig(&site, from->centre, to->centre);
        follow(plan, floor, path, false, &site, &dug, &steps);
        if (from->twin && from->twin != each->b && (from->twin != each->a || to->twin != each->b))
            follow(plan, floor, path, true, &site, &dug, &steps);
    }
    digging_make_passages(plan, floor, &dug, SHAPE_BUILT);
    int_vec *doors = ARENA_NEW(plan->scratch, int_vec, plan->sites.count + 1);
    VEC_EACH (const doorstep, step, steps)
        hang_door(plan, floor, *step,
                  &doors[plan_owner(plan, floor, point_step(step->cell, step->to_room))]);
}
