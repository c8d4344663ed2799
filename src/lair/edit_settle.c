// Makes a lair agree with a repainted floor, in time linear in the floor's size.
#include "lair/edit_parts.h"

#include "base/text.h"
#include "lair/renumber.h"

enum { LEAST_ROOM_CELLS = 6, USUAL_CEILING = 10 };

floor_edit edit_begin(ucr_lair *lair, int floor) {
    const lair_floor *size = &lair->floors.items[floor];
    floor_edit edit = {.lair = lair, .floor = floor, .width = size->width, .height = size->height};
    edit.before = lair_index_build(&edit.scratch, lair)->owner[floor];
    edit.owner = arena_copy(&edit.scratch, edit.before, (size_t)(edit.width * edit.height),
                            sizeof *edit.owner);
    return edit;
}

static bool is_touched(const floor_edit *edit, int area) {
    VEC_EACH (const int, each, edit->touched)
        if (*each == area)
            return true;
    return false;
}

static void touch(floor_edit *edit, int area) {
    if (area && !is_touched(edit, area))
        VEC_PUSH(&edit->scratch, edit->touched, area);
}

void edit_paint(floor_edit *edit, point cell, int area) {
    touch(edit, edit_owner(edit, cell));
    touch(edit, area);
    edit->owner[cell.y * edit->width + cell.x] = area;
}

lair_area *edit_new_area(floor_edit *edit, area_kind kind, int like) {
    const lair_area *model = lair_area_by_id(edit->lair, like);
    lair_area area = {.floor = edit->floor, .kind = kind, .name = "", .ceiling = USUAL_CEILING};
    if (model) {
        area.shape = model->shape == SHAPE_ROUND      ? SHAPE_BUILT
                     : model->shape == SHAPE_CRAWLWAY ? SHAPE_CAVE
                                                      : model->shape;
        area.ground = model->ground;
    }
    if (kind == AREA_ROOM) {
        area.name = EDIT_NEW_ROOM_NAME;
        VEC_EACH (const lair_area, other, edit->lair->areas)
            area.number = int_max(area.number, other->number);
        area.number = int_min(area.number + 1, LAIR_MAX_COUNT);
    }
    lair_area *added = lair_add_area(edit->lair, area);
    touch(edit, added->id);
    return added;
}

static void gather_cells(floor_edit *edit) {
    ucr_lair *lair = edit->lair;
    VEC_EACH (const int, id, edit->touched)
        lair_area_by_id(lair, *id)->cells = (run_vec){0};
    lair_area *area = NULL;
    for (int at = 0, last = 0; at < edit->width * edit->height; at++) {
        int id = edit->owner[at];
        if (id && id != last)
            area = is_touched(edit, last = id) ? lair_area_by_id(lair, id) : NULL;
        if (id && area)
            runs_add_cell(&lair->memory, &area->cells, (point){at % edit->width, at / edit->width});
    }
}

static point_vec flood(floor_edit *edit, point start, bool *seen) {
    point_vec piece = {0};
    seen[start.y * edit->width + start.x] = true;
    VEC_PUSH(&edit->scratch, piece, start);
    for (int next = 0; next < piece.count; next++)
        for (direction way = NORTH; way <= WEST; way++) {
            point near = point_step(piece.items[next], way);
            bool *mark = &seen[near.y * edit->width + near.x];
            if (*mark || edit_owner(edit, near) != edit_owner(edit, start))
                continue;
            *mark = true;
            VEC_PUSH(&edit->scratch, piece, near);
        }
    return piece;
}

// The largest piece keeps the area's name, number and notes.
static void split(floor_edit *edit, int id, bool *seen) {
    const lair_area whole = *lair_area_by_id(edit->lair, id);
    VEC(point_vec) pieces = {0};
    int largest = 0;
    AREA_EACH_CELL (cell, &whole) {
        if (seen[cell.y * edit->width + cell.x])
            continue;
        point_vec piece = flood(edit, cell, seen);
        VEC_PUSH(&edit->scratch, pieces, piece);
        largest = piece.count > pieces.items[largest].count ? pieces.count - 1 : largest;
    }
    for (int i = 0; i < pieces.count; i++) {
        if (i == largest)
            continue;
        bool room = whole.kind == AREA_ROOM && pieces.items[i].count >= LEAST_ROOM_CELLS;
        lair_area *part = edit_new_area(edit, room ? AREA_ROOM : AREA_PASSAGE, id);
        part->ceiling = whole.ceiling;
        part->shape = whole.shape;
        if (room)
            part->name = text_format(&edit->lair->memory, "%s annex", whole.name);
        VEC_EACH (const point, cell, pieces.items[i])
            edit_paint(edit, *cell, part->id);
    }
}

// An edge stays while it still parts two areas, or an area and the same outside. If they are not
// the link's own, it goes to a link like it.
static void settle_edges(floor_edit *edit, int place) {
    ucr_lair *lair = edit->lair;
    const lair_link old = lair->links.items[place];
    edge_vec kept = {0};
    lair_link now = old;
    VEC_EACH (const cell_edge, edge, old.edges) {
        point first = edge_before(*edge), second = edge_after(*edge);
        bool forward = edit_old_owner(edit, first) == old.from;
        int from = edit_owner(edit, forward ? first : second);
        int to = edit_owner(edit, forward ? second : first);
        if (from == to || !from != !old.from || !to != !old.to)
            continue;
        if (!kept.count) {
            now.from = from;
            now.to = to;
        }
        if (from == now.from && to == now.to)
            VEC_PUSH(&lair->memory, kept, *edge);
        else
            edit_join(lair, from, to, *edge, old.type)->no_entry = old.no_entry;
    }
    now.edges = kept;
    lair->links.items[place] = now;
}

