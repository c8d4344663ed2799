// The editor's state, which its parts share. docs/editor.md is the manual.
//
// Input becomes a command, a command replaces the document's lair with a changed copy, and all
// that shows is then worked out afresh from that lair, as the scene.
#ifndef APPS_EDITOR_EDITOR_H
#define APPS_EDITOR_EDITOR_H

#include "apps/editor/document.h"
#include "apps/editor/tiles.h"
#include "apps/editor/work.h"
#include "base/rng.h"
#include "formats/book.h"
#include "formats/key_document.h"
#include "lair/edit.h"
#include "lair/faults.h"
#include "lair/measures.h"
#include "lair/outline.h"
#include "lair/plan.h"

typedef struct editor editor;

enum { CANDIDATE_COUNT = 6, RECENT_LIMIT = 8, WORDS_SIZE = 320 };

typedef enum pick_kind { PICK_NONE, PICK_AREA, PICK_THING, PICK_LINK } pick_kind;

typedef struct editor_pick {
    pick_kind kind;
    int id;
} editor_pick;

typedef enum editor_tool {
    TOOL_SELECT,
    TOOL_DIG,
    TOOL_FILL,
    TOOL_ROOM,
    TOOL_DOOR,
    TOOL_STAIRS,
    TOOL_PLACE,
    TOOL_REVEAL,
} editor_tool;

typedef enum editor_panel { PANEL_LAIR, PANEL_TYPES, PANEL_ADD } editor_panel;

typedef enum editor_dialog {
    DIALOG_NONE,
    DIALOG_EXPORT,
    DIALOG_PRINT,
    DIALOG_CLOSE,
    DIALOG_RECOVER,
    DIALOG_REPLACE,
    DIALOG_NOTICE,
    DIALOG_HELP,
    DIALOG_STOCK,
} editor_dialog;

typedef VEC(app_item) item_vec;

/// What follows from the lair, the floor and the look. The lower half is filled in at need.
typedef struct editor_scene {
    arena memory, floor_memory, table_memory;
    int revision;
    uint64_t stamp, kin;
    const lair_index *index;
    fault_vec faults;
    const bool *reached;
    const map_plan *plan;

    const outline_floor *outlines;
    const draw_path **shapes; ///< By the area's slot.
    const draw_path *routes[2];
    const map_plan *table_plan;
    uint64_t table_stamp;
    measure_vec measures;
    item_vec rooms;
    const char *summary;
    int xp;
    const key_section *entry;
} editor_scene;

typedef struct known_theme {
    const char *id; ///< In the list of themes.
    uint64_t hash;  ///< Of its file; 0 for a built-in one.
    ucr_theme *theme;
} known_theme;

/// What the next lair is made from. It follows the lair, but for settings that could not be met.
typedef struct editor_recipe {
    arena memory;
    VEC(known_theme) themes;
    const ucr_theme *theme;
    lair_settings settings;
    uint64_t seed;
    char refusal[sizeof(ucr_error)];
    int type;           ///< The room type that its panel shows.
    bool types_changed; ///< Since a lair or a theme was last saved.
} editor_recipe;

typedef struct editor_candidates {
    arena memory;
    uint64_t recipe; ///< A hash of what they were made from.
    int revision;    ///< Of the document, when that was last compared.
    int jobs[CANDIDATE_COUNT];
    const snapshot *lairs[CANDIDATE_COUNT];
    const char *names[CANDIDATE_COUNT];
    bool history_shown, hidden;
    int page; ///< Of the history, back from the newest.
} editor_candidates;

/// A press of the pointer, or of Enter, until it is let go. Points are in cells.
typedef struct editor_gesture {
    arena memory;
    bool active, moved, panning, by_keys, hiding;
    draw_point from, at;
    editor_pick grabbed;
    point_vec stroke;
} editor_gesture;

typedef enum task_role {
    TASK_SHOW, ///< It brings something else to the map, and gives way to whatever comes next.
    TASK_SAVE,
    TASK_EXPORT,
    TASK_DRAFT,
} task_role;

/// A job, and what to do with its result.
typedef struct editor_task editor_task;
struct editor_task {
    task_role role;
    bool at_once;      ///< It is quick, or cannot wait, so it is not run in the background.
    const char *label; ///< For the progress bar.
    const char *path;  ///< The file or the stored item that it is about; or NULL.
    bool (*finish)(editor *self, const editor_task *task, work_row result, ucr_error *error);
    int job;
    float progress;

