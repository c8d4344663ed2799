// Exporting and printing: the plan behind the dialogs, and what their buttons do.
#include "apps/editor/parts.h"

// What the window shows is what is exported, unless the dialog says otherwise.
static void follow_window(editor *self) {
    export_settings *settings = &self->export.settings;
    if (!settings->quality)
        *settings = export_settings_default();
    settings->look.style = self->look.style;
    settings->style_is_open = self->look.style == MAP_INK;
    settings->look.grid = self->look.grid;
    settings->look.view = self->look.view == MAP_DM ? SETTING_AUTO : MAP_PLAYER;
    settings->floor =
        settings->floor > self->doc.lair->floors.count ? SETTING_AUTO : settings->floor;
}

static const char *suggested_name(const editor *self, arena *memory) {
    const editor_export *job = &self->export;
    return text_format(memory, "%s%s", export_slug(memory, self->doc.lair->name),
                       job->format           ? job->format->extension
                       : self->host->browser ? ".zip"
                                             : "");
}

// To measure the frames of a large lair's maps would be felt, so the job alone does that.
static bool plan_files(const editor *self, arena *memory, const char *name, export_files *files,
                       ucr_error *error) {
    export_settings settings = self->export.settings;
    if (snapshot_is_large(document_entry(&self->doc)->latest))
        settings.look.frame = false;
    bool done =
        work_plan_export(memory, self->ports, self->doc.lair, &settings, name, files, error);
    VEC_EACH (export_file, file, *files)
        if (!(file->format->traits & EXPORT_WALLS) && !file->settings.preset)
            file->settings.look.frame = self->export.settings.look.frame;
    return done;
}

// Printing needs a book's plan and no PDF writer, which a browser lacks.
static bool plan_print(editor *self, ucr_error *error) {
    editor_export *job = &self->export;
    job->files = (export_files){0};
    export_file *file =
        VEC_PUSH(&job->memory, job->files,
                 (export_file){.name = "", .format = job->format, .settings = job->settings});
    return export_check(job->format, &job->settings, error) &&
           book_plan(&job->memory, self->doc.lair, file, error);
}

static void replan(editor *self) {
    editor_export *job = &self->export;
    ucr_error error = {0};
    arena_reset(&job->memory);
    job->pages = NULL;
    job->preview = (draw_picture){0};
    bool planned =
        self->dialog == DIALOG_PRINT
            ? plan_print(self, &error)
            : plan_files(self, &job->memory, job->format ? suggested_name(self, &job->memory) : "",
                         &job->files, &error);
    job->refusal = planned ? NULL : scene_words(&job->memory, error.message);
    if (planned)
        preview_make(self);
}

static const export_format *book_format(void) {
    return export_format_of(".pdf", &(ucr_error){0});
}

static void open_dialog(editor *self, editor_dialog dialog) {
    tasks_keep_lair(self);
    self->dialog = dialog;
    self->export.choosing_folder = false;
    self->export.page = 0;
    if (dialog == DIALOG_EXPORT && self->export.format == book_format() && !self->ports->codec->pdf)
        self->export.format = NULL;
    follow_window(self);
    replan(self);
}

bool exporting_field(editor *self, const app_event *event, ucr_error *error) {
    editor_export *job = &self->export;
    const char *key = event->name + strlen("export.");
    if (self->dialog != DIALOG_EXPORT && self->dialog != DIALOG_PRINT)
        return error_refuse(error, "open the export dialog first");
    if (text_equal(key, "page")) {
        text_to_int(event->text, &job->page);
        job->page = job->pages ? int_clamp(job->page - 1, 0, book_page_count(job->pages) - 1) : 0;
        if (job->pages)
            preview_make(self);
        return true;
    }
    if (text_equal(key, "format")) {
        const export_format *format = export_format_of(event->text, error);
        if (!format && !text_equal(event->text, GAME_NIGHT))
            return false;
        job->format = format;
        // A map with secrets in it is asked for anew for each kind of file.
        job->settings.look.view = self->look.view == MAP_DM ? SETTING_AUTO : MAP_PLAYER;
        job->page = 0;
    } else if (settings_find(&map_look_settings, key)
                   ? !settings_set(&map_look_settings, &job->settings.look, key, event->text, error)
                   : !settings_set(&export_settings_table, &job->settings, key, event->text,
                                   error)) {
        return false;
    }
    job->settings.style_is_open &= !text_equal(key, "style");
    replan(self);
    return true;
}

static bool finish_export(editor *self, const editor_task *task UNUSED, work_row files,
                          ucr_error *error) {
    int count = 0;
    work_part file = {"", "", 0};
    for (; files.length; count++) {
        file = work_take_part(&files);
        if (!self->host->write(self->host, file.name, file.bytes, file.length, error))
            return false;
    }
    int folder = (int)(files_base_name(file.name) - file.name);
    if (count == 1)
        editor_say(self, "Exported %s", file.name);
    else
        editor_say(self, "Exported %d files%s%.*s", count, folder ? " to " : "", folder, file.name);
    return true;
}