static bool settle_stairs(const floor_edit *edit, lair_link *link) {
    int *ends[] = {&link->from, &link->to};
    for (int i = 0; i < 2; i++)
        if (is_touched(edit, *ends[i]) && !(*ends[i] = edit_owner(edit, link->at)))
            return false;
    return true;
}

static void settle_links(floor_edit *edit) {
    ucr_lair *lair = edit->lair;
    for (int i = lair->links.count; i-- > 0;) {
        lair_link *link = &lair->links.items[i];
        bool stays = true;
        if (link_is_vertical(link)) {
            stays = settle_stairs(edit, link);
        } else if (link_floor(lair, link) == edit->floor) {
            settle_edges(edit, i);
            stays = lair->links.items[i].edges.count > 0;
        }
        if (!stays)
            VEC_REMOVE(lair->links, i);
    }
}

// No wall appears on what was one floor.
static void open_new_borders(floor_edit *edit) {
    VEC_EACH (const int, id, edit->touched)
        AREA_EACH_CELL (cell, lair_area_by_id(edit->lair, *id))
            for (direction way = EAST; way <= SOUTH; way++) {
                point near = point_step(cell, way);
                int was = edit_old_owner(edit, cell), beyond = edit_owner(edit, near);
                if (was && was == edit_old_owner(edit, near) && beyond && beyond != *id)
                    edit_join(edit->lair, *id, beyond, edge_toward(cell, way), LINK_OPEN);
            }
}

// Terrain goes with its cells. What lay outside all areas gives way to what is dug.
static void settle_terrain(floor_edit *edit) {
    ucr_lair *lair = edit->lair;
    for (int i = lair->terrain.count; i-- > 0;) {
        const lair_terrain old = lair->terrain.items[i];
        if (old.floor != edit->floor || (old.area && !is_touched(edit, old.area)))
            continue;
        int first_new = lair->terrain.count;
        lair->terrain.items[i].cells = (run_vec){0};
        AREA_EACH_CELL (cell, &old) {
            int area = edit_owner(edit, cell), at = i;
            // A file may have terrain that strays out of its area, which must not outlive it.
            bool repainted = area != (old.area ? old.area : edit_old_owner(edit, cell));
            if (repainted && !(area && old.area))
                continue;
            if (repainted) {
                at = first_new;
                while (at < lair->terrain.count && lair->terrain.items[at].area != area)
                    at++;
                if (at == lair->terrain.count)
                    VEC_PUSH(&lair->memory, lair->terrain,
                             (lair_terrain){old.floor, area, old.type, .extra = old.extra});
            }
            runs_add_cell(&lair->memory, &lair->terrain.items[at].cells, cell);
        }
        if (!lair->terrain.items[i].cells.count)
            VEC_REMOVE(lair->terrain, i);
    }
}

static bool lies_in(const floor_edit *edit, rect box, int area) {
    RECT_EACH_CELL (cell, box)
        if (edit_owner(edit, cell) != area)
            return false;
    return true;
}

// What has lost its floor moves to another part of its area, if there is any.
static void settle_things(floor_edit *edit) {
    ucr_lair *lair = edit->lair;
    int_vec adrift = {0}, lost = {0};
    VEC_EACH (lair_thing, thing, lair->things) {
        if (!is_touched(edit, thing->area))
            continue;
        int area = edit_owner(edit, rect_centre(thing->box));
        thing->area = area ? area : thing->area;
        if (!area || !lies_in(edit, thing->box, area))
            VEC_PUSH(&edit->scratch, adrift, thing->id);
    }
    const lair_index *index = lair_index_build(&edit->scratch, lair);
    VEC_EACH (const int, id, adrift) {
        lair_thing *thing = lair_thing_by_id(lair, *id);
        if (!edit_find_spot(index, thing->area, LAIR_MAX_SIDE, thing))
            VEC_PUSH(&edit->scratch, lost, *id);
    }
    VEC_EACH (const int, id, lost)
        edit_remove_thing(lair, *id);
}

void edit_settle(floor_edit *edit) {
    ucr_lair *lair = edit->lair;
    bool *seen = ARENA_NEW(&edit->scratch, bool, edit->width * edit->height);
    gather_cells(edit);
    for (int i = 0, count = edit->touched.count; i < count; i++)
        split(edit, edit->touched.items[i], seen);
    gather_cells(edit);
    settle_links(edit);
    open_new_borders(edit);
    settle_terrain(edit);
    settle_things(edit);
    VEC_EACH (const int, id, edit->touched) {
        lair_area *area = lair_area_by_id(lair, *id);
        int place = (int)(area - lair->areas.items);
        area->locked = true;
        area->shape = area->shape == SHAPE_ROUND ? SHAPE_BUILT : area->shape;
        if (!area->cells.count)
            VEC_REMOVE(lair->areas, place);
    }
    edit_seek_routes(lair);
}
