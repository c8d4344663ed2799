// A cell's first character is what stands in it, and its second is its east edge. There is no
// room for south edges, so a wall there underlines the cell and a door there stands in it.
#include "formats/ascii.h"

#include <stdio.h>

#include "formats/one_line.h"

typedef struct symbol {
    char glyph;
    const char *meaning;
} symbol;

static const symbol symbols[] = {
    {'#', "wall"},        {'|', "thin wall"},   {'_', "thin wall to the south"},
    {'.', "floor"},       {'*', "way outside"}, {'+', "door"},
    {'&', "locked door"}, {'?', "secret door"}, {':', "portcullis"},
    {'"', "window"},      {'\'', "slit"},       {'<', "stairs up"},
    {'>', "stairs down"}, {'@', "shaft"},       {'$', "treasure"},
    {'^', "trap"},        {'(', "key"},         {'!', "light"},
    {'%', "obstacle"},    {',', "clutter"},     {'~', "water"},
    {'=', "lava"},        {'-', "ice"},         {';', "ledge"},
    {'`', "open air"},
};

static const char link_glyphs[LINK_SHAFT + 1] = {
    [LINK_DOOR] = '+',       [LINK_LOCKED] = '&', [LINK_SECRET] = '?',
    [LINK_PORTCULLIS] = ':', [LINK_WINDOW] = '"', [LINK_SLIT] = '\'',
};
static const char thing_glyphs[] = {
    [THING_TREASURE] = '$', [THING_TRAP] = '^', [THING_PROP] = '%',
    [THING_LIGHT] = '!',    [THING_KEY] = '(',
};
static const char terrain_glyphs[TERRAIN_ROOF + 1] = {
    [TERRAIN_WATER] = '~', [TERRAIN_STREAM] = '~', [TERRAIN_ICE] = '-',
    [TERRAIN_LAVA] = '=',  [TERRAIN_LEDGE] = ';',  [TERRAIN_VOID] = '`',
};
static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
enum { LETTER_COUNT = sizeof letters - 1 };

typedef struct sheet {
    const lair_index *index;
    int floor, width, height;
    char *glyphs;
    const char *creatures[LETTER_COUNT];
} sheet;

static char *glyph_at(const sheet *page, point cell) {
    return page->glyphs + ((size_t)cell.y * (size_t)page->width + (size_t)cell.x) * 2;
}

static int owner_at(const sheet *page, point cell) {
    return index_owner(page->index, page->floor, cell);
}

static void draw_cell(const sheet *page, point cell, int area) {
    char *glyph = glyph_at(page, cell);
    for (int y = cell.y - 1; y <= cell.y + 1; y++)
        for (int x = cell.x - 1; x <= cell.x + 1; x++)
            if (!owner_at(page, (point){x, y}))
                *glyph_at(page, (point){x, y}) = '#';
    int east = owner_at(page, point_step(cell, EAST));
    int south = owner_at(page, point_step(cell, SOUTH));
    if (south && south != area && !index_link_at(page->index, page->floor, cell, SOUTH))
        glyph[0] = glyph[1] = '_';
    else if (glyph[0] == ' ')
        glyph[0] = '.';
    if (east && east != area && !index_link_at(page->index, page->floor, cell, EAST))
        glyph[1] = '|';
}

/// A creature's initial if that is free, in lower case or else upper; otherwise any free letter.
static char creature_letter(sheet *page, const char *name) {
    for (int i = 0; i < LETTER_COUNT; i++)
        if (text_equal(page->creatures[i], name))
            return letters[i];
    const char *initial = name[0] ? strchr(letters, name[0]) : NULL;
    int first = initial ? (int)(initial - letters) % (LETTER_COUNT / 2) : 0;
    for (int i = 0; i < LETTER_COUNT; i++) {
        int slot = (first + i / 2) % (LETTER_COUNT / 2) + i % 2 * (LETTER_COUNT / 2);
        if (!page->creatures[slot]) {
            page->creatures[slot] = name;
            return letters[slot];
        }
    }
    page->creatures[LETTER_COUNT - 1] = "other creatures";
    return letters[LETTER_COUNT - 1];
}

static void draw_thing(sheet *page, const lair_thing *thing) {
    char glyph = thing->type == THING_MONSTER ? creature_letter(page, thing->name)
                                              : thing_glyphs[thing->type];
    bool clutter = thing->type == THING_PROP && thing->flat;
    for (int y = thing->box.y; y < thing->box.y + thing->box.h; y++)
        for (int x = thing->box.x; x < thing->box.x + thing->box.w; x++) {
            char *at = glyph_at(page, (point){x, y});
            if (!thing->flat || strchr(clutter ? "." : "._,~-;=", *at))
                *at = clutter ? ',' : glyph;
        }
}

