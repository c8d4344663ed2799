// Work on a large lair runs in the background, and on a small one at once, by the same steps.
#include <stdio.h>

#include "apps/editor/parts.h"

static bool is_owed(const editor_task *task) {
    return task->role == TASK_SAVE || task->role == TASK_EXPORT;
}

bool tasks_are_owed(const editor *self) {
    VEC_EACH (const editor_task, task, self->tasks)
        if (is_owed(task))
            return true;
    return false;
}

const editor_task *tasks_find(const editor *self, task_role role) {
    VEC_EACH (const editor_task, task, self->tasks)
        if (task->role == role)
            return task;
    return NULL;
}

const editor_task *tasks_shown(const editor *self) {
    const editor_task *making = tasks_find(self, TASK_SHOW);
    return making ? making : tasks_find(self, TASK_EXPORT);
}

void tasks_cancel(editor *self, task_role role, const char *path) {
    for (int i = self->tasks.count; i-- > 0;) {
        const editor_task *task = &self->tasks.items[i];
        if (task->role != role || (path && !text_equal(task->path, path)))
            continue;
        self->host->cancel_job(self->host, task->job);
        VEC_REMOVE(self->tasks, i);
    }
}

void tasks_keep_lair(editor *self) {
    if (!tasks_find(self, TASK_SHOW))
        return;
    tasks_cancel(self, TASK_SHOW, NULL);
    recipe_follow_lair(self);
}

// Closing goes on once a file that it waited for is written, and stops if that fails.
static void go_on_closing(editor *self, const editor_task *ended, bool done) {
    if (!is_owed(ended))
        return;
    self->files.closing &= done;
    if (self->files.closing && !self->dialog)
        files_close(self);
}

static bool carry_on(const app_job *job UNUSED, float done UNUSED) {
    return true;
}

bool tasks_start(editor *self, editor_task task, const char *name, const text *input,
                 ucr_error *error) {
    // Of two that aim at the same thing, the older must not finish last.
    tasks_cancel(self, task.role, task.role == TASK_SHOW ? NULL : task.path);
    if (!task.at_once) {
        task.job = self->host->start_job(self->host, name, input->bytes, input->length);
        task.path = arena_string(&self->memory, task.path);
        VEC_PUSH(&self->memory, self->tasks, task);
        return true;
    }
    text out = {.memory = input->memory};
    app_job job = {self->ports, name, input->bytes, input->length, carry_on, NULL};
    bool done = work_run(&job, &out, error) &&
                task.finish(self, &task, (work_row){out.bytes, out.length}, error);
    go_on_closing(self, &task, done);
    return done;
}

bool tasks_hear(editor *self, const app_event *event, ucr_error *error) {
    int at = 0;
    while (at < self->tasks.count && self->tasks.items[at].job != event->job)
        at++;
    if (at == self->tasks.count) {
        candidates_hear(self, event);
        return true;
    }
    self->tasks.items[at].progress = event->progress;
    if (event->kind == APP_JOB_PROGRESS)
        return true;
    editor_task task = self->tasks.items[at];
    VEC_REMOVE(self->tasks, at);
    if (task.role == TASK_SHOW)
        document_settle(&self->doc);
    if (event->failure && task.kind == CHANGE_RETUNE) {
        snprintf(self->recipe.refusal, sizeof self->recipe.refusal, "%s", event->failure);
        return true;
    }
    if (event->failure && task.role == TASK_SHOW && task.kind == CHANGE_EDIT)
        recipe_follow_lair(self);
    bool done = event->failure
                    ? error_fail(error, "%s", event->failure)
                    : task.finish(self, &task, (work_row){event->text, event->length}, error);
    go_on_closing(self, &task, done);
    return done;
}

static COMMAND(stop) {
    if (!tasks_find(self, TASK_SHOW))
        tasks_cancel(self, TASK_EXPORT, NULL);
    tasks_keep_lair(self);
    self->files.closing = false;
    return true;
}

const editor_command tasks_commands[] = {{"stop", stop}, {0}};
