// Pools, streams, ledges and carpets. No pool lies under what already stands in the room.
#include "algo/automaton.h"
#include "algo/regions.h"
#include "algo/walk.h"
#include "lair/stock/stock.h"

enum { PATCH_PERCENT = 22, LEAST_ROOM = 16, LEAST_PATCH = 3 };

static void draw_patch(const room_canvas *room, bitgrid *grid, terrain_type type, rng *random) {
    rect bounds = room->facts->bounds;
    point start = room->cells[0];
    for (int i = 0; i < int_min(room->state->cells, 6); i++)
        if (!*canvas_mark(room, room->cells[i]) &&
            (*canvas_mark(room, start) ||
             canvas_depth(room, room->cells[i]) > canvas_depth(room, start)))
            start = room->cells[i];
    start = (point){start.x - bounds.x, start.y - bounds.y};
    // Builders put their water in a basin, in the middle.
    if (type == TERRAIN_WATER && room->area->shape != SHAPE_CAVE &&
        int_min(bounds.w, bounds.h) >= 5) {
        bitgrid_fill(grid, rect_grow(bitgrid_bounds(grid), -(int_min(bounds.w, bounds.h) / 3)),
                     true);
        return;
    }
    walk_blob(room->job->scratch, grid, random, bitgrid_bounds(grid), start,
              room->state->cells * PATCH_PERCENT / 100, &(walk_bias){0});
    automaton_fill_gaps(room->job->scratch, grid, 4, 2);
}

// A band that runs with the axis or across it, through the middle.
static void draw_band(const room_canvas *room, bitgrid *grid, bool along, int thickness) {
    bool upright = (room->inward == NORTH || room->inward == SOUTH) == along;
    int side = upright ? grid->width : grid->height, start = (side - thickness) / 2;
    bitgrid_fill(grid,
                 upright ? (rect){start, 0, thickness, grid->height}
                         : (rect){0, start, grid->width, thickness},
                 true);
}

// All that lies beyond a slanting line, on a side away from the main door.
static void draw_shelf(const room_canvas *room, bitgrid *grid, rng *random) {
    direction side = direction_turn(room->inward, rng_range(random, -1, 1));
    bool upright = side == EAST || side == WEST;
    int along = upright ? grid->height : grid->width, across = upright ? grid->width : grid->height;
    int slant = room->area->shape == SHAPE_CAVE ? rng_range(random, -3, 3) : 0;
    for (int i = 0; i < along; i++) {
        int depth = int_max(across / 3 + slant * (2 * i - along) / (2 * along), 1);
        int start = side == EAST || side == SOUTH ? across - depth : 0;
        bitgrid_fill(grid, upright ? (rect){start, i, depth, 1} : (rect){i, start, 1, depth}, true);
    }
}

static void draw(const room_canvas *room, bitgrid *grid, terrain_type type, rng *random) {
    bool upright = room->inward == NORTH || room->inward == SOUTH;
    int across = upright ? grid->width : grid->height;
    if (type == TERRAIN_CARPET)
        draw_band(room, grid, true, across % 2 ? (across >= 11 ? 3 : 1) : 2);
    else if (type == TERRAIN_STREAM)
        draw_band(room, grid, false, 1 + (across > 6));
    else if (type == TERRAIN_LEDGE)
        draw_shelf(room, grid, random);
    else
        draw_patch(room, grid, type, random);
}

static void lay(room_canvas *room, terrain_type type, rng *random) {
    arena *scratch = room->job->scratch;
    rect bounds = room->facts->bounds;
    int avoid = type == TERRAIN_CARPET || type == TERRAIN_STREAM ? 0 : MARK_CLEAR | MARK_WET;
    if (type == TERRAIN_WATER || type == TERRAIN_LAVA)
        avoid |= MARK_SOLID | MARK_BODY | MARK_FLAT;
    arena_mark mark = arena_save(scratch);
    bitgrid drawn = bitgrid_new(scratch, bounds.w, bounds.h),
            kept = bitgrid_new(scratch, bounds.w, bounds.h);
    draw(room, &drawn, type, random);
    AREA_EACH_CELL (cell, room->area)
        if (bitgrid_get(&drawn, cell.x - bounds.x, cell.y - bounds.y) &&
            !(*canvas_mark(room, cell) & avoid))
            bitgrid_set(&kept, cell.x - bounds.x, cell.y - bounds.y, true);
    run_vec cells = {0};
    if (regions_keep_largest(scratch, &kept) >= LEAST_PATCH) {
        bitgrid_run_vec runs = bitgrid_runs(scratch, &kept);
        VEC_EACH (const bitgrid_run, run, runs)
            VEC_PUSH(&room->job->lair->memory, cells,
                     (cell_run){bounds.x + run->x, bounds.y + run->y, run->length});
    }
    arena_release(scratch, mark);
    canvas_put_terrain(room, type, cells);
}

void terrain_lay(room_canvas *room) {
    const theme_room *purpose = room->state->purpose;
    const theme_variant *variant = purpose->variant ? room->job->census->variant : NULL;
    rng random = job_stream(room->job, "terrain", room->area);
    bool needed = purpose->terrain == TERRAIN_WATER || purpose->terrain == TERRAIN_STREAM;
    if (room->facts->terrain.count || (room->state->cells < LEAST_ROOM && !needed))
        return;
    int first = purpose->terrain, second = variant ? variant->terrain : NO_TERRAIN;
    if (first == TERRAIN_CARPET && room->area->shape == SHAPE_CAVE)
        first = NO_TERRAIN;
    // A ledge comes last and only once, so that it stops at the water's edge and crosses no other.
    if (first == TERRAIN_LEDGE) {
        first = second == TERRAIN_LEDGE ? NO_TERRAIN : second;
        second = TERRAIN_LEDGE;
    }
    if (first != NO_TERRAIN)
        lay(room, (terrain_type)first, &random);
    if (second != NO_TERRAIN)
        lay(room, (terrain_type)second, &random);
}
