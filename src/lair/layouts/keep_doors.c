// Where in its wall a door goes, and where on its floor a stair.
#include "lair/layouts/keep.h"

static bool lies_beside(cell_edge a, cell_edge b) {
    return edge_equal(a, b) || edge_continues(a, b);
}

/// On the axis for a grand door; else in a straight stretch, near the middle of the wall.
static cell_edge best_doorway(const keep *castle, edge_vec wall, bool grand) {
    int best = 0, best_score = INT32_MIN;
    for (int i = 0; i < wall.count; i++) {
        int score = -int_abs(2 * i + 1 - wall.count);
        for (int k = int_max(i - 4, 0); k < int_min(i + 5, wall.count); k++)
            score += 8 * lies_beside(wall.items[i], wall.items[k]);
        score += 10000 * (grand && wall.items[i].south && wall.items[i].x == castle->axis);
        if (score > best_score) {
            best_score = score;
            best = i;
        }
    }
    return wall.items[best];
}

void keep_add_door(keep *castle, lair_link door, edge_vec wall, int width) {
    cell_edge middle = best_doorway(castle, wall, width == KEEP_GRAND_WIDTH);
    VEC_EACH (const cell_edge, edge, wall)
        if (door.edges.count < width &&
            (width > 1 ? lies_beside(*edge, middle) : edge_equal(*edge, middle)))
            VEC_PUSH(&castle->plan->lair->memory, door.edges, *edge);
    lair_add_link(castle->plan->lair, door);
}

static bool is_near_link(const lair_link *link, point cell) {
    VEC_EACH (const cell_edge, edge, link->edges)
        if (point_equal(edge_before(*edge), cell) || point_equal(edge_after(*edge), cell))
            return true;
    return link_is_vertical(link) && point_steps(link->at, cell) <= 1;
}

/// A grand or a tower's stair stands in the middle; any other in a corner.
bool keep_add_stairs(keep *castle, lair_link stairs) {
    const lair_plan *plan = castle->plan;
    const lair_area *from = plan_area(plan, stairs.from), *to = plan_area(plan, stairs.to);
    rect shared = rect_clip(plan_site_of(plan, from->id)->box, plan_site_of(plan, to->id)->box);
    VEC(const lair_link *) links = {0};
    VEC_EACH (const lair_link, link, plan->lair->links)
        if (link->from == from->id || link->to == from->id || link->from == to->id ||
            link->to == to->id)
            VEC_PUSH(plan->scratch, links, link);
    bool central = (to->shape == SHAPE_ROUND && !stairs.hidden) ||
                   (!stairs.spiral && to->floor < castle->storeys);
    int best = INT32_MIN;
    RECT_EACH_CELL (cell, shared) {
        bool clear = plan_owner(plan, from->floor, cell) == from->id &&
                     plan_owner(plan, to->floor, cell) == to->id;
        for (int k = 0; clear && k < links.count; k++)
            clear = !is_near_link(links.items[k], cell);
        int score = point_distance_squared(cell, rect_centre(shared)) * (central ? -1 : 1);
        if (clear && score > best) {
            best = score;
            stairs.at = cell;
        }
    }
    stairs.type = LINK_STAIRS;
    return best > INT32_MIN && lair_add_link(plan->lair, stairs);
}
