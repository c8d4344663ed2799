// From a name and settings to files: which floors, how many pixels, and what goes beside them.
#include "formats/book.h"
#include "formats/export_job.h"
#include "formats/tiled.h"
#include "lair/player_view.h"

/// The largest texture on some players' devices, and on the best.
enum { SAFE_SIDE = 8192, TABLETOP_SIDE = 16383 };
/// A cell may bring a wall, and tabletops slow down at some thousands of those.
enum { MOST_WALLED_CELLS = 250000 };

typedef struct planner {
    arena *memory;
    const ucr_ports *ports;
    const ucr_lair *lair;
    export_file file;
    export_files *files;
    ucr_error *error;
} planner;

static void set_aside(const export_format *format, const settings_table *table, void *subject) {
    for (const setting *row = table->rows; row < table->rows + table->count; row++)
        if (!export_heeds(format, row->key))
            settings_reset(&(settings_table){row, 1}, subject);
}

static bool is_for_tabletop(const export_file *file) {
    return file->format->traits & EXPORT_WALLS || file->settings.preset != PRESET_NONE;
}

static bool check_host(const planner *plan) {
    const struct codec_port *codec = plan->ports->codec;
    const export_format *format = plan->file.format;
    bool able = format->write == book_write ? codec && codec->pdf
                : format->traits & EXPORT_RASTER || format->write == tiled_write_map
                    ? codec && codec->picture
                    : true;
    if (text_equal(format->extension, ".zip"))
        able = able && codec->zip;
    return able || error_refuse(plan->error,
                                "%s files cannot be written here: save the lair, and "
                                "export it with the undercroft command",
                                format->extension);
}

static bool check_walls(const planner *plan) {
    floor_span floors = export_floors(plan->lair, &plan->file.settings);
    int cells[LAIR_MAX_FLOORS] = {0};
    VEC_EACH (const lair_area, area, plan->lair->areas)
        cells[area->floor] += runs_cell_count(&area->cells);
    for (int floor = floors.first; floor < floors.end; floor++)
        if (cells[floor] > MOST_WALLED_CELLS)
            return error_refuse(plan->error,
                                "floor %d has %d open cells, and a tabletop can hold the walls of "
                                "%d: make a smaller lair, or export a plain picture",
                                floor + 1, cells[floor], MOST_WALLED_CELLS);
    return true;
}

/// The widest and the tallest of the pictures, in cells. A frame is part of them.
static draw_point picture_extent(const planner *plan) {
    const export_settings *settings = &plan->file.settings;
    floor_span floors = export_floors(plan->lair, settings);
    draw_point extent = {1, 1};
    for (int floor = floors.first; floor < floors.end; floor++) {
        const lair_floor *size = &plan->lair->floors.items[floor];
        draw_box bounds = {0, 0, (float)size->width, (float)size->height};
        arena scratch = {0};
        if (map_look_resolve(settings->look).frame)
            bounds =
                map_bounds(map_prepare(&scratch, plan->ports, plan->lair, floor, &settings->look));
        arena_free(&scratch);
        extent = (draw_point){float_max(extent.x, bounds.w), float_max(extent.y, bounds.h)};
    }
    return extent;
}

static int px_within(const planner *plan, draw_point extent, int side) {
    int megapixels = export_presets[plan->file.settings.preset].megapixels;
    int px = (int)((float)side / float_max(extent.x, extent.y));
    return megapixels ? int_min(px, (int)sqrt(megapixels * 1e6 / extent.x / extent.y)) : px;
}

static bool check_px(planner *plan, draw_point extent) {
    export_file *file = &plan->file;
    int px = file->settings.px;
    bool webp = file->format->write == export_write_webp, tabletop = is_for_tabletop(file);
    int side = tabletop ? TABLETOP_SIDE : webp ? CODEC_MAX_WEBP_SIDE : CODEC_MAX_SIDE;
    const char *service = export_presets[file->settings.preset].service;
    if (px > px_within(plan, extent, side))
        return error_refuse(plan->error,
                            "at --px %d the picture would be %ldx%ld pixels, too large for %s: "
                            "--px %d fits",
                            px, lroundf(extent.x * (float)px), lroundf(extent.y * (float)px),
                            service ? service
                            : tabletop
                                ? "a tabletop"
                                : text_format(plan->memory, "a %s file", file->format->extension),
                            px_within(plan, extent, side));
    if (tabletop && px > px_within(plan, extent, SAFE_SIDE))
        file->advice = text_format(plan->memory,
                                   "some players' devices cannot show over %d pixels a side: "
                                   "--px %d fits them",
                                   SAFE_SIDE, px_within(plan, extent, SAFE_SIDE));
    return true;
}

