// Idea: A* is Dijkstra's search on prices from which the progress toward the goal is taken off.
// Those are small whole numbers, so the queue is a ring of buckets, one for each total. With a turn
// cost, each cell has two states: entered along a row, or along a column.
// A step's progress is the least that any cell at its distance from the goal costs, so a goal
// that is ringed by dear cells, as a room's middle is, does not send the search far and wide.
// Invariant: no price is negative, so a state's total is final when its bucket comes up. Totals
// are stored above `base`, which rises past them after a search: nothing needs clearing.
// Cost: constant for each state visited and for each unit of the path's total; 8 bytes a cell.
#include "algo/astar.h"

#include <assert.h>

/// The ring exceeds the dearest step: a cell, a turn and the progress lost, each up to 255.
enum { BUCKET_COUNT = 1024, COORDINATE_BITS = 12, BASE_LIMIT = 1 << 29, LOOK_AHEAD = 4 };

/// The distances from the goal at which the cheapest cell is sought. Beyond, `least_cost` serves.
enum { RINGS = 6 };
/// An entry packs x, y and the axis.
enum { ENTRY_ROW = 1 << COORDINATE_BITS, ENTRY_AXIS = ENTRY_ROW << COORDINATE_BITS };

typedef struct bucket {
    int *top, *end, *bottom;
} bucket;

struct astar {
    arena *memory;
    int width, height;
    uint32_t *totals; ///< All the cells for the first axis, then for the second.
    uint32_t base;
    uint8_t progress[RINGS + 1]; ///< Of a step onto a cell this far from the goal, toward it.
    point_vec path;
    bucket buckets[BUCKET_COUNT];
};

astar *astar_new(arena *memory, int width, int height) {
    assert(width <= ASTAR_SIDE_LIMIT && height <= ASTAR_SIDE_LIMIT && width * height <= 1 << 22);
    astar *search = ARENA_NEW(memory, astar, 1);
    search->memory = memory;
    search->width = width;
    search->height = height;
    search->totals = ARENA_NEW(memory, uint32_t, 2 * width * height);
    search->base = 1;
    return search;
}

static void grow_bucket(arena *memory, bucket *full) {
    int count = full->bottom ? (int)(full->top - full->bottom) : 0, capacity = count;
    full->bottom = vec_grow(memory, full->bottom, count, &capacity, sizeof(int));
    full->top = full->bottom + count;
    full->end = full->bottom + capacity;
}

/// What a search keeps in registers.
typedef struct frontier {
    astar *search;
    const uint8_t *costs;
    uint32_t *totals;
    uint32_t base;
    int waiting, last_cell;
} frontier;

#define INLINE static inline __attribute__((always_inline))

INLINE void offer(frontier *open, int cell, int layer, int entry, uint32_t total) {
    uint32_t cost = open->costs[cell], known = open->totals[layer + cell] - open->base;
    total += cost;
    if (total >= known || !cost)
        return;
    open->totals[layer + cell] = total + open->base;
    bucket *into = &open->search->buckets[total % BUCKET_COUNT];
    if (into->top == into->end)
        grow_bucket(open->search->memory, into);
    *into->top++ = entry;
    open->waiting++;
}

INLINE void offer_neighbours(frontier *open, const astar_query *query, int entry, uint32_t total,
                             int width, int layer) {
    int x = entry & (ENTRY_ROW - 1), y = entry >> COORDINATE_BITS & (ENTRY_ROW - 1),
        cell = y * width + x;
    int distance = point_steps((point){x, y}, query->to);
    uint32_t gain = -(uint32_t)open->search->progress[int_min(distance - 1, RINGS)],
             loss = open->search->progress[int_min(distance, RINGS)];
    uint32_t turn = layer ? (uint32_t)query->turn_cost : 0;
    uint32_t across = total + (entry & ENTRY_AXIS ? turn : 0);
    uint32_t along = total + (entry & ENTRY_AXIS ? 0 : turn);
    int in_row = entry & ~ENTRY_AXIS, in_column = layer ? entry | ENTRY_AXIS : entry;
    rect limit = query->limit;
    if (x > limit.x)
        offer(open, cell - 1, 0, in_row - 1, across + (x > query->to.x ? gain : loss));
    if (x + 1 < limit.x + limit.w)
        offer(open, cell + 1, 0, in_row + 1, across + (x < query->to.x ? gain : loss));
    if (y > limit.y)
        offer(open, cell - width, layer, in_column - ENTRY_ROW,
              along + (y > query->to.y ? gain : loss));
    if (y + 1 < limit.y + limit.h)
        offer(open, cell + width, layer, in_column + ENTRY_ROW,
              along + (y < query->to.y ? gain : loss));
}

