// What each file of the editor offers the others. Every list of commands ends with a NULL name.
#ifndef APPS_EDITOR_PARTS_H
#define APPS_EDITOR_PARTS_H

#include "apps/editor/editor.h"

// ---- scene.c

/// Brings the scene, the selection and the recipe up to date with the document and the look.
void scene_refresh(editor *self);
void scene_free(editor *self);
/// The outline of an area on the floor that shows, in cells.
const draw_path *scene_shape(editor *self, const lair_area *area);
/// The first fault that the user has not clicked away; or NULL.
const lair_fault *scene_new_fault(const editor *self);
/// "3. Hatchery", or "Passage".
const char *scene_title(arena *memory, const lair_area *area);
/// "1,800 XP, a low fight"; NULL where there is none.
const char *scene_fight(const editor *self, arena *memory, int area);
/// A copy with its first letter in upper case, and spaces for dashes.
const char *scene_words(arena *memory, const char *id);

// ---- camera.c

enum { TOP_BAR_HEIGHT = 40, STRIP_HEIGHT = 138 };

extern const editor_command camera_commands[];
viewport camera_viewport(const editor *self);
void camera_pan(editor *self, float dx, float dy);
void camera_zoom(editor *self, float factor, float x, float y);
void camera_frame_selection(editor *self);
/// Moves as little as it must for these cells to show.
void camera_reveal(editor *self, int floor, rect cells);
/// The box round a floor's areas, or round those in `only`.
draw_box camera_content(const ucr_lair *lair, int floor, const int_vec *only);

// ---- recipe.c

extern const editor_command recipe_commands[];
bool recipe_start(editor *self, ucr_error *error);
void recipe_free(editor *self);
void recipe_follow_lair(editor *self);
bool recipe_adopt_theme(editor *self, const value *root, ucr_error *error);
/// Changes a setting, the theme, the seed or a room type, and nothing else.
bool recipe_set(editor *self, const char *key, const char *typed, ucr_error *error);
const char *recipe_theme_id(const editor *self);
/// Whether the room types are other than the theme and the settings would make them.
bool recipe_has_own_types(const editor *self);
/// Small, medium, large, huge or custom.
const char *recipe_scale(const editor *self);
/// The theme and settings, as a job takes them.
text recipe_request(const editor *self, arena *memory, uint64_t seed);

// ---- rolling.c

extern const editor_command rolling_commands[];
/// What "reroll-all" takes. It ends with a NULL label.
extern const app_item rolling_layers[];
/// Makes the recipe's lair: now if that is quick, and otherwise in the background.
bool rolling_generate(editor *self, change_kind kind, ucr_error *error);
bool rolling_field(editor *self, const app_event *event, ucr_error *error);
/// Whether the recipe's lairs are made in a moment.
bool rolling_is_quick(const editor *self);
/// Takes a generated lair over.
void rolling_show(editor *self, ucr_lair *lair, change_kind kind);

// ---- candidates.c

extern const editor_command candidates_commands[];
/// Deals new candidates if the recipe has changed.
void candidates_tend(editor *self);
void candidates_hear(editor *self, const app_event *event);

// ---- tasks.c

extern const editor_command tasks_commands[];
/// Runs the job `name` of work.h, in place of any task with the same role and path.
bool tasks_start(editor *self, editor_task task, const char *name, const text *input,
                 ucr_error *error);
bool tasks_hear(editor *self, const app_event *event, ucr_error *error);
/// A NULL path cancels all of that role.
void tasks_cancel(editor *self, task_role role, const char *path);
/// Makes sure that the lair on the map stays, as the user is about to be asked about it.
void tasks_keep_lair(editor *self);
/// NULL if there is none.
const editor_task *tasks_find(const editor *self, task_role role);
/// The one that has the progress bar; or NULL.
const editor_task *tasks_shown(const editor *self);
/// Whether a file that the user asked for is not yet written.
bool tasks_are_owed(const editor *self);

// ---- selection.c

extern const editor_command selection_commands[];
/// In the order of pick_kind, NULL-ended.
extern const char *const selection_kind_names[];
/// In the order of link_type.
extern const app_item selection_link_kinds[];
void selection_set(editor *self, editor_pick pick);
/// What lies at a point, in cells.
editor_pick selection_at(const editor *self, draw_point at);
/// The cells that it covers, and their floor. No width for nothing.
rect selection_bounds(const editor *self, editor_pick pick, int *floor);
const char *selection_name(const editor *self, arena *memory, editor_pick pick);

// ---- gestures.c

void gestures_handle(editor *self, const app_event *event);
/// The wall or doorway nearest to a point. False if none is near.
bool gestures_find_wall(const editor *self, draw_point at, point *cell, direction *side);
/// The thing in hand or being dragged, where it would land. False if there is none.
bool gestures_ghost(const editor *self, lair_thing *ghost);
/// The box of a room that is being drawn.
rect gestures_box(const editor *self);

static inline draw_point gestures_middle(point cell) {
    return (draw_point){(float)cell.x + 0.5f, (float)cell.y + 0.5f};
}

static inline point gestures_cell(draw_point at) {
    return (point){(int)floorf(at.x), (int)floorf(at.y)};
}

// ---- palette.c

void palette_describe(editor *self, app_controls *controls, app_form *form);
bool palette_field(editor *self, const app_event *event, ucr_error *error);
/// The thing that an item's id stands for: "monster:Ogre", "prop:barrel".
bool palette_thing(const editor *self, const char *id, lair_thing *thing, ucr_error *error);
draw_picture palette_picture(const editor *self, arena *memory, const lair_thing *thing);
void palette_draw_thing(const editor *self, draw_list *list, const lair_thing *thing);

