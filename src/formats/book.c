// The order of the book's pages, its maps and its footers.
#include "formats/book_parts.h"
#include "lair/player_view.h"

enum { MOST_UNASKED_SHEETS = 200, MOST_SHEETS = 3000 };
/// A cell of a whole floor's map is about this many of a printer's dots.
enum { FLOOR_PIXELS = 32 };
enum { MOST_DETAILED_CELLS = 250 * 250 };

/// Below this many points to a cell, a map is spread over several pages.
#define SMALLEST_CELL 6.0f

draw_point book_paper_size(export_paper paper) {
    return paper == PAPER_A4 ? (draw_point){595.276f, 841.89f} : (draw_point){612, 792};
}

bool book_plan(arena *memory, const ucr_lair *lair, export_file *file, ucr_error *error) {
    export_settings *settings = &file->settings;
    bool asked = settings->battle != SETTING_AUTO;
    if (!asked)
        settings->battle =
            map_look_resolve(settings->look).view == MAP_DM ? BATTLE_FIGHTS : BATTLE_NONE;
    arena scratch = {0};
    int sheets = book_battle_sheets(&scratch, lair, settings).count;
    arena_free(&scratch);
    if (!asked && sheets > MOST_UNASKED_SHEETS) {
        settings->battle = BATTLE_NONE;
        file->advice = text_format(memory, "no battle maps, as they would take %d sheets%s", sheets,
                                   sheets > MOST_SHEETS ? "" : ": --battle fights adds them");
    }
    return !asked || sheets <= MOST_SHEETS ||
           error_refuse(error,
                        "the battle maps would take %d sheets, over the limit of %d: use --battle "
                        "none, or one --floor",
                        sheets, MOST_SHEETS);
}

static draw_box map_box(const book *pages) {
    return (draw_box){24, 24, pages->paper.x - 48, pages->paper.y - 24 - 44};
}

static float fitting_scale(draw_box room, draw_box region, bool turned) {
    return turned ? float_min(room.h / region.w, room.w / region.h)
                  : float_min(room.w / region.w, room.h / region.h);
}

map_look book_player_look(const book *pages) {
    map_look look = pages->settings.look;
    look.view = look.view == MAP_TABLETOP ? MAP_TABLETOP : MAP_PLAYER;
    return look;
}

static void add_map(book *pages, int floor, map_look look) {
    bool for_players = map_look_resolve(look).view != MAP_DM;
    const map_plan *map =
        map_prepare_with(pages->memory, pages->sprites, pages->lair, floor, &look, NULL);
    const char *title = for_players ? "Players' map" : "DM's map";
    if (pages->lair->floors.count > 1)
        title = text_format(pages->memory, "%s: %s", title, pages->lair->floors.items[floor].name);
    draw_box whole = map_bounds(map), room = map_box(pages);
    point parts = {(int)ceilf(whole.w * SMALLEST_CELL / room.w),
                   (int)ceilf(whole.h * SMALLEST_CELL / room.h)};
    if (fitting_scale(room, whole, true) >= SMALLEST_CELL)
        parts = (point){1, 1};
    draw_point size = {whole.w / (float)parts.x, whole.h / (float)parts.y};
    for (int i = 0; i < parts.x * parts.y; i++) {
        point at = {i % parts.x, i / parts.x};
        book_page page = {.bookmark = i ? NULL : title,
                          .map = map,
                          .region = {whole.x + (float)at.x * size.x, whole.y + (float)at.y * size.y,
                                     size.x, size.y},
                          .caption = title};
        if (parts.x * parts.y > 1)
            page.caption = text_format(pages->memory, "%s · column %d of %d, row %d of %d", title,
                                       at.x + 1, parts.x, at.y + 1, parts.y);
        VEC_PUSH(pages->memory, pages->pages, page);
    }
}

static bool add_key(book *pages, progress watcher, ucr_error *error) {
    const key_document *key = key_document_build(pages->memory, pages->lair);
    floor_span floors = export_floors(pages->lair, &pages->settings);
    strip_vec strips = {0};
    book_set_title(pages, key, &strips);
    for (int i = 0; i < key->sections.count; i++) {
        const key_section *section = &key->sections.items[i];
        bool of_a_floor = section->kind == KEY_FLOOR || section->kind == KEY_ENTRY;
        if (of_a_floor && (section->floor < floors.first || section->floor >= floors.end))
            continue;
        book_set_section(pages, section, &strips);
        if (section->kind == KEY_OVERVIEW) {
            book_flow(pages, &strips);
            for (int floor = floors.first; floor < floors.end; floor++)
                add_map(pages, floor, pages->settings.look);
        }
        if (!progress_report(watcher, (float)i / (float)key->sections.count, error))
            return false;
    }
    book_flow(pages, &strips);
    return true;
}

static void add_battle_maps(book *pages) {
    sheet_vec sheets = book_battle_sheets(pages->memory, pages->lair, &pages->settings);
    const map_plan *maps[LAIR_MAX_FLOORS] = {0};
    map_look look = book_player_look(pages);
    look.frame = false;
    VEC_EACH (const battle_sheet, sheet, sheets) {
        if (!maps[sheet->floor])
            maps[sheet->floor] = map_prepare_with(pages->memory, pages->sprites, pages->lair,
                                                  sheet->floor, &look, NULL);
        VEC_PUSH(pages->memory, pages->pages,
                 (book_page){.bookmark = sheet == sheets.items ? "Battle maps" : NULL,
                             .map = maps[sheet->floor],
                             .sheet = sheet});
    }
}

