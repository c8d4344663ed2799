// Opening a lair, a theme or another tool's dungeon.
#include "apps/editor/parts.h"

enum { QUICK_BYTES = 300000 };

bool opening_start(editor *self, editor_task task, work_part file, ucr_error *error) {
    arena scratch = {0};
    text input = {.memory = &scratch};
    work_add_part(&input, file);
    task.role = TASK_SHOW;
    task.label = "Opening";
    // Before there is a window, a bad file must stop the start.
    task.at_once = file.length <= QUICK_BYTES || !self->doc.lair;
    bool done = tasks_start(self, task, "open", &input, error);
    arena_free(&scratch);
    return done;
}

history_entry *opening_show(editor *self, work_part lair, const char *label) {
    replay_close(self);
    self->floor = 0;
    document_change(&self->doc, work_lair(lair), CHANGE_LOAD, label);
    scene_refresh(self);
    document_settle(&self->doc);
    return document_entry(&self->doc);
}

static bool adopt_theme(editor *self, const char *path, work_part file, ucr_error *error) {
    arena scratch = {0};
    const value *root = self->ports->json->parse(&scratch, file.bytes, file.length, error);
    bool done =
        root && recipe_adopt_theme(self, root, error) && rolling_generate(self, CHANGE_ROLL, error);
    if (!done)
        error_locate(error, "%s", files_base_name(path));
    arena_free(&scratch);
    return done;
}

static void tell_of_import(editor *self, const char *tool, work_row notices) {
    text words = {.memory = &self->memory};
    text_printf(&words, "This %s dungeon has its rooms and doors, and no monsters yet.", tool);
    while (notices.length)
        text_printf(&words, "\n• %s", work_take_part(&notices).name);
    self->files.notice = words.bytes;
    self->dialog = DIALOG_STOCK;
}

static bool finish_opening(editor *self, const editor_task *task, work_row result,
                           ucr_error *error) {
    work_part first = work_take_part(&result);
    if (text_equal(first.name, WORK_THEME))
        return adopt_theme(self, task->path, first, error);
    if (self->doc.lair && history_is_unsaved(document_entry(&self->doc)))
        editor_say(self, "The lair that you were editing is under History.");
    history_entry *entry = opening_show(self, first, "the opening");
    // Another tool's file gets no path, as saving must never write over it.
    if (*first.name) {
        tell_of_import(self, first.name, result);
        return true;
    }
    entry->path = arena_string(&self->doc.memory, task->path);
    entry->saved = entry->latest;
    entry->file_hash = task->file_hash;
    preferences_store(self, entry->path);
    return true;
}

bool opening_read(editor *self, const char *path, ucr_error *error) {
    arena scratch = {0};
    text file = {.memory = &scratch};
    bool done = self->host->read(self->host, path, FILE_SIZE_LIMIT, &file, error);
    editor_task task = {.path = path,
                        .finish = finish_opening,
                        .file_hash = snapshot_hash(file.bytes, file.length)};
    done =
        done && opening_start(self, task,
                              (work_part){files_base_name(path), file.bytes, file.length}, error);
    arena_free(&scratch);
    return done;
}

static COMMAND(open_file) {
    if (!argument)
        files_choose(self, "open", "Open a lair or a theme", NULL, ".lair .json");
    return !argument || opening_read(self, argument, error);
}

static COMMAND(import_file) {
    if (!argument)
        files_choose(self, "open", "Import a Watabou or donjon dungeon", NULL, ".json");
    return !argument || opening_read(self, argument, error);
}

const editor_command opening_commands[] = {{"open", open_file}, {"import", import_file}, {0}};
