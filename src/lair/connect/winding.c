// Idea: the cheapest path runs straight, as nobody digs by hand. So push short stretches of it one
// cell aside, and keep each push that leaves less of it straight. A push next to a bend cuts the
// corner, which turns right angles into slants.
// Invariant: no cell touches another but the two beside it, and each new one touches no floor.
// Cost: a fixed number of pushes for each cell, each at most square in the path, which is short.
#include "lair/connect/winding.h"

enum { PUSHES_PER_CELL = 4, LONGEST_PUSH = 4, PRICE_OF_A_CELL = 2 };

static bool is_straight_at(point_vec path, int middle) {
    point before = path.items[middle - 1], after = path.items[middle + 1];
    return before.x == after.x || before.y == after.y;
}

// Each step costs the square of how long the path has already gone straight.
static int stiffness(point_vec path) {
    int total = PRICE_OF_A_CELL * path.count;
    for (int i = 2, run = 0; i < path.count; i++) {
        run = is_straight_at(path, i - 1) ? run + 1 : 0;
        total += run > 1 ? run * run : 0;
    }
    return total;
}

// Goes on to a cell from the earliest one that it touches. That cuts out any loop.
static void extend(arena *memory, point_vec *path, point cell) {
    for (int i = 0; i < path->count; i++) {
        int apart = point_steps(path->items[i], cell);
        if (apart <= 1)
            path->count = i + apart;
    }
    VEC_PUSH(memory, *path, cell);
}

// Writes the path with its cells `first` to `last` moved aside. False if there is no room for them.
static bool push_aside(const burrow *rock, point_vec path, int first, int last, direction side,
                       point_vec *out) {
    for (int i = first; i <= last; i++)
        if (!burrow_is_free(rock, point_step(path.items[i], side), 0, 0))
            return false;
    arena *memory = rock->plan->scratch;
    out->count = 0;
    for (int i = 0; i <= first; i++)
        VEC_PUSH(memory, *out, path.items[i]);
    for (int i = first; i <= last; i++)
        extend(memory, out, point_step(path.items[i], side));
    for (int i = last; i < path.count; i++)
        extend(memory, out, path.items[i]);
    return true;
}

point_vec winding_bend(const burrow *rock, astar_path path, rng *random) {
    point_vec best = {0}, trial = {0};
    for (int i = 0; i < path.count; i++)
        VEC_PUSH(rock->plan->scratch, best, path.cells[i]);
    int least = stiffness(best);
    for (int push = 0; push < PUSHES_PER_CELL * path.count && least > PRICE_OF_A_CELL * best.count;
         push++) {
        int first = rng_below(random, best.count - 2);
        if (!is_straight_at(best, first + 1))
            continue;
        int last = int_min(first + rng_range(random, 1, LONGEST_PUSH - 1), best.count - 1);
        direction ahead = point_bearing(best.items[first], best.items[first + 1]);
        direction side = direction_turn(ahead, rng_percent(random, 50) ? 1 : -1);
        if (!push_aside(rock, best, first, last, side, &trial) || stiffness(trial) >= least)
            continue;
        point_vec former = best;
        best = trial;
        trial = former;
        least = stiffness(best);
    }
    return best;
}
