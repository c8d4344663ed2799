// Bends the straight stretches out of a tunnel before it is dug.
#ifndef LAIR_CONNECT_WINDING_H
#define LAIR_CONNECT_WINDING_H

#include "lair/connect/burrow.h"

/// A path between the same two cells that swings from side to side wherever there is free rock.
point_vec winding_bend(const burrow *rock, astar_path path, rng *random);

#endif
