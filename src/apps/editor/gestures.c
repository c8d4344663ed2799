// The pointer and the arrow keys on the map. Both press, drag and let go in the same way, and
// nothing changes until they let go.
#include "apps/editor/parts.h"

enum { DRAG_PIXELS = 4, PAN_PIXELS = 80, BEYOND_THE_EDGE = 40 };

bool gestures_find_wall(const editor *self, draw_point at, point *cell, direction *side) {
    float best = 0.95f;
    bool found = false;
    point middle = gestures_cell(at);
    for (int i = 0; i < 9 * 2; i++) {
        point near = {middle.x + i / 2 % 3 - 1, middle.y + i / 6 - 1};
        direction way = i % 2 ? SOUTH : EAST;
        int here = index_owner(self->scene.index, self->floor, near);
        int there = index_owner(self->scene.index, self->floor, point_step(near, way));
        // A wall between two areas is likelier to be meant than one against the rock.
        float distance = hypotf((float)near.x + (way == EAST ? 1 : 0.5f) - at.x,
                                (float)near.y + (way == EAST ? 0.5f : 1) - at.y) +
                         (here && there ? 0 : 0.4f);
        if (here != there && distance < best) {
            best = distance;
            *cell = near;
            *side = way;
            found = true;
        }
    }
    return found;
}

static lair_thing centred(lair_thing thing, draw_point at) {
    thing.box.x = (int)floorf(at.x - (float)(thing.box.w - 1) / 2);
    thing.box.y = (int)floorf(at.y - (float)(thing.box.h - 1) / 2);
    return thing;
}

bool gestures_ghost(const editor *self, lair_thing *ghost) {
    const editor_gesture *drag = &self->gesture;
    const lair_thing *grabbed = drag->active && drag->moved && drag->grabbed.kind == PICK_THING
                                    ? lair_thing_by_id(self->doc.lair, drag->grabbed.id)
                                    : NULL;
    if (grabbed) {
        *ghost = *grabbed;
        ghost->box.x += gestures_cell(drag->at).x - gestures_cell(drag->from).x;
        ghost->box.y += gestures_cell(drag->at).y - gestures_cell(drag->from).y;
    } else if (self->tool == TOOL_PLACE && self->pointing) {
        *ghost = centred(self->placed, self->pointer);
    } else {
        return false;
    }
    ghost->area = index_owner(self->scene.index, self->floor, gestures_cell(self->pointer));
    return true;
}

rect gestures_box(const editor *self) {
    point from = gestures_cell(self->gesture.from), to = gestures_cell(self->gesture.at);
    return rect_union(rect_of_cell(from), rect_of_cell(to));
}

// The map grows to hold what is dug past its edge, and the camera keeps up.
static point make_room(editor *self, ucr_lair *lair, rect cells) {
    point by = edit_make_room(lair, self->floor, cells);
    self->camera.centre.x += (float)by.x;
    self->camera.centre.y += (float)by.y;
    self->pointer = (draw_point){self->pointer.x + (float)by.x, self->pointer.y + (float)by.y};
    return by;
}

static bool dig(editor *self, ucr_lair *lair, ucr_error *error) {
    rect cells = {0};
    VEC_EACH (const point, cell, self->gesture.stroke)
        cells = rect_union(cells, rect_of_cell(*cell));
    point by = make_room(self, lair, cells);
    VEC_EACH (point, cell, self->gesture.stroke)
        *cell = (point){cell->x + by.x, cell->y + by.y};
    return edit_dig(lair, self->floor, self->gesture.stroke, error);
}

static int draw_room(editor *self, ucr_lair *lair, ucr_error *error) {
    rect box = gestures_box(self);
    if (box.w * box.h < 2) {
        error_set(error, UCR_REFUSED, "drag from one corner of the room to the other");
        return 0;
    }
    point by = make_room(self, lair, box);
    return edit_draw_room(lair, self->floor, (rect){box.x + by.x, box.y + by.y, box.w, box.h},
                          error);
}

// A door that is there already is only selected.
static int hang_door(editor *self, ucr_lair *lair, ucr_error *error) {
    point cell = gestures_cell(self->pointer);
    direction side = NORTH;
    gestures_find_wall(self, self->pointer, &cell, &side);
    const lair_link *link = index_link_at(self->scene.index, self->floor, cell, side);
    return link && link->type != LINK_OPEN
               ? link->id
               : edit_add_link(lair, self->floor, cell, side, LINK_DOOR, error);
}

