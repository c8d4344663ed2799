// What the book's files share. Lengths are in points.
#ifndef FORMATS_BOOK_PARTS_H
#define FORMATS_BOOK_PARTS_H

#include "formats/book.h"
#include "formats/export_job.h"
#include "formats/key_document.h"

enum { BOOK_INCH = 72, BOOK_MARGIN = 44, BOOK_FOOT = 54, BOOK_GUTTER = 20 };

#define BOOK_INK RGB(0x1c1a18)
#define BOOK_QUIET RGB(0x5c5650)

/// Where a break may come before a strip.
typedef enum strip_bond { BOND_NONE, BOND_PAGE, BOND_COLUMN } strip_bond;

/// A slice of a column that is never cut, drawn from its top left.
typedef struct book_strip {
    const draw_list *list;
    float height;
    float gap; ///< Above it, unless it opens a column.
    strip_bond bond;
    bool wide; ///< It spans both columns.
    const char *bookmark;
} book_strip;

typedef VEC(book_strip) strip_vec;

typedef struct placed_strip {
    const draw_list *list;
    draw_point at;
} placed_strip;

/// A part of a floor at one inch a cell.
typedef struct battle_sheet {
    int floor;
    const lair_area *area; ///< NULL on a sheet of a whole floor.
    bool secret;           ///< The players' map lacks its area.
    bool turned;
    rect cells;
    point place, places; ///< Its column and row, and how many its area has.
} battle_sheet;

typedef VEC(battle_sheet) sheet_vec;

typedef struct book_page {
    const char *bookmark;
    VEC(placed_strip) strips;
    const map_plan *map; ///< For a map or a battle sheet.
    draw_box region;
    const char *caption;
    const battle_sheet *sheet;
} book_page;

struct book {
    arena *memory;
    const ucr_ports *ports;
    const ucr_lair *lair;
    const sprite_set *sprites;
    export_settings settings;
    draw_point paper;
    VEC(book_page) pages;
    const char *contents; ///< The first page's footer.
    bool shares_maps;     ///< It is for one file, which has each floor twice.
};

static inline draw_box book_text_box(const book *pages) {
    return (draw_box){BOOK_MARGIN, BOOK_MARGIN, pages->paper.x - 2 * BOOK_MARGIN,
                      pages->paper.y - BOOK_MARGIN - BOOK_FOOT};
}

static inline float book_column_width(const book *pages) {
    return (book_text_box(pages).w - BOOK_GUTTER) / 2;
}

void book_set_title(const book *pages, const key_document *key, strip_vec *strips);
/// An entry or a stat block is bound to stay on one page, in smaller type if need be.
void book_set_section(const book *pages, const key_section *section, strip_vec *strips);

/// Adds the pages that the strips fill, and empties the list.
void book_flow(book *pages, strip_vec *strips);
bool book_fits_a_page(const book *pages, const strip_vec *strips);

/// The sheets point into the lair.
sheet_vec book_battle_sheets(arena *memory, const ucr_lair *lair, const export_settings *settings);
/// The look of the maps that players see.
map_look book_player_look(const book *pages);
void book_draw_sheet(const book *pages, const book_page *page, draw_list *list);

/// Turns runs of a map's shapes into pictures, which a PDF holds once for all the pages that have
/// the same run.
void book_share_runs(draw_list *drawing);

/// Places a region of a map's drawing, `scale` points to the cell, about a point of the page.
void book_place_map(draw_list *list, const draw_list *drawing, draw_box region, draw_point centre,
                    float scale, bool turned);

#endif
