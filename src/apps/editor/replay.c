// The stepper: the lair is generated again from its seed, and each pass is kept to look at.
#include "apps/editor/parts.h"
#include "lair/generate.h"

enum {
    SPARE = 1 << LINE_SPARE,
    TREE = 1 << LINE_TREE,
    LOOPS = 1 << LINE_LOOP,
    MOST_PASSES = 16,
};

// In order. A stage with lines is left out of a layout that has none.
static const struct stage {
    const char *pass;
    replay_frame frame;
} stages[] = {
    {"layout", {"Rooms", "The layout shapes the rooms and places them.", .lines = 0}},
    {"layout",
     {"Triangulation",
      "A Delaunay triangulation joins each room to its natural neighbours. Any of these lines "
      "could become a passage.",
      .lines = SPARE}},
    {"layout",
     {"Spanning tree",
      "Two routes to the boss are chosen first, and then the shortest lines that reach every other "
      "room.",
      .lines = SPARE | TREE}},
    {"layout",
     {"Loops", "Some spare lines come back, so that there is more than one way to the boss.",
      .lines = SPARE | TREE | LOOPS}},
    {"connect", {"Hallways", "A way is dug along each chosen line.", .lines = TREE | LOOPS}},
    {"connect", {"Floor plan", "The rooms and passages, with the ways in.", .lines = 0}},
    {"roles",
     {"Roles",
      "Rooms get their numbers and purposes. Fights go on one route, and stay off the other.",
      .numbered = true}},
    {"doors", {"Doors", "Doors are hung, and some are locked or made secret.", .numbered = true}},
    {"stock",
     {"Stock", "Treasure, traps and what the story needs are put in place.", .numbered = true}},
    {"dress",
     {"Dressing", "Furniture and lights go in, and monsters take their places.", .numbered = true}},
    {"check",
     {"Key and checks",
      "The key is written, and the whole lair is checked. Your edits are not shown.",
      .numbered = true}},
};

typedef struct recorder {
    const app_job *job;
    arena memory;
    const char *names[MOST_PASSES];
    ucr_lair *lairs[MOST_PASSES];
    plan_line_vec lines;
} recorder;

// A later attempt writes over an earlier one.
static bool record(void *context, const pass_view *view) {
    recorder *film = context;
    int at = int_min(view->step, MOST_PASSES) - 1;
    lair_free(film->lairs[at]);
    film->lairs[at] = lair_clone(view->lair);
    film->names[at] = view->pass;
    arena_reset(&film->memory);
    film->lines = view->lines;
    VEC_DETACH(&film->memory, film->lines);
    return film->job->progress(film->job, (float)view->step / (float)(view->steps + 1));
}

bool replay_work(const app_job *job, const ucr_theme *theme, const lair_settings *settings,
                 uint64_t seed, text *out, ucr_error *error) {
    recorder film = {.job = job};
    ucr_lair *lair = lair_generate(theme, settings, seed, &(lair_observer){record, &film}, error);
    bool done = lair != NULL;
    work_add_part(out, (work_part){"lines", (const char *)film.lines.items,
                                   (size_t)film.lines.count * sizeof(plan_line)});
    for (int i = 0; i < MOST_PASSES; i++) {
        if (done && film.lairs[i])
            work_add_lair(out, film.names[i], film.lairs[i]);
        lair_free(film.lairs[i]);
    }
    lair_free(lair);
    arena_free(&film.memory);
    return done;
}

void replay_close(editor *self) {
    editor_replay *replay = &self->replay;
    VEC_EACH (ucr_lair *, lair, replay->lairs)
        lair_free(*lair);
    arena_free(&replay->memory);
    *replay = (editor_replay){0};
}

static void add_frames(editor *self, work_part pass) {
    editor_replay *replay = &self->replay;
    ucr_lair *lair = NULL;
    for (const struct stage *stage = stages; stage < stages + COUNT_OF(stages); stage++) {
        if (!text_equal(stage->pass, pass.name) || (stage->frame.lines && !replay->lines.count))
            continue;
        if (!lair)
            VEC_PUSH(&replay->memory, replay->lairs, lair = work_lair(pass));
        replay_frame *frame = VEC_PUSH(&replay->memory, replay->frames, stage->frame);
        frame->lair = lair;
    }
}

