#include "tests/crawl/careful_bot.h"

#include <stdlib.h>

#include "base/rng.h"

typedef struct spot {
    bool seen, calm, no_pit, no_otyugh, listed, smelled;
    unsigned doors;
    int parent, way_in, depth; ///< The tree of first visits, along which the bot walks.
} spot;

typedef struct bot {
    ucr_crawl *game;
    int height, width, at, end;
    bot_temper temper;
    rng random;
    spot *spots;
    int *fringe, fringe_count; ///< Unseen cells behind known doors.
    int *trail;
    bot_record record;
} bot;

static int beside(const bot *me, int cell, int way) {
    int row = cell / me->width + (way == 2) - (way == 0);
    int column = cell % me->width + (way == 1) - (way == 3);
    return (row + me->height) % me->height * me->width + (column + me->width) % me->width;
}

static ucr_crawl_cell peek(const bot *me, int cell) {
    return ucr_crawl_peek(me->game, cell / me->width, cell % me->width);
}

/// For the record only: the bot decides nothing by it.
static void count_smelled(bot *me, int cell, int moves) {
    ucr_crawl_cell truth = peek(me, cell);
    if (truth.otyugh >= UCR_CRAWL_WOUNDED && !me->spots[cell].smelled) {
        me->spots[cell].smelled = true;
        me->record.otyughs_smelled++;
    }
    for (int way = 0; way < 4 && moves; way++)
        if (truth.doors >> way & 1)
            count_smelled(me, beside(me, cell, way), moves - 1);
}

static void sniff(bot *me) {
    spot *here = &me->spots[me->at];
    if (here->seen && me->temper != BOT_PLAIN)
        return;
    ucr_crawl_view view = ucr_crawl_look(me->game);
    if (!here->seen)
        count_smelled(me, me->at, 2);
    here->seen = true;
    here->doors = view.doors;
    here->calm = view.smell == UCR_CRAWL_NO_SMELL && me->temper == BOT_PLAIN;
    me->record.met_mud |= view.mud;
    for (int way = 0; way < 4; way++) {
        if (!(view.doors >> way & 1))
            continue;
        int cell = beside(me, me->at, way);
        spot *next = &me->spots[cell];
        next->no_pit |= !view.mud;
        next->no_otyugh |= view.smell != UCR_CRAWL_STRONG;
        for (int on = 0; on < 4; on++) {
            if (here->calm && next->doors >> on & 1)
                me->spots[beside(me, cell, on)].no_otyugh = true;
            if (next->calm && view.doors >> on & 1)
                me->spots[beside(me, me->at, on)].no_otyugh = true;
        }
        if (!next->seen && !next->listed)
            me->fringe[me->fringe_count++] = cell;
        next->listed = true;
    }
    if (view.floor[UCR_CRAWL_ARROWS])
        ucr_crawl_play(me->game, (ucr_crawl_command){UCR_CRAWL_PICK, .item = UCR_CRAWL_ARROWS});
}

static void step(bot *me, int way) {
    ucr_crawl_command command = {UCR_CRAWL_MOVE, .way = (ucr_crawl_way)way};
    me->record.rolled |= ucr_crawl_play(me->game, command).events & UCR_CRAWL_SURVIVED;
    me->at = beside(me, me->at, way);
    sniff(me);
}

static void walk_to(bot *me, int goal) {
    int count = 0;
    while (me->at != goal) {
        if (me->spots[me->at].depth > me->spots[goal].depth) {
            step(me, me->spots[me->at].way_in ^ 2);
        } else {
            me->trail[count++] = me->spots[goal].way_in;
            goal = me->spots[goal].parent;
        }
    }
    while (count)
        step(me, me->trail[--count]);
}

/// Walks to a random seen side of a cell, and returns the way in.
static int approach(bot *me, int cell) {
    int way = rng_below(&me->random, 4);
    while (!(me->spots[beside(me, cell, way ^ 2)].doors >> way & 1))
        way = (way + 1) % 4;
    walk_to(me, beside(me, cell, way ^ 2));
    return way;
}

/// A place in the fringe: a safe cell, or else one to test; -1 if there is neither.
static int choose(bot *me) {
    int doubtful = -1, offset = rng_below(&me->random, me->fringe_count);
    for (int i = 0; i < me->fringe_count; i++) {
        int place = (i + offset) % me->fringe_count, cell = me->fringe[place];
        if (!me->spots[cell].no_pit)
            continue;
        if (me->spots[cell].no_otyugh)
            return place;
        if (doubtful < 0 || (me->temper == BOT_SPITEFUL && me->fringe[doubtful] == me->end))
            doubtful = place;
    }
    return doubtful;
}

static bool take_turn(bot *me) {
    int place = choose(me);
    if (place < 0)
        return false;
    int cell = me->fringe[place], way = approach(me, cell);
    spot *next = &me->spots[cell];
    while (!next->no_otyugh) {
        ucr_crawl_command shot = {UCR_CRAWL_SHOOT, (ucr_crawl_way)way, .distance = 1};
        unsigned heard = ucr_crawl_play(me->game, shot).events;
        if (heard == UCR_CRAWL_REFUSED)
            return false;
        next->no_otyugh = heard != UCR_CRAWL_WOUND;
    }
    me->fringe[place] = me->fringe[--me->fringe_count];
    next->parent = me->at;
    next->way_in = way;
    next->depth = me->spots[me->at].depth + 1;
    step(me, way);
    return ucr_crawl_look(me->game).status == UCR_CRAWL_PLAYING;
}

bot_record careful_bot_play(ucr_crawl *game, int height, int width, bot_temper temper,
                            uint64_t seed) {
    size_t size = (size_t)height * (size_t)width;
    ucr_crawl_view view = ucr_crawl_look(game);
    int end_row, end_column;
    ucr_crawl_peek_end(game, &end_row, &end_column);
    spot *spots = calloc(size, sizeof *spots);
    int *lists = calloc(2 * size, sizeof *lists);
    bot me = {game,
              height,
              width,
              view.row * width + view.column,
              end_row * width + end_column,
              temper,
              {seed},
              spots,
              .fringe = lists,
              .trail = lists + size};
    sniff(&me);
    while (take_turn(&me))
        continue;
    view = ucr_crawl_look(game);
    me.record.won = view.status == UCR_CRAWL_WON;
    free(spots);
    free(lists);
    return me.record;
}
