#include "lair/faults.h"

#include "base/text.h"

enum { TAKEN = 1, OBSTACLE = 2, DOORSTEP = 4, SEEN = 8, WALKED = 16 };

typedef struct inspection {
    const lair_index *index;
    arena *memory;
    uint8_t *marks[LAIR_MAX_FLOORS];
    int *queue; ///< Room for the largest area, and one more.
    fault_vec faults;
} inspection;

static const char *title(inspection *check, int id) {
    const lair_area *area = lair_area_by_id(check->index->lair, id);
    if (area->number)
        return text_format(check->memory, "room %d (%s)", area->number, area->name);
    return text_format(check->memory, "the passage at %d, %d", area->cells.items[0].x,
                       area->cells.items[0].y);
}

#define REPORT(check, area, ...)                                                                   \
    VEC_PUSH((check)->memory, (check)->faults,                                                     \
             (lair_fault){area, text_format((check)->memory, __VA_ARGS__)})

static uint8_t *mark_at(const inspection *check, int floor, point cell) {
    return &check->marks[floor][cell.y * check->index->lair->floors.items[floor].width + cell.x];
}

// Sets `mark` on the cells of the area that can be walked to, and counts them.
static int flood(inspection *check, const lair_area *area, point start, uint8_t mark, int barrier) {
    int width = check->index->lair->floors.items[area->floor].width, count = 0, id = area->id;
    const int offsets[] = {-width, 1, width, -1};
    const int32_t *owner = check->index->owner[area->floor];
    uint8_t *marks = check->marks[area->floor];
    int *queue = check->queue;
    marks[queue[count++] = start.y * width + start.x] |= mark;
    for (int next = 0; next < count; next++)
        for (int side = 0, from = queue[next]; side < COUNT_OF(offsets); side++) {
            // Written without a branch, which ragged caves would make a guess.
            int at = queue[count] = from + offsets[side];
            int fresh = (owner[at] == id) & !(marks[at] & (mark | barrier));
            marks[at] |= (uint8_t)(mark * fresh);
            count += fresh;
        }
    return count;
}

static void check_thing(inspection *check, const lair_area *area, const lair_thing *thing) {
    int met = 0;
    bool outside = false;
    RECT_EACH_CELL (cell, thing->box) {
        if (index_owner(check->index, area->floor, cell) != area->id) {
            outside = true;
        } else if (!thing->flat) {
            uint8_t *mark = mark_at(check, area->floor, cell);
            met |= *mark;
            *mark |= thing->type == THING_PROP ? TAKEN | OBSTACLE : TAKEN;
        }
    }
    if (outside)
        REPORT(check, area->id, "%s lies outside %s", thing->name, title(check, area->id));
    if (met & TAKEN)
        REPORT(check, area->id, "%s overlaps something in %s", thing->name, title(check, area->id));
    if (met & DOORSTEP)
        REPORT(check, area->id, "%s blocks a door of %s", thing->name, title(check, area->id));
}

// A cell of the link's threshold whose marks, under `mask`, are `wanted`.
static bool find_threshold(inspection *check, const lair_area *area, const lair_link *link,
                           int mask, int wanted, point *cell) {
    for (int i = 0; i < int_max(link->edges.count, 1); i++) {
        *cell = index_threshold(check->index, link, i, area->id);
        if ((*mark_at(check, area->floor, *cell) & mask) == wanted)
            return true;
    }
    return false;
}

static bool exits_are_joined(inspection *check, const lair_area *area, const area_facts *facts) {
    bool flooded = false;
    VEC_EACH (lair_link *, link, facts->links) {
        point cell;
        if (!link_is_way(*link))
            continue;
        if (!find_threshold(check, area, *link, flooded ? WALKED : OBSTACLE, flooded ? WALKED : 0,
                            &cell))
            return false;
        if (!flooded)
            flood(check, area, cell, WALKED, OBSTACLE);
        flooded = true;
    }
    return true;
}

