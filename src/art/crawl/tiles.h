// The crawl's ground: caves, tunnels and what marks them. A cell is a square of CRAWL_TILE units
// whose origin is its top left corner.
#ifndef ART_CRAWL_TILES_H
#define ART_CRAWL_TILES_H

#include "base/grid.h"
#include "draw/draw.h"

#define CRAWL_TILE 100.0f
#define CRAWL_BEDROCK RGB(0x12111a)

/// A cell with those doors, or unbroken rock if it has none. `cell` varies the stones.
void crawl_draw_tile(draw_list *list, unsigned doors, int cell);
/// Gets a few tiles ready ahead of their use. Sixteen turns in a row go through them all.
void crawl_warm_tiles(draw_list *list, int turn);
/// A square of unbroken rock, this many cells a side: few large copies cost less than many small.
enum { CRAWL_ROCK_CELLS = 3 };
void crawl_draw_rock(draw_list *list, float x, float y);
/// In an unvisited cell: the passage that enters from that side, fading into the dark.
void crawl_draw_threshold(draw_list *list, direction side);

/// Where the floor's middle is: a bent tunnel's is off the cell's centre.
draw_point crawl_tile_middle(unsigned doors);
/// A point from 0 to 1 of the way from the floor's middle to a door.
draw_point crawl_tile_path(unsigned doors, direction door, float part);

#endif
