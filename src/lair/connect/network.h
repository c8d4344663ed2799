// Chooses which rooms to join: two routes to the boss, a minimum spanning tree, and loops, all
// from the edges of each floor's Delaunay triangulation.
#ifndef LAIR_CONNECT_NETWORK_H
#define LAIR_CONNECT_NETWORK_H

#include "lair/connect/ways.h"
#include "lair/goals.h"
#include "lair/plan.h"

/// The ways that are open and have no link are to be dug. Stairs are made here.
way_map network_choose(lair_plan *plan);

/// The node of the first boss's room; 0 if there is none.
int network_boss(const ucr_lair *lair);
/// For each node, whether its room is of a type that holds a fight.
bool *network_fights(arena *memory, const ucr_lair *lair, const lair_settings *settings);
/// How many of the rules on depth and spacing the open ways break.
int network_shortcuts(way_map *map, int_vec entrances, int boss);

#endif
