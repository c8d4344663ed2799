// A lair as a graph: areas are nodes, and links, built or only thought of, are ways.
// Node n is the area at index n - 1, and node 0 the outside, through which no path leads.
// Distances count the rooms entered; passages are free.
#ifndef LAIR_CONNECT_WAYS_H
#define LAIR_CONNECT_WAYS_H

#include "lair/model.h"

enum { WAYS_FAR = 1 << 20 };
/// A toll that makes a route count its rooms first, and its doors second.
enum { WAYS_ROOM_TOLL = 10 };

typedef struct way {
    int a, b;
    int cost;  ///< What a route pays for it.
    int link;  ///< Its id; 0 while it is only thought of.
    bool open; ///< Distances use only open ways.
    bool shut; ///< Routes use any way that is not shut.
} way;

typedef struct way_map {
    arena *memory;
    int node_count;
    bool *is_room;
    VEC(way) ways;
    int_vec *at;     ///< For each node, the indices of its ways.
    int_vec reached; ///< The nodes that the last ways_steps came to, nearest first.
    bool gave_up;    ///< It had a limit, and stopped short in a tangle of passages.
    int *seen, *steps, *queue, visit; ///< Its scratch.
} way_map;

/// The node of the area with this id; 0 if there is none.
static inline int ways_node(const ucr_lair *lair, int area) {
    return lair_area_slot(lair, area) + 1;
}

/// The areas, and an open way for each link that a party walks. Crawlways are left out. A secret
/// way is shut, and so is a way in.
way_map ways_of_lair(arena *memory, const ucr_lair *lair);
void ways_add(way_map *map, way added);

static inline int way_other_end(const way *each, int node) {
    return each->a ^ each->b ^ node;
}

/// How many open ways a node has, those to the outside too.
int ways_degree(const way_map *map, int node);
/// The distance over open ways; WAYS_FAR if it is over `limit`. Costs only as much as it visits.
int ways_steps(way_map *map, int from, int to, int limit);
/// The distance to every node, or WAYS_FAR.
int *ways_depths(way_map *map, int from);
/// How many independent loops pass LOOP_ROOMS rooms or more. It leaves every way open.
int ways_count_loops(way_map *map);
/// The rooms that the ways in lead to, the main one's first; and in `lead_in`, if not NULL, the
/// nodes from the main entrance up to its room.
int_vec ways_entrances(way_map *map, int_vec *lead_in);

typedef struct route_rules {
    const int *tolls;   ///< For entering each node; negative bars it. May be NULL.
    const bool *fights; ///< Nodes that hold a fight, which must be `rest` quiet rooms apart.
    int rest;
} route_rules;

/// The ways of a cheapest route, in order; none if there is no route.
int_vec ways_route(const way_map *map, int from, int to, const route_rules *rules);
/// A second route that shares no middle room with `first`, and keeps its distance where it can.
int_vec ways_other_route(const way_map *map, int from, int to, int_vec first, route_rules rules,
                         int shyness);
/// The rooms that a route from `from` enters.
int ways_length(const way_map *map, int from, int_vec route);

#endif
