// Idea: propose a place for a room, check it against a bit grid of the ground taken, and commit.
// The four methods here differ only in how they propose.
// Invariant: placed rooms lie in the bounds, and `taken` holds each of them grown by the gap.
// Cost: a bounded number of tries for each room, and a word for each of its rows in a try.
#include "algo/place.h"

enum { TRIES = 200, PUSH_TRIES = 24, PUSH_SECTORS = 64, TRIES_FROM_LAST_ROOM = 8 };

/// Its coordinates start at the corner of the request's bounds.
typedef struct site {
    const place_request *request;
    bitgrid taken;
    placement result;
    arena *memory;
    arena_mark scratch;
} site;

static site site_open(arena *memory, const place_request *request) {
    site ground = {.request = request, .memory = memory};
    ground.result.rooms = ARENA_NEW(memory, rect, request->count);
    ground.scratch = arena_save(memory);
    ground.taken =
        bitgrid_new(memory, int_max(request->bounds.w, 1), int_max(request->bounds.h, 1));
    return ground;
}

static placement site_close(site *ground) {
    for (rect *room = ground->result.rooms; room < ground->result.rooms + ground->request->count;
         room++)
        if (room->w) {
            room->x += ground->request->bounds.x;
            room->y += ground->request->bounds.y;
        }
    arena_release(ground->memory, ground->scratch);
    return ground->result;
}

/// Moves a room the least that brings it within the bounds, and takes that place if it is free.
static bool site_try(site *ground, int index, rect room) {
    rect bounds = ground->request->bounds;
    if (room.w > bounds.w || room.h > bounds.h)
        return false;
    room.x = int_clamp(room.x, 0, bounds.w - room.w);
    room.y = int_clamp(room.y, 0, bounds.h - room.h);
    if (bitgrid_any(&ground->taken, room))
        return false;
    bitgrid_fill(&ground->taken, rect_grow(room, ground->request->gap), true);
    ground->result.rooms[index] = room;
    ground->result.placed++;
    return true;
}

static rect room_anywhere(rng *random, rect bounds, point size) {
    int x = rng_range(random, 0, int_max(bounds.w - size.x, 0));
    int y = rng_range(random, 0, int_max(bounds.h - size.y, 0));
    return (rect){x, y, size.x, size.y};
}

placement place_scatter(arena *memory, rng *random, const place_request *request) {
    site ground = site_open(memory, request);
    for (int i = 0; i < request->count; i++)
        for (int try = 0; try < TRIES; try++)
            if (site_try(&ground, i, room_anywhere(random, request->bounds, request->sizes[i])))
                break;
    return site_close(&ground);
}

/// The point that lies `along` cells clockwise round the bounds from their first corner.
static point on_perimeter(rect bounds, int along) {
    int half = bounds.w + bounds.h, rest = along % half;
    point at = {int_min(rest, bounds.w), int_max(rest - bounds.w, 0)};
    return along < half ? at : (point){bounds.w - at.x, bounds.h - at.y};
}

/// Pushes a room from the middle toward a random point of the perimeter. `fronts` remembers how
/// far the last push in each sector went, which spares later ones the crossing of the packed pile.
static bool push_out(site *ground, rng *random, int index, int *fronts) {
    rect bounds = ground->request->bounds;
    point size = ground->request->sizes[index], middle = {bounds.w / 2, bounds.h / 2};
    int perimeter = 2 * (bounds.w + bounds.h), along = rng_below(random, perimeter);
    point end = on_perimeter(bounds, along);
    int steps = int_max(bounds.w, bounds.h) / 2 + 1;
    int *front = &fronts[along * PUSH_SECTORS / perimeter];
    int step = int_max(*front - 2 * (size.x + size.y + ground->request->gap), 0);
    for (; step <= steps; step++) {
        point centre = {middle.x + (end.x - middle.x) * step / steps,
                        middle.y + (end.y - middle.y) * step / steps};
        if (site_try(ground, index, rect_about(centre, size)))
            break;
    }
    *front = step;
    return step <= steps;
}

placement place_separate(arena *memory, rng *random, const place_request *request) {
    site ground = site_open(memory, request);
    int fronts[PUSH_SECTORS] = {0};
    for (int i = 0; i < request->count && request->bounds.w > 0 && request->bounds.h > 0; i++)
        for (int try = 0; try < PUSH_TRIES; try++)
            if (push_out(&ground, random, i, fronts))
                break;
    return site_close(&ground);
}

/// Turns on the cells that are nearer to the centre than `distance`.
static void fill_disc(bitgrid *grid, point centre, int distance) {
    for (int dy = 1 - distance; dy < distance; dy++) {
        int reach = int_sqrt(distance * distance - dy * dy - 1);
        bitgrid_fill(grid, (rect){centre.x - reach, centre.y + dy, 2 * reach + 1, 1}, true);
    }
}

placement place_spaced(arena *memory, rng *random, const place_request *request, int distance) {
    site ground = site_open(memory, request);
    bitgrid too_near = bitgrid_copy(memory, &ground.taken);
    distance = int_min(distance, too_near.width + too_near.height);
    for (int i = 0; i < request->count; i++)
        for (int try = 0; try < TRIES; try++) {
            point size = request->sizes[i];
            size.x -= rng_range(random, 0, size.x / 3);
            size.y -= rng_range(random, 0, size.y / 3);
            rect room = room_anywhere(random, request->bounds, size);
            point centre = rect_centre(room);
            if (!bitgrid_get(&too_near, centre.x, centre.y) && site_try(&ground, i, room)) {
                fill_disc(&too_near, centre, distance);
                break;
            }
        }
    return site_close(&ground);
}

/// A room that faces `from` across a gap, shifted a little to one side.
static rect room_beyond(rng *random, rect from, direction way, int gap, point size) {
    rect room = rect_about(rect_centre(from), size);
    if (way == EAST || way == WEST) {
        room.x = way == EAST ? from.x + from.w + gap : from.x - gap - size.x;
        room.y += rng_range(random, -from.h / 2, from.h / 2);
    } else {
        room.y = way == SOUTH ? from.y + from.h + gap : from.y - gap - size.y;
        room.x += rng_range(random, -from.w / 2, from.w / 2);
    }
    return room;
}

placement place_along_walk(arena *memory, rng *random, const place_request *request, point start,
                           int slack, const walk_bias *bias) {
    site ground = site_open(memory, request);
    placement *result = &ground.result;
    int *trail = ARENA_RAW(memory, int, request->count);
    start = (point){start.x - request->bounds.x, start.y - request->bounds.y};
    direction way = (direction)rng_below(random, 4);
    for (int i = 0; i < request->count; i++) {
        int placed = result->placed;
        trail[placed] = i;
        if (placed == 0)
            site_try(&ground, i, rect_about(start, request->sizes[i]));
        for (int try = 0; placed > 0 && result->placed == placed && try < TRIES; try++) {
            // A walker that is hemmed in goes ever further back along its trail.
            int reach = try < TRIES_FROM_LAST_ROOM ? 1 : int_min(try * try / 16, placed);
            int from = trail[placed - 1 - rng_below(random, reach)];
            way = walk_choose(random, try < TRIES / 2 ? bias : &(walk_bias){0}, way);
            int gap = request->gap + rng_range(random, 0, slack);
            rect room = room_beyond(random, result->rooms[from], way, gap, request->sizes[i]);
            site_try(&ground, i, room);
        }
    }
    return site_close(&ground);
}
