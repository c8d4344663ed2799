// Where things are and where ways lead, in words, from the geometry.
#include "algo/sets.h"
#include "base/sort.h"
#include "formats/key_builder.h"

enum { ENDS_NAMED = 6 };

/// Clockwise.
static const char *const bearings[] = {"north",  "north-east", "east", "south-east",
                                       "south",  "south-west", "west", "north-west",
                                       "centre", "up",         "down"};
enum { CENTRE = 8, UP, DOWN };
_Static_assert(DOWN + 1 == (int)KEY_BEARINGS, "the header counts them");

static const lair_area *area_of(const key_builder *build, int area) {
    return lair_area_by_id(build->lair, area);
}

key_passage *key_passage_of(const key_builder *build, int area) {
    return area ? build->passages[index_slot(build->index, area)] : NULL;
}

bool key_is_passage(const key_builder *build, int area) {
    return area && !key_area_is_keyed(area_of(build, area));
}

/// Whether a link makes one passage of two: it is nothing that a party would stop at.
static bool runs_on(const key_builder *build, const lair_link *link) {
    if (!key_is_passage(build, link->from) || !key_is_passage(build, link->to) ||
        link_is_secret(link))
        return false;
    if (link->type == LINK_CRAWL)
        return area_of(build, link->from)->shape == area_of(build, link->to)->shape;
    return link->type <= LINK_DOOR;
}

bool key_area_has_entry(const key_builder *build, const lair_area *area) {
    if (key_area_is_keyed(area) || area->notes.count)
        return true;
    const area_facts *facts = index_facts(build->index, area->id);
    VEC_EACH (lair_thing *, each, facts->things) {
        const lair_thing *thing = *each;
        if ((thing->type != THING_PROP && thing->type != THING_LIGHT) || thing->note || thing->tag)
            return true;
    }
    // A lock or a secret that no keyed room would list.
    VEC_EACH (lair_link *, each, facts->links) {
        const lair_link *link = *each;
        int other = link_other_end(link, area->id);
        bool notable = link_is_secret(link) || link->type == LINK_LOCKED ||
                       link->type == LINK_PORTCULLIS || link->note;
        if (notable && (!other || (key_is_passage(build, other) && link->from == area->id)))
            return true;
    }
    return false;
}

/// Lists each passage's ends once each. `seen` holds, for each area, the last passage to reach it.
static void find_ends(key_builder *build, key_passage *passage, const key_passage **seen) {
    int count = passage->ways.count;
    passage->ways.count = 0;
    for (int i = 0; i < count; i++) {
        lair_link *link = passage->ways.items[i];
        int end = key_passage_of(build, link->from) == passage ? link->to : link->from;
        const key_passage **mark = &seen[end ? index_slot(build->index, end) + 1 : 0];
        if (*mark == passage)
            continue;
        *mark = passage;
        passage->ways.items[passage->ways.count++] = link;
        VEC_PUSH(build->memory, passage->ends, end);
    }
}

void key_find_passages(key_builder *build) {
    const ucr_lair *lair = build->lair;
    sets joined = sets_new(build->memory, lair->areas.count);
    VEC_EACH (const lair_link, link, lair->links)
        if (runs_on(build, link))
            sets_join(joined, index_slot(build->index, link->from),
                      index_slot(build->index, link->to));
    key_passage *all = ARENA_NEW(build->memory, key_passage, lair->areas.count);
    build->passages = ARENA_NEW(build->memory, key_passage *, lair->areas.count);
    for (int slot = 0; slot < lair->areas.count; slot++) {
        const lair_area *area = &lair->areas.items[slot];
        if (key_area_is_keyed(area))
            continue;
        key_passage *passage = build->passages[slot] = &all[sets_find(joined, slot)];
        if (key_area_has_entry(build, area))
            VEC_PUSH(build->memory, passage->entries, area->id);
    }
    // Ways that can be seen come first, so that they stand for an end that a secret reaches too.
    for (int secret = 0; secret < 2; secret++)
        VEC_EACH (lair_link, link, lair->links) {
            key_passage *ends[] = {key_passage_of(build, link->from),
                                   key_passage_of(build, link->to)};
            // Stairs that are no way in still lead somewhere.
            bool leads = link_is_way(link) || link_is_vertical(link);
            for (int end = 0; end < 2; end++)
                if (ends[end] && ends[0] != ends[1] && leads && link_is_secret(link) == secret)
                    VEC_PUSH(build->memory, ends[end]->ways, link);
        }
    const key_passage **seen = ARENA_NEW(build->memory, const key_passage *, lair->areas.count + 1);
    for (int slot = 0; slot < lair->areas.count; slot++)
        find_ends(build, &all[slot], seen);
}

