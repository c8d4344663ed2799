// The careful player. It walks the visited cells outward from the player, weighs each thing that
// could be done there by the notes alone, and explains the best. Linear in the board's size.
#include <stdio.h>

#include "crawl/game.h"
#include "crawl/words.h"

/// From the best to the worst. Nearness breaks ties.
typedef enum errand_kind {
    FETCH_OR_EXPLORE,
    FINISH_WOUNDED,
    TEST_DOOR,
    BRAVE_WOUNDED,
    GAMBLE,
    NO_ERRAND,
} errand_kind;

typedef struct errand {
    errand_kind kind;
    int cell;
    bool fetch;
    direction way;
} errand;

typedef struct survey {
    const ucr_crawl *game;
    int *moves;          ///< From the player, plus one; 0 if not reached.
    uint8_t *first_step; ///< The way out of the player's cell that leads there.
    errand best;
} survey;

static void consider(survey *walk, errand candidate) {
    if (candidate.kind < walk->best.kind)
        walk->best = candidate;
}

static errand_kind weigh_door(const ucr_crawl *game, int cell, direction way) {
    int next = crawl_beside(&game->board, cell, way);
    bool armed = game->pack[UCR_CRAWL_ARROWS] > 0;
    if (game->notes[next].visited)
        return armed ? FINISH_WOUNDED : BRAVE_WOUNDED;
    crawl_proof proof = crawl_prove(&game->board, game->notes, next);
    if (crawl_is_safe(proof))
        return FETCH_OR_EXPLORE;
    if (crawl_has_door(game->notes[cell].wounds, way) && !proof.no_otyugh)
        return armed ? FINISH_WOUNDED : BRAVE_WOUNDED;
    return proof.no_pit && armed ? TEST_DOOR : GAMBLE;
}

// A visited cell's contents are no secret: the player has seen them, and heard any kill.
static void survey_from_player(survey *walk, int *queue) {
    const ucr_crawl *game = walk->game;
    int count = 0;
    walk->moves[queue[count++] = game->player] = 1;
    for (int done = 0; done < count && walk->best.kind != FETCH_OR_EXPLORE; done++) {
        int cell = queue[done];
        if (game->board.cells[cell].items[UCR_CRAWL_ARROWS])
            consider(walk, (errand){FETCH_OR_EXPLORE, cell, .fetch = true});
        CRAWL_EACH_DOOR (way, game->notes[cell].doors) {
            int next = crawl_beside(&game->board, cell, way);
            if (walk->moves[next])
                continue;
            if (!game->notes[next].visited || crawl_is_alive(&game->board.cells[next])) {
                consider(walk, (errand){weigh_door(game, cell, way), cell, .way = way});
                continue;
            }
            walk->moves[queue[count++] = next] = walk->moves[cell] + 1;
            walk->first_step[next] = cell == game->player ? (uint8_t)way : walk->first_step[cell];
        }
    }
}

static void explain_safety(const ucr_crawl *game, direction way, text *out) {
    const crawl_note *here = &game->notes[game->player];
    int doors = crawl_door_count(here->doors);
    if (!here->mud && here->smell != UCR_CRAWL_STRONG) {
        text_printf(out, "%s and no mud here, so %s safe. ",
                    here->smell ? "Only a faint smell" : "No smell",
                    doors == 1   ? "the door is"
                    : doors == 2 ? "both doors are"
                                 : "all the doors are");
        return;
    }
    static const char *const reasons[] = {
        [CRAWL_BY_MILD_SMELL] = "another cell beside it had no strong smell",
        [CRAWL_BY_SHOT] = "your arrow has cleared it",
        [CRAWL_BY_DISTANT_CALM] = "a cell two moves from it had no smell",
    };
    int next = crawl_beside(&game->board, game->player, way);
    crawl_reason reason = crawl_prove(&game->board, game->notes, next).no_otyugh;
    text_printf(
        out, "The cell to the %s has no pit, as %s, and no Otyugh, as %s. ", crawl_way_names[way],
        here->mud ? "another cell beside it had no mud" : "there is no mud here",
        here->smell == UCR_CRAWL_STRONG ? reasons[reason] : "there is no strong smell here");
}

