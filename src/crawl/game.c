#include "crawl/game.h"

#include "crawl/deal.h"
#include "crawl/settings.h"

ucr_crawl *crawl_game_blank(const ucr_crawl_settings *settings, uint64_t seed) {
    arena memory = {0};
    int size = settings->width * settings->height;
    ucr_crawl *game = ARENA_NEW(&memory, ucr_crawl, 1);
    game->settings = *settings;
    game->seed = seed;
    game->board = (crawl_board){.width = settings->width, .height = settings->height, .size = size};
    game->board.cells = ARENA_NEW(&memory, ucr_crawl_cell, size);
    game->dealt = ARENA_NEW(&memory, ucr_crawl_cell, size);
    game->notes = ARENA_NEW(&memory, crawl_note, size);
    game->memory = memory;
    return game;
}

ucr_crawl *ucr_crawl_new(const ucr_crawl_settings *settings, uint64_t seed, ucr_error *error) {
    if (!crawl_settings_check(settings, error))
        return NULL;
    ucr_crawl *game = crawl_game_blank(settings, seed);
    if (!crawl_deal(settings, seed, &game->board, error)) {
        ucr_crawl_free(game);
        return NULL;
    }
    memcpy(game->dealt, game->board.cells, (size_t)game->board.size * sizeof *game->dealt);
    ucr_crawl_restart(game);
    return game;
}

void ucr_crawl_free(ucr_crawl *game) {
    if (!game)
        return;
    arena memory = game->memory;
    arena_free(&memory);
}

/// A faint smell is exactly one Otyugh, so a body two moves from it accounts for it, unless it
/// was smelled after that kill.
static void account_for_smells(ucr_crawl *game, int body) {
    crawl_vicinity near = crawl_vicinity_of(&game->board, body);
    for (int i = near.adjacent; i < near.count; i++) {
        crawl_note *note = &game->notes[near.cells[i]];
        if (note->smell == UCR_CRAWL_FAINT && !crawl_smell_around(&game->board, near.cells[i])) {
            note->smell = UCR_CRAWL_NO_SMELL;
            note->stale = false;
        }
    }
}

static void take_notes(ucr_crawl *game) {
    ucr_crawl_view view = ucr_crawl_look(game);
    crawl_note *note = &game->notes[game->player];
    note->visited = true;
    note->doors = (uint8_t)view.doors;
    note->smell = (uint8_t)view.smell;
    note->stale = false;
    note->mud = view.mud;
    if (game->board.cells[game->player].otyugh == UCR_CRAWL_DEAD)
        account_for_smells(game, game->player);
}

void ucr_crawl_restart(ucr_crawl *game) {
    size_t size = (size_t)game->board.size;
    memcpy(game->board.cells, game->dealt, size * sizeof *game->dealt);
    memset(game->notes, 0, size * sizeof *game->notes);
    memset(game->pack, 0, sizeof game->pack);
    game->pack[UCR_CRAWL_ARROWS] = UCR_CRAWL_FIRST_ARROWS;
    game->status = UCR_CRAWL_PLAYING;
    game->player = game->board.start;
    game->moves = game->shots = 0;
    game->luck = rng_stream(game->seed, "crawl luck", 0, 0);
    take_notes(game);
}

static ucr_crawl_outcome refuse(const char *why) {
    return (ucr_crawl_outcome){.events = UCR_CRAWL_REFUSED, .refusal = why};
}

static ucr_crawl_outcome arrive(ucr_crawl *game) {
    const ucr_crawl_cell *cell = &game->board.cells[game->player];
    ucr_crawl_outcome outcome = {0};
    if (cell->pit)
        game->status = UCR_CRAWL_FELL;
    else if (cell->otyugh == UCR_CRAWL_WOUNDED && rng_percent(&game->luck, 50))
        outcome.events = UCR_CRAWL_SURVIVED;
    else if (crawl_is_alive(cell))
        game->status = UCR_CRAWL_EATEN;
    if (game->status != UCR_CRAWL_PLAYING)
        return outcome;
    if (game->player == game->board.end)
        game->status = UCR_CRAWL_WON;
    if (cell->thief) {
        outcome.events |= UCR_CRAWL_ROBBED;
        for (int gem = UCR_CRAWL_RUBIES; gem < UCR_CRAWL_ITEMS; gem++) {
            outcome.taken[gem] = game->pack[gem];
            game->pack[gem] = 0;
        }
    }
    return outcome;
}

static bool is_door(const ucr_crawl *game, direction way) {
    return (unsigned)way <= WEST && crawl_has_door(game->board.cells[game->player].doors, way);
}

static ucr_crawl_outcome move(ucr_crawl *game, direction way) {
    if (!is_door(game, way))
        return refuse("There is no door that way.");
    game->player = crawl_beside(&game->board, game->player, way);
    game->moves++;
    return arrive(game);
}

