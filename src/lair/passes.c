#include "lair/passes.h"

#include "base/text.h"
#include "lair/connect/crawlways.h"
#include "lair/connect/digging.h"
#include "lair/connect/network.h"
#include "lair/faults.h"
#include "lair/key/words.h"
#include "lair/layouts/layouts.h"
#include "lair/layouts/wishes.h"
#include "lair/renumber.h"
#include "lair/stock/stock.h"

static attempt_end failed(attempt *state, const char *why) {
    error_set(state->error, UCR_REFUSED, "%s", why);
    return ATTEMPT_FAILED;
}

static attempt_end judged(const attempt *state) {
    return state->job.flaws > state->tolerance ? ATTEMPT_FLAWED : ATTEMPT_DONE;
}

static attempt_end pass_layout(attempt *state) {
    wishes_make(&state->plan);
    if (!layout_of(state->plan.settings)->build(&state->plan))
        return ATTEMPT_CRAMPED;
    plan_commit(&state->plan);
    return ATTEMPT_DONE;
}

static attempt_end pass_connect(attempt *state) {
    lair_plan *plan = &state->plan;
    const lair_layout *layout = layout_of(plan->settings);
    way_map map = network_choose(plan);
    // Digging is the dear part, so a network that is already too shallow is dropped before it.
    if (!state->tolerance && job_aims_high(&state->job) &&
        network_shortcuts(&map, ways_entrances(&map, NULL), network_boss(plan->lair)))
        return ATTEMPT_FLAWED;
    for (int floor = 0; floor < plan->census->floors; floor++)
        if (!plan->joined[floor])
            (layout->rough ? digging_make_necks : digging_make_hallways)(plan, floor, &map);
    plan_commit(plan);
    return ATTEMPT_DONE;
}

static void add_crawlways(attempt *state) {
    lair_job *job = &state->job;
    int first_new = job->lair->areas.count, number = job->census->rooms;
    int flaws = crawlways_dig(&state->plan);
    job->flaws += job->census->rooms >= GOOD_LAIR_ROOMS ? flaws : 0;
    for (int i = first_new; i < job->lair->areas.count; i++) {
        lair_area *area = &job->lair->areas.items[i];
        area->ground = GROUND_EARTH;
        if (text_equal(area->purpose, NOOK_PURPOSE)) {
            area->number = ++number;
            area->grade = job->settings->enemies ? GRADE_SKIRMISH : GRADE_NONE;
        }
    }
    job_survey(job);
}

static attempt_end pass_roles(attempt *state) {
    lair_job *job = &state->job;
    job_survey(job);
    if (!roles_assign(job))
        return failed(state,
                      "so many fights cannot be kept apart on the way to the boss: lower "
                      "rooms-till-enemy or the counts of rooms with enemies, or use more rooms");
    if (judged(state) != ATTEMPT_DONE)
        return ATTEMPT_FLAWED;
    purposes_assign(job);
    if (job->theme->crawlways && !state->on_plan && job->settings->layout == LAYOUT_CAVE &&
        job->settings->loops)
        add_crawlways(state);
    return judged(state);
}

static attempt_end pass_doors(attempt *state) {
    if (!state->on_plan)
        doors_hang(&state->job);
    return judged(state);
}

static attempt_end pass_stock(attempt *state) {
    state->canvases.job = &state->job;
    if (!stock_lair(&state->canvases))
        return failed(state, "the enemies do not fit their rooms: lower their count, or use a "
                             "larger map or larger rooms");
    return ATTEMPT_DONE;
}

static attempt_end pass_dress(attempt *state) {
    return dress_lair(&state->canvases, state->error) ? ATTEMPT_DONE : ATTEMPT_FAILED;
}

static attempt_end pass_key(attempt *state) {
    const lair_job *job = &state->job;
    if (!state->on_plan)
        lair_match_ids_to_numbers(job->lair, job->scratch);
    words_write_lair(job->lair, job->theme->phrases, job->theme->bestiary, job->lair->seed);
    return ATTEMPT_DONE;
}

static attempt_end pass_check(attempt *state) {
    arena *scratch = state->job.scratch;
    fault_vec faults = lair_find_faults(lair_index_build(scratch, state->job.lair), scratch);
    if (faults.count)
        return failed(
            state,
            text_format(scratch,
                        "no sound lair has these settings, as %s: try another seed or a larger map",
                        faults.items[0].message));
    return ATTEMPT_DONE;
}

// Roles come before doors, as a secret or a lock must know the routes and what it guards.
static const struct pass {
    const char *name;
    attempt_end (*run)(attempt *state);
} passes[] = {
    {"layout", pass_layout}, {"connect", pass_connect}, {"roles", pass_roles},
    {"doors", pass_doors},   {"stock", pass_stock},     {"dress", pass_dress},
    {"key", pass_key},       {"check", pass_check},
};

enum { FIRST_PASS_ON_A_PLAN = 2 };

static void write_heading(const attempt *state, uint64_t seed) {
    const lair_job *job = &state->job;
    ucr_lair *lair = job->lair;
    arena *memory = &lair->memory;
    value *settings = value_add(memory, NULL, NULL, VALUE_OBJECT);
    lair_settings_write(job->settings, memory, settings);
    lair_settings_write_types(job->settings, memory, settings);
    if (state->on_plan)
        value_add_bool(memory, settings, LAIR_PLAN_GIVEN, true);
    lair->settings = settings;
    lair->seed = seed;
    lair->level = job->settings->level;
    lair->party = job->settings->party;
    lair->theme = arena_string(memory, job->theme->id);
    lair->variant = job->census->variant ? arena_string(memory, job->census->variant->id) : NULL;
    lair->theme_data =
        job->theme->built_in ? NULL : value_add_copy(memory, NULL, NULL, job->theme->source);
}

attempt_end passes_run(attempt *state, uint64_t seed) {
    for (int i = state->on_plan ? FIRST_PASS_ON_A_PLAN : 0; i < COUNT_OF(passes); i++) {
        // Most attempts end before they are stocked, and need no heading.
        if (passes[i].run == pass_stock)
            write_heading(state, seed);
        attempt_end end = passes[i].run(state);
        if (end != ATTEMPT_DONE)
            return end;
        pass_view view = {passes[i].name, i + 1,           COUNT_OF(passes),
                          state->number,  state->job.lair, state->plan.lines};
        if (state->observer && !state->observer->see(state->observer->context, &view)) {
            error_set(state->error, UCR_FAILED, "cancelled");
            return ATTEMPT_CANCELLED;
        }
    }
    return ATTEMPT_DONE;
}
