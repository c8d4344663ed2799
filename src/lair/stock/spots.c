#include "lair/stock/spots.h"

enum {
    MUST_AVOID = MARK_SOLID | MARK_BODY | MARK_CLEAR,
    UNTIDY = MARK_FLAT | MARK_WET | MARK_RIM,
    ANY_DEPTH = INT32_MAX,
    BESIDE = 3 * 3 * 4, ///< In the units of apart().
};

static int avoided_by(const room_canvas *room, const lair_thing *thing) {
    if (!thing->flat)
        return MUST_AVOID | UNTIDY | (thing->boss ? 0 : MARK_AISLE);
    bool narrow = room->area->kind == AREA_PASSAGE && room->area->shape == SHAPE_CAVE;
    return MARK_SOLID | MARK_BODY | UNTIDY | MARK_RUG | (narrow ? 0 : MARK_CLEAR);
}

static bool has_neighbour(const room_canvas *room, point cell, int mark) {
    for (direction side = NORTH; side <= WEST; side++)
        if (canvas_owns(room, point_step(cell, side)) &&
            *canvas_mark(room, point_step(cell, side)) & mark)
            return true;
    return false;
}

// While a tidy place is sought, creatures keep elbow room, and torches keep apart.
static bool fits(const room_canvas *room, const lair_thing *thing, int avoid) {
    int shunned = thing->type == THING_MONSTER                ? MARK_BODY
                  : thing->type == THING_LIGHT && thing->flat ? MARK_FLAT
                                                              : 0;
    return canvas_fits(room, thing->box, avoid, thing_is_solid(thing)) &&
           !(shunned && avoid & MARK_RIM &&
             has_neighbour(room, (point){thing->box.x, thing->box.y}, shunned));
}

// The squared distance between two boxes' middles, in half cells.
static int apart(rect a, rect b) {
    return point_distance_squared((point){2 * a.x + a.w, 2 * a.y + a.h},
                                  (point){2 * b.x + b.w, 2 * b.y + b.h});
}

static lair_thing turned(lair_thing thing, direction facing) {
    if (((int)thing.facing - (int)facing) % 2)
        thing.box = (rect){thing.box.x, thing.box.y, thing.box.h, thing.box.w};
    thing.facing = facing;
    return thing;
}

int spots_depth(const room_canvas *room, rect box) {
    int least = INT32_MAX;
    RECT_EACH_CELL (cell, box)
        if (canvas_owns(room, cell))
            least = int_min(least, canvas_depth(room, cell));
    return least;
}

point spots_axis(const room_canvas *room, int back) {
    rect box = room->facts->bounds;
    point cell = rect_centre(box);
    if (room->inward == NORTH || room->inward == SOUTH)
        cell.y = room->inward == NORTH ? box.y + back : box.y + box.h - 1 - back;
    else
        cell.x = room->inward == WEST ? box.x + back : box.x + box.w - 1 - back;
    return cell;
}

static lair_thing *nearest(room_canvas *room, lair_thing thing, rect target, int avoid,
                           int farthest, int depth_limit) {
    rect best = {0};
    for (int i = 0; i < room->state->cells; i++) {
        thing.box.x = room->cells[i].x;
        thing.box.y = room->cells[i].y;
        int distance = apart(thing.box, target);
        if (distance < farthest && fits(room, &thing, avoid) &&
            spots_depth(room, thing.box) < depth_limit) {
            farthest = distance;
            best = thing.box;
        }
    }
    thing.box = best;
    return best.w ? canvas_put(room, thing) : NULL;
}

lair_thing *spots_near(room_canvas *room, lair_thing thing, rect target, int depth_limit) {
    lair_thing *put =
        nearest(room, thing, target, avoided_by(room, &thing), INT32_MAX, depth_limit);
    return put ? put : nearest(room, thing, target, MUST_AVOID, INT32_MAX, depth_limit);
}

