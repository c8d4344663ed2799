// Digging, filling and drawing rooms.
#include "lair/edit_parts.h"

// A place where a stroke goes from one cell to the next.
typedef struct crossing {
    point cell;
    direction side;
} crossing;

typedef VEC(crossing) crossing_vec;

static void shift_runs(run_vec *runs, point by) {
    VEC_EACH (cell_run, run, *runs) {
        run->x += by.x;
        run->y += by.y;
    }
}

static void shift_all(ucr_lair *lair, point by) {
    VEC_EACH (lair_area, area, lair->areas)
        shift_runs(&area->cells, by);
    VEC_EACH (lair_terrain, terrain, lair->terrain)
        shift_runs(&terrain->cells, by);
    VEC_EACH (lair_thing, thing, lair->things) {
        thing->box.x += by.x;
        thing->box.y += by.y;
    }
    VEC_EACH (lair_link, link, lair->links) {
        if (link_is_vertical(link))
            link->at = (point){link->at.x + by.x, link->at.y + by.y};
        VEC_EACH (cell_edge, edge, link->edges)
            *edge = (cell_edge){edge->x + by.x, edge->y + by.y, edge->south};
    }
}

point edit_make_room(ucr_lair *lair, int floor, rect cells) {
    rect own = {0, 0, lair->floors.items[floor].width, lair->floors.items[floor].height};
    rect wanted = rect_union(own, rect_grow(cells, 1));
    point more = {wanted.w - own.w, wanted.h - own.h}, by = {-wanted.x, -wanted.y};
    VEC_EACH (const lair_floor, each, lair->floors)
        if (each->width + more.x > LAIR_MAX_SIDE || each->height + more.y > LAIR_MAX_SIDE)
            return (point){0, 0};
    VEC_EACH (lair_floor, each, lair->floors) {
        each->width += more.x;
        each->height += more.y;
    }
    shift_all(lair, by);
    return by;
}

// The area whose make a new one takes.
static int nearest_area(const floor_edit *edit, point cell) {
    int nearest = 0, best = INT32_MAX;
    VEC_EACH (const lair_area, area, edit->lair->areas)
        VEC_EACH (const cell_run, run, area->cells) {
            point near = {int_clamp(cell.x, run->x, run->x + run->length - 1), run->y};
            if (area->floor == edit->floor && point_steps(near, cell) < best) {
                best = point_steps(near, cell);
                nearest = area->id;
            }
        }
    return nearest;
}

static bool is_rock(const floor_edit *edit, point cell) {
    return edit_is_inside(edit, cell) && !edit_owner(edit, cell);
}

static void note_contact(floor_edit *edit, crossing_vec *contacts, point cell, direction side) {
    int area = edit_owner(edit, point_step(cell, side));
    VEC_EACH (const crossing, known, *contacts)
        if (edit_owner(edit, point_step(known->cell, known->side)) == area)
            return;
    if (area)
        VEC_PUSH(&edit->scratch, *contacts, (crossing){cell, side});
}

// One end of a stretch of rock meets the area that the stroke came from or goes on to, or else any
// that lies beside it.
static void note_end(floor_edit *edit, crossing_vec *contacts, point_vec stroke, int end,
                     int next) {
    point cell = stroke.items[end];
    if (next >= 0 && next < stroke.count && edit_owner(edit, stroke.items[next]))
        note_contact(edit, contacts, cell, point_bearing(cell, stroke.items[next]));
    else
        for (direction side = NORTH; side <= WEST; side++)
            note_contact(edit, contacts, cell, side);
}

// Digs the cells `first` to `last` of the stroke, and adds where they must be opened.
static void dig_stretch(floor_edit *edit, point_vec stroke, int first, int last,
                        crossing_vec *openings) {
    crossing_vec contacts = {0};
    note_end(edit, &contacts, stroke, first, first - 1);
    note_end(edit, &contacts, stroke, last, last + 1);
    int area = 0;
    VEC_EACH (const crossing, contact, contacts) {
        int met = edit_owner(edit, point_step(contact->cell, contact->side));
        bool dug_just_now = !lair_area_by_id(edit->lair, met)->cells.count;
        area = contacts.count == 1 || dug_just_now ? met : area;
        VEC_PUSH(&edit->scratch, *openings, *contact);
    }
    if (!area)
        area = edit_new_area(edit, AREA_PASSAGE, nearest_area(edit, stroke.items[first]))->id;
    for (int i = first; i <= last; i++)
        edit_paint(edit, stroke.items[i], area);
}

