#include "lair/stock/canvas.h"

enum { FURNITURE_PERCENT = 30, UNREACHED = UINT16_MAX };

canvas_set canvas_set_new(lair_job *job) {
    canvas_set set = {.job = job, .index = lair_index_build(job->scratch, job->lair)};
    set.rooms = ARENA_NEW(job->scratch, room_canvas *, job->map.node_count);
    for (int i = 0; i < job->lair->floors.count; i++) {
        int cells = job->lair->floors.items[i].width * job->lair->floors.items[i].height;
        set.marks[i] = ARENA_NEW(job->scratch, uint8_t, cells);
        set.depth[i] = ARENA_RAW(job->scratch, uint16_t, cells);
    }
    return set;
}

static void mark_thing(room_canvas *room, const lair_thing *thing) {
    rect box = thing->box;
    bool rug = box.w > 1 && box.h > 1 && thing->type == THING_PROP;
    int mark = thing->flat             ? (rug ? MARK_RUG : MARK_FLAT)
               : thing_is_solid(thing) ? MARK_SOLID
                                       : MARK_BODY;
    RECT_EACH_CELL (cell, box)
        if (canvas_owns(room, cell))
            *canvas_mark(room, cell) |= (uint8_t)mark;
    room->spare -= thing_is_solid(thing) ? box.w * box.h : 0;
    room->gold =
        thing->type == THING_TREASURE && !room->gold.w && !thing->hidden ? box : room->gold;
}

static void mark_terrain(room_canvas *room, const lair_terrain *terrain) {
    terrain_type type = terrain->type;
    bool wet = type == TERRAIN_WATER || type == TERRAIN_STREAM || type == TERRAIN_LAVA;
    AREA_EACH_CELL (cell, terrain)
        if (canvas_owns(room, cell))
            *canvas_mark(room, cell) |= wet ? MARK_WET : type == TERRAIN_CARPET ? MARK_AISLE : 0;
}

static bool is_rim(const room_canvas *room, point cell) {
    rect bounds = room->facts->bounds;
    if (room->area->shape == SHAPE_ROUND) {
        int dx = int_abs(2 * (cell.x - bounds.x) + 1 - bounds.w) + 1,
            dy = int_abs(2 * (cell.y - bounds.y) + 1 - bounds.h) + 1;
        return dx * dx + dy * dy > bounds.w * bounds.w + bounds.w;
    }
    for (direction side = NORTH; side <= WEST && room->area->shape == SHAPE_BUILT; side++) {
        point near = point_step(cell, side);
        int other = room->owner[near.y * room->width + near.x];
        if (other && other != room->area->id &&
            lair_area_by_id(room->job->lair, other)->shape == SHAPE_ROUND)
            return true;
    }
    int walls = 0;
    for (direction side = NORTH; side <= WEST && room->area->shape == SHAPE_CAVE; side++)
        walls += !canvas_owns(room, point_step(cell, side));
    return walls >= 3 && room->area->kind == AREA_ROOM;
}

// A boss faces the first route. Any other room faces the way that is nearest to the entrance.
static const lair_link *main_door(const canvas_set *set, const room_canvas *room) {
    const lair_job *job = set->job;
    int id = room->area->id, before = -1, least = INT32_MAX;
    VEC_EACH (const lair_route, route, job->lair->routes)
        if (before < 0 && route->areas.items[route->areas.count - 1] == id)
            before = route->areas.count > 1 ? route->areas.items[route->areas.count - 2] : 0;
    const lair_link *best = NULL;
    VEC_EACH (lair_link *, link, room->facts->links) {
        int other = link_other_end(*link, id), node = other ? job_node(job, other) : 0;
        int rank = other == before ? -2
                   : !other        ? -1
                            : job->states[node].depth + ((*link)->type == LINK_CRAWL) * WAYS_FAR;
        if (link_is_way(*link) && rank < least) {
            least = rank;
            best = *link;
        }
    }
    return best;
}

