// The app itself: starting, and handing each event to the part that it is for.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "apps/editor/parts.h"
#include "lair/generate.h"

enum { TOAST_MS = 5000 };

const char *const editor_tool_names[] = {"select", "dig",   "fill",   "room", "door",
                                         "stairs", "place", "reveal", NULL};
const char *const editor_scheme_names[] = {"desktop", "light", "dark", NULL};
static const char *const panel_names[] = {"lair", "types", "add", NULL};

void editor_say(editor *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(self->toast, sizeof self->toast, format, arguments);
    va_end(arguments);
    // A message that was cut short must not end in half a character.
    for (size_t end = sizeof self->toast - 1; length >= sizeof self->toast && end--;) {
        if (!(self->toast[end] & 0x80))
            break;
        self->toast[end] = 0;
    }
    *self->toast = text_upper(*self->toast);
    self->toast_ms = TOAST_MS;
    self->host->announce(self->host, self->toast);
}

bool editor_commit(editor *self, ucr_lair *edited, bool done, const char *label) {
    if (done) {
        edit_follow_with_words(edited, self->doc.lair, self->recipe.theme);
        document_change(&self->doc, edited, CHANGE_EDIT, label);
        scene_refresh(self);
    } else {
        lair_free(edited);
    }
    return done;
}

static void travel(editor *self, int by) {
    int step = self->doc.step + (by > 0);
    tasks_keep_lair(self);
    if (step > 0 && step < self->doc.steps.count)
        editor_say(self, "%s %s", by < 0 ? "Undid" : "Redid", self->doc.steps.items[step].label);
    document_travel(&self->doc, by);
}

static COMMAND(undo) {
    travel(self, -1);
    return true;
}

static COMMAND(redo) {
    travel(self, 1);
    return true;
}

static bool choose_word(const char *const *words, const char *word, int *index, ucr_error *error) {
    *index = word ? text_find_word(words, word) : -1;
    arena scratch = {0};
    if (*index < 0)
        error_set(error, UCR_REFUSED, "choose %s", text_alternatives(&scratch, words));
    arena_free(&scratch);
    return *index >= 0;
}

static COMMAND(choose_tool) {
    int tool;
    if (!choose_word(editor_tool_names, argument, &tool, error))
        return false;
    self->tool = tool == TOOL_PLACE && !*self->held ? TOOL_SELECT : (editor_tool)tool;
    self->gesture.active = false;
    return true;
}

static COMMAND(choose_panel) {
    int panel;
    if (!choose_word(panel_names, argument, &panel, error))
        return false;
    self->panel = (editor_panel)panel;
    self->panels_hidden = false;
    return true;
}

static COMMAND(choose_room_page) {
    int number = 0;
    if (!argument || !text_to_int(argument, &number) || number < 1)
        return error_refuse(error, "pages count from 1");
    self->room_page = number - 1;
    return true;
}

static COMMAND(close_dialog) {
    if (self->dialog == DIALOG_STOCK)
        recipe_follow_lair(self);
    self->dialog = DIALOG_NONE;
    self->files.closing = false;
    return true;
}

static COMMAND(show_help) {
    self->dialog = DIALOG_HELP;
    return true;
}

static const editor_command own_commands[] = {
    {"undo", undo},
    {"redo", redo},
    {"tool", choose_tool},
    {"panel", choose_panel},
    {"cancel", close_dialog},
    {"help", show_help},
    {"room-page", choose_room_page},
    {0},
};

static const editor_command *find_command(const editor_command *list, const char *name) {
    for (; list->name; list++)
        if (text_equal(list->name, name))
            return list;
    return NULL;
}

static bool act(editor *self, const char *name, const char *argument, ucr_error *error) {
    const editor_command *const lists[] = {camera_commands, replay_commands,    own_commands,
                                           recipe_commands, rolling_commands,   candidates_commands,
                                           tasks_commands,  opening_commands,   files_commands,
                                           drafts_commands, selection_commands, exporting_commands,
                                           table_commands,  form_key_commands};
    enum { LISTS_THAT_ONLY_LOOK = 2 };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const editor_command *command = find_command(lists[i], name);
        if (!command)
            continue;
        if (i >= LISTS_THAT_ONLY_LOOK) {
            replay_close(self);
            scene_refresh(self);
        }
        return command->run(self, argument, error);
    }
    return error_refuse(error, "the editor has no action \"%s\"", name);
}

static bool set_field(editor *self, const app_event *event, ucr_error *error) {
    // These fields are only another way to give a command.
    static const char *const commands[] = {"panel", "select", "style",     "view", "floor",
                                           "stage", "tool",   "room-page", NULL};
    const char *key = event->name;
    if (text_find_word(commands, key) >= 0)
        return act(self, key, event->text, error);
    if (!strncmp(key, "export.", strlen("export.")))
        return exporting_field(self, event, error);
    if (!strncmp(key, "palette", strlen("palette")))
        return palette_field(self, event, error);
    replay_close(self);
    scene_refresh(self);
    if (!event->settled && snapshot_is_large(document_entry(&self->doc)->latest))
        return true;
    return (fields_owns(key) ? fields_handle : rolling_field)(self, event, error);
}

static bool dispatch(editor *self, const app_event *event, ucr_error *error) {
    switch (event->kind) {
    case APP_ACTION: return act(self, event->name, event->text, error);
    case APP_FIELD: return set_field(self, event, error);
    case APP_JOB_PROGRESS:
    case APP_JOB_DONE: return tasks_hear(self, event, error);
    case APP_CLOSE: files_close(self); return true;
    case APP_TICK:
        self->toast_ms = int_max(self->toast_ms - event->ms, 0);
        tiles_advance(&self->tiles, camera_viewport(self), event->ms);
        return true;
    default:
        if (!self->dialog)
            gestures_handle(self, event);
        return true;
    }
}

