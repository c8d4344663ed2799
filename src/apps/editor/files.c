// Saving and closing.
#include "apps/editor/parts.h"
#include "formats/theme_file.h"

const char *files_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && text_same_word(dot, extension);
}

void files_choose(editor *self, const char *action, const char *title, const char *suggested,
                  const char *extensions) {
    self->host->choose(self->host, &(app_chooser){action, title, suggested, extensions, false});
}

void files_ask_replace(editor *self, const char *action, const char *path, const char *what) {
    self->dialog = DIALOG_REPLACE;
    self->files.replace_action = action;
    self->files.replace_path = arena_string(&self->memory, path);
    self->files.notice = arena_string(&self->memory, what);
}

static bool finish_save(editor *self, const editor_task *task, work_row file, ucr_error *error) {
    if (!self->host->write(self->host, task->path, file.bytes, file.length, error))
        return false;
    history_entry *entry = &self->doc.history.items[task->entry];
    entry->path = arena_string(&self->doc.memory, task->path);
    entry->file_hash = snapshot_hash(file.bytes, file.length);
    // The file no longer holds any other lair that came from it.
    VEC_EACH (history_entry, each, self->doc.history)
        if (text_equal(each->path, entry->path))
            each->saved = task->state;
    self->recipe.types_changed = false;
    preferences_store(self, entry->path);
    editor_say(self, "Saved as %s", files_base_name(entry->path));
    return true;
}

static COMMAND(write_lair) {
    if (!argument)
        return error_refuse(error, "name a file");
    const snapshot *state = document_entry(&self->doc)->latest;
    editor_task task = {TASK_SAVE,
                        .at_once = !snapshot_is_large(state),
                        .path = argument,
                        .finish = finish_save,
                        .entry = document_entry_index(&self->doc),
                        .state = state};
    arena scratch = {0};
    text input = {.memory = &scratch};
    work_add_snapshot(&input, "", state);
    self->dialog = DIALOG_NONE;
    if (!task.at_once)
        editor_say(self, "Saving…");
    bool done = tasks_start(self, task, "save", &input, error);
    arena_free(&scratch);
    return done;
}

static COMMAND(save_as) {
    tasks_keep_lair(self);
    const history_entry *entry = document_entry(&self->doc);
    arena scratch = {0};
    bool done = true;
    if (!argument) {
        files_choose(self, "save-as", "Save the lair",
                     entry->path
                         ? files_base_name(entry->path)
                         : text_format(&scratch, "%s.lair", export_slug(&scratch, entry->name)),
                     ".lair");
    } else {
        // The file dialog has not asked about a name that we complete.
        bool whole = has_extension(argument, ".lair");
        const char *path = whole ? argument : text_format(&scratch, "%s.lair", argument);
        if (!whole && self->host->exists(self->host, path))
            files_ask_replace(self, "write-lair", path,
                              text_format(&scratch, "%s exists already.", files_base_name(path)));
        else
            done = write_lair(self, path, error);
    }
    arena_free(&scratch);
    return done;
}

static bool has_changed_on_disk(const editor *self, const history_entry *entry) {
    arena scratch = {0};
    text file = {.memory = &scratch};
    bool changed =
        entry->file_hash && self->host->exists(self->host, entry->path) &&
        self->host->read(self->host, entry->path, FILE_SIZE_LIMIT, &file, &(ucr_error){0}) &&
        snapshot_hash(file.bytes, file.length) != entry->file_hash;
    arena_free(&scratch);
    return changed;
}

static COMMAND(save) {
    tasks_keep_lair(self);
    const history_entry *entry = document_entry(&self->doc);
    if (argument || !entry->path)
        return save_as(self, argument, error);
    if (!has_changed_on_disk(self, entry))
        return write_lair(self, entry->path, error);
    files_ask_replace(self, "write-lair", entry->path,
                      "The file has changed since this lair was opened or saved. To keep both, "
                      "cancel and use Save as.");
    return true;
}

static COMMAND(save_theme) {
    const editor_recipe *recipe = &self->recipe;
    arena scratch = {0};
    text file = {.memory = &scratch};
    bool done = true;
    if (argument) {
        theme_file_write(self->ports, recipe->theme, &recipe->settings, &file);
        done = self->host->write(self->host, argument, file.bytes, file.length, error);
        if (done) {
            self->recipe.types_changed = false;
            preferences_store(self, argument);
            editor_say(self, "Saved as %s. Open it to roll more lairs like this.",
                       files_base_name(argument));
        }
    } else {
        files_choose(
            self, "save-theme", "Save the settings as a theme",
            text_format(&scratch, "my-%s.json", export_slug(&scratch, recipe->theme->name)),
            ".json");
    }
    arena_free(&scratch);
    return done;
}

void files_close(editor *self) {
    document *doc = &self->doc;
    replay_close(self);
    tasks_keep_lair(self);
    if (tasks_are_owed(self)) {
        self->files.closing = true;
        return;
    }
    // Room types are work too, which a lair's file holds.
    if (self->recipe.types_changed && recipe_has_own_types(self))
        document_entry(doc)->as_rolled = false;
    self->recipe.types_changed = false;
    if (!document_unsaved_count(doc)) {
        drafts_drop(self);
        self->host->quit(self->host);
        return;
    }
    int entry = history_is_unsaved(document_entry(doc)) ? document_entry_index(doc)
                                                        : doc->history.count - 1;
    while (!history_is_unsaved(&doc->history.items[entry]))
        entry--;
    self->dialog = DIALOG_CLOSE;
    self->files.closing = true;
    document_recall(doc, entry);
}

static COMMAND(quit) {
    files_close(self);
    return true;
}

static COMMAND(discard) {
    if (!self->files.closing)
        return error_refuse(error, "that answers the question that closing asks");
    VEC_EACH (history_entry, entry, self->doc.history)
        entry->saved = entry->latest;
    files_close(self);
    return true;
}

const editor_command files_commands[] = {
    {"save", save},
    {"save-as", save_as},
    {"write-lair", write_lair},
    {"save-theme", save_theme},
    {"quit", quit},
    {"discard", discard},
    {0},
};
