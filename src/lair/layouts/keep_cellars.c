// The floors below the castle, whose hallways the connect pass digs.
#include "algo/place.h"
#include "lair/layouts/keep.h"

enum { GAP = 3, AXIS_HALF = 2, AXIS_DEPTH = 7, UNNAMED_ROOMS = 3 };

static int add_vault(keep *castle, int floor, rect box) {
    int room = plan_add_area(castle->plan, (lair_area){.floor = floor});
    plan_claim_box(castle->plan, room, box);
    return room;
}

/// Places rooms along a walk that starts under `start`, each with its mirror image if `paired`.
static bool walk_vaults(keep *castle, int floor, point start, int count, bool paired) {
    lair_plan *plan = castle->plan;
    point *sizes = ARENA_RAW(plan->scratch, point, count);
    for (int i = 0; i < count; i++) {
        int side = int_max((i % 3 == 2 ? 5 : 6) + (plan->settings->party > 5) - plan->squeeze, 3);
        sizes[i].x = side + rng_below(&castle->random, 2);
        sizes[i].y = side + (i ? rng_range(&castle->random, -1, 2) : 3) * (side > 3);
    }
    place_request request = {rect_grow(plan_interior(plan), -1), sizes, count, GAP};
    bool reflected = paired && start.x > castle->axis;
    if (paired)
        request.bounds.w = castle->axis - AXIS_HALF - GAP - request.bounds.x;
    walk_bias along_the_axis = {.lean = {[NORTH] = 100, [SOUTH] = 150}};
    placement placed =
        place_along_walk(plan->scratch, &castle->random, &request,
                         reflected ? plan_mirrored(plan, start) : start, 2, &along_the_axis);
    for (int i = 0; placed.placed == count && i < count; i++) {
        rect box = placed.rooms[i], image = {plan->span - box.x - box.w, box.y, box.w, box.h};
        int room = add_vault(castle, floor, reflected ? image : box);
        if (!paired)
            continue;
        int twin = add_vault(castle, floor, reflected ? box : image);
        plan_site_of(plan, room)->twin = twin;
        plan_site_of(plan, twin)->twin = room;
        plan_site_of(plan, twin)->centre = plan_mirrored(plan, plan_site_of(plan, room)->centre);
    }
    return placed.placed == count;
}

/// A mirrored cellar has one or two rooms on its axis. The last lies farthest north.
static void add_axis_vaults(keep *castle, int floor, int first, int count) {
    lair_plan *plan = castle->plan;
    rect all = {0};
    for (int room = first; room <= plan->sites.count; room++)
        all = rect_union(all, plan_site_of(plan, room)->box);
    int lowest = plan->height - 2 - AXIS_DEPTH;
    int north = int_clamp(all.y - rng_range(&castle->random, 2, 8), 2, lowest - AXIS_DEPTH - GAP);
    int south = int_clamp(all.y + all.h / 2, north + AXIS_DEPTH + GAP, lowest);
    for (int left = count; left > 0; left--) {
        rect box = {castle->axis - AXIS_HALF, left > 1 ? south : north, 2 * AXIS_HALF + 1,
                    AXIS_DEPTH};
        int room = add_vault(castle, floor, box);
        plan_site_of(plan, room)->twin = room;
    }
}

/// How well an area suits the head of the servants' stair.
static int as_stairhead(const keep *castle, int area) {
    if (!area || area == castle->chapel || !keep_is_room(castle, area) ||
        plan_area(castle->plan, area)->role != ROLE_EMPTY)
        return 0;
    if (area >= castle->bay_of.count)
        return 1;
    keep_part part = keep_part_of(castle, area);
    return 1 + (part != PART_COURT) + (part == PART_SIDE) +
           2 * (area == castle->kitchen || area == castle->pantry);
}

/// Adds the best stair to a room after `first`, but to neither the last, which may be the tomb, nor
/// the ends of the stair `other`. Its foot is 0 if there is none.
static lair_link add_lesser_stair(keep *castle, int above, int first, lair_link stairs,
                                  lair_link other) {
    const lair_plan *plan = castle->plan;
    for (int room = first + 1, best = 0; room < plan->sites.count; room++) {
        rect box = plan_site_of(plan, room)->box;
        RECT_EACH_CELL (cell, box) {
            int head = plan_owner(plan, above, cell);
            if (room != other.to && head != other.from && as_stairhead(castle, head) > best) {
                best = as_stairhead(castle, head);
                stairs.from = head;
                stairs.to = room;
            }
        }
    }
    return stairs.to && keep_add_stairs(castle, stairs) ? stairs : (lair_link){0};
}

/// The theme fills a few rooms with what it still needs, as it knows which lie by a fight.
static void name_vaults(keep *castle, int first, int cellar) {
    static const char *const purposes[] = {"guardroom",   "ossuary",    "torture", "crypt",
                                           "wine-cellar", "false-tomb", "cells"};
    int count = castle->plan->sites.count, plain = 0;
    keep_set_purpose(castle, first, "crypt");
    keep_set_purpose(castle, cellar, "wine-cellar");
    bool deepest = plan_area(castle->plan, first)->floor == castle->plan->census->floors - 1;
    if (deepest)
        keep_set_purpose(castle, count, "tomb");
    for (int room = count; room >= first; room--)
        if (!plan_area(castle->plan, room)->purpose && (++plain > UNNAMED_ROOMS || !deepest))
            keep_set_purpose(castle, room, purposes[(room - first) % COUNT_OF(purposes)]);
}

/// Returns the first room, which lies under `head`; or 0.
static int dig_cellar(keep *castle, int floor, int head, int count) {
    lair_plan *plan = castle->plan;
    int first = plan->sites.count + 1, above = plan_area(plan, head)->floor;
    point start = plan_site_of(plan, head)->centre;
    bool paired = plan->mirror && count >= 3 && int_abs(start.x - castle->axis) > AXIS_HALF + GAP;
    int on_axis = paired ? 2 - count % 2 : 0;
    if (!walk_vaults(castle, floor, start, paired ? (count - on_axis) / 2 : count, paired) ||
        !keep_add_stairs(castle, (lair_link){.from = head, .to = first, .label = "Crypt stair"}))
        return 0;
    add_axis_vaults(castle, floor, first, on_axis);
    lair_link servants = {.spiral = true, .label = "Servants' stair"};
    servants = add_lesser_stair(castle, above, first, servants, (lair_link){0});
    if (!castle->has_hidden_stair)
        castle->has_hidden_stair =
            add_lesser_stair(castle, above, first, keep_hidden_stair(0, 0), servants).to;
    name_vaults(castle, first, servants.to);
    return first;
}

bool keep_dig_cellars(keep *castle) {
    int head = castle->chapel ? castle->chapel : castle->hall ? castle->hall : castle->court;
    for (int i = 0, left = castle->cellar_rooms; head && i < castle->cellars; i++) {
        int count = i + 1 < castle->cellars ? (left + 1) / 2 : left;
        head = dig_cellar(castle, castle->storeys + i, head, count);
        left -= count;
    }
    return head;
}
