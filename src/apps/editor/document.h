// Every lair that this run of the editor has shown, and the undo steps that lead through them.
// A lair that was rolled past stays in the history with its edits, whatever is undone later.
#ifndef APPS_EDITOR_DOCUMENT_H
#define APPS_EDITOR_DOCUMENT_H

#include "apps/editor/snapshot.h"

typedef struct history_entry {
    const char *name;
    const char *path;        ///< Where Save puts it; or NULL.
    const snapshot *latest;  ///< As it was last shown.
    const snapshot *saved;   ///< What the file at `path` holds; or NULL.
    uint64_t file_hash;      ///< Of that file's bytes, when it was last read or written; or 0.
    bool as_rolled;          ///< Nobody has changed it since it was generated.
    const snapshot *drafted; ///< What would be offered back after a crash; or NULL.
    const char *inherited;   ///< The earlier run's draft that it came from, until it has its own.
    int_vec revealed;        ///< The areas on the players' screen.
} history_entry;

typedef struct undo_step {
    const char *label;
    const snapshot *state;
    int entry;
    bool as_rolled;
} undo_step;

typedef enum change_kind {
    CHANGE_EDIT,
    CHANGE_RETUNE, ///< Generated again with other settings. It replaces only a disposable lair.
    CHANGE_ROLL,
    CHANGE_LOAD,
} change_kind;

typedef struct document {
    arena memory;
    ucr_lair *lair; ///< What shows. Only this module replaces it.
    int revision;   ///< Rises whenever `lair` is replaced.
    VEC(history_entry) history;
    VEC(undo_step) steps;
    int step; ///< The one that shows, but for a pending change.
    bool pending;
    change_kind pending_kind;
    char pending_label[80];
} document;

void document_free(document *doc);

/// Takes the lair over and shows it. All changes up to the next document_settle are one undo step.
void document_change(document *doc, ucr_lair *lair, change_kind kind, const char *label);
void document_settle(document *doc);

/// Goes back (-1) or forward (1). Each of these settles first.
void document_travel(document *doc, int by);
/// Shows another lair of the history, as an undo step.
void document_recall(document *doc, int entry);

static inline int document_entry_index(const document *doc) {
    return doc->steps.items[doc->step].entry;
}

static inline history_entry *document_entry(const document *doc) {
    return &doc->history.items[document_entry_index(doc)];
}

/// Whether it holds work that no file does. An untouched roll is no work.
static inline bool history_is_unsaved(const history_entry *entry) {
    return entry->saved ? !snapshot_equal(entry->saved, entry->latest) : !entry->as_rolled;
}

/// Whether other settings may replace it: nobody has changed it, saved it or shown it to players.
static inline bool history_is_disposable(const history_entry *entry) {
    return entry->as_rolled && !entry->path && !entry->revealed.count;
}

/// Whether the lair that shows is another than the current entry's, and has no entry yet.
static inline bool document_is_arriving(const document *doc) {
    return doc->pending && doc->pending_kind != CHANGE_EDIT;
}

/// Whether the current entry's lair has an edit that is no undo step yet.
static inline bool document_is_editing(const document *doc) {
    return doc->pending && doc->pending_kind == CHANGE_EDIT;
}

/// How many lairs of the history are unsaved.
int document_unsaved_count(const document *doc);

#endif