    // For `finish`, as it needs them.
    change_kind kind;
    int entry, revision;
    const char *undo_label;
    const snapshot *state;
    uint64_t file_hash;
};

typedef struct replay_frame {
    const char *title, *about;
    const ucr_lair *lair;
    int lines; ///< A bit for each plan_line_kind that shows.
    bool numbered;
} replay_frame;

typedef struct editor_replay {
    arena memory;
    VEC(ucr_lair *) lairs;
    VEC(replay_frame) frames; ///< None unless the stepper is open.
    plan_line_vec lines;
    int at;
} editor_replay;

typedef struct editor_export {
    arena memory;
    const export_format *format; ///< NULL for a whole game night.
    export_settings settings;
    export_files files;
    const char *refusal;
    const book *pages;
    int page;
    bool choosing_folder; ///< The name that was chosen is the game night's, whatever its ending.
    draw_picture preview;
    const char *last_night; ///< The path of the last game night; or NULL.
    int previews;           ///< How many have been made.
} editor_export;

typedef struct found_draft {
    const char *item, *name, *path;
    int64_t time;
    uint64_t file_hash;
    work_part file;
} found_draft;

typedef struct editor_files {
    VEC(const char *) recent;
    VEC(found_draft) drafts; ///< From earlier runs.
    int draft_due_ms;        ///< 0 when the drafts are up to date.
    int drafted_revision;    ///< Of the document, when words being typed were last kept.
    int unchecked_ms;        ///< Since the drafts were last seen to be there.
    bool closing;            ///< Close once all is saved.
    bool storage_failed;     ///< And the user has been told.
    const char *replace_action, *replace_path, *notice;
} editor_files;

typedef struct editor_camera {
    bool moved; ///< Otherwise the whole floor is fitted to the canvas.
    draw_point centre;
    float zoom, density;
} editor_camera;

struct editor {
    app_host *host;
    const ucr_ports *ports;
    arena memory;
    rng random;
    const sprite_set *sprites;

    document doc;
    editor_scene scene;
    editor_recipe recipe;
    editor_candidates candidates;
    VEC(editor_task) tasks;
    editor_replay replay;
    editor_export export;
    editor_files files;

    map_look look;
    app_scheme scheme;
    int floor;
    bool show_routes, show_danger, table, panels_hidden;
    editor_camera camera;
    tiles tiles;

    editor_tool tool;
    editor_panel panel;
    editor_dialog dialog;
    int room_page; ///< Of the list of rooms.
    editor_pick selected;
    editor_gesture gesture;
    draw_point pointer; ///< In cells.
    bool pointing, keyboard;
    char open_field[64]; ///< The one whose change is still pending.

    arena palette_memory;
    item_vec palette;
    uint64_t palette_key;
    int palette_kind;
    char held[96];     ///< The palette's item in hand.
    lair_thing placed; ///< What the place tool puts down.

    name_vec seen_faults; ///< Those that the user has clicked away. The panels still list them.
    char toast[WORDS_SIZE];
    int toast_ms;
};

/// What a menu, a button or a script's `do` line names. `argument` may be NULL.
typedef struct editor_command {
    const char *name;
    bool (*run)(editor *self, const char *argument, ucr_error *error);
} editor_command;

#define UNUSED __attribute__((unused))
/// Defines a command's function.
#define COMMAND(name) bool name(editor *self, const char *argument UNUSED, ucr_error *error UNUSED)

extern const app editor_app;
/// In the order of editor_tool and of app_scheme, NULL-ended.
extern const char *const editor_tool_names[], *const editor_scheme_names[];

/// A short message over the map, which a screen reader hears too.
void editor_say(editor *self, const char *format, ...) PRINTF_LIKE(2);

/// Ends an edit of a clone: shows it if the edit was `done`, and frees it if not. Returns `done`.
bool editor_commit(editor *self, ucr_lair *edited, bool done, const char *label);

/// A seed that is short enough to read aloud.
static inline uint64_t editor_fresh_seed(editor *self) {
    return (uint64_t)rng_range(&self->random, 1, 999999);
}

static inline bool editor_is_replaying(const editor *self) {
    return self->replay.frames.count > 0;
}

/// The lair on the map: the document's, or a stage of its making.
static inline const ucr_lair *editor_shown(const editor *self) {
    return editor_is_replaying(self) ? self->replay.frames.items[self->replay.at].lair
                                     : self->doc.lair;
}

#endif