static bool apply_tool(editor *self, editor_tool tool, ucr_error *error) {
    static const char *const labels[] = {
        [TOOL_SELECT] = "the move",   [TOOL_DIG] = "the digging", [TOOL_FILL] = "the filling",
        [TOOL_ROOM] = "the new room", [TOOL_DOOR] = "the door",   [TOOL_STAIRS] = "the stairs",
        [TOOL_PLACE] = "the placing"};
    ucr_lair *lair = lair_clone(self->doc.lair);
    editor_pick made = {0};
    lair_thing ghost = {.name = ""};
    gestures_ghost(self, &ghost);
    bool done = false;
    switch (tool) {
    case TOOL_DIG: done = dig(self, lair, error); break;
    case TOOL_FILL: done = edit_fill(lair, self->floor, self->gesture.stroke, error); break;
    case TOOL_ROOM: made = (editor_pick){PICK_AREA, draw_room(self, lair, error)}; break;
    case TOOL_DOOR: made = (editor_pick){PICK_LINK, hang_door(self, lair, error)}; break;
    case TOOL_STAIRS:
        made.kind = PICK_LINK;
        made.id = edit_add_stairs(lair, self->floor, gestures_cell(self->pointer), error);
        break;
    case TOOL_PLACE:
        made = (editor_pick){PICK_THING, edit_add_thing(lair, ghost.area, ghost, error)};
        break;
    default: done = edit_change_thing(lair, ghost, error); break;
    }
    if (!editor_commit(self, lair, done || made.id, labels[tool]))
        return false;
    if (made.id)
        selection_set(self, made);
    return true;
}

// A slip of the hand gets a hint, not an error.
static void use_tool(editor *self, editor_tool tool) {
    ucr_error error = {0};
    int faults = self->scene.faults.count;
    if (self->look.view != MAP_DM && tool != TOOL_SELECT) {
        self->look.view = MAP_DM;
        editor_say(self, "Back in your own view, where every change shows.");
    }
    if (!apply_tool(self, tool, &error))
        editor_say(self, "%s.", error.message);
    else if (self->scene.faults.count > faults)
        self->host->announce(self->host, self->scene.faults.items[0].message);
}

static void reveal_under_pointer(editor *self) {
    int area = index_owner(self->scene.index, self->floor, gestures_cell(self->pointer));
    if (area)
        table_reveal(self, area, !self->gesture.hiding);
}

static void press(editor *self, bool pans) {
    editor_gesture *drag = &self->gesture;
    point cell = gestures_cell(self->pointer);
    arena_reset(&drag->memory);
    *drag =
        (editor_gesture){drag->memory, .active = true, .from = self->pointer, .at = self->pointer};
    VEC_PUSH(&drag->memory, drag->stroke, cell);
    drag->panning = pans || editor_is_replaying(self);
    if (drag->panning)
        return;
    if (self->tool == TOOL_SELECT) {
        drag->grabbed = selection_at(self, self->pointer);
        drag->panning = drag->grabbed.kind != PICK_THING;
    }
    if (self->tool == TOOL_REVEAL) {
        drag->hiding = table_is_revealed(self, index_owner(self->scene.index, self->floor, cell));
        reveal_under_pointer(self);
    }
}

// The stroke follows the straight line to the pointer, by steps along the grid.
static void extend_stroke(editor_gesture *drag, point to) {
    point from = drag->stroke.items[drag->stroke.count - 1], cell = from;
    while (!point_equal(cell, to)) {
        int across = (2 * int_abs(cell.x - from.x) + 1) * int_abs(to.y - from.y);
        int down = (2 * int_abs(cell.y - from.y) + 1) * int_abs(to.x - from.x);
        cell = point_step(cell, across < down ? (to.x > from.x ? EAST : WEST)
                                              : (to.y > from.y ? SOUTH : NORTH));
        VEC_PUSH(&drag->memory, drag->stroke, cell);
    }
}

static void drag_on(editor *self) {
    self->gesture.at = self->pointer;
    extend_stroke(&self->gesture, gestures_cell(self->pointer));
    if (self->tool == TOOL_REVEAL)
        reveal_under_pointer(self);
}

static void let_go(editor *self, bool primary) {
    editor_gesture *drag = &self->gesture;
    bool selects = self->tool == TOOL_SELECT && !(drag->moved && drag->panning);
    if (drag->active && primary && !editor_is_replaying(self)) {
        int floor;
        if (selects && (!drag->grabbed.kind || selection_bounds(self, drag->grabbed, &floor).w))
            selection_set(self, drag->grabbed);
        bool stayed = point_equal(gestures_cell(drag->from), gestures_cell(drag->at));
        if (!drag->panning && self->tool != TOOL_REVEAL && !(selects && stayed))
            use_tool(self, self->tool);
    }
    drag->active = false;
}

static void point_at(editor *self, draw_point at) {
    const lair_floor *floor = &editor_shown(self)->floors.items[self->floor];
    self->pointer.x = float_clamp(at.x, -BEYOND_THE_EDGE, (float)floor->width + BEYOND_THE_EDGE);
    self->pointer.y = float_clamp(at.y, -BEYOND_THE_EDGE, (float)floor->height + BEYOND_THE_EDGE);
}

static void move_pointer(editor *self, const app_event *event, viewport port) {
    editor_gesture *drag = &self->gesture;
    if (!drag->active || drag->by_keys)
        return;
    draw_point start = matrix_point(viewport_transform(port), drag->from.x, drag->from.y);
    drag->moved |= hypotf(event->x - start.x, event->y - start.y) > DRAG_PIXELS;
    if (drag->moved && drag->panning)
        camera_pan(self, event->x - start.x, event->y - start.y);
    else if (drag->moved)
        drag_on(self);
}

