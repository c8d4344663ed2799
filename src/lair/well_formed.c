// The checks that a lair must pass before any other code may touch it.
#include "lair/faults.h"

static bool runs_lie_within(const run_vec *runs, rect bounds) {
    rect both = rect_union(bounds, runs_bounds(runs));
    return both.w == bounds.w && both.h == bounds.h;
}

static rect floor_bounds(const ucr_lair *lair, int floor) {
    return (rect){0, 0, lair->floors.items[floor].width, lair->floors.items[floor].height};
}

static bool check_cells(const ucr_lair *lair, arena *scratch, ucr_error *error) {
    bool *taken[LAIR_MAX_FLOORS] = {0};
    VEC_EACH (const lair_area, area, lair->areas) {
        if (area->floor >= lair->floors.count)
            return error_fail(error, "area %d is on a floor that is not listed", area->id);
        rect bounds = floor_bounds(lair, area->floor);
        if (!runs_lie_within(&area->cells, rect_grow(bounds, -1)))
            return error_fail(error, "area %d lies off its floor, or in its one-cell margin",
                              area->id);
        if (!taken[area->floor])
            taken[area->floor] = ARENA_NEW(scratch, bool, bounds.w *bounds.h);
        AREA_EACH_CELL (cell, area) {
            bool *mark = &taken[area->floor][cell.y * bounds.w + cell.x];
            if (*mark)
                return error_fail(error, "area %d claims the cell %d, %d, which is taken", area->id,
                                  cell.x, cell.y);
            *mark = true;
        }
    }
    return true;
}

static bool check_terrain(const ucr_lair *lair, ucr_error *error) {
    // Patches may overlap, so without a cap a small file could ask for endless work.
    int64_t allowance = 0;
    VEC_EACH (const lair_floor, floor, lair->floors)
        allowance += 4 * floor->width * floor->height;
    VEC_EACH (const lair_terrain, terrain, lair->terrain) {
        const lair_area *area = lair_area_by_id(lair, terrain->area);
        if (terrain->floor >= lair->floors.count ||
            (terrain->area && (!area || area->floor != terrain->floor)) ||
            !runs_lie_within(&terrain->cells, floor_bounds(lair, terrain->floor)))
            return error_fail(error, "some %s lies off its floor or in no listed area",
                              terrain_type_names[terrain->type]);
        VEC_EACH (const cell_run, run, terrain->cells)
            allowance -= run->length;
    }
    return allowance >= 0 || error_fail(error, "the terrain covers the map over four times");
}

static bool check_references(const ucr_lair *lair, ucr_error *error) {
    VEC_EACH (const lair_link, link, lair->links) {
        if (link->from == link->to || (link->from && !lair_area_by_id(lair, link->from)) ||
            (link->to && !lair_area_by_id(lair, link->to)))
            return error_fail(error, "link %d must join two listed areas, or one and 0", link->id);
        if (link->key && !lair_thing_by_id(lair, link->key))
            return error_fail(error, "link %d has thing %d as its key, which is not listed",
                              link->id, link->key);
    }
    VEC_EACH (const lair_thing, thing, lair->things) {
        const lair_area *area = lair_area_by_id(lair, thing->area);
        if (!area)
            return error_fail(error, "thing %d is in area %d, which is not listed", thing->id,
                              thing->area);
        rect bounds = floor_bounds(lair, area->floor);
        if (thing->box.x + thing->box.w > bounds.w || thing->box.y + thing->box.h > bounds.h)
            return error_fail(error, "thing %d lies off its floor", thing->id);
    }
    VEC_EACH (const lair_route, route, lair->routes)
        VEC_EACH (const int, area, route->areas)
            if (!lair_area_by_id(lair, *area))
                return error_fail(error, "a route passes area %d, which is not listed", *area);
    return true;
}

static bool lies_between_its_areas(const lair_index *index, const lair_link *link) {
    const lair_area *from = lair_area_by_id(index->lair, link->from);
    const lair_area *to = lair_area_by_id(index->lair, link->to);
    if (link_is_vertical(link))
        return (!from || index_owner(index, from->floor, link->at) == from->id) &&
               (!to || index_owner(index, to->floor, link->at) == to->id);
    int floor = link_floor(index->lair, link);
    VEC_EACH (const cell_edge, edge, link->edges) {
        int before = index_owner(index, floor, edge_before(*edge));
        int after = index_owner(index, floor, edge_after(*edge));
        if (int_min(before, after) != int_min(link->from, link->to) ||
            int_max(before, after) != int_max(link->from, link->to))
            return false;
    }
    return true;
}

bool lair_is_well_formed(const ucr_lair *lair, arena *scratch, ucr_error *error) {
    if (!lair->floors.count)
        return error_fail(error, "a lair needs at least one floor");
    arena_mark mark = arena_save(scratch);
    bool sound = check_cells(lair, scratch, error) && check_terrain(lair, error) &&
                 check_references(lair, error);
    const lair_index *index = sound ? lair_index_build(scratch, lair) : NULL;
    VEC_EACH (const lair_link, link, lair->links)
        if (sound && !lies_between_its_areas(index, link))
            sound = error_fail(error, "link %d does not lie between its areas", link->id);
    arena_release(scratch, mark);
    return sound;
}