// An imported map has a seed and settings too, once it is stocked, but they did not dig it.
static bool shares_a_room(const ucr_lair *made, const ucr_lair *shown) {
    VEC_EACH (const lair_area, area, made->areas) {
        const lair_area *twin = lair_area_by_id(shown, area->id);
        if (twin && area->number && text_equal(twin->name, area->name) &&
            runs_cell_count(&twin->cells) == runs_cell_count(&area->cells))
            return true;
    }
    return false;
}

static bool finish_replay(editor *self, const editor_task *task UNUSED, work_row result,
                          ucr_error *error) {
    editor_replay *replay = &self->replay;
    work_part part = work_take_part(&result);
    replay_close(self);
    self->scene.stamp = 0;
    replay->lines.items = arena_copy(&replay->memory, part.bytes, part.length, 1);
    replay->lines.count = (int)(part.length / sizeof(plan_line));
    while (result.length)
        add_frames(self, work_take_part(&result));
    if (!shares_a_room(replay->lairs.items[replay->lairs.count - 1], self->doc.lair)) {
        replay_close(self);
        return error_refuse(error,
                            "this map did not come from its seed, so it has no passes to show");
    }
    self->selected = (editor_pick){0};
    self->gesture.active = self->camera.moved = self->panels_hidden = false;
    return true;
}

static COMMAND(toggle_replay) {
    if (editor_is_replaying(self)) {
        replay_close(self);
        return true;
    }
    recipe_follow_lair(self);
    arena scratch = {0};
    text input = recipe_request(self, &scratch, self->recipe.seed);
    editor_task task = {TASK_SHOW, .label = "Digging it again", .finish = finish_replay};
    bool started = tasks_start(self, task, "replay", &input, error);
    arena_free(&scratch);
    return started;
}

// A keep's lines are all in its crypt, so a stage with lines goes to a floor that has some.
void replay_go(editor *self, int stage) {
    editor_replay *replay = &self->replay;
    replay->at = int_clamp(stage, 0, replay->frames.count - 1);
    bool has_lines = false;
    VEC_EACH (const plan_line, line, replay->lines)
        has_lines |= line->floor == self->floor;
    if (replay->frames.items[replay->at].lines && !has_lines)
        self->floor = replay->lines.items[0].floor;
    self->host->announce(self->host, replay->frames.items[replay->at].title);
}

// A stage's number from 1, "next" or "previous".
static COMMAND(choose_stage) {
    editor_replay *replay = &self->replay;
    int number = replay->at + 1 + text_equal(argument, "next") - text_equal(argument, "previous");
    if (!editor_is_replaying(self))
        return error_refuse(error, "start the stepper first");
    if (argument)
        text_to_int(argument, &number);
    replay_go(self, number - 1);
    return true;
}

void replay_describe(editor *self, app_controls *controls) {
    const editor_replay *replay = &self->replay;
    const replay_frame *frame = &replay->frames.items[replay->at];
    app_form *form = controls_form(controls, APP_RIGHT, "How this lair was dug");
    item_vec items = {0};
    VEC_EACH (const replay_frame, each, replay->frames)
        VEC_PUSH(controls->memory, items,
                 (app_item){.id = FORMAT("%d", items.count + 1),
                            FORMAT("%d. %s", items.count + 1, each->title)});
    ADD_BUTTON("stage", "‹ Back", .text = "previous", .disabled = !replay->at);
    ADD_BUTTON("stage", "Next ›", .text = "next", .beside = true, .primary = true,
               .disabled = replay->at + 1 == items.count);
    ADD_BUTTON("replay", "Done", .beside = true);
    ADD_FIELD(APP_LIST, "stage", "Passes", .text = FORMAT("%d", replay->at + 1),
              .items = items.items, .item_count = items.count, .height = 300);
    ADD_FIELD(APP_HEADING, "title", .label = frame->title);
    ADD_FIELD(APP_NOTE, "about", .label = frame->about);
}

const editor_command replay_commands[] = {{"replay", toggle_replay}, {"stage", choose_stage}, {0}};
