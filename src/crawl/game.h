// A game's whole state. Only game.c changes it, but for the loader, which fills a blank one.
#ifndef CRAWL_GAME_H
#define CRAWL_GAME_H

#include "base/rng.h"
#include "crawl/notes.h"

struct ucr_crawl {
    arena memory;
    ucr_crawl_settings settings;
    uint64_t seed;
    crawl_board board;
    ucr_crawl_cell *dealt; ///< The cells before the first move, for a restart.
    crawl_note *notes;
    ucr_crawl_status status;
    int player;
    int pack[UCR_CRAWL_ITEMS];
    int moves, shots;
    rng luck; ///< Decides what wounded Otyughs do.
};

/// A game with empty cells and notes, for settings that have been checked.
ucr_crawl *crawl_game_blank(const ucr_crawl_settings *settings, uint64_t seed);

/// Flies an arrow as far as the player can see, which is into the first unvisited cell, and
/// returns how many cells it entered.
int crawl_game_watch_arrow(const ucr_crawl *game, crawl_arrow *arrow);

static inline int crawl_gem_count(const int items[UCR_CRAWL_ITEMS]) {
    return items[UCR_CRAWL_RUBIES] + items[UCR_CRAWL_DIAMONDS] + items[UCR_CRAWL_SAPPHIRES];
}

static inline bool crawl_has_items(const int items[UCR_CRAWL_ITEMS]) {
    return items[UCR_CRAWL_ARROWS] || crawl_gem_count(items);
}

#endif