static void draw_link(const sheet *page, const lair_link *link) {
    if (link_is_vertical(link)) {
        bool up = link_rise(page->index->lair, link, page->floor) > 0;
        *glyph_at(page, link->at) = link->type == LINK_SHAFT ? '@' : up ? '<' : '>';
        return;
    }
    VEC_EACH (const cell_edge, edge, link->edges) {
        point before = edge_before(*edge), after = edge_after(*edge);
        char glyph = link_glyphs[link->type];
        if (!link->from || !link->to)
            *glyph_at(page, owner_at(page, before) ? after : before) = glyph ? glyph : '*';
        else if (glyph)
            glyph_at(page, before)[!edge->south] = glyph;
    }
}

/// Writes the number over the bare floor nearest to the area's middle.
static void draw_number(const sheet *page, const lair_area *area) {
    char digits[16];
    size_t length = (size_t)snprintf(digits, sizeof digits, "%d", area->number);
    point middle = rect_centre(index_facts(page->index, area->id)->bounds), best = {0, 0};
    int nearest = INT32_MAX;
    AREA_EACH_CELL (cell, area) {
        size_t bare = 0;
        for (const char *at = glyph_at(page, cell); bare < length && strchr(". ,~-;", at[bare]);)
            bare++;
        if (bare == length && point_distance_squared(cell, middle) < nearest) {
            nearest = point_distance_squared(cell, middle);
            best = cell;
        }
    }
    if (nearest != INT32_MAX)
        memcpy(glyph_at(page, best), digits, length);
}

static void draw_floor(sheet *page) {
    const ucr_lair *lair = page->index->lair;
    VEC_EACH (const lair_terrain, terrain, lair->terrain)
        if (terrain->floor == page->floor && terrain_glyphs[terrain->type])
            AREA_EACH_CELL (cell, terrain)
                *glyph_at(page, cell) = terrain_glyphs[terrain->type];
    VEC_EACH (const lair_area, area, lair->areas)
        if (area->floor == page->floor)
            AREA_EACH_CELL (cell, area)
                draw_cell(page, cell, area->id);
    VEC_EACH (const lair_area, area, lair->areas)
        if (area->floor == page->floor)
            VEC_EACH (lair_thing *const, thing, index_facts(page->index, area->id)->things)
                draw_thing(page, *thing);
    VEC_EACH (const lair_area, area, lair->areas)
        if (area->floor == page->floor)
            VEC_EACH (lair_link *const, link, index_facts(page->index, area->id)->links)
                draw_link(page, *link);
    VEC_EACH (const lair_area, area, lair->areas)
        if (area->floor == page->floor && area->number)
            draw_number(page, area);
}

static void add_plain(text *out, const char *string) {
    text_add(out, one_line_of(out->memory, string));
}

static void add_legend(text *out, const sheet *page) {
    for (const symbol *each = symbols; each < symbols + COUNT_OF(symbols); each++)
        if (memchr(page->glyphs, each->glyph, (size_t)page->width * (size_t)page->height * 2))
            text_printf(out, "%c  %s\n", each->glyph, each->meaning);
    for (int i = 0; i < LETTER_COUNT; i++) {
        if (!page->creatures[i])
            continue;
        text_printf(out, "%c  ", letters[i]);
        add_plain(out, page->creatures[i]);
        text_add(out, "\n");
    }
    const char *gap = "\n";
    VEC_EACH (const lair_area, area, page->index->lair->areas) {
        if (area->floor != page->floor || !area->number)
            continue;
        text_printf(out, "%s%-2d ", gap, area->number);
        add_plain(out, area->name);
        text_add(out, "\n");
        gap = "";
    }
}

void ascii_write_floor(text *out, const lair_index *index, int floor) {
    const lair_floor *size = &index->lair->floors.items[floor];
    size_t columns = (size_t)size->width * 2;
    arena scratch = {0};
    sheet page = {.index = index, .floor = floor, .width = size->width, .height = size->height};
    page.glyphs = memset(ARENA_RAW(&scratch, char, columns *(size_t)size->height), ' ',
                         columns * (size_t)size->height);
    draw_floor(&page);
    add_plain(out, index->lair->name);
    if (index->lair->floors.count > 1) {
        text_add(out, ": ");
        add_plain(out, size->name);
    }
    text_add(out, "\n\n");
    for (int y = 0; y < size->height; y++) {
        char *row = glyph_at(&page, (point){0, y});
        for (size_t x = 0; x + 2 < columns; x += 2)
            if (row[x] == '#' && row[x + 2] == '#')
                row[x + 1] = '#';
        size_t length = columns;
        while (length && row[length - 1] == ' ')
            length--;
        text_append(out, row, length);
        text_add(out, "\n");
    }
    add_legend(out, &page);
    arena_free(&scratch);
}