INLINE int cell_of(int entry, int width) {
    return (entry >> COORDINATE_BITS & (ENTRY_ROW - 1)) * width + (entry & (ENTRY_ROW - 1));
}

/// On a large grid each entry lies far from the last, so the cache is warned of a coming one.
INLINE void look_ahead(const frontier *open, const bucket *from, int width) {
    if (from->top - from->bottom < LOOK_AHEAD)
        return;
    int cell = cell_of(from->top[-LOOK_AHEAD], width);
    int above = int_max(cell - width, 0), below = int_min(cell + width, open->last_cell);
    __builtin_prefetch(open->totals + above);
    __builtin_prefetch(open->totals + cell);
    __builtin_prefetch(open->totals + below);
    __builtin_prefetch(open->costs + above);
    __builtin_prefetch(open->costs + cell);
    __builtin_prefetch(open->costs + below);
}

static int entry_of(point at) {
    return at.y * ENTRY_ROW + at.x;
}

/// Spreads until the goal's entry comes up, and returns it or -1. `layer` is where the second
/// axis starts in `totals`, or 0 when turns are free and one state does for both.
INLINE int spread(astar *search, astar_query query, int layer, uint32_t *last_total) {
    frontier open = {search,       query.costs, search->totals,
                     search->base, 0,           search->width * search->height - 1};
    int width = search->width, goal = entry_of(query.to);
    for (int axis = 0; axis <= (layer != 0); axis++) {
        open.totals[axis * layer + query.from.y * width + query.from.x] = open.base;
        offer_neighbours(&open, &query, entry_of(query.from) + axis * ENTRY_AXIS, 0, width, layer);
    }
    for (uint32_t total = 0; open.waiting > 0; total++) {
        *last_total = total;
        bucket *from = &search->buckets[total % BUCKET_COUNT];
        while (from->top != from->bottom) {
            int entry = *--from->top;
            open.waiting--;
            look_ahead(&open, from, width);
            int cell = cell_of(entry, width);
            if (open.totals[(entry & ENTRY_AXIS ? layer : 0) + cell] - open.base != total)
                continue;
            if ((entry & ~ENTRY_AXIS) == goal)
                return entry;
            offer_neighbours(&open, &query, entry, total, width, layer);
        }
    }
    return -1;
}

/// Fills `progress`. Every path steps on each ring round the goal, so none can cost less.
static void survey_rings(astar *search, const astar_query *query) {
    memset(search->progress, UINT8_MAX, RINGS);
    search->progress[RINGS] = (uint8_t)query->least_cost;
    rect near = rect_clip(rect_grow(rect_of_cell(query->to), RINGS - 1), query->limit);
    for (int y = near.y; y < near.y + near.h; y++) {
        int dy = int_abs(y - query->to.y), reach = RINGS - 1 - dy;
        int last = int_min(query->to.x + reach, near.x + near.w - 1);
        for (int x = int_max(query->to.x - reach, near.x); x <= last; x++) {
            uint8_t *least = &search->progress[dy + int_abs(x - query->to.x)];
            int cost = query->costs[y * search->width + x];
            *least = (uint8_t)int_min(*least, cost ? cost : UINT8_MAX);
        }
    }
}

