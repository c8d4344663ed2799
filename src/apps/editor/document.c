#include "apps/editor/document.h"

#include <stdio.h>

void document_free(document *doc) {
    lair_free(doc->lair);
    arena_free(&doc->memory);
}

static void show(document *doc, ucr_lair *lair) {
    lair_free(doc->lair);
    doc->lair = lair;
    doc->revision++;
}

void document_change(document *doc, ucr_lair *lair, change_kind kind, const char *label) {
    if (kind != doc->pending_kind)
        document_settle(doc);
    snprintf(doc->pending_label, sizeof doc->pending_label, "%s", label);
    doc->pending = true;
    doc->pending_kind = kind;
    show(doc, lair);
}

static void arrive(document *doc, int step) {
    doc->step = step;
    history_entry *entry = document_entry(doc);
    entry->latest = doc->steps.items[step].state;
    entry->as_rolled = doc->steps.items[step].as_rolled;
    if (!text_equal(entry->name, doc->lair->name))
        entry->name = arena_string(&doc->memory, doc->lair->name);
}

static void push_step(document *doc, undo_step step) {
    doc->steps.count = doc->steps.count ? doc->step + 1 : 0;
    step.label = arena_string(&doc->memory, step.label);
    VEC_PUSH(&doc->memory, doc->steps, step);
    arrive(doc, doc->steps.count - 1);
}

void document_settle(document *doc) {
    if (!doc->pending)
        return;
    doc->pending = false;
    change_kind kind = doc->pending_kind;
    const history_entry *entry = doc->steps.count ? document_entry(doc) : NULL;
    const snapshot *state = snapshot_take(&doc->memory, doc->lair, entry ? entry->latest : NULL);
    if (entry && kind != CHANGE_LOAD && snapshot_equal(state, entry->latest))
        return;
    bool stays =
        entry && (kind == CHANGE_EDIT || (kind == CHANGE_RETUNE && history_is_disposable(entry)));
    if (!stays)
        VEC_PUSH(&doc->memory, doc->history, (history_entry){0});
    push_step(doc, (undo_step){doc->pending_label, state,
                               stays ? document_entry_index(doc) : doc->history.count - 1,
                               kind == CHANGE_RETUNE || kind == CHANGE_ROLL});
}

void document_travel(document *doc, int by) {
    document_settle(doc);
    if (doc->step + by < 0 || doc->step + by >= doc->steps.count)
        return;
    const undo_step *from = &doc->steps.items[doc->step], *to = from + by;
    // Across new settings it is another map, on which the same ids are other rooms.
    if (from->entry == to->entry && (by > 0 ? to : from)->as_rolled)
        document_entry(doc)->revealed.count = 0;
    show(doc, snapshot_lair(to->state));
    arrive(doc, doc->step + by);
}

void document_recall(document *doc, int entry) {
    document_settle(doc);
    const history_entry *wanted = &doc->history.items[entry];
    if (entry == document_entry_index(doc))
        return;
    show(doc, snapshot_lair(wanted->latest));
    push_step(doc, (undo_step){"going to another lair", wanted->latest, entry, wanted->as_rolled});
}

int document_unsaved_count(const document *doc) {
    int count = 0;
    VEC_EACH (const history_entry, entry, doc->history)
        count +=
            history_is_unsaved(entry) || (document_is_editing(doc) && entry == document_entry(doc));
    return count;
}
