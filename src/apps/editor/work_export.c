// The job that makes an export's files.
#include "apps/editor/work.h"

typedef VEC(codec_entry) entry_vec;

bool work_plan_export(arena *memory, const ucr_ports *ports, const ucr_lair *lair,
                      const export_settings *settings, const char *name, export_files *files,
                      ucr_error *error) {
    *files = (export_files){0};
    return *name ? export_plan(memory, ports, lair, settings, name, files, error)
                 : export_plan_game_night(memory, ports, lair, settings, files, error);
}

static bool report(void *context, float done) {
    const app_job *job = context;
    return job->progress(job, done);
}

static bool write_files(const app_job *job, arena *memory, const ucr_lair *lair,
                        const export_files *files, entry_vec *written, ucr_error *error) {
    for (int i = 0; i < files->count; i++) {
        text bytes = {.memory = memory};
        progress watcher = progress_part((progress){report, (void *)job, 0, 0}, i, files->count);
        if (!export_write(job->ports, lair, &files->items[i], watcher, text_sink(&bytes), error))
            return false;
        VEC_PUSH(memory, *written,
                 (codec_entry){files->items[i].name, text_string(&bytes), bytes.length, false});
    }
    return true;
}

// The lair's part is named by the path that was chosen, which for a game night is a folder or a
// zip.
bool work_export(const app_job *job, arena *scratch, work_row input, text *out, ucr_error *error) {
    work_part asked = work_take_part(&input);
    work_part source = work_take_part(&input);
    export_settings settings = export_settings_default();
    export_files files = {0};
    entry_vec written = {0};
    const value *root = job->ports->json->parse(scratch, asked.bytes, asked.length, error);
    settings.style_is_open = value_as_bool(value_get(root, "style-is-open"), false);
    ucr_lair *lair = work_lair(source);
    bool done = root && settings_read(&map_look_settings, &settings.look, root, error) &&
                settings_read(&export_settings_table, &settings, root, error) &&
                work_plan_export(scratch, job->ports, lair, &settings, asked.name, &files, error) &&
                write_files(job, scratch, lair, &files, &written, error);
    if (done && value_as_bool(value_get(root, "zipped"), false)) {
        text zip = {.memory = scratch};
        done = job->ports->codec->zip(written.items, written.count, text_sink(&zip), error);
        written.count = 0;
        VEC_PUSH(scratch, written, (codec_entry){source.name, text_string(&zip), zip.length, true});
    } else if (done && !*asked.name) {
        VEC_EACH (codec_entry, file, written)
            file->path = text_format(scratch, "%s/%s", source.name, file->path);
    }
    VEC_EACH (const codec_entry, file, written)
        work_add_part(out, (work_part){file->path, file->bytes, file->length});
    lair_free(lair);
    return done;
}