static void mark_doorsteps(const canvas_set *set, room_canvas *room) {
    VEC_EACH (lair_link *, each, room->facts->links) {
        const lair_link *link = *each;
        for (int i = 0; i < int_max(link->edges.count, 1); i++) {
            point cell = index_threshold(set->index, link, i, room->area->id);
            bool wide_open = link->edges.count > 3 && link->type == LINK_OPEN;
            *canvas_mark(room, cell) |= link->type == LINK_SLIT ? 0 : MARK_CLEAR;
            for (direction side = NORTH; side <= WEST && link_is_way(link) && !wide_open; side++) {
                point inner = point_step(cell, side);
                bool ahead = link_is_vertical(link) ||
                             !canvas_owns(room, point_step(cell, direction_turn(side, 2)));
                if (ahead && canvas_owns(room, inner))
                    *canvas_mark(room, inner) |= MARK_AISLE;
            }
        }
    }
}

static bool has_door_ahead(const room_canvas *room, direction way) {
    point cell = rect_centre(room->facts->bounds);
    while (canvas_owns(room, cell) && canvas_owns(room, point_step(cell, way)))
        cell = point_step(cell, way);
    int marks = *canvas_mark(room, cell);
    for (int turn = -1; turn <= 1; turn += 2) {
        point beside = point_step(cell, direction_turn(way, turn));
        marks |=
            canvas_owns(room, cell) && canvas_owns(room, beside) ? *canvas_mark(room, beside) : 0;
    }
    return marks & MARK_CLEAR;
}

// A throne or an altar needs a blank wall behind it, so the axis turns aside from a facing door.
static direction blank_axis(const room_canvas *room, direction ahead) {
    static const int turns[] = {0, 2, 1, -1};
    for (int i = 0; i < COUNT_OF(turns); i++)
        if (!has_door_ahead(room, direction_turn(ahead, turns[i])))
            return direction_turn(ahead, turns[i]);
    return ahead;
}

// A built room is laid out from its grandest door or, if all are alike, from its main one.
static void set_axis(room_canvas *room, const lair_link *door) {
    VEC_EACH (lair_link *, link, room->facts->links)
        if (link_is_way(*link) && (*link)->edges.count > door->edges.count)
            door = *link;
    if (!door->edges.count)
        return;
    cell_edge edge = door->edges.items[0];
    direction ahead =
        direction_turn(edge.south ? SOUTH : EAST, canvas_owns(room, edge_after(edge)) ? 0 : 2);
    rect box = room->facts->bounds;
    // A small door in the long side of a gallery does not turn the gallery round.
    if (door->edges.count == 1 && (edge.south ? box.w - box.h : box.h - box.w) > 2)
        ahead = edge.south ? (2 * (edge.x - box.x) < box.w ? EAST : WEST)
                           : (2 * (edge.y - box.y) < box.h ? SOUTH : NORTH);
    room->inward = door->edges.count > 1 ? ahead : blank_axis(room, ahead);
}

static void measure_depth(const canvas_set *set, room_canvas *room) {
    const lair_link *door = main_door(set, room);
    point *queue = room->cells;
    int count = 0, edges = door ? int_max(door->edges.count, 1) : 1;
    point first = {room->area->cells.items[0].x, room->area->cells.items[0].y};
    for (int i = 0; i < edges; i++) {
        point cell = door ? index_threshold(set->index, door, i, room->area->id) : first;
        if (canvas_depth(room, cell) == UNREACHED)
            queue[count++] = cell;
        room->depth[cell.y * room->width + cell.x] = 0;
    }
    room->door = queue[count / 2];
    room->inward = point_bearing(room->door, rect_centre(room->facts->bounds));
    if (door && room->area->shape == SHAPE_BUILT)
        set_axis(room, door);
    for (int next = 0; next < count; next++)
        for (direction side = NORTH; side <= WEST; side++) {
            point near = point_step(queue[next], side);
            if (canvas_owns(room, near) && canvas_depth(room, near) == UNREACHED) {
                room->depth[near.y * room->width + near.x] =
                    (uint16_t)int_min(canvas_depth(room, queue[next]) + 1, UNREACHED - 1);
                queue[count++] = near;
            }
        }
}

