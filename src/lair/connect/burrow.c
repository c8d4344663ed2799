// Idea: A* through rock of uneven hardness, in which all floor and the cells round it are barred.
// Invariant: between searches, a cell's cost is 0 exactly where `near` is not, or in the margin.
// Cost: for each tunnel, the box round its two areas.
#include "lair/connect/burrow.h"

enum { EASY = 3, RIM = 16, FORBIDDEN = 120 };

// Patches of hard and soft rock, two cells across, are what make a tunnel wind.
static void harden(burrow *rock) {
    const lair_plan *plan = rock->plan;
    rng random = rng_stream(plan->seed, "rock", rock->floor, 0);
    uint64_t bits = 0;
    for (int y = 1; y < plan->height - 1; y++) {
        uint8_t *row = rock->costs + y * plan->width;
        if (y % 2 == 0) {
            memcpy(row, row - plan->width, (size_t)plan->width);
            continue;
        }
        for (int x = 1; x < plan->width - 1; x++) {
            bits = x % 32 == 1 ? rng_next(&random) : bits >> (x % 2 * 3);
            row[x] = (uint8_t)(EASY + (bits & 7) * (bits & 7) / 2);
        }
    }
}

void burrow_note(burrow *rock, rect cells, int area) {
    rect round = rect_clip(rect_grow(cells, 1), plan_interior(rock->plan));
    for (int y = round.y; y < round.y + round.h; y++)
        for (int at = y * rock->plan->width + round.x, end = at + round.w; at < end; at++) {
            rock->near[at] = !rock->near[at] || rock->near[at] == area ? area : BURROW_CROWDED;
            rock->costs[at] = 0;
        }
}

burrow *burrow_begin(lair_plan *plan, int floor) {
    int cells = plan->width * plan->height;
    burrow *rock = plan->rock[floor] = ARENA_RAW(plan->scratch, burrow, 1);
    *rock = (burrow){plan, floor, ARENA_NEW(plan->scratch, uint8_t, cells),
                     ARENA_NEW(plan->scratch, int32_t, cells),
                     floor ? plan->rock[0]->search
                           : astar_new(plan->scratch, plan->width, plan->height)};
    harden(rock);
    VEC_EACH (const lair_area, area, plan->lair->areas)
        for (int i = 0; area->floor == floor && i < area->cells.count; i++) {
            const cell_run *run = &area->cells.items[i];
            burrow_note(rock, (rect){run->x, run->y, run->length, 1}, area->id);
        }
    return rock;
}

// Lets a search in and out of one area, or bars it again.
static void set_passable(burrow *rock, int area, bool passable) {
    const lair_plan *plan = rock->plan;
    rect round = rect_clip(rect_grow(plan_site_of(plan, area)->box, 1), plan_interior(plan));
    const int32_t *owner = plan->owner[rock->floor];
    const int32_t *near = rock->near;
    uint8_t *costs = rock->costs;
    int inside = passable ? EASY : 0, rim = passable ? RIM : 0;
    for (int y = round.y; y < round.y + round.h; y++)
        for (int at = y * plan->width + round.x, end = at + round.w; at < end; at++) {
            // Masks, as a cave's ragged edge defeats the branch predictor.
            int own = -(owner[at] == area), beside = -(near[at] == area) & ~own;
            costs[at] = (uint8_t)((inside & own) | (rim & beside) | (costs[at] & ~(own | beside)));
        }
}

static void set_forced(burrow *rock, rect limit, bool forced) {
    for (int y = limit.y; y < limit.y + limit.h; y++)
        for (int at = y * rock->plan->width + limit.x, end = at + limit.w; at < end; at++)
            if (rock->costs[at] == (forced ? 0 : FORBIDDEN))
                rock->costs[at] = forced ? FORBIDDEN : 0;
}

static bool touches(const burrow *rock, point cell, int area) {
    for (direction side = NORTH; side <= WEST; side++)
        if (plan_owner(rock->plan, rock->floor, point_step(cell, side)) == area)
            return true;
    return false;
}

// From the last cell that touches `from` to the first after it that touches `to`.
static astar_path trim(const burrow *rock, astar_path path, int from, int to) {
    int end = 0, start;
    while (end < path.count && !touches(rock, path.cells[end], to))
        end++;
    if (end == path.count)
        return (astar_path){0};
    for (start = end; start > 0 && !touches(rock, path.cells[start], from);)
        start--;
    return (astar_path){path.cells + start, end - start + 1, path.cost};
}

astar_path burrow_find(burrow *rock, int from, int to, bool clean, int reach) {
    const plan_site *start = plan_site_of(rock->plan, from), *goal = plan_site_of(rock->plan, to);
    astar_query query = {.costs = rock->costs,
                         .from = start->centre,
                         .to = goal->centre,
                         .least_cost = EASY,
                         .limit = rect_clip(rect_grow(rect_union(start->box, goal->box), reach),
                                            plan_interior(rock->plan))};
    set_passable(rock, from, true);
    set_passable(rock, to, true);
    if (!clean)
        set_forced(rock, query.limit, true);
    astar_path path = astar_find(rock->search, &query);
    if (!clean)
        set_forced(rock, query.limit, false);
    set_passable(rock, from, false);
    set_passable(rock, to, false);
    return trim(rock, path, from, to);
}

bool burrow_is_free(const burrow *rock, point cell, int from, int to) {
    if (!rect_contains(plan_interior(rock->plan), cell) ||
        plan_owner(rock->plan, rock->floor, cell))
        return false;
    int near = rock->near[cell.y * rock->plan->width + cell.x];
    return !near || near == from || near == to;
}