/// -1, 0 or 1: which third of a span the middle of `start` to `start + size` lies in.
static int third(int start, int size, int span_start, int span) {
    int sixths = (2 * (start - span_start) + size) * 3 / span;
    return sixths < 2 ? -1 : sixths < 4 ? 0 : 1;
}

static int part_of(rect bounds, rect box) {
    static const int parts[3][3] = {{7, 0, 1}, {6, CENTRE, 2}, {5, 4, 3}};
    return parts[third(box.y, box.h, bounds.y, bounds.h) + 1]
                [third(box.x, box.w, bounds.x, bounds.w) + 1];
}

const char *key_part_within(rect bounds, rect box) {
    return bearings[part_of(bounds, box)];
}

const char *key_part_of(const key_builder *build, int area, rect box) {
    return key_part_within(index_facts(build->index, area)->bounds, box);
}

rect key_threshold(const key_builder *build, const lair_link *link, int area) {
    point cell = index_threshold(build->index, link, link->edges.count / 2, area);
    return (rect){cell.x, cell.y, 1, 1};
}

int key_bearing_rank(const key_builder *build, const lair_link *link, int area) {
    if (link_is_vertical(link))
        return link_rise(build->lair, link, area_of(build, area)->floor) > 0 ? UP : DOWN;
    cell_edge edge = link->edges.items[link->edges.count / 2];
    rect inside = key_threshold(build, link, area);
    bool before = inside.x == edge.x && inside.y == edge.y;
    int side = 2 * (int)(edge.south ? (before ? SOUTH : NORTH) : (before ? EAST : WEST));
    int part = part_of(index_facts(build->index, area)->bounds, inside);
    // A cave has no walls to name, so a way out near its corner takes the corner's name.
    bool corner = part != CENTRE && (part == (side + 1) % 8 || part == (side + 7) % 8);
    return corner && area_of(build, area)->shape != SHAPE_BUILT && !key_is_passage(build, area)
               ? part
               : side;
}

const char *key_bearing(const key_builder *build, const lair_link *link, int area) {
    return bearings[key_bearing_rank(build, link, area)];
}

const char *key_link_name(const lair_link *link) {
    static const char *const names[] = {[LINK_OPEN] = "opening",
                                        [LINK_ARCH] = "archway",
                                        [LINK_CRAWL] = "crawlway",
                                        [LINK_DOOR] = "door",
                                        [LINK_LOCKED] = "locked door",
                                        [LINK_SECRET] = "secret door",
                                        [LINK_PORTCULLIS] = "portcullis",
                                        [LINK_WINDOW] = "window",
                                        [LINK_SLIT] = "slit",
                                        [LINK_STAIRS] = "stairs",
                                        [LINK_SHAFT] = "shaft"};
    if (link->hidden && link_is_vertical(link))
        return link->type == LINK_SHAFT ? "hidden shaft" : "hidden stairs";
    return link->spiral && link->type == LINK_STAIRS ? "spiral stairs" : names[link->type];
}