// ---- The panels: form_settings.c, form_key.c, form_selection.c and fields.c

enum { MOST_GOLD = 1000000000, MOST_FEET = 10000 };

extern const editor_command form_key_commands[];
void form_settings_describe(editor *self, app_controls *controls);
/// The theme, the level and the size of the party.
void form_settings_add_party(const editor *self, app_controls *controls, app_form *form);
void form_key_describe(editor *self, app_controls *controls);
void form_selection_describe(editor *self, app_controls *controls);
/// A field of text for each note, and an empty one for each of `topics` that has none. The first
/// note on one of those has the key "note.TOPIC" after the prefix, and any other "note.INDEX".
void form_key_add_notes(app_controls *controls, app_form *form, const note_vec *notes,
                        const char *prefix, const char *const *topics);
/// "lair.FIELD", "area.ID.FIELD", "thing.ID.FIELD" and "link.ID.FIELD".
bool fields_handle(editor *self, const app_event *event, ucr_error *error);
bool fields_owns(const char *key);
/// The shapes that an area may be given, in the order of area_shape, NULL-ended.
extern const char *const fields_wall_names[];

/// These add to the `form` of the `controls` in scope.
#define ADD_FIELD(...) controls_add_field(controls, form, (app_field){.kind = __VA_ARGS__})
#define ADD_BUTTON(action, words, ...) ADD_FIELD(APP_BUTTON, action, words, __VA_ARGS__)
#define FORMAT(...) text_format(controls->memory, __VA_ARGS__)

static inline void form_add_fault(app_controls *controls, app_form *form, const lair_fault *fault) {
    ADD_FIELD(APP_NOTE, "fault", FORMAT("⚠ %s.", scene_words(controls->memory, fault->message)),
              .warning = true);
}

static inline const char *form_flag(bool flag) {
    return flag ? "true" : "false";
}

// ---- report.c, menus.c and dialogs.c

void report_controls(void *context, app_controls *controls);
void report_state(void *context, arena *memory, value *object);

void menus_describe(editor *self, app_controls *controls);
void dialogs_describe(editor *self, app_controls *controls);

// ---- opening.c, files.c, preferences.c and drafts.c

extern const editor_command opening_commands[], files_commands[], drafts_commands[];
bool opening_read(editor *self, const char *path, ucr_error *error);
/// Starts a task that reads a lair's file. Its `finish` is given what the job "open" gives.
bool opening_start(editor *self, editor_task task, work_part file, ucr_error *error);
/// Shows a lair from a file, and returns its new entry in the history.
history_entry *opening_show(editor *self, work_part lair, const char *label);

/// Opens the file dialog, to save under `suggested`, or to open if that is NULL.
void files_choose(editor *self, const char *action, const char *title, const char *suggested,
                  const char *extensions);
/// Closes, or first asks about each lair that is unsaved.
void files_close(editor *self);
/// Has the user confirm, and then sends `action` with `path`.
void files_ask_replace(editor *self, const char *action, const char *path, const char *what);
const char *files_base_name(const char *path);

/// `with_party` takes the last theme and party too.
void preferences_read(editor *self, bool with_party);
/// With `recent` first among the recent files, unless it is NULL.
void preferences_store(editor *self, const char *recent);

/// Offers back the drafts of runs that have ended.
void drafts_find(editor *self);
/// After each event, keeps a draft of each unsaved lair and of no other.
void drafts_tend(editor *self, const app_event *event);
/// How soon drafts_tend wants a tick; 0 for never.
int drafts_wake_ms(const editor *self);
void drafts_drop(editor *self);

// ---- exporting.c, form_export.c and preview.c

#define GAME_NIGHT "game-night"
enum { PREVIEW_WIDTH = 600, PREVIEW_HEIGHT = 290 };

extern const editor_command exporting_commands[];
void form_export_describe(editor *self, app_controls *controls);
bool exporting_field(editor *self, const app_event *event, ucr_error *error);
/// Pictures the first of the planned files.
void preview_make(editor *self);
/// Fits a floor of a large lair into a box.
void preview_draw_overview(const ucr_lair *lair, int floor, const map_look *look, draw_list *list,
                           draw_box frame);

// ---- replay.c and table.c

extern const editor_command replay_commands[], table_commands[];
void replay_go(editor *self, int stage);
void replay_close(editor *self);
void replay_describe(editor *self, app_controls *controls);

bool table_is_revealed(const editor *self, int area);
void table_reveal(editor *self, int area, bool revealed);
void table_draw(editor *self, const app_view *view);

// ---- canvas.c, overlays.c, routes.c and strip.c

typedef struct canvas_colours {
    draw_colour desk, bar, edge, ink, faint, accent, warning;
} canvas_colours;

canvas_colours canvas_palette(const editor *self);
void canvas_draw(editor *self, const app_view *view);
/// A flat button that is as wide as its label, whose left is at `x`. Returns its width.
float canvas_chip(const editor *self, const app_view *view, float x, float y, const char *label,
                  app_hotspot spot, bool chosen);
void canvas_draw_icon(draw_list *list);
void overlays_draw(editor *self, draw_list *list, viewport port);
/// The part of a route that is on the floor that shows, in cells.
const draw_path *routes_line(editor *self, bool safe);
void strip_draw(editor *self, const app_view *view);

#endif