// A name with no extension is a folder for the game night.
static COMMAND(start_export) {
    if (!argument) {
        open_dialog(self, DIALOG_EXPORT);
        return true;
    }
    bool asked = self->dialog == DIALOG_EXPORT || self->dialog == DIALOG_REPLACE;
    bool night = asked && self->export.choosing_folder;
    night |= !strchr(files_base_name(argument), '.');
    if (!night && !export_format_of(argument, error))
        return false;
    if (!asked)
        follow_window(self);
    arena scratch = {0};
    text input = {.memory = &scratch};
    value *root = value_add(&scratch, NULL, NULL, VALUE_OBJECT);
    settings_write(&map_look_settings, &self->export.settings.look, &scratch, root);
    settings_write(&export_settings_table, &self->export.settings, &scratch, root);
    value_add_bool(&scratch, root, "style-is-open", self->export.settings.style_is_open);
    value_add_bool(&scratch, root, "zipped", night && self->host->browser);
    work_add_json(&input, self->ports, night ? "" : argument, root);
    work_add_snapshot(&input, argument, document_entry(&self->doc)->latest);
    editor_task task = {TASK_EXPORT, .label = "Exporting", .path = argument,
                        .finish = finish_export};
    bool started = tasks_start(self, task, "export", &input, error);
    self->dialog = DIALOG_NONE;
    arena_free(&scratch);
    return started;
}

// The file dialog has asked about the one name that it gave, and not about those beside it.
static COMMAND(export_chosen) {
    const editor_export *job = &self->export;
    if (!argument || self->dialog != DIALOG_EXPORT)
        return error_refuse(error, "open the export dialog first");
    self->export.choosing_folder = !job->format;
    if (!job->format)
        self->export.last_night = arena_string(&self->memory, argument);
    arena scratch = {0};
    export_files files = {0};
    const char *path = !job->format || export_format_of(argument, error)
                           ? argument
                           : text_format(&scratch, "%s%s", argument, job->format->extension);
    bool done = plan_files(self, &scratch, job->format ? path : "", &files, error);
    text taken = {.memory = &scratch};
    VEC_EACH (const export_file, file, files) {
        const char *each =
            job->format ? file->name : text_format(&scratch, "%s/%s", path, file->name);
        if (!text_equal(each, argument) && self->host->exists(self->host, each))
            text_printf(&taken, "%s%s",
                        taken.length ? ", " : "These exist already: ", files_base_name(each));
    }
    if (done && taken.length)
        files_ask_replace(self, "export", path, taken.bytes);
    else
        done = done && start_export(self, path, error);
    arena_free(&scratch);
    return done;
}

// A file dialog walks into a folder that exists, rather than answer with it, so offer a new name.
static const char *unused_name(const editor *self, arena *memory, const char *name) {
    const char *last = self->export.last_night ? self->export.last_night : "", *unused = name;
    int folder = (int)(files_base_name(last) - last);
    for (int number = 2;
         self->host->exists(self->host, text_format(memory, "%.*s%s", folder, last, unused));
         number++)
        unused = text_format(memory, "%s-%d", name, number);
    return unused;
}

static COMMAND(choose_file) {
    const export_format *format = self->export.format;
    arena scratch = {0};
    const char *name = suggested_name(self, &scratch);
    files_choose(self, "export-chosen", format ? "Export" : "Name a folder for the game night",
                 format ? name : unused_name(self, &scratch, name),
                 format ? format->extension : NULL);
    arena_free(&scratch);
    return true;
}

static COMMAND(open_print) {
    self->export.format = book_format();
    open_dialog(self, DIALOG_PRINT);
    return true;
}

static void draw_page(void *pages, int page, draw_list *list) {
    book_draw_page(pages, page, list);
}

static COMMAND(print_now) {
    editor_export *job = &self->export;
    if (self->dialog != DIALOG_PRINT || !job->pages)
        return error_refuse(error, "this lair is too large to print here: export it as a PDF");
    draw_point paper = book_paper_size((export_paper)job->settings.paper);
    app_pages pages = {
        self->doc.lair->name, book_page_count(job->pages), paper.x, paper.y, draw_page,
        (void *)job->pages};
    self->dialog = DIALOG_NONE;
    return self->host->print(self->host, &pages, error);
}

const editor_command exporting_commands[] = {
    {"export", start_export}, {"export-choose", choose_file}, {"export-chosen", export_chosen},
    {"print", open_print},    {"print-now", print_now},       {0},
};
