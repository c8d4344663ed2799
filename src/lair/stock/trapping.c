// Which areas are trapped, with what, and where on the floor.
#include "lair/stock/spots.h"
#include "lair/stock/stock.h"

enum { PASSAGE_TRAP_PERCENT = 25 };

static bool trap_can_lie(const room_canvas *room, const trap_kind *kind) {
    const ucr_lair *lair = room->job->lair;
    bool hollow_below = false;
    VEC_EACH (const lair_floor, floor, lair->floors)
        hollow_below |= floor->storey < lair->floors.items[room->area->floor].storey;
    return trap_suits(kind, room->job->settings->level) && kind->trigger != TRIGGER_LOCK &&
           !(hollow_below && trap_numbers(kind, room->job->settings->level)->depth);
}

// People walk the shortest way from the main door to the farthest other exit, or to the middle.
static point trodden_cell(const room_canvas *room, rng *random) {
    point cell = room->door, middle = rect_centre(room->facts->bounds);
    for (int i = 0; i < room->state->cells; i++)
        if (*canvas_mark(room, room->cells[i]) & MARK_AISLE &&
            canvas_depth(room, room->cells[i]) > canvas_depth(room, cell))
            cell = room->cells[i];
    if ((canvas_depth(room, cell) < 2 || room->state->dead_end) && canvas_owns(room, middle))
        cell = middle;
    int depth = canvas_depth(room, cell),
        stop = int_max(rng_range(random, depth / 3, 2 * depth / 3), 1);
    for (int steps = depth - stop; steps > 0; steps--)
        for (int turn = 0, first = rng_below(random, 4); turn < 4; turn++) {
            point near = point_step(cell, direction_turn((direction)first, turn));
            if (canvas_owns(room, near) && canvas_depth(room, near) < canvas_depth(room, cell)) {
                cell = near;
                break;
            }
        }
    return cell;
}

void stock_trap(room_canvas *room) {
    rng random = job_stream(room->job, "trap", room->area);
    const trap_kind *chosen = NULL;
    int seen = 0;
    VEC_EACH (const trap_kind *, kind, room->job->theme->traps)
        if (trap_can_lie(room, *kind) && rng_below(&random, ++seen) == 0)
            chosen = *kind;
    point cell = trodden_cell(room, &random);
    if (chosen)
        spots_near(room, theme_trap_thing(chosen), rect_of_cell(cell), INT32_MAX);
}

// Nobody traps the passage outside his own bedroom or larder.
bool stock_wants_trap(const lair_job *job, int node) {
    const lair_area *area = job_area(job, node);
    rng random = job_stream(job, "trapped", area);
    if (area->kind == AREA_ROOM)
        return area->role == ROLE_CHALLENGE;
    VEC_EACH (const int, index, job->map.at[node]) {
        int other = way_other_end(&job->map.ways.items[*index], node);
        room_where beyond = other ? job->states[other].purpose->where : WHERE_ANY;
        if (beyond == WHERE_CRAWL || beyond == WHERE_HOME)
            return false;
    }
    return job->states[node].routes == ON_DANGEROUS && job->states[node].cells >= 3 &&
           rng_percent(&random, PASSAGE_TRAP_PERCENT);
}
