// A stored copy of each unsaved lair, which is offered back after a crash. A draft is one line of
// JSON, which says what it is, and then the lair's own file.
#include <stdlib.h>

#include "apps/editor/parts.h"
#include "base/storage_port.h"

#define FOLDER "editor/drafts"
#define DRAFT_FORMAT "undercroft-draft"
enum { VERSION = 1, DELAY_MS = 750, CHECK_MS = 1000 };

// ---- Keeping

// It is named by this run's entropy, so that two windows never share one.
static const char *item_of(const editor *self, arena *memory, const history_entry *entry) {
    return text_format(memory, FOLDER "/%016llx-%d.draft", (unsigned long long)self->host->entropy,
                       (int)(entry - self->doc.history.items));
}

// A failure is told once, and is not tried again until the lair changes.
static void note_outcome(editor *self, history_entry *entry, const snapshot *state, bool done,
                         const ucr_error *error) {
    entry->drafted = state;
    if (done && entry->inherited) {
        self->ports->storage->remove(entry->inherited, &(ucr_error){0});
        entry->inherited = NULL;
    }
    if (!done && !self->files.storage_failed && !self->dialog) {
        self->dialog = DIALOG_NOTICE;
        self->files.notice = text_format(
            &self->memory, "Save often: no copy of your work can be kept against a crash. (%s)",
            error->message);
    }
    self->files.storage_failed = !done;
}

static bool finish_draft(editor *self, const editor_task *task, work_row draft, ucr_error *error) {
    bool done = self->ports->storage->write(task->path, draft.bytes, draft.length, error);
    note_outcome(self, &self->doc.history.items[task->entry], task->state, done, error);
    return true;
}

static value *heading_of(const editor *self, arena *memory, const history_entry *entry) {
    value *heading = value_add(memory, NULL, NULL, VALUE_OBJECT);
    value_add_string(memory, heading, "format", DRAFT_FORMAT);
    value_add_int(memory, heading, "version", VERSION);
    value_add_string(memory, heading, "name", entry->name);
    if (entry->path) {
        value_add_string(memory, heading, "path", entry->path);
        value_add_string(memory, heading, "file-hash",
                         text_format(memory, "%llx", (unsigned long long)entry->file_hash));
    }
    value_add_int(memory, heading, "time", self->host->now);
    return heading;
}

static void store(editor *self, history_entry *entry, const snapshot *state, bool at_once) {
    arena scratch = {0};
    text input = {.memory = &scratch};
    work_add_json(&input, self->ports, "", heading_of(self, &scratch, entry));
    work_add_snapshot(&input, "", state);
    editor_task task = {TASK_DRAFT,
                        at_once,
                        .path = item_of(self, &scratch, entry),
                        .finish = finish_draft,
                        .entry = (int)(entry - self->doc.history.items),
                        .state = state};
    tasks_start(self, task, "draft", &input, &(ucr_error){0});
    arena_free(&scratch);
}

static void discard(editor *self, history_entry *entry) {
    if (!entry->drafted && !entry->inherited)
        return;
    arena scratch = {0};
    ucr_error error = {0};
    bool done = self->ports->storage->remove(item_of(self, &scratch, entry), &error);
    note_outcome(self, entry, NULL, done, &error);
    arena_free(&scratch);
}

void drafts_drop(editor *self) {
    tasks_cancel(self, TASK_DRAFT, NULL);
    VEC_EACH (history_entry, entry, self->doc.history)
        discard(self, entry);
}

static bool has_drafts(const editor *self) {
    VEC_EACH (const history_entry, entry, self->doc.history)
        if (entry->drafted)
            return !self->files.storage_failed;
    return false;
}

// Where a second window cannot tell that this one is running, it offers these drafts as a crash's,
// and may remove them.
static void notice_losses(editor *self) {
    arena scratch = {0};
    storage_names items = {0};
    self->ports->storage->list(FOLDER, &scratch, &items, &(ucr_error){0});
    VEC_PUSH(&scratch, items, NULL);
    VEC_EACH (history_entry, entry, self->doc.history)
        if (entry->drafted && text_find_word(items.items, item_of(self, &scratch, entry)) < 0) {
            entry->drafted = NULL;
            self->files.drafted_revision = 0;
        }
    self->files.unchecked_ms = 0;
    arena_free(&scratch);
}

// Words that are still being typed are no undo step yet, but are work all the same.
static bool keep_typing(editor *self, history_entry *entry, bool due) {
    document *doc = &self->doc;
    if (due && self->files.drafted_revision != doc->revision) {
        store(self, entry, snapshot_take(&doc->memory, doc->lair, entry->latest), true);
        self->files.drafted_revision = doc->revision;
    }
    return self->files.drafted_revision == doc->revision;
}

// A large lair's draft waits until it is due, and is made in the background unless the user is
// leaving. Returns false while there is more to do.
static bool keep(editor *self, history_entry *entry, bool due, bool leaving) {
    if (document_is_editing(&self->doc) && entry == document_entry(&self->doc))
        return keep_typing(self, entry, due);
    if (!history_is_unsaved(entry)) {
        discard(self, entry);
        return true;
    }
    bool at_once = leaving || !snapshot_is_large(entry->latest);
    if (entry->drafted != entry->latest && (at_once || (due && !tasks_find(self, TASK_DRAFT))))
        store(self, entry, entry->latest, at_once);
    return entry->drafted == entry->latest;
}

