// The table of formats, and the writing of a planned file.
#include "formats/ascii.h"
#include "formats/book.h"
#include "formats/foundry.h"
#include "formats/key_markdown.h"
#include "formats/key_page.h"
#include "formats/lair_file.h"
#include "formats/tiled.h"
#include "formats/uvtt.h"
#include "lair/player_view.h"

static bool write_lair(const export_job *job) {
    return lair_file_write(job->ports, job->lair, job->out, job->error);
}

static bool write_text(const export_job *job) {
    text page = {.memory = job->memory};
    ascii_write_floor(&page, job->shown, job->settings->floor - 1);
    return export_send(job, &page);
}

static bool write_markdown(const export_job *job) {
    text page = {.memory = job->memory};
    key_markdown(&page, key_document_build(job->memory, job->lair));
    return export_send(job, &page);
}

#define MAP_KEYS " floor style view frame grid numbers tokens doors firelight parchment "
#define PICTURE (EXPORT_ONE_FLOOR | EXPORT_RASTER)

const export_format export_formats[] = {
    {".lair", "Lair", "application/json", "", 0, write_lair},
    {".png", "PNG map", "image/png", MAP_KEYS "px preset ", PICTURE, export_write_png},
    {".jpg", "JPEG map", "image/jpeg", MAP_KEYS "px preset quality ", PICTURE, export_write_jpeg},
    {".webp", "WebP map", "image/webp", MAP_KEYS "px preset quality ", PICTURE, export_write_webp},
    {".svg", "SVG map", "image/svg+xml", MAP_KEYS "px ", EXPORT_ONE_FLOOR, export_write_svg},
    {".txt", "Text map", "text/plain", " floor view ", EXPORT_ONE_FLOOR, write_text},
    {".md", "Key in Markdown", "text/markdown", " view ", EXPORT_KEY, write_markdown},
    {".html", "Key as a web page", "text/html", " view style grid ", EXPORT_KEY, key_page_write},
    {".pdf", "Book to print", "application/pdf", MAP_KEYS "paper battle ", 0, book_write},
    {".dd2vtt", "Universal VTT", "application/json", MAP_KEYS "px preset lights picture ",
     PICTURE | EXPORT_WALLS, uvtt_write},
    {".zip", "Foundry module", "application/zip", MAP_KEYS "px lights ",
     EXPORT_RASTER | EXPORT_WALLS, foundry_write_module},
    {".json", "Foundry scene", "application/json", MAP_KEYS "px lights foundry ",
     PICTURE | EXPORT_WALLS, foundry_write_scene},
    {".tmj", "Tiled map", "application/json", " floor style view px ", EXPORT_ONE_FLOOR,
     tiled_write_map},
    {0},
};

const export_format *export_format_of(const char *name, ucr_error *error) {
    const char *dot = strrchr(name, '.');
    const char *extension = !dot ? "" : text_same_word(dot, ".jpeg") ? ".jpg" : dot;
    const char *known[COUNT_OF(export_formats)] = {0};
    for (int i = 0; export_formats[i].extension; i++) {
        known[i] = export_formats[i].extension;
        if (text_same_word(known[i], extension))
            return &export_formats[i];
    }
    arena scratch = {0};
    error_set(error, UCR_REFUSED, "the name \"%.200s\" picks no format: end it with %s", name,
              text_alternatives(&scratch, known));
    arena_free(&scratch);
    return NULL;
}

const char *export_slug(arena *memory, const char *name) {
    text slug = {.memory = memory};
    bool gap = false;
    for (const char *at = name; *at && slug.length < 39; at++) {
        char letter = text_lower(*at);
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            text_printf(&slug, "%s%c", gap && slug.length ? "-" : "", letter);
            gap = false;
        } else if (letter != '\'') {
            gap = true;
        }
    }
    return slug.length ? slug.bytes : "lair";
}

unsigned export_light_colour(const lair_thing *light) {
    static const char *const cold[] = {"crystal", "fung", "mushroom"};
    for (int i = 0; light->art && i < COUNT_OF(cold); i++)
        if (strstr(light->art, cold[i]))
            return 0x7fd0e8;
    return 0xffb060;
}

void export_open_json(const export_job *job, const value *object, text *out) {
    job->ports->json->write(object, JSON_ONE_LINE, out);
    out->length = (size_t)(strrchr(out->bytes, '}') - out->bytes);
}

/// A file's size is known only once it is written, so it is held back until it is seen to fit.
static bool write_within_preset(export_job job) {
    const preset_limits *limits = &export_presets[job.settings->preset];
    export_settings settings = *job.settings;
    sink out = job.out;
    job.settings = &settings;
    for (;;) {
        arena_mark mark = arena_save(job.memory);
        text bytes = {.memory = job.memory};
        job.out = text_sink(&bytes);
        if (!job.file->format->write(&job))
            return false;
        double fill = (double)bytes.length / (limits->megabytes * 1e6);
        if (fill <= 1)
            return out.write(out.context, bytes.bytes, bytes.length, job.error);
        // At worst, a drawing's size goes with the length of its lines rather than its area.
        int fits = int_max(1, (int)(settings.px / fill * 0.95));
        if (!job.file->px_may_shrink || settings.px == 1)
            return error_refuse(job.error,
                                "at --px %d the file is %d MB, and %s takes %d MB: try --px %d",
                                settings.px, (int)(bytes.length / 1000000) + 1, limits->service,
                                limits->megabytes, fits);
        settings.px = settings.px == limits->px ? settings.px / 2 : fits;
        arena_release(job.memory, mark);
    }
}

bool export_write(const ucr_ports *ports, const ucr_lair *lair, const export_file *file,
                  progress watcher, sink out, ucr_error *error) {
    if (file->contents)
        return out.write(out.context, file->contents, strlen(file->contents), error);
    arena memory = {0};
    int view = file->settings.look.view;
    bool walls = file->format->traits & EXPORT_WALLS;
    // A tabletop's file is the dungeon master's, though its picture is the players'.
    bool for_players = view == MAP_PLAYER || (view == MAP_TABLETOP && !walls);
    player_view_options hiding = {.keep_secret_rooms = walls || view == MAP_TABLETOP};
    ucr_lair *copy = for_players ? player_view_of(lair, hiding) : NULL;
    export_job job = {ports,       &memory,
                      file,        &file->settings,
                      lair,        lair_index_build(&memory, copy ? copy : lair),
                      for_players, watcher,
                      out,         error};
    bool done = progress_report(watcher, 0, error) &&
                (file->settings.preset ? write_within_preset(job) : file->format->write(&job));
    if (copy)
        lair_free(copy);
    arena_free(&memory);
    return done;
}