static bool decide_px(planner *plan) {
    export_settings *settings = &plan->file.settings;
    int usual = export_presets[settings->preset].px;
    plan->file.px_may_shrink = settings->px == SETTING_AUTO;
    if (plan->file.format->write == tiled_write_map)
        return tiled_decide_px(plan->ports, plan->lair, &settings->px, plan->error);
    if (!(plan->file.format->traits & EXPORT_RASTER)) {
        settings->px = settings->px == SETTING_AUTO ? usual : settings->px;
        return true;
    }
    draw_point extent = picture_extent(plan);
    if (settings->px != SETTING_AUTO)
        return check_px(plan, extent);
    int most = int_max(1, px_within(plan, extent, SAFE_SIDE));
    // Roll20's own grid is half of its advised size.
    if (settings->preset == PRESET_ROLL20 && most < usual)
        usual /= 2;
    settings->px = int_min(usual, most);
    if (most < (is_for_tabletop(&plan->file) ? usual : usual / 2) && !settings->preset)
        plan->file.advice = text_format(plan->memory, "%d pixels a cell, to keep within %d a side",
                                        most, SAFE_SIDE);
    return true;
}

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *describe(const planner *plan, const export_file *file) {
    static const char *const views[] = {"the DM's", "the players'", "for a tabletop"};
    const export_settings *settings = &file->settings;
    text about = {.memory = plan->memory};
    text_add(&about, file->format->label);
    if (settings->floor != SETTING_AUTO && plan->lair->floors.count > 1)
        text_printf(&about, ", floor %d", settings->floor);
    if (settings->look.view == MAP_PLAYER ||
        (export_heeds(file->format, "floor") && !(file->format->traits & EXPORT_WALLS)))
        text_printf(&about, ", %s", views[map_look_resolve(settings->look).view]);
    if (file->format->traits & EXPORT_ONE_FLOOR && is_for_tabletop(file)) {
        const lair_floor *size = &plan->lair->floors.items[settings->floor - 1];
        text_printf(&about, ", %d by %d cells", size->width, size->height);
    }
    return about.bytes;
}

/// Adds the picture that `file` names.
static void add_partner(const planner *plan, export_file *file, const char *stem) {
    export_file picture = *file;
    if (file->format->write == tiled_write_map) {
        picture.name = text_format(plan->memory, "%s-tiles.png", stem);
        picture.format = &tiled_tileset_format;
        picture.about = picture.format->label;
    } else {
        picture.name = text_format(plan->memory, "%s-scene.png", stem);
        picture.format = export_format_of(picture.name, plan->error);
        picture.about = "The scene's picture";
        picture.advice = NULL;
        if (picture.settings.look.view == MAP_PLAYER)
            picture.settings.look.view = MAP_TABLETOP;
    }
    file->partner = base_name(picture.name);
    VEC_PUSH(plan->memory, *plan->files, picture);
}

static void add_files(const planner *plan, const char *name) {
    const export_format *format = plan->file.format;
    const char *extension = strrchr(name, '.');
    floor_span floors = export_floors(plan->lair, &plan->file.settings);
    int count = format->traits & EXPORT_ONE_FLOOR ? floors.end - floors.first : 1;
    bool hides_secret_floors =
        plan->file.settings.look.view == MAP_PLAYER && !(format->traits & EXPORT_WALLS);
    for (int i = 0; i < count; i++) {
        if (count > 1 && hides_secret_floors && player_view_lacks_floor(plan->lair, i))
            continue;
        export_file file = plan->file;
        const char *stem = text_format(plan->memory, "%.*s%s", (int)(extension - name), name,
                                       count > 1 ? text_format(plan->memory, "-%d", i + 1) : "");
        file.name = text_format(plan->memory, "%s%s", stem, extension);
        if (format->traits & EXPORT_ONE_FLOOR)
            file.settings.floor = floors.first + i + 1;
        file.about = describe(plan, &file);
        if (format->write == tiled_write_map || text_equal(format->extension, ".json"))
            add_partner(plan, &file, stem);
        VEC_PUSH(plan->memory, *plan->files, file);
    }
}

bool export_plan(arena *memory, const ucr_ports *ports, const ucr_lair *lair,
                 const export_settings *settings, const char *name, export_files *files,
                 ucr_error *error) {
    const export_format *format = export_format_of(name, error);
    if (!format || !export_check(format, settings, error))
        return false;
    planner plan = {memory, ports, lair, {.format = format, .settings = *settings}, files, error};
    export_settings *chosen = &plan.file.settings;
    chosen->style_is_open = false;
    set_aside(format, &map_look_settings, &chosen->look);
    set_aside(format, &export_settings_table, chosen);
    if (chosen->floor > lair->floors.count)
        return error_refuse(error, "there is no floor %d: this lair has %d", chosen->floor,
                            lair->floors.count);
    if (is_for_tabletop(&plan.file)) {
        chosen->look.frame = false;
        chosen->look.view = chosen->look.view == SETTING_AUTO ? MAP_TABLETOP : chosen->look.view;
    }
    if (!check_host(&plan) || (format->traits & EXPORT_WALLS && !check_walls(&plan)) ||
        !decide_px(&plan) ||
        (format->write == book_write && !book_plan(memory, lair, &plan.file, error)))
        return false;
    if (text_equal(format->extension, ".lair") && settings->look.view > MAP_DM)
        plan.file.advice = "a .lair holds every secret, whatever the view";
    add_files(&plan, name);
    return true;
}
