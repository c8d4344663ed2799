#include "lair/model.h"

#include <stdlib.h>

const char *const area_kind_names[] = {"room", "passage", NULL};
const char *const area_role_names[] = {"empty",    "entrance",  "enemy", "skull",
                                       "treasure", "challenge", "boss",  NULL};
const char *const area_shape_names[] = {"built", "cave", "round", "crawlway", NULL};
const char *const area_ground_names[] = {"flags", "earth", "planks", "tiles", "cobbles", NULL};
const char *const fight_grade_names[] = {"none", "skirmish", "low", "moderate",
                                         "high", "over",     NULL};
const char *const link_type_names[] = {"open",   "arch",   "crawl",      "door",
                                       "locked", "secret", "portcullis", "window",
                                       "slit",   "stairs", "shaft",      NULL};
const char *const thing_type_names[] = {"monster", "treasure", "trap", "prop",
                                        "light",   "key",      NULL};
const char *const terrain_type_names[] = {"water", "stream", "ice",  "sand", "lava", "moss",
                                          "ledge", "carpet", "void", "roof", NULL};
const char *const direction_names[] = {"north", "east", "south", "west", NULL};

ucr_lair *lair_new(void) {
    ucr_lair *lair = malloc(sizeof *lair);
    if (!lair)
        abort();
    *lair = (ucr_lair){.name = "", .theme = "classic", .level = 5, .party = 4};
    return lair;
}

void lair_free(ucr_lair *lair) {
    if (lair)
        arena_free(&lair->memory);
    free(lair);
}

static void own_string(arena *memory, const char **string) {
    *string = arena_string(memory, *string);
}

static void own_value(arena *memory, const value **tree) {
    *tree = *tree ? value_add_copy(memory, NULL, NULL, *tree) : NULL;
}

static void own_notes(arena *memory, note_vec *notes) {
    VEC_DETACH(memory, *notes);
    VEC_EACH (lair_note, note, *notes) {
        own_string(memory, &note->topic);
        own_string(memory, &note->text);
        own_value(memory, &note->extra);
    }
}

static void own_places(ucr_lair *lair) {
    arena *memory = &lair->memory;
    VEC_DETACH(memory, lair->floors);
    VEC_EACH (lair_floor, floor, lair->floors) {
        own_string(memory, &floor->name);
        own_value(memory, &floor->extra);
    }
    VEC_DETACH(memory, lair->areas);
    VEC_EACH (lair_area, area, lair->areas) {
        own_string(memory, &area->name);
        own_string(memory, &area->purpose);
        VEC_DETACH(memory, area->cells);
        own_notes(memory, &area->notes);
        own_value(memory, &area->extra);
    }
    VEC_DETACH(memory, lair->terrain);
    VEC_EACH (lair_terrain, terrain, lair->terrain) {
        VEC_DETACH(memory, terrain->cells);
        own_value(memory, &terrain->extra);
    }
}

static void own_contents(ucr_lair *lair) {
    arena *memory = &lair->memory;
    VEC_DETACH(memory, lair->links);
    VEC_EACH (lair_link, link, lair->links) {
        VEC_DETACH(memory, link->edges);
        own_string(memory, &link->label);
        own_string(memory, &link->note);
        own_value(memory, &link->extra);
    }
    VEC_DETACH(memory, lair->things);
    VEC_EACH (lair_thing, thing, lair->things) {
        own_string(memory, &thing->name);
        own_string(memory, &thing->art);
        own_string(memory, &thing->label);
        own_string(memory, &thing->tag);
        own_string(memory, &thing->note);
        own_value(memory, &thing->extra);
    }
    VEC_DETACH(memory, lair->routes);
    VEC_EACH (lair_route, route, lair->routes) {
        VEC_DETACH(memory, route->areas);
        own_value(memory, &route->extra);
    }
}