static void escape(editor *self) {
    if (self->gesture.active)
        self->gesture.active = false;
    else if (editor_is_replaying(self))
        replay_close(self);
    else if (self->tool != TOOL_SELECT)
        self->tool = TOOL_SELECT;
    else
        self->selected = (editor_pick){0};
}

static void nudge(editor *self, direction way) {
    rect box = selection_bounds(self, self->selected, &self->floor);
    point from = {box.x, box.y};
    scene_refresh(self);
    point to = point_step(from, way);
    self->pointer = gestures_middle(from);
    press(self, false);
    self->gesture.grabbed = self->selected;
    self->gesture.panning = false;
    self->gesture.moved = true;
    self->pointer = gestures_middle(to);
    drag_on(self);
    let_go(self, true);
}

// With Shift, the cursor drags from where it was until Enter.
static void move_cursor(editor *self, direction way, bool drags) {
    if (!self->pointing)
        self->pointer =
            viewport_cell(camera_viewport(self), self->host->width / 2, self->host->height / 2);
    point cell = gestures_cell(self->pointer);
    self->pointer = gestures_middle(cell);
    if (drags && !self->gesture.active) {
        press(self, false);
        self->gesture.by_keys = self->gesture.moved = true;
    }
    cell = point_step(cell, way);
    point_at(self, gestures_middle(cell));
    self->pointing = self->keyboard = true;
    if (self->gesture.active)
        drag_on(self);
    camera_reveal(self, self->floor, rect_of_cell(cell));
    arena scratch = {0};
    self->host->announce(self->host,
                         selection_name(self, &scratch, selection_at(self, self->pointer)));
    arena_free(&scratch);
}

static void press_key(editor *self, const app_event *event) {
    static const char *const arrows[] = {"Up", "Right", "Down", "Left", NULL};
    int way = text_find_word(arrows, event->name);
    point step = point_step((point){0, 0}, (direction)int_max(way, 0));
    if (text_equal(event->name, "Escape")) {
        escape(self);
    } else if (way >= 0 && event->modifiers & APP_CTRL) {
        camera_pan(self, (float)(-step.x * PAN_PIXELS), (float)(-step.y * PAN_PIXELS));
    } else if (editor_is_replaying(self)) {
        replay_go(self, self->replay.at + (way >= 0 ? step.x + step.y : 0));
    } else if (way >= 0 && self->selected.kind == PICK_THING && self->tool == TOOL_SELECT) {
        nudge(self, (direction)way);
    } else if (way >= 0) {
        move_cursor(self, (direction)way, event->modifiers & APP_SHIFT);
    } else if (self->pointing &&
               (text_equal(event->name, "Enter") || text_equal(event->name, "Space"))) {
        if (!self->gesture.active)
            press(self, false);
        let_go(self, true);
    }
}

static void drop(editor *self, const char *item) {
    ucr_error error = {0};
    editor_tool tool = self->tool;
    lair_thing held = self->placed;
    replay_close(self);
    scene_refresh(self);
    self->tool = TOOL_PLACE;
    self->pointing = true;
    self->gesture.active = false;
    if (palette_thing(self, item, &self->placed, &error))
        use_tool(self, TOOL_PLACE);
    else
        editor_say(self, "%s.", error.message);
    self->placed = held;
    self->tool = tool == TOOL_PLACE ? tool : TOOL_SELECT;
}

void gestures_handle(editor *self, const app_event *event) {
    viewport port = camera_viewport(self);
    bool placed = event->kind == APP_POINTER_DOWN || event->kind == APP_POINTER_MOVE ||
                  event->kind == APP_POINTER_UP || event->kind == APP_DROP;
    if (placed) {
        point_at(self, viewport_cell(port, event->x, event->y));
        self->pointing = box_contains(port.frame, event->x, event->y);
        self->keyboard = false;
    }
    switch (event->kind) {
    case APP_POINTER_DOWN:
        // A second finger begins a pinch.
        if (self->gesture.active && !self->gesture.by_keys)
            self->gesture.active = false;
        else if (event->clicks == 2 && self->tool == TOOL_SELECT &&
                 self->selected.kind == PICK_AREA)
            camera_frame_selection(self);
        else if (self->pointing)
            press(self, event->button != APP_PRIMARY);
        break;
    case APP_POINTER_MOVE: move_pointer(self, event, port); break;
    case APP_POINTER_UP: let_go(self, event->button == APP_PRIMARY); break;
    case APP_POINTER_CANCEL: self->gesture.active = self->pointing = false; break;
    case APP_WHEEL: camera_zoom(self, powf(1.2f, -event->dy), event->x, event->y); break;
    case APP_PINCH:
        camera_pan(self, event->dx, event->dy);
        camera_zoom(self, event->zoom, event->x, event->y);
        break;
    case APP_KEY_DOWN: press_key(self, event); break;
    case APP_DROP: drop(self, event->text); break;
    default: break;
    }
}
