#include "hosts/cli/output.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "formats/export.h"
#include "hosts/cli/output_watch.h"
#include "ports/save.h"

void output_offer(options *call) {
    int first = call->tables[0] != NULL;
    call->tables[first] = &map_look_settings;
    call->tables[first + 1] = &export_settings_table;
}

static bool read_settings(const options *call, export_settings *settings, ucr_error *error) {
    *settings = export_settings_default();
    settings->style_is_open = true;
    VEC_EACH (const typed_flag, flag, call->flags)
        settings->style_is_open &= !text_equal(flag->key, "style");
    return options_apply(call, &map_look_settings, &settings->look, error) &&
           options_apply(call, &export_settings_table, settings, error);
}

static bool names_folder(const char *path) {
    return g_str_has_suffix(path, "/");
}

static bool is_heeded(const output *wanted, const char *key) {
    for (char **path = wanted->paths; path && *path; path++)
        if (names_folder(*path) ? export_game_night_heeds(key)
                                : export_heeds(export_format_of(*path, &(ucr_error){0}), key))
            return true;
    return !wanted->paths && export_game_night_heeds(key);
}

static bool check_flag(const output *wanted, const char *key, arena *memory, ucr_error *error) {
    bool ours =
        settings_find(&map_look_settings, key) || settings_find(&export_settings_table, key);
    if (!ours || is_heeded(wanted, key))
        return true;
    VEC(const char *) takers = {0};
    for (const export_format *format = export_formats; format->extension; format++)
        if (export_heeds(format, key))
            VEC_PUSH(memory, takers, format->extension);
    VEC_PUSH(memory, takers, NULL);
    return error_refuse(error, "--%s has no bearing on %s: leave it out, or use -o with %s", key,
                        wanted->paths ? "what -o names" : "the game-night folder",
                        text_alternatives(memory, takers.items));
}

static bool is_same_file(const char *path, const char *other) {
    GStatBuf a, b;
    return other && g_stat(path, &a) == 0 && g_stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static bool check_way_is_clear(const output *wanted, const char *path, ucr_error *error) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return error_refuse(error, "%s is a folder: choose another name", path);
    if (text_same_word(strrchr(path, '.'), ".lair"))
        return wanted->force || !g_file_test(path, G_FILE_TEST_EXISTS) ||
               error_refuse(error, "%s exists and may hold edits: add --force to replace it", path);
    return !(is_same_file(path, wanted->lair_source) || is_same_file(path, wanted->theme_source)) ||
           error_refuse(error, "%s is the file being read: choose another name", path);
}

static bool check_path(const output *wanted, const char *path, const export_settings *settings,
                       ucr_error *error) {
    if (names_folder(path))
        return true;
    const export_format *format = export_format_of(path, error);
    if (!format || !export_check(format, settings, error))
        return false;
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    if (!g_utf8_validate(name, -1, NULL))
        return error_refuse(error, "a file's name is not UTF-8 text: choose another");
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return error_fail(error, "cannot write %s: there is no folder %s", path, folder);
    return check_way_is_clear(wanted, path, error);
}

bool output_check(const output *wanted, const options *call, ucr_error *error) {
    export_settings settings;
    if (!read_settings(call, &settings, error))
        return false;
    for (char **path = wanted->paths; path && *path; path++)
        if (!check_path(wanted, *path, &settings, error))
            return false;
    VEC_EACH (const typed_flag, flag, call->flags)
        if (!check_flag(wanted, flag->key, call->memory, error))
            return false;
    return true;
}

typedef struct batch {
    arena *memory;
    const ucr_lair *lair;
    export_settings settings;
    export_files files;
    VEC(const char *) folders;
} batch;

static bool plan_path(batch *all, const char *path, ucr_error *error) {
    const ucr_ports *ports = ucr_native_ports();
    if (!names_folder(path))
        return export_plan(all->memory, ports, all->lair, &all->settings, path, &all->files, error);
    int first = all->files.count;
    if (!export_plan_game_night(all->memory, ports, all->lair, &all->settings, &all->files, error))
        return false;
    for (export_file *file = all->files.items + first; first < all->files.count; first++, file++)
        file->name = text_format(all->memory, "%s%s", path, file->name);
    VEC_PUSH(all->memory, all->folders, path);
    return true;
}

static bool plan_all(batch *all, const output *wanted, ucr_error *error) {
    char *folder = text_format(all->memory, "%s-%llu/", export_slug(all->memory, all->lair->name),
                               (unsigned long long)all->lair->seed);
    for (char **path = wanted->paths ? wanted->paths : (char *[]){folder, NULL}; *path; path++)
        if (!plan_path(all, *path, error))
            return false;
    VEC_EACH (const export_file, file, all->files) {
        if (!check_way_is_clear(wanted, file->name, error))
            return false;
        for (const export_file *earlier = all->files.items; earlier < file; earlier++)
            if (text_equal(earlier->name, file->name))
                return error_refuse(error, "%s would be written twice: name each file once",
                                    file->name);
    }
    return true;
}

typedef struct chore {
    const ucr_lair *lair;
    const export_file *file;
    output_watch watch;
    ucr_error error;
    bool saved;
} chore;

static void *do_chore(void *context) {
    chore *job = context;
    job->saved = save_file(job->lair, job->file, output_watch_progress(&job->watch), &job->error);
    return NULL;
}

/// Waits for a chore that a thread has, or else does it, and lists its file.
static bool finish_chore(chore *job, GThread *thread, int column, ucr_error *error) {
    output_watch_start(&job->watch, job->file->name);
    if (thread)
        g_thread_join(thread);
    else
        do_chore(job);
    output_watch_end(&job->watch);
    if (!job->saved) {
        *error = job->error;
        return false;
    }
    printf("%-*s  %s\n", column, job->file->name, job->file->about);
    if (job->file->advice) {
        fflush(stdout);
        fprintf(stderr, "%s: %s\n", job->file->name, job->file->advice);
    }
    return true;
}

// A book takes longest and can use only one core, so it is begun first, on a thread of its own.
static bool write_files(const batch *all, ucr_error *error) {
    chore book = {.lair = all->lair};
    int column = 0;
    VEC_EACH (const export_file, file, all->files) {
        column = int_max(column, (int)strlen(file->name));
        book.file = text_equal(file->format->extension, ".pdf") ? file : book.file;
    }
    GThread *binder = book.file ? g_thread_new("book", do_chore, &book) : NULL;
    bool going = true;
    VEC_EACH (const export_file, file, all->files)
        if (going && file != book.file)
            going = finish_chore(&(chore){.lair = all->lair, .file = file}, NULL, column, error);
    book.watch.cancelled = !going;
    return (!binder || finish_chore(&book, binder, column, going ? error : &(ucr_error){0})) &&
           going;
}

static bool write_all(const batch *all, ucr_error *error) {
    VEC_EACH (const char *const, folder, all->folders)
        if (g_mkdir_with_parents(*folder, 0777) != 0)
            return error_fail(error, "cannot make the folder %s: %s", *folder, g_strerror(errno));
    return write_files(all, error);
}

bool output_write(const output *wanted, const options *call, const ucr_lair *lair,
                  ucr_error *error) {
    batch all = {.memory = call->memory, .lair = lair};
    if (!read_settings(call, &all.settings, error) || !plan_all(&all, wanted, error))
        return false;
    output_defer_signals();
    bool done = write_all(&all, error);
    output_resume_signals();
    return done;
}