void drafts_tend(editor *self, const app_event *event) {
    editor_files *files = &self->files;
    int ms = event->kind == APP_TICK ? event->ms : 0;
    bool leaving = event->kind == APP_BLUR || event->kind == APP_CLOSE;
    bool due = leaving || (files->draft_due_ms && ms >= files->draft_due_ms), kept = true;
    files->unchecked_ms = int_min(files->unchecked_ms + ms, CHECK_MS);
    if (has_drafts(self) &&
        (leaving || event->kind == APP_FOCUS || files->unchecked_ms == CHECK_MS))
        notice_losses(self);
    VEC_EACH (history_entry, entry, self->doc.history)
        kept &= keep(self, entry, due, leaving);
    files->draft_due_ms = kept                          ? 0
                          : due || !files->draft_due_ms ? DELAY_MS
                                                        : files->draft_due_ms - ms;
}

int drafts_wake_ms(const editor *self) {
    return self->files.draft_due_ms                      ? self->files.draft_due_ms
           : !self->host->is_running && has_drafts(self) ? CHECK_MS
                                                         : 0;
}

// ---- Recovering

// The heading, and in `lair` the rest. NULL if it is gone, damaged or from a later version.
static const value *read_draft(const editor *self, arena *memory, const char *item,
                               work_part *lair) {
    text file = {.memory = memory};
    ucr_error error = {0};
    if (!self->ports->storage->read(item, &file, &(bool){false}, &error) || !file.length)
        return NULL;
    size_t length = strcspn(file.bytes, "\n"), start = length + (length < file.length);
    *lair = (work_part){item, file.bytes + start, file.length - start};
    const value *heading = self->ports->json->parse(memory, file.bytes, length, &error);
    return heading && value_read_format(heading, DRAFT_FORMAT, VERSION, &error) ? heading : NULL;
}

static bool is_in_use(const editor *self, const char *item) {
    return self->host->is_running &&
           self->host->is_running(self->host, strtoull(files_base_name(item), NULL, 16));
}

// The newest first.
static void add_found(editor *self, const char *item, const value *heading, work_part file) {
    const value *time = value_get(heading, "time");
    found_draft draft = {item,
                         value_as_string(value_get(heading, "name"), ""),
                         value_as_string(value_get(heading, "path"), NULL),
                         value_is(time, VALUE_INT) && time->integer > 0 ? time->integer : 0,
                         strtoull(value_as_string(value_get(heading, "file-hash"), ""), NULL, 16),
                         file};
    found_draft *place = VEC_PUSH(&self->memory, self->files.drafts, draft);
    for (; place > self->files.drafts.items && place[-1].time <= draft.time; place--)
        *place = place[-1];
    *place = draft;
    self->dialog = DIALOG_RECOVER;
}

void drafts_find(editor *self) {
    storage_names items = {0};
    self->ports->storage->list(FOLDER, &self->memory, &items, &(ucr_error){0});
    VEC_EACH (const char *, item, items) {
        work_part file;
        const value *heading =
            is_in_use(self, *item) ? NULL : read_draft(self, &self->memory, *item, &file);
        if (heading)
            add_found(self, *item, heading, file);
    }
}

static bool recover_rest(editor *self, ucr_error *error);

// The old draft goes only once this run has one of its own.
static bool finish_recovery(editor *self, const editor_task *task, work_row result,
                            ucr_error *error) {
    const found_draft *draft = &self->files.drafts.items[task->entry];
    work_part lair = work_take_part(&result);
    if (*lair.name)
        return error_fail(error, "the draft of %s holds no lair", draft->name);
    history_entry *entry = opening_show(self, lair, "the recovery");
    entry->path = draft->path;
    entry->file_hash = draft->file_hash;
    entry->inherited = draft->item;
    return task->at_once || recover_rest(self, error);
}

// From the oldest on, so that the newest is left showing. A large one is waited for.
static bool recover_rest(editor *self, ucr_error *error) {
    bool done = true;
    while (self->files.drafts.count && !tasks_find(self, TASK_SHOW)) {
        editor_task task = {.finish = finish_recovery, .entry = --self->files.drafts.count};
        done &= opening_start(self, task, self->files.drafts.items[task.entry].file, error);
    }
    return done;
}

static COMMAND(recover) {
    self->dialog = DIALOG_NONE;
    self->candidates.history_shown = self->files.drafts.count > 1;
    tasks_keep_lair(self);
    return recover_rest(self, error);
}

static COMMAND(forget_drafts) {
    bool done = true;
    VEC_EACH (const found_draft, draft, self->files.drafts)
        done &= self->ports->storage->remove(draft->item, error);
    self->files.drafts.count = 0;
    self->dialog = DIALOG_NONE;
    return done;
}

const editor_command drafts_commands[] = {
    {"recover", recover}, {"forget-drafts", forget_drafts}, {0}};
