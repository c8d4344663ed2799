#include "formats/crawl_save.h"

#include <stdlib.h>

#include "base/storage_port.h"
#include "crawl/game.h"
#include "crawl/settings.h"
#include "crawl/words.h"

#define FORMAT "undercroft-crawl"
static const char *const slots[] = {"crawl/saved-game.json", "crawl/unfinished-game.json"};
enum { VERSION = 1, LARGEST_COUNT = 1000000000, LONGEST_FILE = 4 * 1024 * 1024 };

typedef enum sheet { DEALT, CELLS, NOTES } sheet;
static const char *const sheet_names[] = {"dealt", "now", "notes"};

/// One byte of every cell or note, stored as a string of hexadecimal digits for each row.
typedef struct layer {
    const char *key;
    size_t offset;
    sheet sheet;
    int most;
} layer;

#define CELL(key, field, sheet, most)                                                              \
    { key, offsetof(ucr_crawl_cell, field), sheet, most }
#define NOTE(key, field, most)                                                                     \
    { key, offsetof(crawl_note, field), NOTES, most }
#define CONTENTS(sheet)                                                                            \
    CELL("otyughs", otyugh, sheet, UCR_CRAWL_HEALTHY),                                             \
        CELL("arrows", items[UCR_CRAWL_ARROWS], sheet, 1),                                         \
        CELL("rubies", items[UCR_CRAWL_RUBIES], sheet, CRAWL_MOST_GEMS),                           \
        CELL("diamonds", items[UCR_CRAWL_DIAMONDS], sheet, CRAWL_MOST_GEMS),                       \
        CELL("sapphires", items[UCR_CRAWL_SAPPHIRES], sheet, CRAWL_MOST_GEMS)

static const layer layers[] = {
    CELL("doors", doors, DEALT, 15),
    CELL("pits", pit, DEALT, 1),
    CELL("thieves", thief, DEALT, 1),
    CONTENTS(DEALT),
    CONTENTS(CELLS),
    NOTE("visited", visited, 1),
    NOTE("smell", smell, UCR_CRAWL_STRONG),
    NOTE("stale", stale, 1),
    NOTE("mud", mud, 1),
    NOTE("tested", tested, 1),
    NOTE("wounds", wounds, 15),
};
static const char digits[] = "0123456789abcdef";

static uint8_t *byte_of(const ucr_crawl *game, const layer *which, int cell) {
    if (which->sheet == NOTES)
        return (uint8_t *)&game->notes[cell] + which->offset;
    return (uint8_t *)&(which->sheet == DEALT ? game->dealt : game->board.cells)[cell] +
           which->offset;
}

static void write_layer(const ucr_crawl *game, const layer *which, arena *memory, value *parent) {
    value *rows = value_add(memory, parent, which->key, VALUE_ARRAY);
    for (int y = 0; y < game->board.height; y++) {
        char *row = ARENA_NEW(memory, char, game->board.width + 1);
        for (int x = 0; x < game->board.width; x++)
            row[x] = digits[*byte_of(game, which, y * game->board.width + x)];
        value_add_string(memory, rows, NULL, row);
    }
}

static void write_wide(arena *memory, value *root, const char *key, uint64_t number) {
    value_add_string(memory, root, key, text_format(memory, "%llu", (unsigned long long)number));
}