/// The first keyed areas that a passage leads to, by rising number. Counts them.
static int keyed_ends(const key_builder *build, const key_passage *passage, int found[2]) {
    int count = 0;
    for (int i = 0; passage && i < passage->ends.count && count < 2; i++)
        if (passage->ends.items[i] && !key_is_passage(build, passage->ends.items[i]))
            found[count++] = passage->ends.items[i];
    if (count == 2 && area_of(build, found[0])->number > area_of(build, found[1])->number) {
        int first = found[0];
        found[0] = found[1];
        found[1] = first;
    }
    return count;
}

const char *key_way_name(const key_builder *build, const lair_link *way, int end) {
    if (link_is_vertical(way))
        return text_format(build->memory, "%s %s", key_link_name(way),
                           key_bearing(build, way, link_other_end(way, end)));
    return text_format(build->memory, "%s %s", way->type <= LINK_ARCH ? "an" : "a",
                       key_link_name(way));
}

static void write_end(key_builder *build, const lair_link *way, int end, bool alone,
                      bool crawling) {
    if (key_is_passage(build, end)) {
        int beyond[2], count = keyed_ends(build, key_passage_of(build, end), beyond);
        key_put(build, KEY_PLAIN,
                crawling && way->type == LINK_CRAWL ? "a passage" : key_way_name(build, way, end));
        for (int i = 0; i < count; i++) {
            key_put(build, KEY_PLAIN, i ? " or " : " toward ");
            key_area(build, beyond[i], false);
        }
        return;
    }
    key_area(build, end, alone);
    bool plain =
        way->type <= LINK_ARCH || way->type == LINK_DOOR || (crawling && way->type == LINK_CRAWL);
    if (!plain || link_is_secret(way))
        key_say(build, alone ? ", by %s" : " (by %s)", key_way_name(build, way, end));
}

void key_ends(key_builder *build, int area, int but) {
    const key_passage *passage = key_passage_of(build, area);
    if (!passage) {
        key_area(build, area, true);
        return;
    }
    int picks[ENDS_NAMED], count = 0, next = 0;
    for (; next < passage->ends.count && count < ENDS_NAMED; next++)
        if (passage->ends.items[next] != but)
            picks[count++] = next;
    bool more = next < passage->ends.count;
    if (!count)
        key_put(build, KEY_PLAIN, "a dead end");
    int32_t numbers[ENDS_NAMED] = {0};
    for (int i = 0; i < count; i++) {
        const lair_area *end = area_of(build, passage->ends.items[picks[i]]);
        numbers[i] = end && end->number ? end->number : INT32_MAX;
    }
    const int *order = sort_order(build->memory, numbers, count);
    for (int i = 0; i < count; i++) {
        key_and(build, i, count + more);
        write_end(build, passage->ways.items[picks[order[i]]], passage->ends.items[picks[order[i]]],
                  count == 1, area_of(build, area)->shape == SHAPE_CRAWLWAY);
    }
    if (more)
        key_put(build, KEY_PLAIN, " and on to others");
}

void key_place(key_builder *build, int area) {
    key_area(build, area, true);
    int ends[2], count = keyed_ends(build, key_passage_of(build, area), ends);
    for (int i = 0; i < count; i++) {
        key_put(build, KEY_PLAIN, i ? " and " : count == 2 ? " between " : " by ");
        key_area(build, ends[i], false);
    }
}

void key_areas(key_builder *build, int_vec areas, bool named) {
    int32_t *numbers = ARENA_NEW(build->memory, int32_t, areas.count);
    for (int i = 0; i < areas.count; i++)
        numbers[i] = area_of(build, areas.items[i])->number;
    const int *order = sort_order(build->memory, numbers, areas.count);
    for (int i = 0; i < areas.count; i++) {
        key_and(build, i, areas.count);
        if (named || key_is_passage(build, areas.items[order[i]]))
            key_place(build, areas.items[order[i]]);
        else
            key_area(build, areas.items[order[i]], false);
    }
}
