// New lairs and new contents: the roll button, re-rolls, and settings that the map follows.
#include <stdio.h>

#include "apps/editor/parts.h"
#include "lair/generate.h"
#include "lair/reroll.h"

enum {
    QUICK_ROOMS = 120,
    QUICK_CELLS = 160 * 160,
    QUICK_EFFORT = 24000, ///< Areas, summed over every pass of every attempt.
};

const app_item rolling_layers[] = {{.label = "Everything"},
                                   {.id = "monsters", "Monsters"},
                                   {.id = "treasure", "Treasure"},
                                   {.id = "traps", "Traps"},
                                   {.id = "props", "Props"},
                                   {.id = "text", "Words"},
                                   {0}};

bool rolling_is_quick(const editor *self) {
    const lair_settings *settings = &self->recipe.settings;
    return settings->rooms <= QUICK_ROOMS && settings->width * settings->height <= QUICK_CELLS &&
           settings->distance <= 30 && settings->skulls + settings->crystals <= 2000;
}

static bool spend_effort(void *context, const pass_view *view) {
    return (*(int *)context -= view->lair->areas.count) > 0;
}

void rolling_show(editor *self, ucr_lair *lair, change_kind kind) {
    const document *doc = &self->doc;
    bool leaves_work = doc->steps.count && history_is_unsaved(document_entry(doc));
    replay_close(self);
    document_change(&self->doc, lair, kind, kind == CHANGE_ROLL ? "the roll" : "the new settings");
    scene_refresh(self);
    if (leaves_work)
        editor_say(self, "This is a new lair. The one that you edited is under History, and Undo "
                         "brings it back.");
    else if (kind == CHANGE_ROLL && doc->steps.count)
        self->host->announce(self->host, lair->name);
}

static bool finish_roll(editor *self, const editor_task *task, work_row result,
                        ucr_error *error UNUSED) {
    rolling_show(self, work_lair(work_take_part(&result)), task->kind);
    return true;
}

bool rolling_generate(editor *self, change_kind kind, ucr_error *error) {
    editor_recipe *recipe = &self->recipe;
    int effort = rolling_is_quick(self) ? QUICK_EFFORT : 0;
    ucr_lair *lair = effort ? lair_generate(recipe->theme, &recipe->settings, recipe->seed,
                                            &(lair_observer){spend_effort, &effort}, error)
                            : NULL;
    tasks_cancel(self, TASK_SHOW, NULL);
    if (lair) {
        rolling_show(self, lair, kind);
    } else if (effort <= 0) {
        arena scratch = {0};
        text input = recipe_request(self, &scratch, recipe->seed);
        editor_task task = {TASK_SHOW, .label = "Digging the lair", .kind = kind,
                            .finish = finish_roll};
        bool started = tasks_start(self, task, "roll", &input, error);
        arena_free(&scratch);
        return started;
    } else if (kind == CHANGE_RETUNE) {
        // The setting stays in the form, so that the user can change another to suit it.
        snprintf(recipe->refusal, sizeof recipe->refusal, "%s", error->message);
        self->host->announce(self->host, recipe->refusal);
    } else {
        return false;
    }
    return true;
}

static bool commit_restocking(editor *self, ucr_lair *lair, const char *label) {
    if (lair)
        editor_say(self, "Unlocked rooms are stocked afresh. The map and your edits stay.");
    return editor_commit(self, lair, lair != NULL, label);
}

static bool finish_restocking(editor *self, const editor_task *task, work_row result,
                              ucr_error *error) {
    if (task->revision != self->doc.revision)
        return error_fail(error, "the lair was changed meanwhile, so it has not been re-rolled");
    return commit_restocking(self, work_lair(work_take_part(&result)), task->undo_label);
}

// Re-rolls some layers of every unlocked room.
static bool restock(editor *self, const ucr_lair *from, int layers, const char *label,
                    ucr_error *error) {
    uint64_t seed = rng_next(&self->random);
    if (!snapshot_is_large(document_entry(&self->doc)->latest))
        return commit_restocking(
            self, work_reroll(from, self->recipe.theme, 0, layers, seed, error), label);
    arena scratch = {0};
    text input = recipe_request(self, &scratch, seed);
    work_add_lair(&input, text_format(&scratch, "%d", layers), from);
    editor_task task = {TASK_SHOW, .label = "Re-rolling", .finish = finish_restocking,
                        .revision = self->doc.revision, .undo_label = label};
    bool started = tasks_start(self, task, "restock", &input, error);
    arena_free(&scratch);
    return started;
}

