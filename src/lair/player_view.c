// The copy starts empty and is given only the fields named here, so a field that the model gains
// later stays with the dungeon master until someone decides otherwise.
#include "lair/player_view.h"

#include "lair/outline.h"

typedef struct viewing {
    const lair_index *index;
    ucr_lair *copy;
    arena *memory;
    bool *shown; ///< For each area.
} viewing;

static bool shows(const viewing *view, int area) {
    return area && view->shown[index_slot(view->index, area)];
}

/// Marks what can be walked to from outside. Locks stop nobody for long, so they do not count.
static bool *walked_to(const lair_index *index, arena *scratch, bool through_secrets) {
    bool *reached = ARENA_NEW(scratch, bool, index->lair->areas.count);
    int_vec queue = {0};
    VEC_PUSH(scratch, queue, 0);
    for (int next = 0; next < queue.count; next++) {
        int area = queue.items[next];
        VEC_EACH (lair_link *, link, index_facts(index, area)->links) {
            int beyond = link_other_end(*link, area);
            if (!beyond || !link_is_way(*link) || (link_is_secret(*link) && !through_secrets) ||
                reached[index_slot(index, beyond)])
                continue;
            reached[index_slot(index, beyond)] = true;
            VEC_PUSH(scratch, queue, beyond);
        }
    }
    return reached;
}

static bool *choose_areas(const lair_index *index, arena *scratch, player_view_options options) {
    int count = index->lair->areas.count;
    bool *shown = ARENA_NEW(scratch, bool, count);
    if (options.revealed) {
        VEC_EACH (const int, id, *options.revealed)
            if (lair_area_by_id(index->lair, *id))
                shown[index_slot(index, *id)] = true;
        return shown;
    }
    const bool *openly = walked_to(index, scratch, false),
               *at_all = walked_to(index, scratch, true);
    bool any_way_in = false;
    for (int i = 0; i < count; i++)
        any_way_in |= at_all[i];
    for (int i = 0; i < count; i++)
        shown[i] = options.keep_secret_rooms || openly[i] || !any_way_in;
    return shown;
}

static void copy_areas(const viewing *view) {
    VEC_EACH (const lair_area, area, view->index->lair->areas) {
        if (!shows(view, area->id))
            continue;
        lair_area plain = {.id = area->id,
                           .floor = area->floor,
                           .kind = area->kind,
                           .shape = area->shape,
                           .ground = area->ground,
                           .name = "",
                           .ceiling = area->ceiling,
                           .cells = area->cells};
        VEC_DETACH(view->memory, plain.cells);
        VEC_PUSH(view->memory, view->copy->areas, plain);
    }
}

static void copy_links(const viewing *view, bool exploring) {
    VEC_EACH (const lair_link, link, view->index->lair->links) {
        int from = shows(view, link->from) ? link->from : 0;
        int to = shows(view, link->to) ? link->to : 0;
        bool whole = from == link->from && to == link->to;
        if (link_is_secret(link) || !(from || to) || !(whole || (exploring && link_is_way(link))))
            continue;
        lair_link plain = {.id = link->id,
                           .from = from,
                           .to = to,
                           .type = link->type == LINK_LOCKED ? LINK_DOOR : link->type,
                           .edges = link->edges,
                           .at = link->at,
                           .no_entry = link->no_entry || !whole,
                           .spiral = link->spiral,
                           .steps = whole && link->steps};
        VEC_DETACH(view->memory, plain.edges);
        VEC_PUSH(view->memory, view->copy->links, plain);
    }
}

static void copy_things(const viewing *view) {
    arena *memory = view->memory;
    VEC_EACH (const lair_thing, thing, view->index->lair->things) {
        bool seen = thing->type == THING_PROP || thing->type == THING_LIGHT ||
                    thing->type == THING_TREASURE;
        if (!seen || thing->hidden || !shows(view, thing->area))
            continue;
        // A name such as "False coffin" would tell; the sprite's id says only what is seen.
        const char *art = arena_string(memory, thing->art);
        VEC_PUSH(memory, view->copy->things,
                 (lair_thing){.id = thing->id,
                              .area = thing->area,
                              .type = thing->type,
                              .box = thing->box,
                              .facing = thing->facing,
                              .name = art ? art : "",
                              .art = art,
                              .bright = thing->bright,
                              .dim = thing->dim,
                              .flat = thing->flat});
    }
}

static void copy_terrain(const viewing *view, bool exploring) {
    VEC_EACH (const lair_terrain, terrain, view->index->lair->terrain) {
        if (terrain->area ? !shows(view, terrain->area) : exploring)
            continue;
        lair_terrain plain = {terrain->floor, terrain->area, terrain->type, terrain->cells, NULL};
        VEC_DETACH(view->memory, plain.cells);
        VEC_PUSH(view->memory, view->copy->terrain, plain);
    }
}

static void fill_copy(ucr_lair *copy, arena *memory, const ucr_lair *lair,
                      player_view_options options) {
    arena scratch = {0};
    viewing view = {.index = lair_index_build(&scratch, lair), .copy = copy, .memory = memory};
    view.shown = choose_areas(view.index, &scratch, options);
    view.copy->name = arena_string(memory, lair->name);
    VEC_EACH (const lair_floor, floor, lair->floors) {
        lair_floor plain = {arena_string(memory, floor->name),
                            floor->width,
                            floor->height,
                            floor->building,
                            floor->storey,
                            NULL};
        VEC_PUSH(memory, view.copy->floors, plain);
    }
    copy_areas(&view);
    copy_links(&view, options.revealed != NULL);
    copy_things(&view);
    copy_terrain(&view, options.revealed != NULL);
    arena_free(&scratch);
}

ucr_lair *player_view_of(const ucr_lair *lair, player_view_options options) {
    ucr_lair *copy = lair_new();
    fill_copy(copy, &copy->memory, lair, options);
    return copy;
}

const ucr_lair *player_view_in(arena *memory, const ucr_lair *lair, player_view_options options) {
    ucr_lair *copy = ARENA_NEW(memory, ucr_lair, 1);
    copy->theme = "";
    fill_copy(copy, memory, lair, options);
    return copy;
}

bool player_view_lacks_floor(const ucr_lair *lair, int floor) {
    arena scratch = {0};
    const ucr_lair *seen = player_view_in(&scratch, lair, (player_view_options){0});
    bool lacks = floor > 0;
    VEC_EACH (const lair_area, area, seen->areas)
        lacks = lacks && area->floor != floor;
    arena_free(&scratch);
    return lacks;
}
