// Battle maps at one inch a cell, cut into sheets along the grid.
#include "formats/book_parts.h"
#include "lair/player_view.h"

/// How far the map runs on past the cut, in cells, so that a wall on the cut shows whole.
#define BLEED 0.15f

enum { PRINTER_DPI = 300 };

typedef struct cutter {
    arena *memory;
    const lair_index *index; ///< Of the whole lair.
    const ucr_lair *open;    ///< What the players' map holds.
    point capacity;          ///< Of an upright sheet, in cells.
    sheet_vec sheets;
} cutter;

static point sheets_for(rect cells, point capacity) {
    return (point){(cells.w + capacity.x - 1) / capacity.x,
                   (cells.h + capacity.y - 1) / capacity.y};
}

static bool holds_floor(const cutter *cut, const battle_sheet *sheet) {
    for (int y = sheet->cells.y; y < sheet->cells.y + sheet->cells.h; y++)
        for (int x = sheet->cells.x; x < sheet->cells.x + sheet->cells.w; x++) {
            int owner = index_owner(cut->index, sheet->floor, (point){x, y});
            if (owner &&
                (sheet->area ? owner == sheet->area->id : !!lair_area_by_id(cut->open, owner)))
                return true;
        }
    return false;
}

/// Adds a cell of the surroundings on each side, where that takes no more paper.
static rect with_surroundings(rect cells, point capacity) {
    point places = sheets_for(cells, capacity);
    int wider = places.x * capacity.x - cells.w >= 2, taller = places.y * capacity.y - cells.h >= 2;
    return (rect){cells.x - wider, cells.y - taller, cells.w + 2 * wider, cells.h + 2 * taller};
}

static void cut_up(cutter *cut, battle_sheet sheet, rect cells) {
    point upright = cut->capacity, turned = {upright.y, upright.x};
    point a = sheets_for(cells, upright), b = sheets_for(cells, turned);
    sheet.turned = b.x * b.y < a.x * a.y;
    sheet.places = sheet.turned ? b : a;
    cells = with_surroundings(cells, sheet.turned ? turned : upright);
    for (int y = 0; y < sheet.places.y; y++)
        for (int x = 0; x < sheet.places.x; x++) {
            int left = x * cells.w / sheet.places.x, top = y * cells.h / sheet.places.y;
            sheet.place = (point){x, y};
            sheet.cells =
                (rect){cells.x + left, cells.y + top, (x + 1) * cells.w / sheet.places.x - left,
                       (y + 1) * cells.h / sheet.places.y - top};
            if (holds_floor(cut, &sheet))
                VEC_PUSH(cut->memory, cut->sheets, sheet);
        }
}

static bool has_fight(const area_facts *facts) {
    VEC_EACH (lair_thing *const, thing, facts->things)
        if (thing_is_foe(*thing))
            return true;
    return false;
}

static void cut_floor(cutter *cut, int floor, const export_settings *settings) {
    rect open = {0};
    VEC_EACH (const lair_area, area, cut->open->areas)
        if (area->floor == floor)
            open = rect_union(open, runs_bounds(&area->cells));
    if (settings->battle == BATTLE_ALL && open.w)
        cut_up(cut, (battle_sheet){.floor = floor}, open);
    if (map_look_resolve(settings->look).view != MAP_DM)
        return;
    VEC_EACH (const lair_area, area, cut->index->lair->areas) {
        const area_facts *facts = index_facts(cut->index, area->id);
        bool secret = !lair_area_by_id(cut->open, area->id);
        if (area->floor == floor && (settings->battle == BATTLE_ALL ? secret : has_fight(facts)))
            cut_up(cut, (battle_sheet){.floor = floor, .area = area, .secret = secret},
                   facts->bounds);
    }
}

sheet_vec book_battle_sheets(arena *memory, const ucr_lair *lair, const export_settings *settings) {
    if (settings->battle == BATTLE_NONE)
        return (sheet_vec){0};
    arena scratch = {0};
    ucr_lair *open = player_view_of(
        lair, (player_view_options){.keep_secret_rooms = settings->look.view == MAP_TABLETOP});
    cutter cut = {memory, lair_index_build(&scratch, lair), open,
                  .capacity = {7, settings->paper == PAPER_A4 ? 10 : 9}};
    floor_span floors = export_floors(lair, settings);
    for (int floor = floors.first; floor < floors.end; floor++)
        cut_floor(&cut, floor, settings);
    lair_free(open);
    arena_free(&scratch);
    return cut.sheets;
}