lair_thing *spots_deepest(room_canvas *room, lair_thing thing) {
    rect best = {0};
    for (int lax = 0, deepest = -1; lax < 2 && !best.w; lax++)
        for (int i = 0; i < room->state->cells; i++) {
            thing.box.x = room->cells[i].x;
            thing.box.y = room->cells[i].y;
            if (canvas_depth(room, room->cells[i]) > deepest &&
                fits(room, &thing, lax ? MUST_AVOID : avoided_by(room, &thing)) &&
                spots_depth(room, thing.box) > deepest) {
                deepest = spots_depth(room, thing.box);
                best = thing.box;
            }
        }
    thing.box = best;
    return best.w ? canvas_put(room, thing) : NULL;
}

static lair_thing *anywhere(room_canvas *room, rng *random, lair_thing thing, int avoid) {
    int count = room->state->cells, start = rng_below(random, count);
    for (int i = 0; i < count; i++) {
        point cell = room->cells[start + i < count ? start + i : start + i - count];
        thing.box.x = cell.x;
        thing.box.y = cell.y;
        if (fits(room, &thing, avoid))
            return canvas_put(room, thing);
    }
    return NULL;
}

static bool is_wall(const room_canvas *room, point cell) {
    return !canvas_owns(room, cell) || *canvas_mark(room, cell) & MARK_RIM;
}

// Sets the thing with its back on the wall that lies on one side of the cell.
static bool back_to_wall(const room_canvas *room, lair_thing *thing, point cell, direction wall) {
    if (!is_wall(room, point_step(cell, wall)) ||
        (thing->flat && canvas_owns(room, point_step(cell, wall))) ||
        (room->area->kind == AREA_PASSAGE &&
         room->owner[point_step(cell, wall).y * room->width + point_step(cell, wall).x]))
        return false;
    *thing = turned(*thing, direction_turn(wall, 2));
    rect *box = &thing->box;
    box->x = cell.x - (wall == EAST ? box->w - 1 : 0);
    box->y = cell.y - (wall == SOUTH ? box->h - 1 : 0);
    if (!fits(room, thing, avoided_by(room, thing)))
        return false;
    point other_end = wall == NORTH || wall == SOUTH ? (point){cell.x + box->w - 1, cell.y}
                                                     : (point){cell.x, cell.y + box->h - 1};
    return is_wall(room, point_step(other_end, wall));
}

static bool is_cornered(const room_canvas *room, point cell, direction wall, bool beside_things) {
    for (int turn = -1; turn <= 1; turn += 2) {
        point near = point_step(cell, direction_turn(wall, turn));
        if (is_wall(room, near) || (beside_things && *canvas_mark(room, near) & MARK_SOLID))
            return true;
    }
    return false;
}

// A true corner first, then a heap beside something else, then any wall.
static lair_thing *by_wall(room_canvas *room, rng *random, lair_thing thing, bool corner) {
    int count = room->state->cells, start = rng_below(random, count);
    for (int round = corner ? 0 : 2; round < 3; round++)
        for (int i = 0; i < count; i++) {
            point cell = room->cells[start + i < count ? start + i : start + i - count];
            if (*canvas_mark(room, cell) & (MARK_SOLID | MARK_FLAT | MARK_RIM))
                continue;
            for (direction wall = NORTH; wall <= WEST; wall++)
                if (is_wall(room, point_step(cell, wall)) &&
                    (round == 2 || is_cornered(room, cell, wall, round == 1)) &&
                    back_to_wall(room, &thing, cell, wall))
                    return canvas_put(room, thing);
        }
    return NULL;
}

static lair_thing *on_axis(room_canvas *room, lair_thing thing) {
    point far = spots_axis(room, 0);
    rect bounds = room->facts->bounds;
    bool upright = room->inward == NORTH || room->inward == SOUTH;
    rect target =
        upright ? (rect){bounds.x, far.y, bounds.w, 1} : (rect){far.x, bounds.y, 1, bounds.h};
    thing = turned(thing, direction_turn(room->inward, 2));
    lair_thing *put = nearest(room, thing, target, MUST_AVOID | UNTIDY, 7 * 7, ANY_DEPTH);
    return put ? put : nearest(room, thing, target, avoided_by(room, &thing), INT32_MAX, ANY_DEPTH);
}