ucr_lair *lair_clone(const ucr_lair *lair) {
    ucr_lair *copy = lair_new();
    *copy = *lair;
    copy->memory = (arena){0};
    own_string(&copy->memory, &copy->name);
    own_string(&copy->memory, &copy->theme);
    own_string(&copy->memory, &copy->variant);
    own_value(&copy->memory, &copy->theme_data);
    own_value(&copy->memory, &copy->settings);
    own_value(&copy->memory, &copy->extra);
    own_notes(&copy->memory, &copy->notes);
    own_places(copy);
    own_contents(copy);
    return copy;
}

// Each kind of record starts with its id. Until one is deleted, id n sits at index n - 1.
static void *find_record(void *records, int count, size_t size, int id) {
    int low = 0, high = id > 0 ? int_min(id, count) - 1 : -1;
    for (int probe = high; low <= high; probe = (low + high) / 2) {
        int *record = (int *)((char *)records + (size_t)probe * size);
        if (*record == id)
            return record;
        if (*record < id)
            low = probe + 1;
        else
            high = probe - 1;
    }
    return NULL;
}

lair_area *lair_area_by_id(const ucr_lair *lair, int id) {
    return find_record(lair->areas.items, lair->areas.count, sizeof(lair_area), id);
}

lair_link *lair_link_by_id(const ucr_lair *lair, int id) {
    return find_record(lair->links.items, lair->links.count, sizeof(lair_link), id);
}

lair_thing *lair_thing_by_id(const ucr_lair *lair, int id) {
    return find_record(lair->things.items, lair->things.count, sizeof(lair_thing), id);
}

int lair_area_slot(const ucr_lair *lair, int id) {
    const lair_area *area = lair_area_by_id(lair, id);
    return area ? (int)(area - lair->areas.items) : -1;
}

#define NEXT_ID(list) ((list).count ? (list).items[(list).count - 1].id + 1 : 1)

lair_area *lair_add_area(ucr_lair *lair, lair_area area) {
    area.id = NEXT_ID(lair->areas);
    return VEC_PUSH(&lair->memory, lair->areas, area);
}

lair_link *lair_add_link(ucr_lair *lair, lair_link link) {
    link.id = NEXT_ID(lair->links);
    return VEC_PUSH(&lair->memory, lair->links, link);
}

lair_thing *lair_add_thing(ucr_lair *lair, lair_thing thing) {
    thing.id = NEXT_ID(lair->things);
    return VEC_PUSH(&lair->memory, lair->things, thing);
}

void runs_add_cell(arena *memory, run_vec *runs, point cell) {
    cell_run *last = runs->count ? &runs->items[runs->count - 1] : NULL;
    if (last && last->y == cell.y && last->x + last->length == cell.x)
        last->length++;
    else
        VEC_PUSH(memory, *runs, (cell_run){cell.x, cell.y, 1});
}

rect runs_bounds(const run_vec *runs) {
    rect bounds = {0};
    VEC_EACH (const cell_run, run, *runs)
        bounds = rect_union(bounds, (rect){run->x, run->y, run->length, 1});
    return bounds;
}

int runs_cell_count(const run_vec *runs) {
    int count = 0;
    VEC_EACH (const cell_run, run, *runs)
        count += run->length;
    return count;
}

int link_floor(const ucr_lair *lair, const lair_link *link) {
    return lair_area_by_id(lair, link->to ? link->to : link->from)->floor;
}

int link_rise(const ucr_lair *lair, const lair_link *link, int floor) {
    const lair_area *from = lair_area_by_id(lair, link->from);
    const lair_area *far = from && from->floor == floor ? lair_area_by_id(lair, link->to) : from;
    int here = lair->floors.items[floor].storey;
    if (!far)
        return link->type == LINK_STAIRS && (link->no_entry || here > 0) ? -1 : 1;
    int climb = lair->floors.items[far->floor].storey - here;
    return climb > 0 || (!climb && far->floor < floor) ? 1 : -1;
}