// The map of an edited, saved or revealed lair stays when the party changes.
static bool restock_for_party(editor *self, const char *key, ucr_error *error) {
    const lair_settings *settings = &self->recipe.settings;
    ucr_lair *draft = lair_clone(self->doc.lair);
    value *stored = value_add(&draft->memory, NULL, NULL, VALUE_OBJECT);
    lair_settings_write(settings, &draft->memory, stored);
    VALUE_EACH (member, draft->settings)
        if (!value_get(stored, member->key))
            value_add_copy(&draft->memory, stored, member->key, member);
    draft->settings = stored;
    draft->level = settings->level;
    draft->party = settings->party;
    bool done = restock(self, draft, LAYER_MONSTERS | LAYER_TRAPS,
                        text_equal(key, "level") ? "the new level" : "the new party", error);
    lair_free(draft);
    if (!done)
        recipe_follow_lair(self);
    return done;
}

bool rolling_field(editor *self, const app_event *event, ucr_error *error) {
    editor_recipe *recipe = &self->recipe;
    if (text_equal(event->name, "type")) {
        int number = 0;
        text_to_int(event->text, &number);
        recipe->type = int_clamp(number - 1, 0, recipe->settings.type_count - 1);
        return true;
    }
    // An imported map waits to be stocked with these.
    if (self->dialog == DIALOG_STOCK)
        return recipe_set(self, event->name, event->text, error);
    const setting *row = settings_find(&lair_settings_table, event->name);
    const editor_task *coming = tasks_find(self, TASK_SHOW);
    bool for_party = row && text_equal(row->group, "Party") && !*recipe->refusal &&
                     !history_is_disposable(document_entry(&self->doc)) &&
                     !(coming && coming->finish == finish_roll);
    bool typed = (row && row->type == SETTING_SIZE) || text_equal(event->name, "type.loot");
    if (!event->settled && (typed || for_party))
        return true;
    if (!recipe_set(self, event->name, event->text, error))
        return false;
    return for_party ? restock_for_party(self, row->key, error)
                     : rolling_generate(self, CHANGE_RETUNE, error);
}

// With a seed, that lair; with a theme, one of that kind.
static COMMAND(roll) {
    uint64_t seed = editor_fresh_seed(self), shown = self->recipe.seed;
    if (argument && !rng_parse_seed(argument, &seed, error) &&
        !recipe_set(self, "theme", argument, error))
        return false;
    self->recipe.seed = seed;
    if (!rolling_generate(self, CHANGE_ROLL, error)) {
        self->recipe.seed = shown;
        return false;
    }
    return true;
}

static bool read_layers(const char *name, int *layers, ucr_error *error) {
    int bit = name ? text_find_word(reroll_layer_names, name) : -1;
    *layers = bit < 0 ? LAYER_ALL : 1 << bit;
    return !name || bit >= 0 ||
           error_refuse(error, "re-roll monsters, props, text, treasure or traps");
}

static COMMAND(reroll_all) {
    int layers;
    return read_layers(argument, &layers, error) &&
           restock(self, self->doc.lair, layers, "the re-roll", error);
}

// To ask for this one room is to unlock it. What is locked inside it stays.
static COMMAND(reroll_room) {
    int layers, id = self->selected.kind == PICK_AREA ? self->selected.id : 0;
    if (!id)
        return error_refuse(error, "click a room first");
    if (!read_layers(argument, &layers, error))
        return false;
    ucr_lair *draft =
        lair_area_by_id(self->doc.lair, id)->locked ? lair_clone(self->doc.lair) : NULL;
    if (draft)
        lair_area_by_id(draft, id)->locked = false;
    ucr_lair *lair = work_reroll(draft ? draft : self->doc.lair, self->recipe.theme, id, layers,
                                 rng_next(&self->random), error);
    lair_free(draft);
    return editor_commit(self, lair, lair != NULL, "the room's re-roll");
}

static COMMAND(ask_stock) {
    self->files.notice = "Its rooms and doors stay as they are.";
    self->dialog = DIALOG_STOCK;
    return true;
}

static COMMAND(stock) {
    const editor_recipe *recipe = &self->recipe;
    ucr_lair *lair = lair_stock_plan(self->doc.lair, recipe->theme, &recipe->settings,
                                     editor_fresh_seed(self), error);
    self->dialog = lair ? DIALOG_NONE : self->dialog;
    return editor_commit(self, lair, lair != NULL, "the stocking");
}

const editor_command rolling_commands[] = {
    {"new", roll},
    {"roll", roll},
    {"reroll", reroll_room},
    {"reroll-all", reroll_all},
    {"stock", stock},
    {"ask-stock", ask_stock},
    {0},
};
