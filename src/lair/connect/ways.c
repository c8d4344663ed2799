#include "lair/connect/ways.h"

#include "algo/sets.h"
#include "lair/goals.h"

// One corridor may serve thousands of rooms, and a search from each must not look at them all.
enum { NEAR_SEARCH_WAYS = 1000 };

void ways_add(way_map *map, way added) {
    VEC_PUSH(map->memory, map->at[added.a], map->ways.count);
    VEC_PUSH(map->memory, map->at[added.b], map->ways.count);
    VEC_PUSH(map->memory, map->ways, added);
}

way_map ways_of_lair(arena *memory, const ucr_lair *lair) {
    int count = lair->areas.count + 1;
    way_map map = {.memory = memory, .node_count = count};
    map.is_room = ARENA_NEW(memory, bool, count);
    map.at = ARENA_NEW(memory, int_vec, count);
    map.seen = ARENA_NEW(memory, int, count);
    map.steps = ARENA_RAW(memory, int, count);
    map.reached = (int_vec){ARENA_RAW(memory, int, count), 0, count};
    map.queue = ARENA_RAW(memory, int, 2 * count + 1);
    for (int node = 1; node < count; node++)
        map.is_room[node] = lair->areas.items[node - 1].kind == AREA_ROOM;
    VEC_EACH (const lair_link, link, lair->links)
        if (link_is_way(link) && link->type != LINK_CRAWL)
            ways_add(&map, (way){ways_node(lair, link->from), ways_node(lair, link->to), .cost = 1,
                                 .link = link->id, .open = true,
                                 .shut = link_is_secret(link) || !link->from || !link->to});
    return map;
}

int ways_degree(const way_map *map, int node) {
    int degree = 0;
    VEC_EACH (const int, index, map->at[node])
        degree += map->ways.items[*index].open;
    return degree;
}

// Breadth first, with passages put at the front of the queue as they cost nothing. The cost lies
// on the node, so the first sight of one is the best.
int ways_steps(way_map *map, int from, int to, int limit) {
    int head = map->node_count, tail = head, visit = ++map->visit;
    int effort = limit < WAYS_FAR ? NEAR_SEARCH_WAYS : INT32_MAX;
    map->seen[0] = map->seen[from] = visit;
    map->steps[from] = map->reached.count = 0;
    map->gave_up = false;
    map->queue[tail++] = from;
    while (head < tail) {
        int node = map->queue[head++];
        map->reached.items[map->reached.count++] = node;
        if (node == to)
            return map->steps[node];
        VEC_EACH (const int, index, map->at[node]) {
            const way *each = &map->ways.items[*index];
            int next = way_other_end(each, node), steps = map->steps[node] + map->is_room[next];
            if (--effort < 0) {
                map->gave_up = true;
                break;
            }
            if (!each->open || map->seen[next] == visit || steps > limit)
                continue;
            map->seen[next] = visit;
            map->steps[next] = steps;
            map->queue[map->is_room[next] ? tail++ : --head] = next;
        }
    }
    return WAYS_FAR;
}

int *ways_depths(way_map *map, int from) {
    int *depths = ARENA_RAW(map->memory, int, map->node_count);
    ways_steps(map, from, -1, WAYS_FAR);
    for (int node = 0; node < map->node_count; node++)
        depths[node] = node && map->seen[node] == map->visit ? map->steps[node] : WAYS_FAR;
    return depths;
}

// The ways are opened in order. One that closes a loop counts if the way round is long enough.
int ways_count_loops(way_map *map) {
    sets joined = sets_new(map->memory, map->node_count);
    VEC_EACH (way, each, map->ways)
        each->open = false;
    int loops = 0;
    VEC_EACH (way, each, map->ways) {
        if (each->a && each->b && !sets_join(joined, each->a, each->b))
            loops += ways_steps(map, each->a, each->b, LOOP_ROOMS - 1 - map->is_room[each->a]) ==
                         WAYS_FAR &&
                     !map->gave_up;
        each->open = true;
    }
    return loops;
}

static int nearest_room(way_map *map, int node) {
    ways_steps(map, node, -1, 1);
    VEC_EACH (const int, near, map->reached)
        if (map->is_room[*near])
            return *near;
    return 0;
}

int_vec ways_entrances(way_map *map, int_vec *lead_in) {
    int_vec rooms = {0};
    int *room_of = ARENA_NEW(map->memory, int, map->node_count);
    VEC_EACH (const int, index, map->at[0]) {
        int node = way_other_end(&map->ways.items[*index], 0);
        int room = room_of[node] = room_of[node] ? room_of[node] : nearest_room(map, node);
        if (room && !rooms.count && lead_in) {
            int_vec route = ways_route(map, node, room, &(route_rules){0});
            VEC_EACH (const int, step, route) {
                VEC_PUSH(map->memory, *lead_in, node);
                node = way_other_end(&map->ways.items[*step], node);
            }
        }
        if (room)
            VEC_PUSH(map->memory, rooms, room);
    }
    return rooms;
}