// Both or neither, so that a row never looks lopsided.
static lair_thing *put_pair(room_canvas *room, lair_thing first, point second_at,
                            direction second_facing) {
    lair_thing second = first;
    second.box.x = second_at.x;
    second.box.y = second_at.y;
    second.facing = second_facing;
    int avoid = avoided_by(room, &first);
    if (rect_overlaps(first.box, second.box) || !fits(room, &first, avoid) ||
        !fits(room, &second, avoid) ||
        (thing_is_solid(&first) && room->spare < 2 * first.box.w * first.box.h))
        return NULL;
    lair_thing *put = canvas_put(room, first);
    return fits(room, &second, avoid) ? canvas_put(room, second) : put;
}

static lair_thing *flank(room_canvas *room, lair_thing thing) {
    rect middle = room->last;
    bool across = room->last_facing == NORTH || room->last_facing == SOUTH;
    thing = turned(thing, room->last_facing);
    lair_thing *put = NULL;
    for (int gap = 1; gap >= 0 && !put && middle.w; gap--) {
        thing.box.x = across ? middle.x - gap - thing.box.w : middle.x;
        thing.box.y = across ? middle.y : middle.y - gap - thing.box.h;
        point other = across ? (point){middle.x + middle.w + gap, middle.y}
                             : (point){middle.x, middle.y + middle.h + gap};
        put = put_pair(room, thing, other, thing.facing);
    }
    return put;
}

// Pairs that mirror each other across the axis, `inset` from the side walls, at even steps.
static lair_thing *in_pairs(room_canvas *room, lair_thing thing, bool upright, int inset,
                            int margin, int step) {
    rect box = room->facts->bounds;
    int length = (upright ? box.h : box.w) - 2 * margin - (upright ? thing.box.h : thing.box.w);
    lair_thing *put = NULL;
    for (int along = margin + length % step / 2; length >= 0 && along <= margin + length;
         along += step) {
        thing.box.x = box.x + (upright ? inset : along);
        thing.box.y = box.y + (upright ? along : inset);
        point other = upright ? (point){box.x + box.w - inset - thing.box.w, thing.box.y}
                              : (point){thing.box.x, box.y + box.h - inset - thing.box.h};
        bool sideways = upright == (thing.facing == EAST || thing.facing == WEST);
        lair_thing *pair =
            put_pair(room, thing, other, direction_turn(thing.facing, sideways ? 2 : 0));
        put = pair ? pair : put;
    }
    return put;
}

// The theme's lights hang on the walls in step with the pillars.
static lair_thing *colonnade(room_canvas *room, lair_thing thing) {
    rect box = room->facts->bounds;
    bool upright = room->inward == NORTH || room->inward == SOUTH;
    int across = upright ? box.w : box.h, along = upright ? box.h : box.w;
    if (across < 5 || along < 5)
        return NULL;
    int step = along % 2 && along < 11 ? 2 : along % 3 == 0 || along > 8 ? 3 : along - 3;
    const theme_prop *light = room->job->theme->passage_light;
    direction inward = upright ? EAST : SOUTH;
    if (light && light->flat && room->area->shape == SHAPE_BUILT)
        in_pairs(room, turned(theme_prop_thing(light), inward), upright, 0, 1, 2 * step);
    return in_pairs(room, turned(thing, inward), upright, across >= 9 ? 2 : 1, 1, step);
}

static lair_thing *in_the_middle(room_canvas *room, lair_thing thing) {
    rect bounds = room->facts->bounds;
    if ((bounds.h > bounds.w) != (thing.box.h > thing.box.w) && thing.box.w != thing.box.h)
        thing = turned(thing, EAST);
    return nearest(room, thing, bounds, avoided_by(room, &thing) & ~MARK_AISLE, 2 * BESIDE,
                   ANY_DEPTH);
}

