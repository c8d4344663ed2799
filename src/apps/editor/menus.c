// The menus, the toolbar and the shortcuts. The toolbar has them in the order of this file.
#include "apps/editor/parts.h"

#define ADD(...) controls_add_action(controls, (app_action){.name = __VA_ARGS__})
#define TOOL(data) .toolbar = true, .icon = (data)

static app_check ticked(bool on) {
    return on ? APP_CHECKED : APP_UNCHECKED;
}

static void add_file_menu(const editor *self, app_controls *controls) {
    ADD("new", NULL, "New lair", "Roll another with the same settings", "File", "Ctrl+N",
        TOOL("M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 "
             "8.5h.1M15.5 "
             "8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1"));
    ADD("open", NULL, "Open…", "A lair, a theme or a map from another tool", "File", "Ctrl+O",
        TOOL("M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z"), .icon_only = true);
    VEC_EACH (const char *, path, self->files.recent)
        ADD("open", *path, files_base_name(*path), *path, .menu = "File/Open recent");
    ADD("import", NULL, "Import a map…", NULL, "File", .shortcut = "Ctrl+I");
    ADD("save", NULL, "Save", NULL, "File", "Ctrl+S",
        TOOL("M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6"), .icon_only = true);
    ADD("save-as", NULL, "Save as…", NULL, "File", .shortcut = "Ctrl+Shift+S");
    ADD("save-theme", NULL, "Save settings as a theme…", .menu = "File");
    ADD("export", NULL, "Export…", "For a virtual tabletop, a screen or paper", "File", "Ctrl+E",
        TOOL("M12 15V3M7 8l5-5 5 5M4 14v6h16v-6"));
    ADD("print", NULL, "Print…", NULL, "File", .shortcut = "Ctrl+P");
    if (!self->host->browser)
        ADD("quit", NULL, "Quit", NULL, "File", "Ctrl+Q", .divided = true);
}

static void add_edit_menu(const editor *self, app_controls *controls) {
    const document *doc = &self->doc;
    bool back = doc->step > 0 || doc->pending, on = doc->step + 1 < doc->steps.count;
    bool thing = self->selected.kind == PICK_THING;
    ADD("undo", NULL, "Undo", back ? FORMAT("Undo %s", doc->steps.items[doc->step].label) : NULL,
        "Edit", "Ctrl+Z", TOOL("M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3"), .icon_only = true,
        .divided = true, .disabled = !back);
    ADD("redo", NULL, "Redo", on ? FORMAT("Redo %s", doc->steps.items[doc->step + 1].label) : NULL,
        "Edit", "Ctrl+Shift+Z", TOOL("M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3"), .icon_only = true,
        .disabled = !on);
    ADD("redo", NULL, "Redo", .shortcut = "Ctrl+Y", .disabled = !on);
    ADD("duplicate", NULL, "Duplicate", NULL, "Edit", "Ctrl+D", .divided = true,
        .disabled = !thing);
    ADD("turn", NULL, "Turn", NULL, "Edit", "T", .disabled = !thing && self->tool != TOOL_PLACE);
    ADD("lock", NULL, "Lock or unlock", NULL, "Edit", "L", .disabled = !self->selected.kind);
    ADD("delete", NULL, "Delete", NULL, "Edit", "Delete", .disabled = !self->selected.kind);
    ADD("delete", NULL, "Delete", .shortcut = "Backspace", .disabled = !self->selected.kind);
    ADD("select", "next", "Next room", NULL, "Edit", "N", .divided = true);
    ADD("select", "previous", "Previous room", NULL, "Edit", .shortcut = "Shift+N");
}

static void add_lair_menu(const editor *self, app_controls *controls) {
    int entry = document_entry_index(&self->doc);
    ADD("roll", NULL, "Roll another lair", NULL, "Lair", .shortcut = "R");
    for (int i = 0; i < CANDIDATE_COUNT; i++)
        ADD("pick", FORMAT("%d", i + 1), FORMAT("Candidate %d", i + 1), NULL,
            "Lair/Pick a candidate", FORMAT("%d", i + 1), .disabled = !self->candidates.lairs[i]);
    ADD("more", NULL, "Six more candidates", NULL, "Lair", .shortcut = "M");
    ADD("recall", "previous", "Earlier lair", NULL, "Lair", "Alt+Left", .disabled = !entry);
    ADD("recall", "next", "Later lair", NULL, "Lair", "Alt+Right",
        .disabled = entry + 1 == self->doc.history.count);
    ADD("reroll", NULL, "Re-roll this room", NULL, "Lair", "Shift+R", .divided = true,
        .disabled = self->selected.kind != PICK_AREA);
    for (const app_item *layer = rolling_layers; layer->label; layer++)
        ADD("reroll-all", layer->id, layer->label, .menu = "Lair/Re-roll all unlocked rooms");
    ADD("see-fault", NULL, "Go to the next warning", NULL, "Lair", "F7",
        .disabled = !scene_new_fault(self));
    ADD("replay", NULL, "Watch it dig", NULL, "Lair", "W", .divided = true);
    ADD("stop", NULL, "Stop working", NULL, "Lair", "Escape", .disabled = !tasks_shown(self));
}

