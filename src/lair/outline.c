// Each cell is 4 by 4 grains. Built cells keep them all. A crawlway keeps its core and an arm
// toward each way on; a cave gives up its rim toward an area that it has no way into, so that
// rock, not a ruled line, stands between them. The grains' boundary is traced, bent round towers,
// weathered in caves, and cut into pieces wherever a door or a thin wall meets it.
#include "lair/outline_parts.h"

outline_floor outline_floor_build(arena *memory, const lair_index *index, int floor) {
    const ucr_lair *lair = index->lair;
    int width = lair->floors.items[floor].width, height = lair->floors.items[floor].height;
    int32_t *links = ARENA_NEW(memory, int32_t, 2 * width * height);
    VEC_EACH (const lair_link, link, lair->links) {
        if (link_is_vertical(link) || link_floor(lair, link) != floor)
            continue;
        VEC_EACH (const cell_edge, edge, link->edges)
            if (rect_contains((rect){0, 0, width, height}, edge_before(*edge)))
                links[2 * (edge->y * width + edge->x) + edge->south] =
                    (int32_t)(link - lair->links.items) + 1;
    }
    outline_circle *circles = NULL;
    VEC_EACH (const lair_area, area, lair->areas) {
        if (area->floor != floor || area->shape != SHAPE_ROUND)
            continue;
        circles = circles ? circles : ARENA_NEW(memory, outline_circle, lair->areas.count);
        circles[area - lair->areas.items] = outline_circle_of(area);
    }
    return (outline_floor){index, floor, width, height, index->owner[floor], links, circles};
}

typedef struct tracer {
    const outline_floor *floor;
    bool cut_secrets;
    arena *memory;
    arena scratch;
    contour_region region;
    outline shape;
    spot_table cuts;     ///< The lattice places where rings are cut...
    spot_vec cut_places; ///< ...and where those have moved to.
    const lair_area *last_area;
} tracer;

static area_shape shape_of(tracer *job, int area) {
    if (!job->last_area || job->last_area->id != area)
        job->last_area = lair_area_by_id(job->floor->index->lair, area);
    return job->last_area->shape;
}

typedef enum side_kind { SIDE_WAY, SIDE_ROCK, SIDE_SHUT } side_kind;

static side_kind side_of(const tracer *job, point cell, direction side) {
    int here = outline_owner(job->floor, cell);
    int there = outline_owner(job->floor, point_step(cell, side));
    if (here == there)
        return here ? SIDE_WAY : SIDE_ROCK;
    const lair_link *link = outline_link(job->floor, cell, side);
    if (link && (job->cut_secrets || !link_is_secret(link)))
        return SIDE_WAY;
    return here && there ? SIDE_SHUT : SIDE_ROCK;
}

static bool has_other_area_near(const outline_floor *floor, point cell, int area) {
    for (int i = 0; i < 9; i++) {
        int near = outline_owner(floor, (point){cell.x + i % 3 - 1, cell.y + i / 3 - 1});
        if (near && near != area)
            return true;
    }
    return false;
}

static uint16_t grains_of(tracer *job, point cell) {
    // Each side's two middle grains, and the corner that follows it clockwise.
    static const unsigned arms[] = {0x0006, 0x0880, 0x6000, 0x0110};
    static const unsigned corners[] = {0x0008, 0x8000, 0x1000, 0x0001};
    int area = outline_owner(job->floor, cell);
    if (!area)
        return 0;
    area_shape shape = shape_of(job, area);
    if (!shape_is_natural(shape) ||
        (shape == SHAPE_CAVE && !has_other_area_near(job->floor, cell, area)))
        return CONTOUR_FULL;
    side_kind limit = shape == SHAPE_CAVE ? SIDE_ROCK : SIDE_WAY;
    unsigned mask = 0x0660;
    for (direction side = NORTH; side <= WEST; side++) {
        direction next = direction_turn(side, 1);
        if (side_of(job, cell, side) > limit)
            continue;
        mask |= arms[side];
        if (side_of(job, cell, next) <= limit &&
            side_of(job, point_step(cell, side), next) <= limit &&
            side_of(job, point_step(cell, next), side) <= limit)
            mask |= corners[side];
    }
    return (uint16_t)mask;
}