typedef struct label {
    int64_t cost;
    int by;    ///< The way that leads here, plus 1; 0 while it has not been reached.
    int quiet; ///< Rooms since the last fight.
    bool settled;
} label;

// A binary heap of cost * node_count + node, which is a total order.
typedef VEC(int64_t) heap;

static void heap_push(arena *memory, heap *open, int64_t key) {
    int at = open->count;
    VEC_PUSH(memory, *open, key);
    for (; at && open->items[(at - 1) / 2] > key; at = (at - 1) / 2)
        open->items[at] = open->items[(at - 1) / 2];
    open->items[at] = key;
}

static int64_t heap_pop(heap *open) {
    int64_t least = open->items[0], last = open->items[--open->count];
    int at = 0;
    for (int child = 1; child < open->count; at = child, child = 2 * at + 1) {
        child += child + 1 < open->count && open->items[child + 1] < open->items[child];
        if (open->items[child] >= last)
            break;
        open->items[at] = open->items[child];
    }
    open->items[at] = last;
    return least;
}

// False if the rules bar the step.
static bool extend(const way_map *map, const route_rules *rules, label *path, int index, int next) {
    bool fight = rules->fights && rules->fights[next];
    int toll = rules->tolls ? rules->tolls[next] : 0;
    if (map->ways.items[index].shut || toll < 0 || (fight && path->quiet < rules->rest))
        return false;
    path->cost += map->ways.items[index].cost + toll;
    path->quiet = fight ? 0 : path->quiet + map->is_room[next];
    path->by = index + 1;
    return true;
}

// Dijkstra's search. A node keeps only its cheapest arrival, so a route never crosses itself.
int_vec ways_route(const way_map *map, int from, int to, const route_rules *rules) {
    label *labels = ARENA_NEW(map->memory, label, map->node_count);
    heap open = {0};
    labels[from].quiet = rules->fights && rules->fights[from] ? 0 : rules->rest;
    heap_push(map->memory, &open, from);
    while (open.count && !labels[to].settled) {
        int node = (int)(heap_pop(&open) % map->node_count);
        label here = labels[node];
        labels[node].settled = true;
        VEC_EACH (const int, index, map->at[node]) {
            int next = way_other_end(&map->ways.items[*index], node);
            label path = here;
            if (here.settled || labels[next].settled || !extend(map, rules, &path, *index, next) ||
                (labels[next].by && labels[next].cost <= path.cost))
                continue;
            labels[next] = path;
            heap_push(map->memory, &open, path.cost * map->node_count + next);
        }
    }
    int_vec route = {0};
    for (int node = to; labels[node].by;
         node = way_other_end(&map->ways.items[labels[node].by - 1], node))
        VEC_PUSH(map->memory, route, labels[node].by - 1);
    for (int low = 0, high = route.count - 1; low < high; low++, high--) {
        int held = route.items[low];
        route.items[low] = route.items[high];
        route.items[high] = held;
    }
    return route;
}

int_vec ways_other_route(const way_map *map, int from, int to, int_vec first, route_rules rules,
                         int shyness) {
    int *tolls = rules.tolls
                     ? arena_copy(map->memory, rules.tolls, (size_t)map->node_count, sizeof(int))
                     : ARENA_NEW(map->memory, int, map->node_count);
    int node = from;
    for (int i = 0; i < first.count - 1; i++) {
        node = way_other_end(&map->ways.items[first.items[i]], node);
        VEC_EACH (const int, index, map->at[node]) {
            int near = way_other_end(&map->ways.items[*index], node);
            tolls[near] += tolls[near] < 0 ? 0 : shyness;
        }
        tolls[node] = map->is_room[node] ? -1 : WAYS_FAR;
    }
    rules.tolls = tolls;
    // With no middle room to bar, it is the last step that must differ.
    way *last = first.count ? &map->ways.items[first.items[first.count - 1]] : NULL;
    if (!last)
        return (int_vec){0};
    last->shut = true;
    int_vec second = ways_route(map, from, to, &rules);
    last->shut = false;
    return second;
}

int ways_length(const way_map *map, int from, int_vec route) {
    int rooms = 0;
    VEC_EACH (const int, index, route) {
        from = way_other_end(&map->ways.items[*index], from);
        rooms += map->is_room[from];
    }
    return rooms;
}