/// No path from a cell to the goal costs less.
static int estimate(const astar *search, point at, point goal) {
    int distance = point_steps(at, goal),
        sum = int_max(distance - RINGS, 0) * search->progress[RINGS];
    for (int ring = 0; ring < int_min(distance, RINGS); ring++)
        sum += search->progress[ring];
    return sum;
}

/// The cost of the cheapest known path to a state; huge if this search did not reach it.
static int64_t cost_to(const astar *search, const astar_query *query, point at, bool in_column) {
    if (!rect_contains(query->limit, at))
        return INT64_MAX;
    int layer = in_column && query->turn_cost ? search->width * search->height : 0;
    int64_t total = search->totals[layer + at.y * search->width + at.x] - search->base;
    return total + estimate(search, query->from, query->to) - estimate(search, at, query->to);
}

/// Walks back from the goal, each time to a state whose cost explains this one's.
static void trace_path(astar *search, const astar_query *query, bool in_column) {
    search->path.count = 0;
    point at = query->to;
    for (int choice = 0; !point_equal(at, query->from);) {
        bool turns = choice >= 2, step_in_column = in_column ^ (turns && !query->turn_cost);
        point before = point_step(at, direction_turn(step_in_column ? NORTH : WEST, 2 * choice));
        int64_t wanted = cost_to(search, query, at, in_column) -
                         query->costs[at.y * search->width + at.x] - turns * query->turn_cost;
        assert(choice < 4);
        choice++;
        if (cost_to(search, query, before, in_column ^ turns) == wanted) {
            VEC_PUSH(search->memory, search->path, at);
            at = before;
            in_column ^= turns;
            choice = 0;
        }
    }
    VEC_PUSH(search->memory, search->path, at);
    point *cells = search->path.items;
    for (int low = 0, high = search->path.count - 1; low < high; low++, high--) {
        point swapped = cells[low];
        cells[low] = cells[high];
        cells[high] = swapped;
    }
}

/// Makes what a search left behind look unvisited to the next.
static void forget(astar *search, const astar_query *query, uint32_t last_total) {
    int most_progress = 0;
    for (int ring = 0; ring <= RINGS; ring++)
        most_progress = int_max(most_progress, search->progress[ring]);
    uint32_t dearest_step = (uint32_t)(UINT8_MAX + query->turn_cost + most_progress);
    for (uint32_t total = last_total; total <= last_total + dearest_step; total++)
        search->buckets[total % BUCKET_COUNT].top = search->buckets[total % BUCKET_COUNT].bottom;
    search->base += last_total + dearest_step + 1;
    if (search->base > BASE_LIMIT) {
        memset(search->totals, 0, 2 * (size_t)(search->width * search->height) * sizeof(uint32_t));
        search->base = 1;
    }
}

astar_path astar_find(astar *search, const astar_query *query) {
    assert(query->turn_cost >= 0 && query->turn_cost <= UINT8_MAX);
    astar_query asked = *query;
    rect whole = {0, 0, search->width, search->height};
    asked.limit = asked.limit.w > 0 ? rect_clip(asked.limit, whole) : whole;
    asked.least_cost = int_clamp(asked.least_cost, 1, UINT8_MAX);
    if (!rect_contains(asked.limit, asked.from) || !rect_contains(asked.limit, asked.to))
        return (astar_path){0};
    if (point_equal(asked.from, asked.to)) {
        trace_path(search, &asked, false);
        return (astar_path){search->path.items, 1, 0};
    }
    survey_rings(search, &asked);
    uint32_t total = 0;
    int reached = asked.turn_cost ? spread(search, asked, whole.w * whole.h, &total)
                                  : spread(search, asked, 0, &total);
    astar_path path = {0};
    if (reached >= 0) {
        trace_path(search, &asked, reached & ENTRY_AXIS);
        int cost = (int)cost_to(search, &asked, asked.to, reached & ENTRY_AXIS);
        path = (astar_path){search->path.items, search->path.count, cost};
    }
    forget(search, &asked, total);
    return path;
}