static lair_thing *rows(room_canvas *room, lair_thing thing) {
    rect box = room->facts->bounds;
    bool upright = room->inward == NORTH || room->inward == SOUTH;
    // Pews face the altar; tables run the length of the hall.
    bool table = thing.box.h > 1;
    thing = turned(thing, direction_turn(room->inward, table));
    int across = upright ? box.w : box.h, wide = upright ? thing.box.w : thing.box.h,
        deep = upright ? thing.box.h : thing.box.w;
    lair_thing *put =
        in_pairs(room, thing, upright, int_max((across - 1) / 2 - wide - (across >= 11), 0), 2,
                 deep + (across > 6));
    return put || !table ? put : in_the_middle(room, thing);
}

// Beds and banners line the longer walls. A cave has no such walls, so there it takes any.
static lair_thing *sides(room_canvas *room, rng *random, lair_thing thing) {
    rect box = room->facts->bounds;
    bool upright =
        int_abs(box.w - box.h) > 3 ? box.h > box.w : room->inward == NORTH || room->inward == SOUTH;
    int step = thing.box.w + (thing.box.h > 1 ? 1 : 2), across = upright ? box.w : box.h;
    lair_thing *put = NULL;
    for (int margin = 0;
         margin < 2 && !put && room->area->shape == SHAPE_BUILT && across > 2 * thing.box.h;
         margin++)
        put = in_pairs(room, turned(thing, upright ? EAST : SOUTH), upright, 0, 1 - margin, step);
    for (int spare = put ? 0 : 2;
         spare > 0 && (thing.flat || room->spare >= thing.box.w * thing.box.h); spare--) {
        lair_thing *single = by_wall(room, random, thing, false);
        put = single ? single : put;
    }
    return put;
}

static lair_thing *beside(room_canvas *room, lair_thing thing, rect target) {
    rect last = room->last;
    lair_thing *put =
        target.w ? nearest(room, thing, target, avoided_by(room, &thing), BESIDE, ANY_DEPTH) : NULL;
    if (put && put->box.w == put->box.h)
        put->facing =
            point_bearing(rect_centre(put->box),
                          (point){int_clamp(put->box.x, target.x, target.x + target.w - 1),
                                  int_clamp(put->box.y, target.y, target.y + target.h - 1)});
    room->last = last;
    return put;
}

lair_thing *spots_place(room_canvas *room, rng *random, lair_thing thing, prop_place place) {
    if (thing.type != THING_TREASURE && thing_is_solid(&thing) &&
        room->spare < thing.box.w * thing.box.h)
        return NULL;
    switch (place) {
    case PLACE_WALL:
    case PLACE_CORNER: return by_wall(room, random, thing, place == PLACE_CORNER);
    case PLACE_CENTRE: return in_the_middle(room, thing);
    case PLACE_AXIS: return on_axis(room, thing);
    case PLACE_FLANK: return flank(room, thing);
    case PLACE_NEAR_LAST: return beside(room, thing, room->last);
    case PLACE_NEAR_GOLD: return beside(room, thing, room->gold);
    case PLACE_COLONNADE: return colonnade(room, thing);
    case PLACE_ROWS: return rows(room, thing);
    case PLACE_SIDES: return sides(room, random, thing);
    case PLACE_SCATTER: break;
    }
    if (thing.type == THING_PROP)
        thing = turned(thing, (direction)rng_below(random, 4));
    return anywhere(room, random, thing, avoided_by(room, &thing));
}

lair_thing *spots_insist(room_canvas *room, rng *random, lair_thing thing, prop_place place) {
    int spare = room->spare;
    room->spare = INT32_MAX / 2;
    lair_thing *put = spots_place(room, random, thing, place);
    room->spare += spare - INT32_MAX / 2;
    int avoid = thing.flat ? MARK_SOLID | MARK_FLAT : MUST_AVOID;
    put = put ? put : anywhere(room, random, thing, avoid | MARK_WET);
    put = put ? put
              : anywhere(room, random,
                         turned(thing, direction_turn(thing.facing, thing.type != THING_MONSTER)),
                         avoid);
    if (put || thing.type == THING_MONSTER)
        return put;
    thing.box.w = thing.box.h = 1;
    thing.flat = true;
    return anywhere(room, random, thing, MARK_SOLID | MARK_FLAT);
}
