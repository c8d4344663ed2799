#include "lair/measures/survey.h"

enum { LIMITED_SEARCH_LINKS = 600 };

static void reach(survey *lair, int slot, int steps, int_vec *front) {
    lair->steps[slot] = steps;
    VEC_PUSH(lair->memory, lair->visited, slot);
    VEC_PUSH(lair->memory, *front, slot);
}

// A passage joins the front that found it, and a room the next one.
bool survey_search(survey *lair, int area, room_search how) {
    VEC_EACH (const int, slot, lair->visited)
        lair->steps[*slot] = SURVEY_FAR;
    lair->visited.count = lair->fronts[0].count = lair->fronts[1].count = 0;
    reach(lair, index_slot(lair->index, area), 0, &lair->fronts[0]);
    int work = 0;
    for (int steps = 0; lair->fronts[steps & 1].count; lair->fronts[steps++ & 1].count = 0) {
        int_vec *front = &lair->fronts[steps & 1];
        for (int i = 0; i < front->count; i++) {
            int slot = front->items[i];
            VEC_EACH (lair_link *, link, lair->index->areas[slot].links) {
                if (how.limit && ++work > LIMITED_SEARCH_LINKS)
                    return false;
                int other = link_other_end(*link, lair->lair->areas.items[slot].id);
                if (!other || !gait_passes(how.pace, *link))
                    continue;
                int next = index_slot(lair->index, other);
                int cost = steps + (lair->lair->areas.items[next].kind == AREA_ROOM);
                if (lair->steps[next] == SURVEY_FAR && (!how.limit || cost <= how.limit))
                    reach(lair, next, cost, &lair->fronts[cost & 1]);
            }
        }
    }
    return true;
}

int survey_steps(const survey *lair, int area) {
    return lair->steps[index_slot(lair->index, area)];
}

const lair_area *survey_from_entrance(survey *lair, const lair_link *way_in) {
    const lair_area *first = lair_area_by_id(lair->lair, link_other_end(way_in, 0));
    survey_search(lair, first->id, (room_search){.pace = GAIT_SECRET});
    if (first->kind == AREA_ROOM)
        return first;
    first = NULL;
    VEC_EACH (const int, slot, lair->visited) {
        if (!first && lair->lair->areas.items[*slot].kind == AREA_ROOM)
            first = &lair->lair->areas.items[*slot];
        lair->steps[*slot] = int_max(lair->steps[*slot] - 1, 0);
    }
    return first;
}

const lair_area *survey_purpose(const survey *lair, const char *purpose) {
    VEC_EACH (const lair_area, area, lair->lair->areas)
        if (text_equal(area->purpose, purpose))
            return area;
    return NULL;
}

int survey_steps_to_purpose(survey *lair, const lair_area *from, const char *purpose, int limit) {
    survey_search(lair, from->id, (room_search){.pace = GAIT_OPEN, .limit = limit});
    int least = SURVEY_FAR;
    VEC_EACH (const int, slot, lair->visited)
        if (text_equal(lair->lair->areas.items[*slot].purpose, purpose))
            least = int_min(least, lair->steps[*slot]);
    return least;
}

const area_facts *survey_facts(const survey *lair, const lair_area *area) {
    return &lair->index->areas[area - lair->lair->areas.items];
}

int survey_exits(const survey *lair, const lair_area *area) {
    int exits = 0, last = -1;
    VEC_EACH (lair_link *, link, survey_facts(lair, area)->links) {
        int other = link_other_end(*link, area->id);
        if (gait_passes(GAIT_SECRET, *link) && other != last) {
            exits++;
            last = other;
        }
    }
    return exits;
}

bool survey_is_on(const lair_route *route, int area) {
    for (int i = 0; route && i < route->areas.count; i++)
        if (route->areas.items[i] == area)
            return true;
    return false;
}