static ucr_crawl_verb explain_errand_here(const ucr_crawl *game, errand task, text *out) {
    const char *way = crawl_way_names[task.way];
    switch (task.kind) {
    case FETCH_OR_EXPLORE:
        explain_safety(game, task.way, out);
        text_printf(out, "Go %s.", way);
        return UCR_CRAWL_MOVE;
    case FINISH_WOUNDED:
        text_printf(out, "You wounded an Otyugh to the %s. Shoot %s again, at distance 1.", way,
                    way);
        return UCR_CRAWL_SHOOT;
    case TEST_DOOR:
        text_printf(out,
                    "Nothing safe is left to explore. There is no pit to the %s, but the smell "
                    "is strong. Shoot %s at distance 1: a miss or a kill clears that door.",
                    way, way);
        return UCR_CRAWL_SHOOT;
    case BRAVE_WOUNDED:
        text_printf(out, "You have no arrows. The Otyugh to the %s is wounded: an even chance.",
                    way);
        return UCR_CRAWL_MOVE;
    default:
        text_printf(out, "No door can be proven safe. Going %s is a gamble.", way);
        return UCR_CRAWL_MOVE;
    }
}

static void explain_walk(const survey *walk, text *out) {
    static const char *const aims[] = {
        [FETCH_OR_EXPLORE] = "A door that you have proven safe is",
        [FINISH_WOUNDED] = "The door to the Otyugh that you wounded is",
        [TEST_DOOR] = "Nothing safe is left to explore. A door to test with an arrow is",
        [BRAVE_WOUNDED] = "You have no arrows. Your best chance, a wounded Otyugh's door, is",
        [GAMBLE] = "No door can be proven safe. One to gamble on is",
    };
    int moves = walk->moves[walk->best.cell] - 1;
    text_printf(out, "%s %d %s away. Go %s.",
                walk->best.fetch ? "You left an arrow" : aims[walk->best.kind], moves,
                moves == 1 ? "move" : "moves", crawl_way_names[walk->first_step[walk->best.cell]]);
}

static ucr_crawl_hint advise(const ucr_crawl *game, arena *memory, text *out) {
    ucr_crawl_view view = ucr_crawl_look(game);
    if (view.status == UCR_CRAWL_PLAYING && crawl_has_items(view.floor)) {
        text_printf(out, "Pick up %s: it costs nothing.", crawl_words_items(memory, view.floor));
        return (ucr_crawl_hint){{UCR_CRAWL_PICK, .item = UCR_CRAWL_ITEMS}, .certain = true};
    }
    int size = game->board.size;
    survey walk = {game, ARENA_NEW(memory, int, size), ARENA_NEW(memory, uint8_t, size),
                   .best = {.kind = NO_ERRAND}};
    if (view.status == UCR_CRAWL_PLAYING)
        survey_from_player(&walk, ARENA_RAW(memory, int, size));
    if (walk.best.kind == NO_ERRAND) {
        text_add(out, "The game is over.");
        return (ucr_crawl_hint){{.verb = UCR_CRAWL_QUIT}, .certain = true};
    }
    ucr_crawl_command command = {UCR_CRAWL_MOVE, (ucr_crawl_way)walk.best.way, .distance = 1};
    if (walk.best.cell == game->player) {
        command.verb = explain_errand_here(game, walk.best, out);
    } else {
        command.way = walk.first_step[walk.best.cell];
        explain_walk(&walk, out);
    }
    return (ucr_crawl_hint){command, .certain = walk.best.kind < BRAVE_WOUNDED};
}

ucr_crawl_hint ucr_crawl_advise(const ucr_crawl *game) {
    arena memory = {0};
    text reason = {.memory = &memory};
    ucr_crawl_hint hint = advise(game, &memory, &reason);
    snprintf(hint.reason, sizeof hint.reason, "%s", text_string(&reason));
    arena_free(&memory);
    return hint;
}
