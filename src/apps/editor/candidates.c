// The lairs of the strip: six candidates that jobs deal, and the history.
#include "apps/editor/parts.h"

static void deal_candidates(editor *self, bool wanted) {
    editor_candidates *set = &self->candidates;
    arena_reset(&set->memory);
    for (int i = 0; i < CANDIDATE_COUNT; i++) {
        if (set->jobs[i])
            self->host->cancel_job(self->host, set->jobs[i]);
        set->lairs[i] = NULL;
        set->jobs[i] = 0;
        if (!wanted)
            continue;
        text input = recipe_request(self, &set->memory, editor_fresh_seed(self));
        set->jobs[i] = self->host->start_job(self->host, "roll", input.bytes, input.length);
    }
}

void candidates_tend(editor *self) {
    editor_candidates *set = &self->candidates;
    if (set->revision == self->doc.revision || set->hidden || *self->recipe.refusal)
        return;
    arena scratch = {0};
    text input = recipe_request(self, &scratch, 0);
    uint64_t recipe = snapshot_hash(input.bytes, input.length);
    arena_free(&scratch);
    if (recipe != set->recipe)
        deal_candidates(self, rolling_is_quick(self));
    set->recipe = recipe;
    set->revision = self->doc.revision;
}

void candidates_hear(editor *self, const app_event *event) {
    editor_candidates *set = &self->candidates;
    for (int i = 0; i < CANDIDATE_COUNT; i++) {
        if (set->jobs[i] != event->job || event->kind != APP_JOB_DONE)
            continue;
        set->jobs[i] = 0;
        if (event->failure)
            return;
        ucr_lair *lair = work_lair(work_take_part(&(work_row){event->text, event->length}));
        set->lairs[i] = snapshot_take(&set->memory, lair, NULL);
        set->names[i] = arena_string(&set->memory, lair->name);
        lair_free(lair);
    }
}

static COMMAND(more_candidates) {
    self->candidates.history_shown = self->candidates.hidden = false;
    deal_candidates(self, true);
    return true;
}

static COMMAND(pick_candidate) {
    int number = 0;
    if (!argument || !text_to_int(argument, &number) || number < 1 || number > CANDIDATE_COUNT ||
        !self->candidates.lairs[number - 1])
        return error_refuse(error, "there is no such candidate yet");
    tasks_cancel(self, TASK_SHOW, NULL);
    rolling_show(self, snapshot_lair(self->candidates.lairs[number - 1]), CHANGE_ROLL);
    return true;
}

// A lair's number in the history, from 1, or the one before or after that which shows.
static COMMAND(recall) {
    int now = document_entry_index(&self->doc) + 1, number = 0, count = self->doc.history.count;
    if (text_equal(argument, "previous") || text_equal(argument, "next"))
        number = int_clamp(now + (*argument == 'n' ? 1 : -1), 1, count);
    else if (argument)
        text_to_int(argument, &number);
    if (number < 1 || number > count)
        return error_refuse(error, "the history has lairs 1 to %d", count);
    tasks_keep_lair(self);
    document_recall(&self->doc, number - 1);
    self->candidates.page = (count - number) / CANDIDATE_COUNT;
    self->host->announce(self->host, self->doc.lair->name);
    return true;
}

static COMMAND(turn_strip) {
    editor_candidates *set = &self->candidates;
    int step = text_equal(argument, "older") - text_equal(argument, "newer");
    set->history_shown = !text_equal(argument, "candidates");
    set->page =
        step ? int_clamp(set->page + step, 0, (self->doc.history.count - 1) / CANDIDATE_COUNT) : 0;
    return true;
}

const editor_command candidates_commands[] = {
    {"more", more_candidates},
    {"pick", pick_candidate},
    {"recall", recall},
    {"strip", turn_strip},
    {0},
};
