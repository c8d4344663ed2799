// The necks between a cave's chambers. They pinch at both ends, which keeps the chambers distinct
// and leaves a place for a door, and most swell in between.
#include "lair/connect/burrow.h"
#include "lair/connect/digging.h"

enum { NARROW_PERCENT = 20, REACH = 2 };

static void widen(const burrow *rock, point_vec *cells, rng *random) {
    int length = cells->count, turn = rng_percent(random, 50) ? 1 : -1;
    for (int i = 1; i < length - (length > 3); i++) {
        const point *path = cells->items;
        direction ahead = point_bearing(path[i - 1], path[i]);
        point beside = point_step(path[i], direction_turn(ahead, turn));
        if (burrow_is_free(rock, beside, 0, 0))
            VEC_PUSH(rock->plan->scratch, *cells, beside);
        turn = i % 3 == 2 && rng_percent(random, 30) ? -turn : turn;
    }
}

static void dig_cell(burrow *rock, bitgrid *dug, point cell) {
    if (plan_owner(rock->plan, rock->floor, cell))
        return;
    bitgrid_set(dug, cell.x, cell.y, true);
    burrow_note(rock, rect_of_cell(cell), BURROW_CROWDED);
}

void digging_make_necks(lair_plan *plan, int floor, const way_map *map) {
    burrow *rock = burrow_begin(plan, floor);
    bitgrid dug = bitgrid_new(plan->scratch, plan->width, plan->height);
    rng random = rng_stream(plan->seed, "necks", floor, 0);
    point_vec cells = {0};
    VEC_EACH (const way, each, map->ways) {
        if (!digging_is_due(plan, floor, map, each))
            continue;
        astar_path path = burrow_find(rock, each->a, each->b, true, REACH);
        if (!path.count)
            path = burrow_find(rock, each->a, each->b, false, 2 * REACH);
        cells.count = 0;
        for (int i = 0; i < path.count; i++)
            VEC_PUSH(plan->scratch, cells, path.cells[i]);
        bool blind = ways_degree(map, each->a) == 1 || ways_degree(map, each->b) == 1;
        if (!blind && !rng_percent(&random, NARROW_PERCENT))
            widen(rock, &cells, &random);
        VEC_EACH (const point, cell, cells) {
            dig_cell(rock, &dug, *cell);
            if (plan->mirror)
                dig_cell(rock, &dug, plan_mirrored(plan, *cell));
        }
    }
    digging_make_passages(plan, floor, &dug, SHAPE_CAVE);
    plan_open_borders(plan, floor);
}
