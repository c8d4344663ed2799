#include "apps/editor/work.h"

#include "formats/import.h"
#include "formats/lair_file.h"
#include "formats/theme_file.h"
#include "lair/edit.h"
#include "lair/generate.h"
#include "lair/reroll.h"

// A part is its name, a zero byte, its length and its bytes.
static void add_heading(text *out, const char *name, size_t length) {
    text_append(out, name, strlen(name) + 1);
    text_append(out, &length, sizeof length);
}

void work_add_part(text *out, work_part part) {
    add_heading(out, part.name, part.length);
    text_append(out, part.bytes, part.length);
}

void work_add_json(text *out, const ucr_ports *ports, const char *name, const value *root) {
    text json = {.memory = out->memory};
    ports->json->write(root, JSON_ONE_LINE, &json);
    work_add_part(out, (work_part){name, json.bytes, json.length});
}

void work_add_lair(text *out, const char *name, const ucr_lair *lair) {
    text packed = {.memory = out->memory};
    packing_write(lair, &packed);
    work_add_part(out, (work_part){name, packed.bytes, packed.length});
}

void work_add_snapshot(text *out, const char *name, const snapshot *state) {
    add_heading(out, name, state->length);
    snapshot_write(state, out);
}

work_part work_take_part(work_row *row) {
    size_t name_size = strlen(row->bytes) + 1;
    work_part part = {row->bytes, row->bytes + name_size + sizeof part.length, 0};
    memcpy(&part.length, row->bytes + name_size, sizeof part.length);
    row->bytes = part.bytes + part.length;
    row->length -= name_size + sizeof part.length + part.length;
    return part;
}

static bool report_pass(void *context, const pass_view *view) {
    const app_job *job = context;
    return job->progress(job, (float)view->step / (float)(view->steps + 1));
}

static bool roll(const app_job *job, const ucr_theme *theme, const lair_settings *settings,
                 uint64_t seed, text *out, ucr_error *error) {
    ucr_lair *lair =
        lair_generate(theme, settings, seed, &(lair_observer){report_pass, (void *)job}, error);
    if (lair)
        work_add_lair(out, "", lair);
    lair_free(lair);
    return lair != NULL;
}

ucr_lair *work_reroll(const ucr_lair *lair, const ucr_theme *theme, int area, int layers,
                      uint64_t seed, ucr_error *error) {
    ucr_lair *fresh = lair_reroll(lair, theme, area, layers, seed, error);
    if (fresh)
        edit_mend_routes(fresh);
    return fresh;
}

static bool restock(work_part source, const ucr_theme *theme, uint64_t seed, text *out,
                    ucr_error *error) {
    int layers = 0;
    text_to_int(source.name, &layers);
    ucr_lair *old = work_lair(source), *fresh = work_reroll(old, theme, 0, layers, seed, error);
    if (fresh)
        work_add_lair(out, "", fresh);
    lair_free(old);
    lair_free(fresh);
    return fresh != NULL;
}

static bool follow_recipe(const app_job *job, arena *scratch, work_row input, text *out,
                          ucr_error *error) {
    work_part part = work_take_part(&input);
    uint64_t seed;
    const value *recipe = job->ports->json->parse(scratch, part.bytes, part.length, error);
    if (!recipe || !rng_parse_seed(part.name, &seed, error))
        return false;
    const value *named = value_get(recipe, "theme");
    ucr_theme *theme = value_is(named, VALUE_STRING)
                           ? theme_file_built_in(job->ports, named->string, error)
                           : theme_file_adopt(job->ports, named, error);
    if (!theme)
        return false;
    lair_settings settings = theme->settings;
    bool done;
    if (text_equal(job->name, "restock"))
        done = restock(work_take_part(&input), theme, seed, out, error);
    else
        done = lair_settings_read(&settings, scratch, value_get(recipe, "settings"), error) &&
               (text_equal(job->name, "roll") ? roll : replay_work)(job, theme, &settings, seed,
                                                                    out, error);
    theme_free(theme);
    return done;
}

static bool read_file(const app_job *job, arena *scratch, work_row input, text *out,
                      ucr_error *error) {
    work_part file = work_take_part(&input);
    bool ours = lair_file_is_as_written(file.bytes, file.length);
    const value *root =
        ours ? NULL : job->ports->json->parse(scratch, file.bytes, file.length, error);
    if (text_equal(value_as_string(value_get(root, "format"), NULL), THEME_FILE_FORMAT)) {
        work_add_part(out, (work_part){WORK_THEME, file.bytes, file.length});
        return true;
    }
    import_report report = {0};
    ucr_lair *lair = ours   ? lair_file_read(job->ports, file.bytes, file.length, error)
                     : root ? import_lair(root, scratch, &report, error)
                            : NULL;
    if (!lair) {
        error_locate(error, "%s", file.name);
        return false;
    }
    work_add_lair(out, report.source ? report.source : "", lair);
    VEC_EACH (const char *, notice, report.notices)
        work_add_part(out, (work_part){*notice, "", 0});
    lair_free(lair);
    return true;
}

static bool write_file(const app_job *job, arena *scratch, work_row input, text *out,
                       ucr_error *error) {
    (void)scratch;
    ucr_lair *lair = work_lair(work_take_part(&input));
    bool done = lair_file_write(job->ports, lair, text_sink(out), error);
    lair_free(lair);
    return done;
}

static bool write_draft(const app_job *job, arena *scratch, work_row input, text *out,
                        ucr_error *error) {
    const struct codec_port *codec = job->ports->codec;
    bool compresses = codec && codec->for_storage;
    work_part heading = work_take_part(&input);
    text *draft = compresses ? &(text){.memory = scratch} : out;
    text_append(draft, heading.bytes, heading.length);
    return write_file(job, scratch, input, draft, error) &&
           (!compresses || codec->for_storage(draft->bytes, draft->length, text_sink(out), error));
}

bool work_run(const app_job *job, text *out, ucr_error *error) {
    static const struct {
        const char *name;
        bool (*run)(const app_job *, arena *, work_row, text *, ucr_error *);
    } jobs[] = {{"roll", follow_recipe}, {"replay", follow_recipe}, {"restock", follow_recipe},
                {"open", read_file},     {"save", write_file},      {"draft", write_draft},
                {"export", work_export}};
    arena scratch = {0};
    bool done = false;
    for (int i = 0; i < COUNT_OF(jobs); i++)
        if (text_equal(job->name, jobs[i].name))
            done = jobs[i].run(job, &scratch, (work_row){job->bytes, job->length}, out, error);
    arena_free(&scratch);
    return done;
}
