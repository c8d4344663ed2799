// What is selected, and the commands that act on it.
#include "apps/editor/parts.h"

#define LINK_REACH 0.28f
enum { LEAST_ZOOM_FOR_PROPS = 18 };

const char *const selection_kind_names[] = {"none", "area", "thing", "link", NULL};

const app_item selection_link_kinds[] = {{.id = "open", "Opening"},
                                         {.id = "arch", "Arch"},
                                         {.id = "crawl", "Crawl hole"},
                                         {.id = "door", "Door"},
                                         {.id = "locked", "Locked door"},
                                         {.id = "secret", "Secret door"},
                                         {.id = "portcullis", "Portcullis"},
                                         {.id = "window", "Window"},
                                         {.id = "slit", "Slit"},
                                         {.id = "stairs", "Stairs"},
                                         {.id = "shaft", "Shaft"}};

rect selection_bounds(const editor *self, editor_pick pick, int *floor) {
    const ucr_lair *lair = self->doc.lair;
    const lair_area *area = pick.kind == PICK_AREA ? lair_area_by_id(lair, pick.id) : NULL;
    const lair_thing *thing = pick.kind == PICK_THING ? lair_thing_by_id(lair, pick.id) : NULL;
    const lair_link *link = pick.kind == PICK_LINK ? lair_link_by_id(lair, pick.id) : NULL;
    rect cells = {0};
    *floor = self->floor;
    if (area) {
        *floor = area->floor;
        cells = index_facts(self->scene.index, area->id)->bounds;
    } else if (thing) {
        *floor = lair_area_by_id(lair, thing->area)->floor;
        cells = thing->box;
    } else if (link) {
        const lair_area *from = lair_area_by_id(lair, link->from);
        *floor = from && from->floor == self->floor ? self->floor : link_floor(lair, link);
        cells = link_is_vertical(link) ? rect_of_cell(link->at) : cells;
        VEC_EACH (const cell_edge, edge, link->edges)
            cells = rect_union(cells, (rect){edge->x, edge->y, 1 + !edge->south, 1 + edge->south});
    }
    return cells;
}

const char *selection_name(const editor *self, arena *memory, editor_pick pick) {
    const ucr_lair *lair = self->doc.lair;
    if (pick.kind == PICK_AREA)
        return scene_title(memory, lair_area_by_id(lair, pick.id));
    if (pick.kind == PICK_THING)
        return lair_thing_by_id(lair, pick.id)->name;
    return pick.kind == PICK_LINK ? selection_link_kinds[lair_link_by_id(lair, pick.id)->type].label
                                  : "Rock";
}

void selection_set(editor *self, editor_pick pick) {
    arena scratch = {0};
    self->selected = pick;
    if (pick.kind)
        self->host->announce(self->host, selection_name(self, &scratch, pick));
    arena_free(&scratch);
}

// From afar, a click on furniture means its room, and a drag from it pans, until that room is
// chosen.
static bool is_within_reach(const editor *self, const lair_thing *thing) {
    const lair_thing *chosen = self->selected.kind == PICK_THING
                                   ? lair_thing_by_id(self->doc.lair, self->selected.id)
                                   : NULL;
    int room = chosen ? chosen->area : self->selected.kind == PICK_AREA ? self->selected.id : 0;
    return (thing->type != THING_PROP && thing->type != THING_LIGHT) || thing->locked ||
           thing->area == room || camera_viewport(self).zoom >= LEAST_ZOOM_FOR_PROPS;
}

// What is solid lies on top of what is flat, and a small flat thing on top of a large one.
static int thing_at(const editor *self, const area_facts *facts, point cell) {
    int best = 0, best_depth = INT32_MAX;
    VEC_EACH (lair_thing *, each, facts->things) {
        const lair_thing *thing = *each;
        int depth = thing->flat ? thing->box.w * thing->box.h - (thing->type != THING_PROP) : -1;
        if (rect_contains(thing->box, cell) && depth <= best_depth &&
            is_within_reach(self, thing)) {
            best = thing->id;
            best_depth = depth;
        }
    }
    return best;
}

editor_pick selection_at(const editor *self, draw_point at) {
    const lair_index *index = self->scene.index;
    point cell = gestures_cell(at);
    if (self->look.view != MAP_DM)
        return (editor_pick){0};
    float inward[] = {at.y - (float)cell.y, (float)cell.x + 1 - at.x, (float)cell.y + 1 - at.y,
                      at.x - (float)cell.x};
    for (direction side = NORTH; side <= WEST; side++) {
        const lair_link *link = index_link_at(index, self->floor, cell, side);
        if (link && link->type != LINK_OPEN && inward[side] < LINK_REACH)
            return (editor_pick){PICK_LINK, link->id};
    }
    int area = index_owner(index, self->floor, cell);
    if (!area)
        return (editor_pick){0};
    const area_facts *facts = index_facts(index, area);
    int thing = thing_at(self, facts, cell);
    if (thing)
        return (editor_pick){PICK_THING, thing};
    VEC_EACH (lair_link *, link, facts->links)
        if (link_is_vertical(*link) && point_equal((*link)->at, cell))
            return (editor_pick){PICK_LINK, (*link)->id};
    return (editor_pick){PICK_AREA, area};
}

