// Mends a draft that the audit failed, and keeps every count. Arrows move to where every careful
// player finds them, and costly Otyughs to where none can. If that cannot be enough, pits move in
// from afar to fence off part of the maze. One call is linear in the board's size.
#include "crawl/draft.h"

typedef bool cell_test(const crawl_draft *draft, int cell);

/// Hands out, once each and in shuffled order, the cells that pass a test.
typedef struct picker {
    cell_test *test;
    int next, left;
} picker;

static picker picker_for(crawl_draft *draft, cell_test *test) {
    return (picker){test, rng_below(&draft->random, draft->board->size), draft->board->size};
}

static int pick(const crawl_draft *draft, picker *from) {
    while (from->left > 0) {
        from->left--;
        from->next = from->next ? from->next - 1 : draft->board->size - 1;
        if (from->test(draft, draft->order[from->next]))
            return draft->order[from->next];
    }
    return CRAWL_NOWHERE;
}

static bool has_stray_arrow(const crawl_draft *draft, int cell) {
    return draft->board->cells[cell].items[UCR_CRAWL_ARROWS] && !(draft->marks[cell] & CRAWL_SURE);
}

static bool wants_arrow(const crawl_draft *draft, int cell) {
    return draft->marks[cell] & CRAWL_SURE && !draft->board->cells[cell].items[UCR_CRAWL_ARROWS];
}

static bool has_costly_otyugh(const crawl_draft *draft, int cell) {
    return draft->marks[cell] & CRAWL_BLAMED && cell != draft->board->end;
}

static bool is_remote_cave(const crawl_draft *draft, int cell) {
    const crawl_board *board = draft->board;
    const ucr_crawl_cell *here = &board->cells[cell];
    if (draft->marks[cell] || here->otyugh || here->pit || crawl_is_tunnel(here->doors))
        return false;
    bool remote = true;
    CRAWL_EACH_DOOR (way, here->doors)
        remote &= !(draft->marks[crawl_beside(board, cell, way)] & CRAWL_POSSIBLE);
    return remote;
}

static bool move_arrow(crawl_draft *draft, picker *sources, picker *places) {
    int from = pick(draft, sources), to = pick(draft, places);
    if (from == CRAWL_NOWHERE || to == CRAWL_NOWHERE)
        return false;
    draft->board->cells[from].items[UCR_CRAWL_ARROWS] = 0;
    draft->board->cells[to].items[UCR_CRAWL_ARROWS] = 1;
    return true;
}

static bool move_otyugh(crawl_draft *draft, picker *sources, picker *places) {
    int from = pick(draft, sources), to = pick(draft, places);
    if (from == CRAWL_NOWHERE || to == CRAWL_NOWHERE)
        return false;
    draft->board->cells[from].otyugh = UCR_CRAWL_NO_OTYUGH;
    draft->board->cells[to].otyugh = UCR_CRAWL_HEALTHY;
    return true;
}

/// Returns how many of the lacking arrows the moves should make up.
static int move_arrows_and_otyughs(crawl_draft *draft, int lacking) {
    enum { SAVED_BY_OTYUGH = 3 };
    picker arrows = picker_for(draft, has_stray_arrow), floors = picker_for(draft, wants_arrow);
    picker otyughs = picker_for(draft, has_costly_otyugh);
    picker caves = picker_for(draft, is_remote_cave);
    int gained = 0;
    while (gained < lacking) {
        // Arrows mostly, as an Otyugh in the way is what makes the game.
        bool by_arrow = rng_percent(&draft->random, 80) && move_arrow(draft, &arrows, &floors);
        if (!by_arrow && move_otyugh(draft, &otyughs, &caves))
            gained += SAVED_BY_OTYUGH;
        else if (by_arrow || move_arrow(draft, &arrows, &floors))
            gained++;
        else
            break;
    }
    return gained;
}

static bool has_idle_pit(const crawl_draft *draft, int cell, int radius) {
    return draft->board->cells[cell].pit && draft->detour[cell] > radius;
}

/// Moves a pit, and any Otyugh in its way to where the pit was. False if that is a tunnel.
static bool swap_pit(crawl_board *board, int from, int to) {
    ucr_crawl_cell *source = &board->cells[from], *place = &board->cells[to];
    if (place->otyugh && crawl_is_tunnel(source->doors))
        return false;
    source->otyugh = place->otyugh;
    source->pit = false;
    place->otyugh = UCR_CRAWL_NO_OTYUGH;
    place->pit = true;
    return true;
}

/// Muddies the cells at half the reach of the careful player, so that none goes farther out.
static bool fence(crawl_draft *draft) {
    crawl_board *board = draft->board;
    int reach = 0, moved = 0, source = 0;
    for (int cell = 0; cell < board->size; cell++)
        if (draft->marks[cell] & CRAWL_POSSIBLE)
            reach = int_max(reach, draft->detour[cell]);
    int radius = int_max(2, (reach + 1) / 2);
    for (int i = 0; i < board->size; i++) {
        int cell = draft->order[i];
        if (draft->detour[cell] != radius - 1 || !(draft->marks[cell] & CRAWL_POSSIBLE))
            continue;
        CRAWL_EACH_DOOR (way, board->cells[cell].doors) {
            int post = crawl_beside(board, cell, way);
            if (draft->detour[post] != radius || crawl_is_muddy(board, cell))
                continue;
            while (source < board->size && !(has_idle_pit(draft, draft->order[source], radius) &&
                                             swap_pit(board, draft->order[source], post)))
                source++;
            moved += source < board->size;
        }
    }
    return moved > 0;
}

/// Whether the sure cells are too few to take that many arrows without being carpeted.
static bool is_too_much(const crawl_draft *draft, int lacking) {
    enum { ALWAYS_BEARABLE = 24, CELLS_PER_ARROW = 4 };
    int sure = 0;
    for (int cell = 0; cell < draft->board->size; cell++)
        sure += draft->marks[cell] & CRAWL_SURE;
    return lacking > ALWAYS_BEARABLE + sure / CELLS_PER_ARROW;
}

bool crawl_repair(crawl_draft *draft, int lacking) {
    draft->effort += draft->board->size / 4;
    if (draft->settings->deal == UCR_CRAWL_WILD)
        return move_arrows_and_otyughs(draft, lacking) > 0;
    if (is_too_much(draft, lacking) && fence(draft))
        return true;
    return move_arrows_and_otyughs(draft, lacking) > 0 || fence(draft);
}