/// The way out that a step along a ring crosses; NULL for a wall.
static const lair_link *way_out_at(const tracer *job, point corner, direction way) {
    if ((way == EAST || way == WEST ? corner.y : corner.x) & 3)
        return NULL;
    point cell = outline_grain_cell(contour_grain_right(corner, way));
    const lair_link *link = outline_link(job->floor, cell, direction_turn(way, -1));
    return link && !(link->from && link->to) ? link : NULL;
}

/// Notes the edges between areas that end at a corner of a ring.
static void meet_inner_edges(const tracer *job, point corner, outline_step *step) {
    for (direction way = NORTH; way <= WEST; way++) {
        direction leftward = direction_turn(way, -1);
        point right = contour_grain_right(corner, way), left = point_step(right, leftward);
        point cell = outline_grain_cell(right);
        if (!contour_holds(&job->region, right) || !contour_holds(&job->region, left) ||
            outline_owner(job->floor, cell) == outline_owner(job->floor, outline_grain_cell(left)))
            continue;
        const lair_link *link = outline_link(job->floor, cell, leftward);
        step->cut = true;
        step->pinned |= !link || (link->type != LINK_OPEN && link->type != LINK_CRAWL);
    }
}

/// Returns whether any of the ring is cave or crawlway.
static bool survey_ring(tracer *job, const point *corners, int count, outline_step *steps) {
    bool natural = false;
    direction last_way = point_bearing(corners[count - 1], corners[0]);
    const lair_link *last = way_out_at(job, corners[count - 1], last_way);
    for (int i = 0; i < count; i++) {
        direction way = point_bearing(corners[i], corners[i + 1 < count ? i + 1 : 0]);
        int area =
            outline_owner(job->floor, outline_grain_cell(contour_grain_right(corners[i], way)));
        const lair_link *link = way_out_at(job, corners[i], way);
        steps[i] =
            (outline_step){area, shape_of(job, area), way, link != last,
                           (link && !link_is_secret(link)) || (last && !link_is_secret(last))};
        if (way != last_way || !((way == EAST || way == WEST ? corners[i].x : corners[i].y) & 3))
            meet_inner_edges(job, corners[i], &steps[i]);
        natural |= shape_is_natural(steps[i].shape);
        last = link;
        last_way = way;
    }
    return natural;
}

/// Stores a ring, starting at a cut if it has one, and its pieces, which share its points.
static void keep_ring(tracer *job, const point *corners, const outline_step *steps,
                      const spot *places, int count, spot *spare) {
    int first = 0, kept = 0, first_piece = job->shape.pieces.count;
    while (first < count - 1 && !steps[first].cut)
        first++;
    first = steps[first].cut ? first : 0;
    for (int done = 0; done < count;) {
        int start = (first + done) % count;
        outline_piece piece = {{spare + kept, 1, 0},
                               steps[start].area,
                               0,
                               way_out_at(job, corners[start], steps[start].way)};
        spare[kept] = places[start];
        for (bool more = true; more;) {
            done++;
            int at = first + done - (first + done >= count ? count : 0);
            piece.line.points[piece.line.count++] = places[at];
            more = done < count && !steps[at].cut;
        }
        contour_drop_straight(&piece.line);
        kept += piece.line.count - 1;
        VEC_PUSH(job->memory, job->shape.pieces, piece);
    }
    contour ring = {arena_copy(job->memory, spare, (size_t)kept + 1, sizeof *spare), kept + 1, 0};
    VEC_PUSH(job->memory, job->shape.rings, ring);
    for (int i = first_piece; i < job->shape.pieces.count; i++) {
        contour *line = &job->shape.pieces.items[i].line;
        line->points = ring.points + (line->points - spare);
    }
}

