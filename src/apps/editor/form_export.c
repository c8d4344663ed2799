// The export and print dialogs.
#include "apps/editor/parts.h"

enum { MOST_NAMES = 4 };

static bool heeds(const editor_export *job, const char *key) {
    return job->format ? export_heeds(job->format, key) : export_game_night_heeds(key);
}

static void add_row(const editor *self, app_controls *controls, app_form *form, const setting *row,
                    bool look, bool beside) {
    const editor_export *job = &self->export;
    if (!heeds(job, row->key) ||
        (text_equal(row->key, "view") && job->format->traits & EXPORT_KEY &&
         job->settings.look.view <= MAP_DM) ||
        (text_equal(row->key, "floor") && self->doc.lair->floors.count == 1))
        return;
    // A switch that is left to the program shows what it came to.
    const map_look decided = map_look_resolve(
        job->format && !job->refusal ? job->files.items[0].settings.look : job->settings.look);
    const void *subject = !look                       ? (const void *)&job->settings
                          : row->type == SETTING_BOOL ? &decided
                                                      : &job->settings.look;
    app_field *field = controls_add_setting(controls, form, row, subject);
    field->key = FORMAT("export.%s", row->key);
    field->beside = beside && form->fields.items[form->fields.count - 2].kind != APP_GROUP;
    field->help = beside ? field->help : NULL;
    if (text_equal(row->key, "view")) {
        static const app_item viewers[] = {
            {.id = "dm", "You, with every secret"},
            {.id = "player", "The players"},
            {.id = "tabletop", "A tabletop, whose walls hide the secrets"}};
        field->label = "Who will see it";
        field->text = viewers[decided.view].id;
        field->items = viewers;
        field->item_count = COUNT_OF(viewers);
    }
    if (text_equal(row->key, "floor"))
        field->high = self->doc.lair->floors.count;
}

static void add_options(const editor *self, app_controls *controls, app_form *form) {
    static const char *const first[] = {"style", "view", "preset", "paper", "battle", NULL};
    const settings_table *tables[] = {&map_look_settings, &export_settings_table};
    for (int more = 0; more < 2; more++) {
        int start = form->fields.count;
        if (more)
            ADD_FIELD(APP_GROUP, .label = "More options", .folded = true);
        for (int t = 0; t < COUNT_OF(tables); t++)
            for (const setting *row = tables[t]->rows; row < tables[t]->rows + tables[t]->count;
                 row++)
                if ((text_find_word(first, row->key) < 0) == more)
                    add_row(self, controls, form, row, !t, (form->fields.count - start - more) % 3);
        if (more && form->fields.count == start + 1)
            form->fields.count--;
    }
    ADD_FIELD(APP_GROUP);
}

static void add_formats(const editor *self, app_controls *controls, app_form *form) {
    const editor_export *job = &self->export;
    item_vec formats = {0};
    VEC_PUSH(controls->memory, formats,
             (app_item){.id = GAME_NIGHT, "Game night: maps, key, book and tabletop files"});
    for (const export_format *format = export_formats; format->extension; format++)
        if (!text_equal(format->extension, ".lair") &&
            (self->ports->codec->pdf || !text_equal(format->extension, ".pdf")))
            VEC_PUSH(controls->memory, formats,
                     (app_item){.id = format->extension,
                                FORMAT("%s (%s)", format->label, format->extension)});
    ADD_FIELD(APP_CHOICE, "export.format", "What to export",
              .text = job->format ? job->format->extension : GAME_NIGHT, .items = formats.items,
              .item_count = formats.count);
}

static void add_listing(const editor *self, app_controls *controls, app_form *form) {
    const editor_export *job = &self->export;
    text names = {.memory = controls->memory};
    if (!job->format)
        text_printf(&names, "%s of %d files, with a page that tells how to load each.",
                    self->host->browser ? "A zip" : "A folder", job->files.count);
    for (int i = 0; job->format && i < int_min(job->files.count, MOST_NAMES); i++)
        text_printf(&names, "%s%s", i ? ", " : "", job->files.items[i].name);
    if (job->format && job->files.count > MOST_NAMES)
        text_printf(&names, " and %d more", job->files.count - MOST_NAMES);
    const export_file *file = &job->files.items[0];
    const char *help = NULL;
    if (job->format)
        help = file->advice ? FORMAT("%s. %s", file->about, file->advice) : file->about;
    else if (file->advice)
        help = "For a lair this large, export the book and the tabletop files one by one.";
    else if (job->settings.style_is_open)
        help = "The tabletop files are painted in color, unless you pick a style.";
    ADD_FIELD(APP_NOTE, "files", names.bytes, .help = help);
}

void form_export_describe(editor *self, app_controls *controls) {
    const editor_export *job = &self->export;
    bool printing = self->dialog == DIALOG_PRINT;
    app_form *form = controls_form(controls, APP_DIALOG, printing ? "Print" : "Export");
    if (!printing)
        add_formats(self, controls, form);
    ADD_FIELD(APP_PICTURE, "preview", "Preview", .picture = job->preview, .height = PREVIEW_HEIGHT);
    if (job->pages)
        ADD_FIELD(APP_SLIDER, "export.page", FORMAT("Page, of %d", book_page_count(job->pages)),
                  .text = FORMAT("%d", job->page + 1), .low = 1,
                  .high = book_page_count(job->pages));
    if (job->refusal)
        ADD_FIELD(APP_NOTE, "files", job->refusal, .warning = true);
    else if (!printing)
        add_listing(self, controls, form);
    add_options(self, controls, form);
    if (self->scene.faults.count)
        form_add_fault(controls, form, self->scene.faults.items);
    ADD_BUTTON("cancel", "Cancel", .beside = false);
    ADD_BUTTON(printing ? "print-now" : "export-choose", printing ? "Print…" : "Export…",
               .beside = true, .primary = true, .disabled = job->refusal != NULL);
}