static void list_cells(room_canvas *room) {
    rng random = job_stream(room->job, "cells", room->area);
    int count = 0;
    AREA_EACH_CELL (cell, room->area) {
        int swap = rng_below(&random, count + 1);
        room->cells[count++] = cell;
        room->cells[count - 1] = room->cells[swap];
        room->cells[swap] = cell;
    }
}

room_canvas *canvas_of(canvas_set *set, int node) {
    if (set->rooms[node])
        return set->rooms[node];
    lair_job *job = set->job;
    lair_area *area = job_area(job, node);
    room_canvas *room = set->rooms[node] = ARENA_RAW(job->scratch, room_canvas, 1);
    *room = (room_canvas){.job = job,
                          .area = area,
                          .state = &job->states[node],
                          .facts = &set->index->areas[node - 1],
                          .width = job->lair->floors.items[area->floor].width,
                          .owner = set->index->owner[area->floor],
                          .marks = set->marks[area->floor],
                          .depth = set->depth[area->floor]};
    room->cells = ARENA_RAW(job->scratch, point, room->state->cells);
    room->spare = room->state->cells * FURNITURE_PERCENT / 100 + 1;
    AREA_EACH_CELL (cell, area) {
        *canvas_mark(room, cell) = is_rim(room, cell) ? MARK_RIM : 0;
        room->depth[cell.y * room->width + cell.x] = UNREACHED;
    }
    mark_doorsteps(set, room);
    measure_depth(set, room);
    list_cells(room);
    VEC_EACH (lair_terrain *, terrain, room->facts->terrain)
        mark_terrain(room, *terrain);
    VEC_EACH (lair_thing *, thing, room->facts->things)
        mark_thing(room, *thing);
    return room;
}

static bool is_walkable(const room_canvas *room, int x, int y) {
    return canvas_owns(room, (point){x, y}) && !(*canvas_mark(room, (point){x, y}) & MARK_SOLID);
}

// Walks the ring of cells round the box. If the walkable ones make a single arc, any path through
// the box can go round it instead. An arc that is a lone corner never led into the box.
static bool leaves_one_piece(const room_canvas *room, rect box) {
    point cell = {box.x - 1, box.y - 1};
    bool before = is_walkable(room, cell.x, cell.y + 1);
    int arcs = 0, walkable = 0;
    for (direction way = EAST, turns = 0; turns < 4; way = direction_turn(way, 1), turns++)
        for (int i = 0; i <= (way == EAST || way == WEST ? box.w : box.h); i++) {
            point next = point_step(cell, way);
            bool here = is_walkable(room, cell.x, cell.y);
            arcs += here && !before && (i || is_walkable(room, next.x, next.y));
            walkable += here;
            before = here;
            cell = next;
        }
    return arcs <= 1 && walkable;
}

bool canvas_fits(const room_canvas *room, rect box, int avoid, bool solid) {
    rect bounds = room->facts->bounds;
    if (box.x < bounds.x || box.y < bounds.y || box.x + box.w > bounds.x + bounds.w ||
        box.y + box.h > bounds.y + bounds.h)
        return false;
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            if (!canvas_owns(room, (point){x, y}) || *canvas_mark(room, (point){x, y}) & avoid)
                return false;
    return !solid || leaves_one_piece(room, box);
}

lair_thing *canvas_put(room_canvas *room, lair_thing thing) {
    arena *memory = &room->job->lair->memory;
    thing.area = room->area->id;
    thing.name = arena_string(memory, thing.name);
    thing.art = arena_string(memory, thing.art);
    thing.label = arena_string(memory, thing.label);
    thing.tag = arena_string(memory, thing.tag);
    mark_thing(room, &thing);
    if (thing.type != THING_MONSTER) {
        room->last = thing.box;
        room->last_facing = thing.facing;
    }
    return lair_add_thing(room->job->lair, thing);
}

void canvas_put_terrain(room_canvas *room, terrain_type type, run_vec cells) {
    ucr_lair *lair = room->job->lair;
    if (cells.count)
        mark_terrain(
            room, VEC_PUSH(&lair->memory, lair->terrain,
                           (lair_terrain){room->area->floor, room->area->id, type, cells, NULL}));
}
