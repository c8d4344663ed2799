#include "formats/crawl_map.h"

#include "crawl/game.h"

static bool is_shown(const ucr_crawl *game, int cell) {
    return game->status != UCR_CRAWL_PLAYING || game->notes[cell].visited;
}

/// Whether the player knows of a door on that side of a cell, from either side.
static bool shows_door(const ucr_crawl *game, int cell, direction way) {
    return crawl_has_door(game->board.cells[cell].doors, way) &&
           (is_shown(game, cell) || is_shown(game, crawl_beside(&game->board, cell, way)));
}

static bool is_known(const ucr_crawl *game, int cell) {
    bool known = false;
    for (direction way = NORTH; way <= WEST; way++)
        known |= shows_door(game, cell, way);
    return known;
}

static char occupant(const ucr_crawl *game, int index) {
    const ucr_crawl_cell *cell = &game->board.cells[index];
    if (index == game->player)
        return '@';
    if (index == game->board.end && game->status != UCR_CRAWL_PLAYING)
        return 'E';
    if (crawl_is_alive(cell))
        return cell->otyugh == UCR_CRAWL_HEALTHY ? 'O' : 'o';
    if (cell->pit || cell->thief)
        return cell->pit ? 'P' : 'T';
    if (cell->items[UCR_CRAWL_ARROWS])
        return 'a';
    for (int gem = UCR_CRAWL_RUBIES; gem < UCR_CRAWL_ITEMS; gem++)
        if (cell->items[gem])
            return '$';
    if (cell->otyugh)
        return 'x';
    return crawl_is_tunnel(cell->doors) ? '+' : ' ';
}

static void write_cell(const ucr_crawl *game, int cell, text *out) {
    char west = shows_door(game, cell, WEST) ? '-' : ' ';
    char east = shows_door(game, cell, EAST) ? '-' : ' ';
    char face[] = {west, west, is_known(game, cell) ? '?' : ' ', east, east, east, 0};
    if (is_shown(game, cell)) {
        const crawl_note *note = &game->notes[cell];
        if (!crawl_is_tunnel(game->board.cells[cell].doors))
            memcpy(face, (char[]){'(', ' ', ' ', ' ', ')'}, 5);
        if (note->smell)
            face[1] = note->stale ? '\'' : note->smell == UCR_CRAWL_STRONG ? '!' : '~';
        face[2] = occupant(game, cell);
        if (note->mud)
            face[3] = '%';
    }
    text_add(out, face);
}

static void end_line(text *out) {
    while (out->length && out->bytes[out->length - 1] == ' ')
        out->length--;
    text_add(out, "\n");
}

static void write_doors(const ucr_crawl *game, rect box, int y, direction way, text *out) {
    text_add(out, " ");
    for (int x = box.x; x < box.x + box.w; x++)
        text_add(out, shows_door(game, y * game->board.width + x, way) ? "  |   " : "      ");
    end_line(out);
}

void crawl_map_write(const ucr_crawl *game, text *out) {
    rect box = {0};
    for (int cell = 0; cell < game->board.size; cell++) {
        point at = crawl_point(&game->board, cell);
        if (is_known(game, cell))
            box = rect_union(box, (rect){at.x, at.y, 1, 1});
    }
    write_doors(game, box, box.y, NORTH, out);
    for (int y = box.y; y < box.y + box.h; y++) {
        int first = y * game->board.width + box.x;
        text_add(out, shows_door(game, first, WEST) ? "-" : " ");
        for (int cell = first; cell < first + box.w; cell++)
            write_cell(game, cell, out);
        end_line(out);
        write_doors(game, box, y, SOUTH, out);
    }
    text_add(out,
             "@ you, ( ) cave, + tunnel, ! strong smell, ~ faint smell, ' smell before a kill,\n"
             "% mud, a arrow, $ gems, O Otyugh, o wounded, x dead, P pit, T thief,\n");
    text_add(out, game->status == UCR_CRAWL_PLAYING ? "? unexplored.\n" : "E the end.\n");
}