// The numbered area after or before the selected one, going round.
static editor_pick neighbour(const editor *self, int step) {
    const ucr_lair *lair = self->doc.lair;
    int count = lair->areas.count;
    int at = self->selected.kind == PICK_AREA ? index_slot(self->scene.index, self->selected.id)
             : step > 0                       ? -1
                                              : 0;
    for (int tried = 0; tried < count; tried++) {
        at = (at + step + count) % count;
        if (lair->areas.items[at].number)
            return (editor_pick){PICK_AREA, lair->areas.items[at].id};
    }
    return (editor_pick){0};
}

static void put_cursor_in(editor *self, const lair_area *area, point middle) {
    point best = {area->cells.items[0].x, area->cells.items[0].y};
    AREA_EACH_CELL (cell, area)
        best = point_steps(cell, middle) < point_steps(best, middle) ? cell : best;
    self->pointer = gestures_middle(best);
    self->pointing = self->keyboard = true;
}

// "area 3", "thing 12", "link 5", "next", "previous" or nothing.
static COMMAND(select_named) {
    editor_pick pick = {0};
    for (int kind = PICK_AREA; argument && selection_kind_names[kind]; kind++) {
        size_t length = strlen(selection_kind_names[kind]);
        if (!strncmp(argument, selection_kind_names[kind], length) && argument[length] == ' ' &&
            text_to_int(argument + length + 1, &pick.id))
            pick.kind = (pick_kind)kind;
    }
    int step = text_equal(argument, "next") - text_equal(argument, "previous");
    if (step)
        pick = neighbour(self, step);
    int floor;
    rect cells = selection_bounds(self, pick, &floor);
    if (argument && !cells.w)
        return error_refuse(error, "there is no %s to select", argument);
    selection_set(self, pick);
    if (cells.w)
        camera_reveal(self, floor, cells);
    if (step && cells.w)
        put_cursor_in(self, lair_area_by_id(self->doc.lair, pick.id), rect_centre(cells));
    return true;
}

// A fault may be the dungeon master's own choice, so its message can be put away.
static COMMAND(see_fault) {
    const lair_fault *fault = scene_new_fault(self);
    if (!fault)
        return true;
    VEC_PUSH(&self->memory, self->seen_faults, arena_string(&self->memory, fault->message));
    return !fault->area ||
           select_named(self, text_format(&self->scene.memory, "area %d", fault->area), error);
}

static COMMAND(remove_selected) {
    editor_pick pick = self->selected;
    if (!pick.kind)
        return error_refuse(error, "click what you want to delete first");
    arena scratch = {0};
    const char *name = arena_string(&scratch, selection_name(self, &scratch, pick));
    ucr_lair *lair = lair_clone(self->doc.lair);
    if (pick.kind == PICK_THING)
        edit_remove_thing(lair, pick.id);
    if (pick.kind == PICK_LINK)
        edit_remove_link(lair, pick.id);
    bool done =
        editor_commit(self, lair, pick.kind != PICK_AREA || edit_remove_area(lair, pick.id, error),
                      "the deletion");
    if (done)
        editor_say(self, "Deleted %s. Undo brings it back.", name);
    arena_free(&scratch);
    return done;
}

static const lair_thing *selected_thing(const editor *self, ucr_error *error) {
    if (self->selected.kind == PICK_THING)
        return lair_thing_by_id(self->doc.lair, self->selected.id);
    error_set(error, UCR_REFUSED, "click a monster, a prop or another thing first");
    return NULL;
}

static COMMAND(turn) {
    if (self->tool == TOOL_PLACE) {
        self->placed = edit_turned(self->placed);
        return true;
    }
    const lair_thing *thing = selected_thing(self, error);
    ucr_lair *lair = thing ? lair_clone(self->doc.lair) : NULL;
    return editor_commit(self, lair, lair && edit_change_thing(lair, edit_turned(*thing), error),
                         "the turn");
}

// The copy is an ordinary one: no boss, no clue and no nickname.
static COMMAND(duplicate) {
    const lair_thing *thing = selected_thing(self, error);
    if (!thing)
        return false;
    lair_thing copy = *thing;
    copy.boss = false;
    copy.tag = copy.label = NULL;
    ucr_lair *lair = lair_clone(self->doc.lair);
    int id = edit_add_thing(lair, copy.area, copy, error);
    if (editor_commit(self, lair, id, "the copy"))
        selection_set(self, (editor_pick){PICK_THING, id});
    return id;
}

static COMMAND(toggle_lock) {
    editor_pick pick = self->selected;
    if (!pick.kind)
        return error_refuse(error, "click what you want to lock first");
    ucr_lair *lair = lair_clone(self->doc.lair);
    bool *locked = pick.kind == PICK_AREA    ? &lair_area_by_id(lair, pick.id)->locked
                   : pick.kind == PICK_THING ? &lair_thing_by_id(lair, pick.id)->locked
                                             : &lair_link_by_id(lair, pick.id)->locked;
    *locked = !*locked;
    editor_say(self, *locked ? "Locked: re-rolls leave it alone." : "Unlocked.");
    return editor_commit(self, lair, true, *locked ? "the lock" : "the unlocking");
}

const editor_command selection_commands[] = {
    {"select", select_named},
    {"delete", remove_selected},
    {"turn", turn},
    {"duplicate", duplicate},
    {"lock", toggle_lock},
    {"see-fault", see_fault},
    {0},
};
