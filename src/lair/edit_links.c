// Doors, openings and stairs.
#include "lair/edit_parts.h"

lair_link *edit_join(ucr_lair *lair, int a, int b, cell_edge edge, link_type type) {
    int from = int_min(a, b), to = int_max(a, b);
    lair_link *joined = NULL;
    VEC_EACH (lair_link, link, lair->links) {
        if (link->type != type || int_min(link->from, link->to) != from ||
            int_max(link->from, link->to) != to)
            continue;
        VEC_EACH (const cell_edge, known, link->edges) {
            if (edge_equal(*known, edge))
                return link;
            // An opening may turn a corner, but a door is straight.
            if (type == LINK_OPEN ? point_steps(edge_before(*known), edge_before(edge)) <= 1
                                  : edge_continues(*known, edge))
                joined = link;
        }
    }
    if (!joined)
        joined = lair_add_link(lair, (lair_link){.from = from, .to = to, .type = type});
    VEC_PUSH(&lair->memory, joined->edges, edge);
    return joined;
}

int edit_add_link(ucr_lair *lair, int floor, point cell, direction side, link_type type,
                  ucr_error *error) {
    arena scratch = {0};
    const lair_index *index = lair_index_build(&scratch, lair);
    int here = index_owner(index, floor, cell);
    int there = index_owner(index, floor, point_step(cell, side));
    lair_link *link = index_link_at(index, floor, cell, side);
    arena_free(&scratch);
    if (here == there) {
        error_set(error, UCR_REFUSED, "a door needs a wall or a doorway: click on one");
        return 0;
    }
    lair_link changed =
        *(link ? link : edit_join(lair, here, there, edge_toward(cell, side), type));
    changed.type = type;
    return edit_change_link(lair, changed, error) ? changed.id : 0;
}

int edit_add_stairs(ucr_lair *lair, int floor, point cell, ucr_error *error) {
    arena scratch = {0};
    const lair_index *index = lair_index_build(&scratch, lair);
    int here = index_owner(index, floor, cell), there = 0, best = INT32_MAX;
    for (int other = 0; other < lair->floors.count; other++) {
        int rise = lair->floors.items[other].storey - lair->floors.items[floor].storey;
        int cost = 2 * int_abs(rise) + (rise > 0);
        if (other != floor && cost < best && index_owner(index, other, cell)) {
            there = index_owner(index, other, cell);
            best = cost;
        }
    }
    arena_free(&scratch);
    if (!here || !there) {
        error_set(error, UCR_REFUSED, "stairs need floor at the same square on two storeys");
        return 0;
    }
    VEC_EACH (const lair_link, link, lair->links)
        if (link_is_vertical(link) && point_equal(link->at, cell) &&
            (link->from == here || link->to == here))
            return link->id;
    lair_link stairs = {.from = here, .to = there, .type = LINK_STAIRS, .at = cell, .locked = true};
    int id = lair_add_link(lair, stairs)->id;
    edit_seek_routes(lair);
    return id;
}

bool edit_change_link(ucr_lair *lair, lair_link changed, ucr_error *error) {
    lair_link *link = lair_link_by_id(lair, changed.id);
    if (!link)
        return error_refuse(error, "there is no door %d", changed.id);
    if (link_is_vertical(link) != link_is_vertical(&changed))
        return error_refuse(error, "a way between floors and a door cannot become each other");
    if (changed.key && !lair_thing_by_id(lair, changed.key))
        return error_refuse(error, "there is no thing %d to be its key", changed.key);
    // A secret's clue says nothing true of a lock, nor the other way round.
    bool stale = changed.type != link->type && changed.note == link->note && !link->locked;
    link->type = changed.type;
    link->key = changed.type == LINK_LOCKED ? changed.key : 0;
    link->no_entry = changed.no_entry && !(link->from && link->to);
    link->hidden = changed.hidden && link_is_vertical(link);
    link->spiral = changed.spiral;
    link->label = arena_string(&lair->memory, changed.label);
    link->note = stale ? NULL : arena_string(&lair->memory, changed.note);
    link->locked = true;
    edit_seek_routes(lair);
    return true;
}

void edit_remove_link(ucr_lair *lair, int id) {
    const lair_link *link = lair_link_by_id(lair, id);
    if (!link)
        return;
    int place = (int)(link - lair->links.items);
    VEC_REMOVE(lair->links, place);
    edit_seek_routes(lair);
}
