// Idea (Bowyer and Watson): add the points one by one. Remove the triangles whose circles hold the
// new point, and join it to the rim of the hole. The first, enclosing triangle of the textbook
// has its corners at infinity here: a ghost triangle lies beyond each side of the hull.
// Invariant: the mesh is a Delaunay triangulation of the points so far. Every test is exact.
// Cost: about linear. Points come in ever denser rounds, each along a space-filling curve, so that
// the hole is small and lies a few steps from the last one.
#include "algo/delaunay.h"

#include <assert.h>

#include "base/sort.h"

enum { GHOST = 0, STEPS_PER_ROW = 16, MOST_ROWS = 1 << 11 };

/// Side s of triangle t is number 4 t + s. It runs from `corner` to the next side's corner.
typedef struct side {
    int corner, twin;
} side;

/// A side of the hole as it is so far. It starts at the corner where the one before it ends.
typedef struct front {
    int outer; ///< Its twin, in the triangle beyond.
    int to;    ///< The corner where it ends.
    int slot;  ///< A free triangle, for the fan to use here.
} front;

typedef struct mesh {
    point *points; ///< In the order of insertion, from 1.
    int *source;   ///< The caller's index of each.
    int point_count;
    side *sides;
    int side_count;
    int recent; ///< A side of a real triangle near the last point.
    front *pending;
    graph_edge_vec repeats;
} mesh;

static inline int next_side(int s) {
    return s + 1 - 3 * (s >> 1 & 1);
}

static inline int previous_side(int s) {
    return s - 1 + 3 * !(s & 3);
}

