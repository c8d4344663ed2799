// The one geometry: a floor's cells and links as outlines, thin walls and openings, in cells.
// Caves come out smooth and rough, built areas straight, towers round and crawlways half a cell
// wide. Each floor cell's centre stays inside, and every other centre outside. A point's place
// depends only on the cells near it, so any window of a floor can be outlined alone.
#ifndef LAIR_OUTLINE_H
#define LAIR_OUTLINE_H

#include "algo/contour.h"
#include "base/text.h"
#include "lair/index.h"

/// The radius is 0 for an area that is not round.
typedef struct outline_circle {
    spot centre;
    float radius;
} outline_circle;

/// The circle that a round area is drawn as.
outline_circle outline_circle_of(const lair_area *area);

/// One floor, with the link on any cell edge found in constant time.
typedef struct outline_floor {
    const lair_index *index;
    int floor, width, height;
    const int32_t *owner;
    const int32_t *links; ///< Two a cell, east then south: a place in lair->links plus 1, or 0.
    const outline_circle *circles; ///< In the order of lair->areas; NULL for none.
} outline_floor;

outline_floor outline_floor_build(arena *memory, const lair_index *index, int floor);

/// The id of the area at a cell; 0 for none, or off the map.
static inline int outline_owner(const outline_floor *floor, point cell) {
    bool inside = rect_contains((rect){0, 0, floor->width, floor->height}, cell);
    return inside ? floor->owner[cell.y * floor->width + cell.x] : 0;
}

/// The link on one side of a cell; NULL where there is a wall or plain floor.
static inline const lair_link *outline_link(const outline_floor *floor, point cell,
                                            direction side) {
    cell_edge edge = edge_toward(cell, side);
    if (!rect_contains((rect){0, 0, floor->width, floor->height}, edge_before(edge)))
        return NULL;
    int32_t place = floor->links[2 * (edge.y * floor->width + edge.x) + edge.south];
    return place ? &floor->index->lair->links.items[place - 1] : NULL;
}

/// A stretch of boundary between the same two areas.
typedef struct outline_piece {
    contour line;
    int right, left;       ///< The areas on either hand. `left` is 0 for rock or open air.
    const lair_link *link; ///< NULL for a wall.
} outline_piece;

typedef struct outline {
    /// Closed, with floor on the right, so holes wind the other way. They span the ways out.
    contour_vec rings;
    /// The same rings cut up by area and link, then one piece for each cell edge between areas.
    VEC(outline_piece) pieces;
} outline;

/// Cells farther than this from a point do not move it.
enum { OUTLINE_REACH = 4 };

/// Outlines the cells of `window`, as if all beyond were rock, in time proportional to it. The
/// result is exact from OUTLINE_REACH cells inside the window. A secret door leaves no mark on
/// the shapes, unless `cut_secrets` asks that it be cut through the rock between two caves.
outline outline_build(arena *memory, const outline_floor *floor, rect window, bool cut_secrets);

/// A piece, turned if need be so that `area` is on its right.
contour outline_piece_side(arena *memory, const outline_piece *piece, int area);

/// The closed rings of one area, with the area on their right.
contour_vec outline_area_rings(arena *memory, const outline *shape, int area);

/// Whether nothing stands in the way: an open edge, an arch or a crawl.
static inline bool outline_piece_is_open(const outline_piece *piece) {
    return piece->link && piece->link->type <= LINK_CRAWL;
}

/// A short flight within a floor. It fills the cell on the `to` side of the link's edge.
static inline bool outline_link_is_steps(const lair_link *link) {
    return link->type == LINK_OPEN && link->steps;
}

/// How far from straight an opening may be and still be one door.
#define OUTLINE_PORTAL_TOLERANCE 0.3f

/// A straight door, secret door, portcullis, window or slit, whose ends are ends of walls.
/// A link that bends or has gaps gives several.
typedef struct outline_portal {
    spot a, b;
    const lair_link *link;
} outline_portal;

/// The same geometry for a tabletop: sealed, with no segment twice or under 0.3 cell, and within
/// about 0.1 cell of the art. Open links, arches and crawls are plain gaps.
typedef struct outline_tabletop {
    contour_vec walls;   ///< As long as they can be. A closed one repeats its first point.
    contour_vec pillars; ///< Closed rings round the props that block sight.
    VEC(outline_portal) portals;
} outline_tabletop;

/// Links point into the index's lair.
outline_tabletop outline_for_tabletop(arena *memory, const lair_index *index, int floor);

#endif
