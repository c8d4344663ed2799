// The folder that holds all that a game night needs, and its page on how to load it.
#include "base/assets.h"
#include "formats/export_job.h"

/// Past this many cells, a book would have thousands of pages and no tabletop could hold the walls.
enum { MOST_CELLS_FOR_A_TABLE = 256 * 256, HANDOUT_PX = 50, ROLL20_GRID_PX = 70 };

typedef enum item_use { FOR_SCREEN, FOR_HANDOUT, FOR_PRINTER, FOR_TABLETOP } item_use;

typedef struct item {
    const char *name, *about;
    item_use use;
    map_view view; ///< Of a handout.
    export_preset preset;
    bool walls_only;
} item;

static const item items[] = {
    {"lair.lair", "The lair itself, to edit, re-roll or export again", .use = FOR_SCREEN},
    {"book.pdf", "To print: key, maps, stat blocks and battle maps", .use = FOR_PRINTER},
    {"key.html", "The key, for a screen", .use = FOR_SCREEN},
    {"map-dm.png", "Your map, with every secret", FOR_HANDOUT, .view = MAP_DM},
    {"map-players.png", "A map to hand out", FOR_HANDOUT, .view = MAP_PLAYER},
    {"foundry.zip", "A Foundry VTT module", .use = FOR_TABLETOP},
    {"tabletop.dd2vtt", "Picture, walls, doors and lights for most tabletops", .use = FOR_TABLETOP},
    {"roll20.jpg", "A picture for Roll20 or any plain tabletop", FOR_TABLETOP,
     .preset = PRESET_ROLL20},
    {"roll20-walls.dd2vtt", "Walls for Roll20's importer script", FOR_TABLETOP,
     .preset = PRESET_ROLL20, .walls_only = true},
};

bool export_game_night_heeds(const char *key) {
    static const char *const heeded[] = {"style", "grid",   "doors",  "floor",   "px",
                                         "paper", "battle", "lights", "quality", NULL};
    return text_find_word(heeded, key) >= 0;
}

static bool is_small(const ucr_lair *lair) {
    VEC_EACH (const lair_floor, floor, lair->floors)
        if (floor->width * floor->height > MOST_CELLS_FOR_A_TABLE)
            return false;
    return true;
}

static void add_file_row(text *page, const export_file *file) {
    text_printf(page, "<tr><td><a href=\"%s\">%s</a></td><td>", file->name, file->name);
    text_add_markup(page, file->about);
    text_add(page, "</td></tr>\n");
}

static void add_floor_row(text *page, const ucr_lair *lair, const export_file *file) {
    const lair_floor *floor = &lair->floors.items[file->settings.floor - 1];
    text_printf(page, "<tr><td>%s</td><td>", file->name);
    text_add_markup(page, floor->name);
    text_printf(page, "</td><td>%d</td><td>%d</td><td>%d</td></tr>\n", floor->width, floor->height,
                file->settings.px);
}

static void fill_slot(text *page, const char *slot, const ucr_lair *lair,
                      const export_files *files) {
    if (text_equal(slot, "name"))
        text_add_markup(page, lair->name);
    VEC_EACH (const export_file, file, *files) {
        if (text_equal(slot, "files"))
            add_file_row(page, file);
        if (text_equal(slot, "maps") && file->settings.look.view == MAP_DM)
            text_printf(page, "<a href=\"%s\"><img src=\"%s\" alt=\"The DM's map\"></a>\n",
                        file->name, file->name);
        if (text_equal(slot, "sizes") && text_equal(file->format->extension, ".dd2vtt") &&
            file->settings.picture)
            add_floor_row(page, lair, file);
    }
}

/// Appends an asset, with each {{slot}} filled.
static void add_template(text *page, const char *path, const ucr_lair *lair,
                         const export_files *files) {
    const char *rest = asset_find(path)->bytes;
    for (const char *open; (open = strstr(rest, "{{"));) {
        text_append(page, rest, (size_t)(open - rest));
        rest = strstr(open, "}}") + 2;
        fill_slot(page, text_format(page->memory, "%.*s", (int)(rest - open - 4), open + 2), lair,
                  files);
    }
    text_add(page, rest);
}

static bool plan_item(arena *memory, const ucr_ports *ports, const ucr_lair *lair,
                      export_settings settings, const item *wanted, export_files *files,
                      ucr_error *error) {
    int first = files->count;
    settings.look.view = wanted->use == FOR_HANDOUT ? (int)wanted->view : SETTING_AUTO;
    if (wanted->use == FOR_TABLETOP && settings.style_is_open)
        settings.look.style = MAP_COLOR;
    settings.preset = (int)wanted->preset;
    settings.picture = !wanted->walls_only;
    if (!export_plan(memory, ports, lair, &settings, wanted->name, files, error))
        return false;
    for (export_file *file = files->items + first; file < files->items + files->count; file++) {
        bool one_of_many = files->count - first > 1;
        file->about =
            one_of_many ? text_format(memory, "%s (floor %d)", wanted->about, file->settings.floor)
                        : wanted->about;
        int enough = wanted->preset ? ROLL20_GRID_PX : wanted->use == FOR_HANDOUT ? HANDOUT_PX : 0;
        if (enough && file->px_may_shrink) {
            file->settings.px = int_min(file->settings.px, enough);
            file->advice = NULL;
        }
    }
    return true;
}

/// The Foundry module and the Universal VTT files hold the same pictures.
static void share_pictures(arena *memory, const export_files *files) {
    text *pictures = ARENA_NEW(memory, text, LAIR_MAX_FLOORS);
    for (int floor = 0; floor < LAIR_MAX_FLOORS; floor++)
        pictures[floor].memory = memory;
    VEC_EACH (export_file, file, *files)
        if (file->format->traits & EXPORT_WALLS && !file->settings.preset)
            file->shared_pictures = pictures;
}

bool export_plan_game_night(arena *memory, const ucr_ports *ports, const ucr_lair *lair,
                            const export_settings *settings, export_files *files,
                            ucr_error *error) {
    bool small = is_small(lair);
    export_files listed = {0};
    for (const item *wanted = items; wanted < items + COUNT_OF(items); wanted++) {
        // A browser has no PDF writer, and prints the book itself.
        bool lacking = wanted->use == FOR_PRINTER && !(ports->codec && ports->codec->pdf);
        if ((small || wanted->use < FOR_PRINTER) && !lacking &&
            !plan_item(memory, ports, lair, *settings, wanted, &listed, error))
            return false;
    }
    share_pictures(memory, &listed);
    text page = {.memory = memory};
    add_template(&page, "game-night/start.html", lair, &listed);
    if (small)
        add_template(&page, "game-night/loading.html", lair, &listed);
    export_file start = {.name = "start-here.html",
                         .about = "What is here, and how to load it",
                         .format = export_format_of(".html", error),
                         .contents = page.bytes};
    if (!small)
        start.advice = "a lair this large gets no book or tabletop files unless -o names them";
    VEC_PUSH(memory, *files, start);
    VEC_EACH (const export_file, file, listed)
        VEC_PUSH(memory, *files, *file);
    return true;
}
