// A careful player that shares no code with the game's solver. It sees the game only through
// ucr_crawl_look, explores in a random order, and tests a random doubtful door when stuck.
#ifndef TESTS_CRAWL_CAREFUL_BOT_H
#define TESTS_CRAWL_CAREFUL_BOT_H

#include "undercroft/crawl.h"

typedef enum bot_temper {
    BOT_PLAIN,     ///< Uses every proof, and every smell that it meets.
    BOT_FORGETFUL, ///< Trusts its first sniff of each cell alone, and only one move out.
    BOT_SPITEFUL,  ///< Forgetful, and peeks so as to test the end's door last of all.
    BOT_TEMPERS,
} bot_temper;

typedef struct bot_record {
    bool won, rolled, met_mud;
    int otyughs_smelled;
} bot_record;

bot_record careful_bot_play(ucr_crawl *game, int height, int width, bot_temper temper,
                            uint64_t seed);

#endif