char *ucr_crawl_save(const ucr_crawl *game, const ucr_ports *ports) {
    arena memory = {0};
    value *root = value_add(&memory, NULL, NULL, VALUE_OBJECT);
    value_add_string(&memory, root, "format", FORMAT);
    value_add_int(&memory, root, "version", VERSION);
    settings_write(&crawl_settings_table, &game->settings, &memory,
                   value_add(&memory, root, "settings", VALUE_OBJECT));
    write_wide(&memory, root, "seed", game->seed);
    write_wide(&memory, root, "luck", game->luck.state);
    value_add_string(&memory, root, "status", crawl_status_names[game->status]);
    value_add_int(&memory, root, "start", game->board.start);
    value_add_int(&memory, root, "end", game->board.end);
    value_add_int(&memory, root, "player", game->player);
    value_add_int(&memory, root, "moves", int_min(game->moves, LARGEST_COUNT));
    value_add_int(&memory, root, "shots", int_min(game->shots, LARGEST_COUNT));
    value *pack = value_add(&memory, root, "pack", VALUE_OBJECT), *sheets[NOTES + 1];
    for (int item = 0; item < UCR_CRAWL_ITEMS; item++)
        value_add_int(&memory, pack, crawl_item_plurals[item],
                      int_min(game->pack[item], LARGEST_COUNT / UCR_CRAWL_ITEMS));
    for (int i = 0; i < COUNT_OF(sheets); i++)
        sheets[i] = value_add(&memory, root, sheet_names[i], VALUE_OBJECT);
    for (const layer *each = layers; each < layers + COUNT_OF(layers); each++)
        write_layer(game, each, &memory, sheets[each->sheet]);
    text out = {.memory = &memory};
    ports->json->write(root, JSON_READABLE, &out);
    char *json = malloc(out.length + 1);
    if (!json)
        abort();
    memcpy(json, out.bytes, out.length + 1);
    arena_free(&memory);
    return json;
}

static bool read_row(ucr_crawl *game, const layer *which, int y, const char *row) {
    if (y >= game->board.height || strlen(row) != (size_t)game->board.width)
        return false;
    for (int x = 0; x < game->board.width; x++) {
        const char *digit = memchr(digits, row[x], (size_t)which->most + 1);
        if (!digit)
            return false;
        *byte_of(game, which, y * game->board.width + x) = (uint8_t)(digit - digits);
    }
    return true;
}

static bool read_layer(ucr_crawl *game, const layer *which, const value *root, ucr_error *error) {
    const value *rows = value_get(value_get(root, sheet_names[which->sheet]), which->key);
    int y = 0;
    bool whole = value_count(rows) == game->board.height;
    VALUE_EACH (row, rows)
        whole = whole && read_row(game, which, y++, value_as_string(row, ""));
    return whole ||
           error_fail(error, "\"%s\" in \"%s\" is damaged", which->key, sheet_names[which->sheet]);
}

/// Every door must have two sides, and every cell be in reach: an arrow could circle for ever in
/// a ring of tunnels that was cut off.
static bool is_whole_maze(const crawl_board *board, arena *memory) {
    bool *reached = ARENA_NEW(memory, bool, board->size);
    int *queue = ARENA_RAW(memory, int, board->size), count = 0;
    reached[queue[count++] = board->start] = true;
    for (int done = 0; done < count; done++) {
        CRAWL_EACH_DOOR (way, board->cells[queue[done]].doors) {
            int next = crawl_beside(board, queue[done], way);
            if (!crawl_has_door(board->cells[next].doors, direction_turn(way, 2)))
                return false;
            if (!reached[next])
                reached[queue[count++] = next] = true;
        }
    }
    return count == board->size && !crawl_is_tunnel(board->cells[board->start].doors);
}

static bool read_wide(const value *root, const char *key, uint64_t *number, ucr_error *error) {
    const char *written;
    return value_read_string(root, key, true, &written, error) &&
           rng_parse_seed(written, number, error);
}

static bool read_numbers(ucr_crawl *game, const value *root, ucr_error *error) {
    int last = game->board.size - 1, status;
    for (int item = 0; item < UCR_CRAWL_ITEMS; item++)
        if (!value_read_int(value_get(root, "pack"), crawl_item_plurals[item], true, 0,
                            LARGEST_COUNT / UCR_CRAWL_ITEMS, &game->pack[item], error))
            return false;
    if (!value_read_word(root, "status", true, crawl_status_names, &status, error))
        return false;
    game->status = (ucr_crawl_status)status;
    return read_wide(root, "seed", &game->seed, error) &&
           read_wide(root, "luck", &game->luck.state, error) &&
           value_read_int(root, "start", true, 0, last, &game->board.start, error) &&
           value_read_int(root, "end", true, 0, last, &game->board.end, error) &&
           value_read_int(root, "player", true, 0, last, &game->player, error) &&
           value_read_int(root, "moves", true, 0, LARGEST_COUNT, &game->moves, error) &&
           value_read_int(root, "shots", true, 0, LARGEST_COUNT, &game->shots, error);
}

