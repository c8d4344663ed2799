// Idea: the cheapest path through a line's points, where a step may skip a bounded number of them.
// Invariant: a shortcut sweeps over no cell's centre, as it crosses each row of centres in the same
// gaps as the stretch that it replaces. Sums of hashes compare the two.
// Cost: linear in the points.
#include "algo/contour.h"

enum { LONGEST_SKIP = 20 };
static const float farthest_stray = 0.4f, short_segment_cost = 1000;

/// Sums the gaps between centres that a segment passes. `grazes` is set if it nearly hits one.
static uint32_t gaps_crossed(spot a, spot b, bool *grazes) {
    bool down = a.y < b.y;
    spot top = down ? a : b, bottom = down ? b : a;
    uint32_t sum = 0;
    for (int row = (int)ceilf(top.y - 0.5f); (float)row + 0.5f < bottom.y; row++) {
        float share = ((float)row + 0.5f - top.y) / (bottom.y - top.y);
        float x = top.x + (bottom.x - top.x) * share - 0.5f, gap = floorf(x);
        *grazes |= x - gap < 0.02f || x - gap > 0.98f;
        sum += contour_hash((int)gap, row, 1);
    }
    return down ? sum : 0u - sum;
}

/// How far the points between two others lie from the segment that joins those.
static float stray_between(const spot *from, const spot *to) {
    spot way = spot_heading(*from, *to);
    float length = spot_distance(*from, *to), worst = 0;
    for (const spot *at = from + 1; at < to; at++) {
        float dx = at->x - from->x, dy = at->y - from->y;
        float along = dx * way.x + dy * way.y, across = dx * way.y - dy * way.x;
        float past = along < 0 ? along : along > length ? along - length : 0;
        float squared = length > 0 ? across * across + past * past : dx * dx + dy * dy;
        worst = squared > worst ? squared : worst;
    }
    return sqrtf(worst);
}

typedef struct waypoint {
    double cost;   ///< Of the best way here from the start.
    int previous;  ///< The point before it on that way.
    uint32_t gaps; ///< What the whole line has crossed by here.
} waypoint;

static void find_way_to(const spot *points, waypoint *ways, int to, float tolerance,
                        float shortest) {
    ways[to].cost = INFINITY;
    for (int from = to - 1; from >= int_max(0, to - LONGEST_SKIP); from--) {
        float stray = stray_between(points + from, points + to);
        if (stray > farthest_stray)
            break;
        float price = 1 + stray + (stray > tolerance ? 4 + 100 * (stray - tolerance) : 0);
        if (spot_distance(points[from], points[to]) < shortest)
            price += short_segment_cost;
        if (ways[from].cost + (double)price >= ways[to].cost)
            continue;
        bool grazes = false;
        uint32_t gaps = gaps_crossed(points[from], points[to], &grazes);
        if (from == to - 1 || (!grazes && gaps == ways[to].gaps - ways[from].gaps)) {
            ways[to].cost = ways[from].cost + (double)price;
            ways[to].previous = from;
        }
    }
}

contour contour_simplify(arena *memory, contour line, float tolerance, float shortest) {
    contour simple = {ARENA_RAW(memory, spot, line.count), 1, line.tag};
    arena_mark mark = arena_save(memory);
    waypoint *ways = ARENA_NEW(memory, waypoint, line.count);
    for (int to = 1; to < line.count; to++) {
        bool grazes = false;
        ways[to].gaps =
            ways[to - 1].gaps + gaps_crossed(line.points[to - 1], line.points[to], &grazes);
        find_way_to(line.points, ways, to, tolerance, shortest);
    }
    for (int at = line.count - 1; at > 0; at = ways[at].previous)
        simple.count++;
    for (int i = simple.count - 1, at = line.count - 1; i >= 0; i--, at = ways[at].previous)
        simple.points[i] = line.points[at];
    arena_release(memory, mark);
    return simple;
}