static void list_pages(text *contents, const char *what, int after, int last) {
    if (last > after)
        text_printf(contents, "%s%s %d", contents->length ? " · " : "Pages: ", what, after + 1);
    if (last > after + 1)
        text_printf(contents, "–%d", last);
}

const book *book_lay_out(arena *memory, const ucr_ports *ports, const ucr_lair *lair,
                         const export_settings *settings, progress watcher, ucr_error *error) {
    book *pages = ARENA_NEW(memory, book, 1);
    *pages = (book){.memory = memory,
                    .ports = ports,
                    .lair = lair,
                    .sprites = sprite_load(ports, memory),
                    .settings = *settings,
                    .paper = book_paper_size((export_paper)settings->paper)};
    if (settings->look.parchment == SETTING_AUTO)
        pages->settings.look.parchment = false;
    if (map_look_resolve(settings->look).view == MAP_DM && !add_key(pages, watcher, error))
        return NULL;
    int key_end = pages->pages.count;
    floor_span floors = export_floors(lair, settings);
    for (int floor = floors.first; floor < floors.end; floor++)
        if (settings->floor != SETTING_AUTO || !player_view_lacks_floor(lair, floor))
            add_map(pages, floor, book_player_look(pages));
    int maps_end = pages->pages.count;
    add_battle_maps(pages);
    text contents = {.memory = memory};
    list_pages(&contents, "for the DM", 0, key_end);
    list_pages(&contents, "players' maps", key_end, maps_end);
    list_pages(&contents, "battle maps", maps_end, pages->pages.count);
    pages->contents = text_string(&contents);
    return pages;
}

int book_page_count(const book *pages) {
    return pages->pages.count;
}

void book_place_map(draw_list *list, const draw_list *drawing, draw_box region, draw_point centre,
                    float scale, bool turned) {
    draw_save(list);
    draw_translate(list, centre.x, centre.y);
    draw_rotate(list, turned ? -DRAW_PI / 2 : 0);
    draw_scale(list, scale, scale);
    draw_translate(list, -box_centre(region).x, -box_centre(region).y);
    draw_clip_box(list, region);
    draw_include(list, drawing);
    draw_restore(list);
}

// The detail is the same at any scale, so that the DM's and the players' pages have much in common.
static const draw_list *draw_floor(const book *pages, const book_page *page, arena *memory) {
    draw_list *drawing = draw_new(memory, pages->ports->font);
    draw_box whole = map_bounds(page->map);
    // Hatching and props on the hundreds of pages of a vast floor would take minutes.
    bool vast = whole.w * whole.h > MOST_DETAILED_CELLS;
    map_draw(page->map, drawing, page->region, vast ? SMALLEST_CELL : FLOOR_PIXELS);
    if (pages->shares_maps)
        book_share_runs(drawing);
    return drawing;
}

void book_draw_page(const book *pages, int index, draw_list *list) {
    const book_page *page = &pages->pages.items[index];
    draw_text_style foot = {.font = {FONT_SERIF, 9, .italic = true},
                            .colour = BOOK_QUIET,
                            .max_width = book_text_box(pages).w - 30};
    float baseline = pages->paper.y - 28;
    if (page->sheet) {
        book_draw_sheet(pages, page, list);
    } else if (page->map) {
        draw_box room = map_box(pages);
        bool turned = fitting_scale(room, page->region, true) >
                      1.05f * fitting_scale(room, page->region, false);
        book_place_map(list, draw_floor(pages, page, draw_memory(list)), page->region,
                       box_centre(room), fitting_scale(room, page->region, turned), turned);
        draw_text(list, page->caption, BOOK_MARGIN, baseline, foot);
    } else {
        draw_text(list, index ? pages->lair->name : pages->contents, BOOK_MARGIN, baseline, foot);
    }
    VEC_EACH (const placed_strip, strip, page->strips) {
        draw_save(list);
        draw_translate(list, strip->at.x, strip->at.y);
        draw_include(list, strip->list);
        draw_restore(list);
    }
    foot.align = DRAW_RIGHT;
    draw_text(list, text_format(draw_memory(list), "%d", index + 1), pages->paper.x - BOOK_MARGIN,
              baseline, foot);
}

static codec_page make_page(void *context, int index, arena *memory) {
    const book *pages = context;
    draw_list *list = draw_new(memory, pages->ports->font);
    book_draw_page(pages, index, list);
    return (codec_page){list, pages->paper.x, pages->paper.y, pages->pages.items[index].bookmark};
}

bool book_write(const export_job *job) {
    const book *pages = book_lay_out(job->memory, job->ports, job->lair, job->settings,
                                     progress_part(job->watcher, 0, 5), job->error);
    if (!pages)
        return false;
    book printed = *pages;
    printed.shares_maps = map_look_resolve(job->settings->look).view == MAP_DM;
    progress rest = job->watcher;
    rest.skipped = progress_part(job->watcher, 1, 5).skipped;
    codec_book whole = {job->lair->name, pages->pages.count, make_page, &printed};
    return job->ports->codec->pdf(&whole, rest, job->out, job->error);
}