static void check_area(inspection *check, const lair_area *area) {
    const area_facts *facts = index_facts(check->index, area->id);
    point first = {area->cells.items[0].x, area->cells.items[0].y};
    bool whole = flood(check, area, first, SEEN, 0) == facts->cell_count;
    if (!whole)
        REPORT(check, area->id, "%s is in more than one piece", title(check, area->id));
    VEC_EACH (lair_link *, link, facts->links)
        for (int i = 0; link_is_door(*link) && i < (*link)->edges.count; i++)
            *mark_at(check, area->floor, index_threshold(check->index, *link, i, area->id)) |=
                DOORSTEP;
    VEC_EACH (lair_thing *, thing, facts->things)
        check_thing(check, area, *thing);
    if (whole && facts->things.count && !exits_are_joined(check, area, facts))
        REPORT(check, area->id, "furniture cuts %s in two", title(check, area->id));
}

static bool holds_foe(const inspection *check, int area, bool boss) {
    const area_facts *facts = index_facts(check->index, area);
    VEC_EACH (lair_thing *, thing, facts->things)
        if (boss ? (*thing)->boss : thing_is_foe(*thing))
            return true;
    return false;
}

static void check_reach(inspection *check) {
    const ucr_lair *lair = check->index->lair;
    const bool *reached = index_reach(check->index, check->memory, true);
    const bool *openly = index_reach(check->index, check->memory, false);
    bool any_boss = false;
    for (int i = 0; i < lair->areas.count; i++) {
        int id = lair->areas.items[i].id;
        bool boss = holds_foe(check, id, true);
        any_boss |= boss;
        if (!reached[i])
            REPORT(check, id, "%s is cut off from the entrance", title(check, id));
        else if (boss && !openly[i])
            REPORT(check, id, "the boss in %s is reached only by a secret way", title(check, id));
    }
    if (any_boss && !lair->routes.count)
        REPORT(check, 0, "there is no route to the boss");
}

static bool has_way(const inspection *check, int from, int to) {
    const area_facts *facts = index_facts(check->index, to);
    VEC_EACH (lair_link *, link, facts->links)
        if (link_is_way(*link) && link_other_end(*link, to) == from)
            return true;
    return false;
}

static void check_route(inspection *check, const lair_route *route) {
    const ucr_lair *lair = check->index->lair;
    const char *label = route->safe ? "safe" : "dangerous";
    int rest = int_max(value_as_int(value_get(lair->settings, "rooms-till-enemy"), 0), 0);
    int quiet = rest, before = 0;
    VEC_EACH (const int, area, route->areas) {
        if (!has_way(check, before, *area))
            REPORT(check, *area, "the %s route has no way into %s", label, title(check, *area));
        before = *area;
        if (lair_area_by_id(lair, *area)->kind != AREA_ROOM)
            continue;
        bool fight = holds_foe(check, *area, false);
        if (fight && quiet < rest)
            REPORT(check, *area, "the %s route meets a fight in %s after %d quiet rooms, not %d",
                   label, title(check, *area), quiet, rest);
        quiet = fight ? 0 : int_min(quiet, rest - 1) + 1;
    }
    if (!holds_foe(check, before, true))
        REPORT(check, before, "the %s route does not end at a boss", label);
}

fault_vec lair_find_faults(const lair_index *index, arena *memory) {
    const ucr_lair *lair = index->lair;
    inspection check = {.index = index, .memory = memory};
    int largest = 0;
    for (int i = 0; i < lair->areas.count; i++)
        largest = int_max(largest, index->areas[i].cell_count);
    check.queue = ARENA_RAW(memory, int, largest + 1);
    for (int i = 0; i < lair->floors.count; i++)
        check.marks[i] =
            ARENA_NEW(memory, uint8_t, lair->floors.items[i].width * lair->floors.items[i].height);
    VEC_EACH (const lair_area, area, lair->areas)
        check_area(&check, area);
    check_reach(&check);
    VEC_EACH (const lair_route, route, lair->routes)
        check_route(&check, route);
    return check.faults;
}