static bool read_state(ucr_crawl *game, const value *root, arena *memory, ucr_error *error) {
    if (!read_numbers(game, root, error))
        return false;
    for (const layer *each = layers; each < layers + COUNT_OF(layers); each++)
        if (!read_layer(game, each, root, error))
            return false;
    for (int index = 0; index < game->board.size; index++) {
        ucr_crawl_cell *cell = &game->board.cells[index];
        cell->doors = game->dealt[index].doors;
        cell->pit = game->dealt[index].pit;
        cell->thief = game->dealt[index].thief;
        game->notes[index].doors = game->notes[index].visited ? cell->doors : 0;
    }
    return (is_whole_maze(&game->board, memory) && game->notes[game->player].visited) ||
           error_fail(error, "its maze is damaged");
}

/// A default in place of a lost setting would misread the maze.
static bool read_settings(const value *stored, ucr_crawl_settings *settings, ucr_error *error) {
    for (int i = 0; i < crawl_settings_table.count; i++)
        if (!value_get(stored, crawl_settings_table.rows[i].key))
            return error_fail(error, "its settings lack \"%s\"", crawl_settings_table.rows[i].key);
    return settings_read(&crawl_settings_table, settings, stored, error);
}

static ucr_crawl *read_game(const value *root, arena *memory, ucr_error *error) {
    ucr_crawl_settings settings = ucr_crawl_defaults();
    if (!root || !value_read_format(root, FORMAT, VERSION, error) ||
        !read_settings(value_get(root, "settings"), &settings, error))
        return NULL;
    ucr_crawl *game = crawl_game_blank(&settings, 0);
    if (read_state(game, root, memory, error))
        return game;
    ucr_crawl_free(game);
    return NULL;
}

ucr_crawl *ucr_crawl_load(const char *json, size_t length, const ucr_ports *ports,
                          ucr_error *error) {
    arena memory = {0};
    ucr_crawl *game = NULL;
    if (length > LONGEST_FILE)
        error_set(error, UCR_FAILED, "it is over the limit of %d KB", LONGEST_FILE / 1024);
    else
        game = read_game(ports->json->parse(&memory, json, length, error), &memory, error);
    arena_free(&memory);
    if (!game) {
        error->status = UCR_FAILED;
        error_locate(error, "cannot open the saved game");
    }
    return game;
}

bool crawl_save_store(const ucr_crawl *game, crawl_slot slot, const ucr_ports *ports,
                      ucr_error *error) {
    char *json = ucr_crawl_save(game, ports);
    bool stored = ports->storage->write(slots[slot], json, strlen(json), error);
    free(json);
    return stored;
}

ucr_crawl *crawl_save_fetch(crawl_slot slot, const ucr_ports *ports, bool *found,
                            ucr_error *error) {
    arena memory = {0};
    text stored = {.memory = &memory};
    ucr_crawl *game = NULL;
    *found = true;
    bool read = ports->storage->read(slots[slot], &stored, found, error);
    if (read && *found)
        game = ucr_crawl_load(text_string(&stored), stored.length, ports, error);
    else if (read)
        error_set(error, UCR_FAILED, "there is no saved game; start one, and save it first");
    arena_free(&memory);
    return game;
}

bool crawl_save_clear(crawl_slot slot, const ucr_ports *ports, ucr_error *error) {
    return ports->storage->remove(slots[slot], error);
}