static void add_tools_menu(const editor *self, app_controls *controls) {
    static const struct {
        const char *name, *label, *help, *shortcut, *icon;
    } tools[] = {
        {"select", "Select", "Pick rooms, doors and things, and move them", "V",
         "M6 3v16l4.5-4 3 6 2.5-1.3-3-5.7H19z"},
        {"dig", "Dig", "Turn rock into floor", "D",
         "M4 20L16 8M7 5q6-3 10 2t2 10q-2-5-4.5-7.5T7 5"},
        {"fill", "Fill", "Turn floor into rock", "F", "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8"},
        {"room", "Room", "Draw a room", "B", "M4 5h16v14H4zM12 9v6M9 12h6"},
        {"door", "Door", "Add a door, or change one", "O", "M6 21V3h12v18M3 21h18M14 12v1"},
        {"stairs", "Stairs", "Join two floors", "S", "M3 20h5v-5h4v-5h4V5h5"},
    };
    for (int i = 0; i < COUNT_OF(tools); i++)
        if (i != TOOL_STAIRS || self->doc.lair->floors.count > 1)
            ADD("tool", tools[i].name, tools[i].label, tools[i].help, "Tools", tools[i].shortcut,
                TOOL(tools[i].icon), .divided = !i, .icon_only = i == TOOL_STAIRS,
                .check = ticked((int)self->tool == i));
    ADD("panel", "add", "Add", "Monsters, treasure, traps, props and lights", "Tools", "A",
        TOOL("M12 3a9 9 0 0 1 0 18 9 9 0 0 1 0-18zM12 8v8M8 12h8"));
}

static void add_view_menu(const editor *self, app_controls *controls) {
    static const char *const schemes[][2] = {
        {"desktop", "As the desktop"}, {"light", "Light"}, {"dark", "Dark"}};
    const char *const *styles = settings_find(&map_look_settings, "style")->choices;
    bool floors = editor_shown(self)->floors.count > 1;
    ADD("zoom", "in", "Zoom in", NULL, "View", .shortcut = "+");
    ADD("zoom", "in", "Zoom in", .shortcut = "=");
    ADD("zoom", "out", "Zoom out", NULL, "View", .shortcut = "-");
    ADD("zoom", "fit", "Whole floor", NULL, "View", .shortcut = "0");
    ADD("zoom", "selection", "Zoom to selection", NULL, "View", "Z",
        .disabled = !self->selected.kind);
    ADD("floor", "next", "Next floor", NULL, "View", "PageDown", .disabled = !floors);
    ADD("floor", "previous", "Previous floor", NULL, "View", "PageUp", .disabled = !floors);
    ADD("view", NULL, "Players", "Their view of the map, with no secrets", "View", "P",
        TOOL("M2 12q10-14 20 0-10 14-20 0zM12 10a2 2 0 0 1 0 4 2 2 0 0 1 0-4"), .divided = true,
        .check = ticked(self->look.view != MAP_DM));
    ADD("toggle", "routes", "Routes", "The safe and the dangerous way to the boss", "View", "U",
        TOOL("M4 20h10a4 4 0 0 0 0-8h-4a4 4 0 0 1 0-8h10M17 1l3 3-3 3"),
        .disabled = self->look.view != MAP_DM, .check = ticked(self->show_routes));
    ADD("toggle", "danger", "Danger", "How hard each fight is", "View", "X",
        TOOL("M12 3l10 18H2zM12 10v5M12 18h.1"), .disabled = self->look.view != MAP_DM,
        .check = ticked(self->show_danger));
    ADD("toggle", "grid", "Grid", NULL, "View", "G", .check = ticked(self->look.grid));
    for (int i = 0; styles[i]; i++)
        ADD("style", styles[i], scene_words(controls->memory, styles[i]), NULL, "View/Style",
            .check = ticked(self->look.style == i));
    for (int i = 0; i < COUNT_OF(schemes); i++)
        ADD("scheme", schemes[i][0], schemes[i][1], NULL, "View/Window colours",
            .check = ticked((int)self->scheme == i));
    ADD("toggle", "panels", "Side panels", NULL, "View", "F9", .divided = true,
        .check = ticked(!self->panels_hidden));
    ADD("toggle", "strip", "Candidates and history", NULL, "View", "F8",
        .check = ticked(!self->candidates.hidden));
}

void menus_describe(editor *self, app_controls *controls) {
    add_file_menu(self, controls);
    add_edit_menu(self, controls);
    add_lair_menu(self, controls);
    add_tools_menu(self, controls);
    add_view_menu(self, controls);
    ADD("table", NULL, "Table", "A second window that shows the players what you reveal", "Play",
        "Ctrl+T", TOOL("M3 4h18v12H3zM8 20h8M12 16v4"), .divided = true,
        .check = ticked(self->table));
    ADD("tool", "reveal", "Reveal rooms", NULL, "Play", "E", .disabled = !self->table,
        .check = ticked(self->tool == TOOL_REVEAL));
    ADD("hide-all", NULL, "Hide every room", NULL, "Play", .disabled = !self->table);
    ADD("help", NULL, "Keys and tips", NULL, "Help", .shortcut = "F1");
}