// Such a dialog must not outlast its lair, as a file that is dropped on it could make it.
static bool asks_about_the_lair(editor_dialog dialog) {
    return dialog == DIALOG_EXPORT || dialog == DIALOG_PRINT || dialog == DIALOG_REPLACE;
}

// A slider that is moving, or text that is being typed, makes one undo step, which ends when the
// field settles or anything else is done.
static bool handle(void *context, const app_event *event, ucr_error *error) {
    editor *self = context;
    bool field = event->kind == APP_FIELD;
    bool acts = event->kind == APP_ACTION || event->kind == APP_POINTER_DOWN ||
                event->kind == APP_POINTER_UP || event->kind == APP_KEY_DOWN ||
                event->kind == APP_DROP || event->kind == APP_CLOSE;
    if (acts || (field && !text_equal(event->name, self->open_field))) {
        document_settle(&self->doc);
        *self->open_field = 0;
    }
    // Only a script can go on past the offer of drafts, which are then kept for next time.
    if (self->dialog == DIALOG_RECOVER && (field || (acts && event->kind != APP_KEY_DOWN)))
        self->dialog = DIALOG_NONE;
    int revision = self->doc.revision;
    bool asking = asks_about_the_lair(self->dialog);
    bool done = dispatch(self, event, error);
    if (asking && asks_about_the_lair(self->dialog) && revision != self->doc.revision)
        self->dialog = DIALOG_NONE;
    if (field)
        snprintf(self->open_field, sizeof self->open_field, "%s",
                 event->settled ? "" : event->name);
    if (!*self->open_field)
        document_settle(&self->doc);
    scene_refresh(self);
    if (!*self->open_field)
        candidates_tend(self);
    drafts_tend(self, event);
    return done;
}

static void stop(void *context) {
    editor *self = context;
    if (self->doc.steps.count)
        preferences_store(self, NULL);
    replay_close(self);
    scene_free(self);
    recipe_free(self);
    document_free(&self->doc);
    arena *arenas[] = {&self->candidates.memory, &self->gesture.memory, &self->export.memory,
                       &self->palette_memory, &self->memory};
    for (int i = 0; i < COUNT_OF(arenas); i++)
        arena_free(arenas[i]);
    free(self);
}

// The theme comes first, as it brings settings of its own.
static bool apply_options(editor *self, const value *options, ucr_error *error) {
    const char *theme = value_as_string(value_get(options, "theme"), NULL);
    if (theme && !recipe_set(self, "theme", theme, error))
        return false;
    VALUE_EACH (option, options) {
        bool known = settings_find(&lair_settings_table, option->key) ||
                     text_equal(option->key, "seed") || text_equal(option->key, "variant");
        if (known && !recipe_set(self, option->key, value_as_string(option, ""), error))
            return false;
    }
    const char *version = value_as_string(value_get(options, "version"), UCR_VERSION);
    if (!text_equal(version, UCR_VERSION)) {
        self->dialog = DIALOG_NOTICE;
        self->files.notice = "This link was made by another version of Undercroft, so its seed may "
                             "give a different lair here. A .lair file opens alike in all of them.";
    }
    return true;
}

// A usual lair stands in while a large one is being made.
static bool show_first_lair(editor *self, const value *options, ucr_error *error) {
    const char *path = value_as_string(value_get(options, "file"), NULL);
    if (path ? !opening_read(self, path, error)
             : !apply_options(self, options, error) || !rolling_generate(self, CHANGE_ROLL, error))
        return false;
    if (!self->doc.lair) {
        const ucr_theme *theme = self->recipe.themes.items[0].theme;
        ucr_lair *usual = lair_generate(theme, &theme->settings, self->recipe.seed, NULL, error);
        if (usual)
            document_change(&self->doc, usual, CHANGE_ROLL, "");
    }
    return self->doc.lair != NULL;
}

static void *start(app_host *host, const value *options, ucr_error *error) {
    editor *self = calloc(1, sizeof *self);
    if (!self)
        abort();
    self->host = host;
    self->ports = host->ports;
    self->random = rng_stream(host->entropy, "editor", 0, 0);
    self->sprites = sprite_load(host->ports, &self->memory);
    self->look = map_look_default();
    self->look.frame = false;
    self->look.view = MAP_DM;
    self->camera.density = 1;
    bool ready = recipe_start(self, error);
    if (ready) {
        preferences_read(self, !value_get(options, "seed") && !value_get(options, "theme"));
        drafts_find(self);
    }
    if (!ready || !show_first_lair(self, options, error)) {
        stop(self);
        return NULL;
    }
    scene_refresh(self);
    // A page that was reloaded goes straight on with its work.
    bool resumes = value_get(options, "reloaded") && self->dialog == DIALOG_RECOVER;
    handle(self, &(app_event){.kind = resumes ? APP_ACTION : APP_FOCUS, .name = "recover"}, error);
    return self;
}

static void draw(void *context, const app_view *view) {
    (view->second ? table_draw : canvas_draw)(context, view);
}

const app editor_app = {
    .name = "edit",
    .title = "Undercroft",
    .start = start,
    .stop = stop,
    .handle = handle,
    .draw = draw,
    .describe = report_controls,
    .state = report_state,
    .draw_icon = canvas_draw_icon,
    .work = work_run,
    .drop_action = "open",
    .no_display = "To make a lair with no window, use undercroft new.",
};
