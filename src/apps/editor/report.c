// What the editor tells its host: the controls as a whole, and the state that scripts read.
#include "apps/editor/parts.h"

enum { WAKE_MS = 250 };

static const char *const dialog_names[] = {"none",    "export", "print", "close", "recover",
                                           "replace", "notice", "help",  "stock"};

static const char *hint(const editor *self) {
    static const char *const hints[] = {
        [TOOL_SELECT] = "Click a room, a door or a thing. Drag a thing to move it, or the map to "
                        "pan. Scroll to zoom.",
        [TOOL_DIG] = "Drag through rock to widen a room, or from one room to another to join them.",
        [TOOL_FILL] = "Drag over floor to turn it back into rock.",
        [TOOL_ROOM] = "Drag a box over rock or passages to draw a room.",
        [TOOL_DOOR] =
            "Click a wall or a doorway to hang a door, then choose its kind on the right.",
        [TOOL_STAIRS] = "Click a square that has floor on the storey above or below.",
        [TOOL_PLACE] = "Click the map to put one down, as often as you like. T turns it, and "
                       "Escape ends.",
        [TOOL_REVEAL] =
            "Click or drag over rooms to show them to the players. Click again to hide.",
    };
    return editor_is_replaying(self) ? "Left and Right step through the passes. Escape ends."
                                     : hints[self->tool];
}

// What the browser's address needs to roll this lair again.
static const value *link_options(const editor *self, arena *memory) {
    const editor_recipe *recipe = &self->recipe;
    if (!document_entry(&self->doc)->as_rolled || !recipe->theme->built_in || *recipe->refusal ||
        recipe_has_own_types(self))
        return NULL;
    value *link = value_add(memory, NULL, NULL, VALUE_OBJECT);
    value_add_string(memory, link, "theme", recipe->theme->id);
    value_add_string(memory, link, "seed",
                     text_format(memory, "%llu", (unsigned long long)recipe->seed));
    for (int i = 0; i < lair_settings_table.count; i++) {
        const setting *row = &lair_settings_table.rows[i];
        const char *shown = setting_show(row, &recipe->settings, memory);
        if (!text_equal(shown, setting_show(row, &recipe->theme->settings, memory)))
            value_add_string(memory, link, row->key, shown);
    }
    if (recipe->settings.variant)
        value_add_string(memory, link, "variant", recipe->settings.variant);
    value_add_string(memory, link, "version", UCR_VERSION);
    return link;
}

void report_controls(void *context, app_controls *controls) {
    editor *self = context;
    const history_entry *entry = document_entry(&self->doc);
    const ucr_lair *lair = self->doc.lair;
    controls->title = FORMAT("%s%s%s%s – Undercroft", history_is_unsaved(entry) ? "• " : "",
                             *lair->name ? lair->name : "Untitled", entry->path ? " – " : "",
                             entry->path ? files_base_name(entry->path) : "");
    controls->status = hint(self);
    controls->canvas_label =
        FORMAT("Map of %s. Arrow keys move a cursor, and Enter clicks there.", lair->name);
    controls->link = link_options(self, controls->memory);
    controls->scheme = self->scheme;
    controls->unsaved = document_unsaved_count(&self->doc) > 0 || tasks_are_owed(self) ||
                        (self->recipe.types_changed && recipe_has_own_types(self));
    controls->animating = tiles_are_behind(&self->tiles, camera_viewport(self));
    controls->wake_ms = self->toast_ms ? WAKE_MS : drafts_wake_ms(self);
    controls->cursor = self->gesture.active && self->gesture.moved && self->gesture.panning
                           ? APP_CURSOR_GRAB
                       : self->tool == TOOL_SELECT ? APP_CURSOR_ARROW
                       : self->tool == TOOL_REVEAL ? APP_CURSOR_HAND
                                                   : APP_CURSOR_CROSS;
    if (self->table) {
        controls->second_title = "Players' screen – Undercroft";
        controls->second_close = "table";
    }
    menus_describe(self, controls);
    dialogs_describe(self, controls);
    if (self->panels_hidden)
        return;
    form_settings_describe(self, controls);
    if (editor_is_replaying(self))
        replay_describe(self, controls);
    else
        (self->selected.kind ? form_selection_describe : form_key_describe)(self, controls);
}

static void state_of_view(const editor *self, arena *memory, value *object) {
    viewport port = camera_viewport(self);
    value_add_int(memory, object, "floor", self->floor);
    value_add_real(memory, object, "zoom", port.zoom);
    value_add_real(memory, object, "origin-x", port.origin.x);
    value_add_real(memory, object, "origin-y", port.origin.y);
    value_add_string(memory, object, "tool", editor_tool_names[self->tool]);
    value_add_string(memory, object, "selected", selection_kind_names[self->selected.kind]);
    value_add_int(memory, object, "selected-id", self->selected.id);
    value_add_string(memory, object, "dialog", dialog_names[self->dialog]);
    value_add_string(memory, object, "message", self->toast_ms ? self->toast : "");
    value_add_int(memory, object, "stage", editor_is_replaying(self) ? self->replay.at + 1 : 0);
}

void report_state(void *context, arena *memory, value *object) {
    const editor *self = context;
    const document *doc = &self->doc;
    const history_entry *entry = document_entry(doc);
    value_add_string(memory, object, "name", doc->lair->name);
    value_add_string(memory, object, "theme", doc->lair->theme);
    value_add_string(memory, object, "seed",
                     text_format(memory, "%llu", (unsigned long long)doc->lair->seed));
    value_add_string(memory, object, "hash",
                     text_format(memory, "%016llx", (unsigned long long)entry->latest->hash));
    value_add_string(memory, object, "path", entry->path ? entry->path : "");
    value_add_int(memory, object, "areas", doc->lair->areas.count);
    value_add_int(memory, object, "links", doc->lair->links.count);
    value_add_int(memory, object, "things", doc->lair->things.count);
    value_add_bool(memory, object, "unsaved", document_unsaved_count(doc) > 0);
    value_add_bool(memory, object, "busy", self->tasks.count || self->files.draft_due_ms);
    value_add_int(memory, object, "undo", doc->step);
    value_add_int(memory, object, "redo", doc->steps.count - 1 - doc->step);
    value_add_int(memory, object, "history", doc->history.count);
    value_add_int(memory, object, "revealed", entry->revealed.count);
    value_add_string(memory, object, "refusal", self->recipe.refusal);
    value *faults = value_add(memory, object, "faults", VALUE_ARRAY);
    VEC_EACH (const lair_fault, fault, self->scene.faults)
        value_add_string(memory, faults, NULL, fault->message);
    state_of_view(self, memory, object);
}