/// Within the limit on coordinates, this and `dot` fit 32 bits.
/// Positive if c lies on the inner side of a side from a to b, and 0 if in line with it.
static inline int32_t orientation(point a, point b, point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static inline int32_t dot(point a, point b, point from) {
    return (a.x - from.x) * (b.x - from.x) + (a.y - from.y) * (b.y - from.y);
}

/// The side from a to b looks wider from inside the circle than from c, which is on it. This is
/// the sine of the difference of those angles: ten products, where the usual determinant has 15.
static inline bool in_circle(point a, point b, point c, point p) {
    return (int64_t)orientation(p, a, b) * dot(a, b, c) >
           (int64_t)dot(a, b, p) * orientation(c, a, b);
}

/// A ghost's circle is the open half-plane beyond its side of the hull, and that side's inside.
static bool in_ghost_circle(point a, point b, point p) {
    int32_t turn = orientation(a, b, p);
    return turn ? turn > 0 : dot(a, b, p) < 0;
}

static inline bool circle_holds(const point *points, int a, int b, int c, point p) {
    if (a != GHOST && b != GHOST && c != GHOST)
        return in_circle(points[a], points[b], points[c], p);
    if (c == GHOST)
        return in_ghost_circle(points[a], points[b], p);
    return a == GHOST ? in_ghost_circle(points[b], points[c], p)
                      : in_ghost_circle(points[c], points[a], p);
}

static bool is_ghost(const side *triangle) {
    return triangle[0].corner == GHOST || triangle[1].corner == GHOST ||
           triangle[2].corner == GHOST;
}

/// Walks toward a point, and returns the first side of a triangle that holds it or of a ghost that
/// faces it. In a Delaunay mesh such a walk never circles.
static int locate(const mesh *net, point p) {
    for (int first = net->recent & ~3;;) {
        const side *sides = net->sides + first;
        if (is_ghost(sides))
            return first;
        point a = net->points[sides[0].corner], b = net->points[sides[1].corner];
        point c = net->points[sides[2].corner];
        int beyond = (orientation(a, b, p) < 0) | (orientation(b, c, p) < 0) << 1 |
                     (orientation(c, a, p) < 0) << 2;
        if (!beyond)
            return first;
        first = sides[__builtin_ctz((unsigned)beyond)].twin & ~3;
    }
}

/// Grows a hole from the triangle `first` over all whose circles hold the point, and fills it with
/// a fan in the same walk round its rim. Every corner of the hole is on the rim, so its triangles
/// form a tree and none is met twice. The fan has two more than the hole.
static void replace_hole(mesh *net, int first, int apex) {
    const point *points = net->points;
    point p = points[apex];
    side *sides = net->sides;
    front *pending = net->pending, now = {sides[first].twin, sides[first + 1].corner, first};
    pending[0] = (front){sides[first + 2].twin, sides[first].corner, net->side_count};
    pending[1] = (front){sides[first + 1].twin, sides[first + 2].corner, net->side_count + 4};
    int from = sides[first].corner, before = first, recent = net->recent;
    net->side_count += 8;
    for (int waiting = 2;;) {
        side far = sides[previous_side(now.outer)];
        if (circle_holds(points, now.to, from, far.corner, p)) {
            pending[waiting++] = (front){far.twin, now.to, now.outer & ~3};
            now = (front){sides[next_side(now.outer)].twin, far.corner, now.slot};
            continue;
        }
        sides[now.slot] = (side){from, now.outer};
        sides[now.slot + 1].corner = now.to;
        sides[now.slot + 2] = (side){apex, before + 1};
        sides[before + 1].twin = now.slot + 2;
        sides[now.outer].twin = now.slot;
        recent = from != GHOST && now.to != GHOST ? now.slot : recent;
        if (!waiting)
            break;
        before = now.slot;
        from = now.to;
        now = pending[--waiting];
    }
    sides[first + 2].twin = now.slot + 1;
    sides[now.slot + 1].twin = first + 2;
    net->recent = recent;
}

static void insert(arena *memory, mesh *net, int added) {
    point p = net->points[added];
    int first = locate(net, p);
    for (int s = first; s < first + 3; s++) {
        int corner = net->sides[s].corner;
        if (point_equal(net->points[corner], p)) {
            // The earliest of equal points stands for them all.
            int earlier = int_min(net->source[corner], net->source[added]);
            int later = int_max(net->source[corner], net->source[added]);
            net->source[corner] = earlier;
            VEC_PUSH(memory, net->repeats, (graph_edge){corner, later});
            return;
        }
    }
    replace_hole(net, first, added);
}

/// Rows of the bounding box, taken to and fro: a curve that fills it evenly. Its steps are no finer
/// than they need be, as short keys sort faster.
static int32_t place_on_curve(point at, rect box, int rows) {
    int row = (at.y - box.y) * rows / box.h, steps = rows * STEPS_PER_ROW;
    int along = (at.x - box.x) * steps / box.w;
    return row * steps + (row % 2 ? steps - 1 - along : along);
}

static int *insertion_order(arena *memory, const point *points, int count) {
    enum { ROUNDS = 4, GROWTH_BITS = 2 };
    rect box = {0};
    for (int i = 0; i < count; i++) {
        assert(int_min(points[i].x, points[i].y) >= 0 &&
               int_max(points[i].x, points[i].y) <= DELAUNAY_COORDINATE_LIMIT);
        box = rect_union(box, rect_of_cell(points[i]));
    }
    int rows[ROUNDS];
    for (int age = 0; age < ROUNDS; age++)
        rows[age] = int_min(int_sqrt(count >> (GROWTH_BITS * age)) / 2 + 1, MOST_ROWS);
    int curve_length = rows[0] * rows[0] * STEPS_PER_ROW;
    int32_t *keys = ARENA_RAW(memory, int32_t, count);
    for (int i = 0; i < count; i++) {
        uint64_t lot = rng_mix((uint64_t)i + 1) | 1 << GROWTH_BITS * (ROUNDS - 1);
        int age = __builtin_ctzll(lot) / GROWTH_BITS;
        keys[i] = (ROUNDS - 1 - age) * curve_length + place_on_curve(points[i], box, rows[age]);
    }
    return sort_order(memory, keys, count);
}

static void swap_points(mesh *net, int a, int b) {
    point at = net->points[a];
    int source = net->source[a];
    net->points[a] = net->points[b];
    net->source[a] = net->source[b];
    net->points[b] = at;
    net->source[b] = source;
}

/// Makes points 1 to 3 a triangle among three ghosts. False if all the points are in one line.
static bool start_mesh(mesh *net) {
    const point *points = net->points;
    int second = 2;
    while (second <= net->point_count && point_equal(points[1], points[second]))
        second++;
    int third = second + 1;
    while (third <= net->point_count && !orientation(points[1], points[second], points[third]))
        third++;
    if (third > net->point_count)
        return false;
    swap_points(net, 2, second);
    swap_points(net, 3, third);
    if (orientation(points[1], points[2], points[3]) < 0)
        swap_points(net, 2, 3);
    for (int s = 0; s < 3; s++) {
        side *ghost = net->sides + 4 * (s + 1);
        net->sides[s] = (side){s + 1, 4 * (s + 1)};
        ghost[0] = (side){(s + 1) % 3 + 1, s};
        ghost[1] = (side){s + 1, 4 * ((s + 2) % 3 + 1) + 2};
        ghost[2] = (side){GHOST, 4 * ((s + 1) % 3 + 1) + 1};
    }
    net->side_count = 16;
    return true;
}

static mesh triangulate(arena *memory, const point *points, int count) {
    mesh net = {.point_count = count};
    net.points = ARENA_RAW(memory, point, count + 1);
    net.source = ARENA_RAW(memory, int, count + 1);
    arena_mark mark = arena_save(memory);
    const int *order = insertion_order(memory, points, count);
    net.points[GHOST] = (point){-1, -1};
    for (int i = 0; i < count; i++) {
        net.points[i + 1] = points[order[i]];
        net.source[i + 1] = order[i];
    }
    arena_release(memory, mark);
    net.sides = ARENA_RAW(memory, side, 8 * count);
    net.pending = ARENA_RAW(memory, front, count + 3);
    if (start_mesh(&net))
        for (int added = 4; added <= count; added++)
            insert(memory, &net, added);
    return net;
}

delaunay_triangle_vec delaunay_triangles(arena *memory, const point *points, int count) {
    delaunay_triangle_vec found = {ARENA_RAW(memory, delaunay_triangle, 2 * count), 0, 2 * count};
    arena_mark mark = arena_save(memory);
    mesh net = triangulate(memory, points, count);
    for (const side *sides = net.sides; sides < net.sides + net.side_count; sides += 4)
        if (!is_ghost(sides))
            found.items[found.count++] =
                (delaunay_triangle){{net.source[sides[0].corner], net.source[sides[1].corner],
                                     net.source[sides[2].corner]}};
    arena_release(memory, mark);
    return found;
}

static void add_edge(graph_edge_vec *edges, int a, int b) {
    edges->items[edges->count++] = (graph_edge){int_min(a, b), int_max(a, b)};
}

static void chain_line(arena *memory, const point *points, int count, graph_edge_vec *edges) {
    int32_t *keys = ARENA_RAW(memory, int32_t, count);
    for (int i = 0; i < count; i++)
        keys[i] = points[i].x << 15 | points[i].y;
    const int *order = sort_order(memory, keys, count);
    for (int i = 1, last = 0; i < count; i++) {
        add_edge(edges, order[last], order[i]);
        if (keys[order[i]] != keys[order[last]])
            last = i;
    }
}

graph_edge_vec delaunay_edges(arena *memory, const point *points, int count) {
    graph_edge_vec edges = {ARENA_RAW(memory, graph_edge, 3 * count), 0, 3 * count};
    arena_mark mark = arena_save(memory);
    mesh net = triangulate(memory, points, count);
    if (!net.side_count)
        chain_line(memory, points, count, &edges);
    for (int first = 0; first < net.side_count; first += 4)
        for (int s = first; s < first + 3; s++) {
            int a = net.sides[s].corner, b = net.sides[next_side(s)].corner;
            if (a != GHOST && a < b)
                add_edge(&edges, net.source[a], net.source[b]);
        }
    VEC_EACH (const graph_edge, repeat, net.repeats)
        add_edge(&edges, net.source[repeat->a], repeat->b);
    arena_release(memory, mark);
    return edges;
}