static void place_ring(void *context, const point *corners, int count) {
    tracer *job = context;
    arena_mark mark = arena_save(&job->scratch);
    outline_step *steps = ARENA_RAW(&job->scratch, outline_step, count);
    spot *places = ARENA_RAW(&job->scratch, spot, count);
    bool natural = survey_ring(job, corners, count, steps);
    for (int i = 0; i < count; i++)
        places[i] = outline_arc_place(job->floor, corners[i]);
    // A pocket half a cell across would wear away.
    if (natural && count > 2 * CONTOUR_GRAINS) {
        arena_mark weathering = arena_save(&job->scratch);
        outline_weather(job->floor, corners, steps, places, count, &job->scratch);
        arena_release(&job->scratch, weathering);
    }
    keep_ring(job, corners, steps, places, count, ARENA_RAW(&job->scratch, spot, count + 1));
    for (int i = 0; natural && i < count; i++)
        if (steps[i].cut && spot_table_add(job->memory, &job->cuts, outline_lattice(corners[i])) ==
                                job->cut_places.count)
            VEC_PUSH(job->memory, job->cut_places, places[i]);
    arena_release(&job->scratch, mark);
}

static spot inner_end(const tracer *job, point corner) {
    int cut = spot_table_find(&job->cuts, outline_lattice(corner));
    return cut < 0 || !job->cut_places.items ? outline_arc_place(job->floor, corner)
                                             : job->cut_places.items[cut];
}

/// The stretch of a cell's east or south edge that has another area's floor beyond it.
static void add_inner_piece(tracer *job, point cell, direction side) {
    int here = outline_owner(job->floor, cell);
    int there = outline_owner(job->floor, point_step(cell, side));
    if (!here || !there || here == there)
        return;
    direction way = direction_turn(side, 1);
    point at = {(cell.x + 1) * CONTOUR_GRAINS, (cell.y + (side == SOUTH)) * CONTOUR_GRAINS};
    spot points[CONTOUR_GRAINS + 1];
    contour line = {points, 0, 0};
    for (int i = 0; i < CONTOUR_GRAINS; i++, at = point_step(at, way)) {
        point grain = contour_grain_right(at, way);
        if (!contour_holds(&job->region, grain) ||
            !contour_holds(&job->region, point_step(grain, side)))
            continue;
        if (!line.count)
            points[line.count++] = inner_end(job, at);
        points[line.count++] = inner_end(job, point_step(at, way));
    }
    if (!line.count)
        return;
    contour_drop_straight(&line);
    line.points = arena_copy(job->memory, points, (size_t)line.count, sizeof *points);
    VEC_PUSH(job->memory, job->shape.pieces,
             (outline_piece){line, here, there, outline_link(job->floor, cell, side)});
}

outline outline_build(arena *memory, const outline_floor *floor, rect window, bool cut_secrets) {
    int left = int_max(window.x, 0), top = int_max(window.y, 0);
    rect box = {left, top, int_min(window.x + window.w, floor->width) - left,
                int_min(window.y + window.h, floor->height) - top};
    if (box.w <= 0 || box.h <= 0)
        return (outline){0};
    arena tracing = {0};
    uint16_t *masks = ARENA_RAW(&tracing, uint16_t, box.w * box.h);
    tracer job = {floor, cut_secrets, memory, .region = {box, masks}};
    for (int y = 0; y < box.h; y++)
        for (int x = 0; x < box.w; x++)
            masks[y * box.w + x] = grains_of(&job, (point){left + x, top + y});
    contour_trace(&job.region, &tracing, place_ring, &job);
    for (point cell = {left, top}; cell.y < top + box.h; cell.y++)
        for (cell.x = left; cell.x < left + box.w; cell.x++) {
            add_inner_piece(&job, cell, EAST);
            add_inner_piece(&job, cell, SOUTH);
        }
    arena_free(&tracing);
    arena_free(&job.scratch);
    return job.shape;
}

contour outline_piece_side(arena *memory, const outline_piece *piece, int area) {
    contour side = piece->line;
    if (piece->right == area)
        return side;
    side.points = ARENA_RAW(memory, spot, side.count);
    for (int i = 0; i < side.count; i++)
        side.points[i] = piece->line.points[side.count - 1 - i];
    return side;
}

contour_vec outline_area_rings(arena *memory, const outline *shape, int area) {
    contour_vec sides = {0};
    VEC_EACH (const outline_piece, piece, shape->pieces)
        if (piece->right == area || piece->left == area)
            VEC_PUSH(memory, sides, outline_piece_side(memory, piece, area));
    return contour_join(memory, sides.items, sides.count, JOIN_ONWARD);
}