static void draw_crop_marks(draw_list *list, draw_box cut) {
    const float near = BLEED * BOOK_INCH + 3, far = near + 12;
    for (int corner = 0; corner < 4; corner++) {
        float way_x = corner & 1 ? 1 : -1, way_y = corner & 2 ? 1 : -1;
        float x = corner & 1 ? cut.x + cut.w : cut.x, y = corner & 2 ? cut.y + cut.h : cut.y;
        draw_line(list, x + way_x * near, y, x + way_x * far, y, 0.5f, BOOK_INK);
        draw_line(list, x, y + way_y * near, x, y + way_y * far, 0.5f, BOOK_INK);
    }
}

static draw_text_style small_type(draw_align align) {
    return (draw_text_style){.font = {FONT_SERIF, .size = 9}, .colour = BOOK_INK, .align = align};
}

static void draw_ruler(draw_list *list, float x, float y) {
    enum { INCHES = 3 };
    draw_line(list, x, y, x + INCHES * BOOK_INCH, y, 0.5f, BOOK_INK);
    for (int quarter = 0; quarter <= 4 * INCHES; quarter++) {
        float at = x + (float)quarter * BOOK_INCH / 4;
        draw_line(list, at, y, at, y - (quarter % 4 ? 3.0f : 8.0f), 0.5f, BOOK_INK);
    }
    draw_text(list, "must measure 3 inches (76 mm). Print at 100%, not to fit.",
              x + INCHES * BOOK_INCH + 6, y, small_type(DRAW_LEFT));
}

/// Where this sheet lies among its neighbours, turned as the map is.
static void draw_locator(draw_list *list, const battle_sheet *sheet, draw_point centre) {
    float side = float_min(6, 18 / (float)int_max(sheet->places.x, sheet->places.y));
    if (side < 2 || sheet->places.x * sheet->places.y == 1)
        return;
    draw_save(list);
    draw_translate(list, centre.x, centre.y);
    draw_rotate(list, sheet->turned ? -DRAW_PI / 2 : 0);
    draw_translate(list, -side * (float)sheet->places.x / 2, -side * (float)sheet->places.y / 2);
    for (int y = 0; y < sheet->places.y; y++)
        for (int x = 0; x < sheet->places.x; x++)
            draw_rect(list, (float)x * side, (float)y * side, side - 0.7f, side - 0.7f,
                      point_equal(sheet->place, (point){x, y}) ? BOOK_INK : RGB(0xc8c8c8));
    draw_restore(list);
}

// The players see this sheet, so it names its room by number alone.
static const char *sheet_title(arena *memory, const book *pages, const battle_sheet *sheet) {
    text title = {.memory = memory};
    if (sheet->area && sheet->area->number)
        text_printf(&title, "Area %d", sheet->area->number);
    else if (sheet->area)
        text_printf(&title, "Passage at %d, %d", sheet->area->cells.items->x,
                    sheet->area->cells.items->y);
    else
        text_add(&title, pages->lair->floors.items[sheet->floor].name);
    if (sheet->places.x * sheet->places.y > 1)
        text_printf(&title, " · column %d of %d, row %d of %d", sheet->place.x + 1, sheet->places.x,
                    sheet->place.y + 1, sheet->places.y);
    text_add(&title, sheet->turned ? " · north is to the left" : "");
    return text_string(&title);
}

void book_draw_sheet(const book *pages, const book_page *page, draw_list *list) {
    const battle_sheet *sheet = page->sheet;
    const map_plan *map = page->map;
    if (sheet->secret) {
        map_look look = book_player_look(pages);
        look.frame = false;
        map = map_prepare_with(draw_memory(list), pages->sprites, pages->lair, sheet->floor, &look,
                               &(int_vec){&(int){sheet->area->id}, 1, 1});
    }
    draw_box cells = {(float)sheet->cells.x, (float)sheet->cells.y, (float)sheet->cells.w,
                      (float)sheet->cells.h};
    draw_point centre = {pages->paper.x / 2, pages->paper.y / 2};
    draw_list *drawing = draw_new(draw_memory(list), pages->ports->font);
    map_draw(map, drawing, box_grow(cells, BLEED), PRINTER_DPI);
    book_place_map(list, drawing, box_grow(cells, BLEED), centre, BOOK_INCH, sheet->turned);
    float width = (sheet->turned ? cells.h : cells.w) * BOOK_INCH;
    float height = (sheet->turned ? cells.w : cells.h) * BOOK_INCH;
    draw_crop_marks(list, (draw_box){centre.x - width / 2, centre.y - height / 2, width, height});
    draw_text_style heading = small_type(DRAW_LEFT);
    heading.max_width = pages->paper.x - 2 * BOOK_MARGIN - 70;
    draw_text(list, sheet_title(draw_memory(list), pages, sheet), BOOK_MARGIN + 20, 32, heading);
    draw_locator(list, sheet, (draw_point){pages->paper.x - BOOK_MARGIN - 30, 30});
    draw_ruler(list, BOOK_MARGIN + 20, pages->paper.y - 28);
}