// Whether any was a wall.
static bool open_crossings(floor_edit *edit, crossing_vec openings) {
    const lair_index *index = lair_index_build(&edit->scratch, edit->lair);
    int walls = 0;
    VEC_EACH (const crossing, at, openings) {
        int here = edit_owner(edit, at->cell);
        int there = edit_owner(edit, point_step(at->cell, at->side));
        if (here && there && here != there &&
            !index_link_at(index, edit->floor, at->cell, at->side))
            openings.items[walls++] = *at;
    }
    for (const crossing *at = openings.items; walls && at < openings.items + walls; at++)
        edit_join(edit->lair, edit_owner(edit, at->cell),
                  edit_owner(edit, point_step(at->cell, at->side)), edge_toward(at->cell, at->side),
                  LINK_OPEN)
            ->locked = true;
    edit_seek_routes(edit->lair);
    return walls > 0;
}

bool edit_dig(ucr_lair *lair, int floor, point_vec stroke, ucr_error *error) {
    floor_edit edit = edit_begin(lair, floor);
    crossing_vec openings = {0};
    for (int i = 0; i < stroke.count; i++) {
        int last = i;
        while (last < stroke.count && is_rock(&edit, stroke.items[last]))
            last++;
        if (last > i)
            dig_stretch(&edit, stroke, i, last - 1, &openings);
        if (i + 1 < stroke.count)
            VEC_PUSH(
                &edit.scratch, openings,
                (crossing){stroke.items[i], point_bearing(stroke.items[i], stroke.items[i + 1])});
    }
    edit_settle(&edit);
    bool changed = open_crossings(&edit, openings) || edit.touched.count;
    arena_free(&edit.scratch);
    return changed || error_refuse(error, "that is floor already: drag through rock or a wall");
}

bool edit_fill(ucr_lair *lair, int floor, point_vec cells, ucr_error *error) {
    floor_edit edit = edit_begin(lair, floor);
    VEC_EACH (const point, cell, cells)
        if (edit_owner(&edit, *cell))
            edit_paint(&edit, *cell, 0);
    bool changed = edit.touched.count > 0;
    if (changed)
        edit_settle(&edit);
    arena_free(&edit.scratch);
    return changed || error_refuse(error, "that is rock already: drag over floor to fill it");
}

bool edit_remove_area(ucr_lair *lair, int id, ucr_error *error) {
    const lair_area *area = lair_area_by_id(lair, id);
    if (!area)
        return error_refuse(error, "there is no area %d", id);
    arena scratch = {0};
    point_vec cells = {0};
    AREA_EACH_CELL (cell, area)
        VEC_PUSH(&scratch, cells, cell);
    bool filled = edit_fill(lair, area->floor, cells, error);
    arena_free(&scratch);
    return filled;
}

// A new room with no way in gets one, in the middle of the wall that it shares with others.
static void add_first_door(floor_edit *edit, int id) {
    VEC_EACH (const lair_link, link, edit->lair->links)
        if (link_is_way(link) && (link->from == id || link->to == id))
            return;
    const lair_area *room = lair_area_by_id(edit->lair, id);
    crossing_vec shared = {0};
    AREA_EACH_CELL (cell, room)
        for (direction side = NORTH; side <= WEST; side++) {
            int beyond = edit_owner(edit, point_step(cell, side));
            if (beyond && beyond != id)
                VEC_PUSH(&edit->scratch, shared, (crossing){cell, side});
        }
    if (!shared.count)
        return;
    crossing at = shared.items[shared.count / 2];
    edit_add_link(edit->lair, edit->floor, at.cell, at.side,
                  room->shape == SHAPE_CAVE ? LINK_OPEN : LINK_DOOR, &(ucr_error){0});
}

int edit_draw_room(ucr_lair *lair, int floor, rect box, ucr_error *error) {
    floor_edit edit = edit_begin(lair, floor);
    int id = 0, like = nearest_area(&edit, rect_centre(box));
    RECT_EACH_CELL (cell, box) {
        const lair_area *holder = lair_area_by_id(lair, edit_owner(&edit, cell));
        if (!edit_is_inside(&edit, cell) || (holder && holder->kind == AREA_ROOM))
            continue;
        id = id ? id : edit_new_area(&edit, AREA_ROOM, like)->id;
        edit_paint(&edit, cell, id);
    }
    if (id) {
        edit_settle(&edit);
        add_first_door(&edit, id);
    } else {
        error_set(error, UCR_REFUSED, "there is a room there already: draw over rock or passages");
    }
    arena_free(&edit.scratch);
    return id;
}
