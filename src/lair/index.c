#include "lair/index.h"

int index_slot(const lair_index *index, int area) {
    return lair_area_slot(index->lair, area);
}

const area_facts *index_facts(const lair_index *index, int area) {
    return area ? &index->areas[index_slot(index, area)] : &index->outside;
}

static area_facts *facts_to_fill(lair_index *index, int area) {
    return (area_facts *)index_facts(index, area);
}

lair_index *lair_index_build(arena *memory, const ucr_lair *lair) {
    lair_index *index = ARENA_NEW(memory, lair_index, 1);
    index->lair = lair;
    index->areas = ARENA_NEW(memory, area_facts, lair->areas.count);
    for (int i = 0; i < lair->floors.count; i++) {
        const lair_floor *floor = &lair->floors.items[i];
        index->owner[i] = ARENA_NEW(memory, int32_t, floor->width * floor->height);
    }
    VEC_EACH (const lair_area, area, lair->areas) {
        area_facts *facts = facts_to_fill(index, area->id);
        facts->bounds = runs_bounds(&area->cells);
        facts->cell_count = runs_cell_count(&area->cells);
        int width = lair->floors.items[area->floor].width;
        AREA_EACH_CELL (cell, area)
            index->owner[area->floor][cell.y * width + cell.x] = area->id;
    }
    VEC_EACH (lair_link, link, lair->links) {
        area_facts *from = facts_to_fill(index, link->from), *to = facts_to_fill(index, link->to);
        VEC_PUSH(memory, from->links, link);
        VEC_PUSH(memory, to->links, link);
    }
    VEC_EACH (lair_thing, thing, lair->things) {
        area_facts *facts = facts_to_fill(index, thing->area);
        VEC_PUSH(memory, facts->things, thing);
    }
    VEC_EACH (lair_terrain, terrain, lair->terrain) {
        area_facts *facts = facts_to_fill(index, terrain->area);
        VEC_PUSH(memory, facts->terrain, terrain);
    }
    return index;
}

lair_link *index_link_at(const lair_index *index, int floor, point cell, direction side) {
    int here = index_owner(index, floor, cell);
    int there = index_owner(index, floor, point_step(cell, side));
    if (here == there)
        return NULL;
    cell_edge wanted = edge_toward(cell, side);
    const area_facts *facts = index_facts(index, here ? here : there);
    VEC_EACH (lair_link *, link, facts->links)
        VEC_EACH (const cell_edge, edge, (*link)->edges)
            if (edge_equal(*edge, wanted))
                return *link;
    return NULL;
}

point index_threshold(const lair_index *index, const lair_link *link, int edge, int area) {
    if (link_is_vertical(link))
        return link->at;
    point before = edge_before(link->edges.items[edge]);
    bool ours = index_owner(index, link_floor(index->lair, link), before) == area;
    return ours ? before : edge_after(link->edges.items[edge]);
}

typedef struct flood {
    const lair_index *index;
    arena *memory;
    bool *reached;
    int_vec queue;
    int_vec *waiting; ///< For each area, the areas behind doors whose keys lie in it.
} flood;

static void enter(flood *state, int area) {
    if (!area || state->reached[index_slot(state->index, area)])
        return;
    state->reached[index_slot(state->index, area)] = true;
    VEC_PUSH(state->memory, state->queue, area);
}

static void try_link(flood *state, const lair_link *link, int beyond) {
    const lair_thing *key = lair_thing_by_id(state->index->lair, link->key);
    int key_slot = key ? index_slot(state->index, key->area) : 0;
    if (key && !state->reached[key_slot])
        VEC_PUSH(state->memory, state->waiting[key_slot], beyond);
    else if (key || !link->key)
        enter(state, beyond);
}

bool *index_reach(const lair_index *index, arena *memory, bool through_secrets) {
    int count = index->lair->areas.count;
    flood state = {.index = index, .memory = memory, .reached = ARENA_NEW(memory, bool, count)};
    arena_mark mark = arena_save(memory);
    state.waiting = ARENA_NEW(memory, int_vec, count);
    VEC_PUSH(memory, state.queue, 0);
    for (int next = 0; next < state.queue.count; next++) {
        int area = state.queue.items[next];
        const area_facts *facts = index_facts(index, area);
        VEC_EACH (lair_link *, link, facts->links)
            if (link_is_way(*link) && (through_secrets || !link_is_secret(*link)))
                try_link(&state, *link, link_other_end(*link, area));
        int_vec unlocked = area ? state.waiting[index_slot(index, area)] : (int_vec){0};
        VEC_EACH (const int, beyond, unlocked)
            enter(&state, *beyond);
    }
    arena_release(memory, mark);
    return state.reached;
}