int crawl_game_watch_arrow(const ucr_crawl *game, crawl_arrow *arrow) {
    int cells = 0;
    while (game->notes[arrow->cell].visited && crawl_arrow_advance(&game->board, arrow))
        cells++;
    return cells;
}

static void note_near_shot(ucr_crawl *game, direction way, unsigned event) {
    uint8_t *wounds = &game->notes[game->player].wounds;
    *wounds &= (uint8_t) ~(1u << way);
    if (event == UCR_CRAWL_WOUND)
        *wounds |= (uint8_t)(1u << way);
    else
        game->notes[crawl_beside(&game->board, game->player, way)].tested = true;
}

static ucr_crawl_outcome shoot(ucr_crawl *game, direction way, int distance) {
    if (distance < 1 || distance > UCR_CRAWL_LONGEST_SHOT)
        return refuse("An arrow flies 1 to 5 caves.");
    if (!game->pack[UCR_CRAWL_ARROWS])
        return refuse("You have no arrows.");
    if (!is_door(game, way))
        return refuse("There is no door to shoot through that way.");
    game->pack[UCR_CRAWL_ARROWS]--;
    game->shots++;
    crawl_arrow arrow = {game->player, way, distance};
    int target = crawl_arrow_target(&game->board, arrow);
    unsigned event = UCR_CRAWL_MISS;
    if (target != CRAWL_NOWHERE && crawl_is_alive(&game->board.cells[target]))
        event =
            --game->board.cells[target].otyugh == UCR_CRAWL_DEAD ? UCR_CRAWL_KILL : UCR_CRAWL_WOUND;
    if (event == UCR_CRAWL_KILL) {
        // The player hears of it, but cannot tell where an arrow went once it is in the dark.
        crawl_game_watch_arrow(game, &arrow);
        crawl_notes_doubt_smells(&game->board, game->notes, arrow.cell);
    }
    if (distance == 1)
        note_near_shot(game, way, event);
    return (ucr_crawl_outcome){.events = event};
}

static ucr_crawl_outcome pick(ucr_crawl *game, ucr_crawl_item wanted) {
    uint8_t *floor = game->board.cells[game->player].items;
    ucr_crawl_outcome outcome = {0};
    int total = 0;
    for (ucr_crawl_item item = UCR_CRAWL_ARROWS; item < UCR_CRAWL_ITEMS; item++) {
        if (wanted != item && wanted != UCR_CRAWL_ITEMS)
            continue;
        total += outcome.taken[item] = floor[item];
        game->pack[item] += floor[item];
        floor[item] = 0;
    }
    if (total)
        return outcome;
    return refuse(wanted == UCR_CRAWL_ITEMS ? "There is nothing here to pick up."
                                            : "There are none of those here.");
}

static ucr_crawl_outcome obey(ucr_crawl *game, ucr_crawl_command command) {
    switch (command.verb) {
    case UCR_CRAWL_MOVE: return move(game, (direction)command.way);
    case UCR_CRAWL_SHOOT: return shoot(game, (direction)command.way, command.distance);
    case UCR_CRAWL_PICK: return pick(game, command.item);
    case UCR_CRAWL_QUIT: game->status = UCR_CRAWL_GAVE_UP; return (ucr_crawl_outcome){0};
    }
    return refuse("There is no such command.");
}

ucr_crawl_outcome ucr_crawl_play(ucr_crawl *game, ucr_crawl_command command) {
    if (game->status != UCR_CRAWL_PLAYING)
        return refuse("The game is over.");
    ucr_crawl_outcome outcome = obey(game, command);
    take_notes(game);
    return outcome;
}

ucr_crawl_view ucr_crawl_look(const ucr_crawl *game) {
    const crawl_board *board = &game->board;
    const ucr_crawl_cell *cell = &board->cells[game->player];
    point at = crawl_point(board, game->player);
    ucr_crawl_view view = {
        .status = game->status,
        .row = at.y,
        .column = at.x,
        .doors = cell->doors,
        .tunnel = crawl_is_tunnel(cell->doors),
        .smell = crawl_is_alive(cell) ? UCR_CRAWL_STRONG : crawl_smell_around(board, game->player),
        .mud = crawl_is_muddy(board, game->player),
        .moves = game->moves,
        .shots = game->shots,
    };
    for (int item = 0; item < UCR_CRAWL_ITEMS; item++) {
        view.floor[item] = cell->items[item];
        view.pack[item] = game->pack[item];
    }
    return view;
}

ucr_crawl_cell ucr_crawl_peek(const ucr_crawl *game, int row, int column) {
    const crawl_board *board = &game->board;
    if (!rect_contains((rect){0, 0, board->width, board->height}, (point){column, row}))
        return (ucr_crawl_cell){0};
    return board->cells[row * board->width + column];
}

void ucr_crawl_peek_end(const ucr_crawl *game, int *row, int *column) {
    point end = crawl_point(&game->board, game->board.end);
    *row = end.y;
    *column = end.x;
}
