// The dealer: lay out, audit, repair, audit again; and if that stalls, lay out afresh with lower
// ambitions. All of it is bounded by a count of cells handled.
//
// Whether settings are refused never depends on the seed. A reserve stream, the same for all
// seeds, decides how many monsters fit, and deals whenever the player's own stream gives up. So
// the count that a refusal names always deals.
#include "crawl/deal.h"

#include <limits.h>

#include "crawl/draft.h"

typedef struct ambition {
    int farthest;  ///< The longest route.
    bool generous; ///< See crawl_audit.
    bool lively;   ///< See crawl_audit_is_lively.
} ambition;

static const ambition ambitions[] = {
    {INT_MAX, true, true}, {INT_MAX, true, false}, {24, true, false},
    {0, true, false},      {0, false, false},
};
enum { RESERVE_AMBITION = 3, EFFORT_BASE = 40000, EFFORT_PER_CELL = 40, SPARE_REPAIRS = 6 };

static bool attempt(crawl_draft *draft, const ambition *aim, int effort_limit) {
    if (!crawl_lay_out(draft, aim->farthest))
        return false;
    int lacking, repairs = SPARE_REPAIRS + draft->route_length;
    while ((lacking = crawl_audit(draft, aim->generous)) > 0)
        if (!repairs-- || draft->effort > effort_limit || !crawl_repair(draft, lacking))
            return false;
    return !aim->lively || crawl_audit_is_lively(draft);
}

static bool search(crawl_draft *draft, int monsters, rng random, int first_ambition) {
    bool can_be_lively = monsters > 1 && draft->settings->deal == UCR_CRAWL_FAIR;
    int effort_limit = EFFORT_BASE + EFFORT_PER_CELL * draft->board->size;
    draft->monsters = monsters;
    draft->random = random;
    for (int i = first_ambition; i < COUNT_OF(ambitions); i++) {
        if (ambitions[i].lively && !can_be_lively)
            continue;
        for (draft->effort = 0; draft->effort < effort_limit;)
            if (attempt(draft, &ambitions[i], effort_limit))
                return true;
    }
    return false;
}

static bool search_reserve(crawl_draft *draft, int monsters) {
    return search(draft, monsters, rng_stream(0, "crawl reserve", monsters, 0), RESERVE_AMBITION);
}

/// Bisects for the most monsters below `too_many` that the reserve deals. It stops early once it
/// has shown that `enough` fit.
static int most_monsters(crawl_draft *draft, int too_many, int enough) {
    int fitting = 1;
    while (fitting < enough && fitting + 1 < too_many) {
        int middle = (fitting + too_many) / 2;
        *(search_reserve(draft, middle) ? &fitting : &too_many) = middle;
    }
    return fitting;
}

static bool refuse(const crawl_draft *draft, const char *bound, int most, ucr_error *error) {
    return error_refuse(error,
                        "these settings allow no %s deal with that many monsters: %s %d would "
                        "fit. Ask for fewer, or for a larger dungeon or more treasure",
                        draft->settings->deal == UCR_CRAWL_FAIR ? "fair" : "wild", bound, most);
}

static bool deal(crawl_draft *draft, uint64_t seed, ucr_error *error) {
    int wanted = draft->settings->monsters;
    // Each monster takes a cell for its Otyugh and one for its pit, and the start has neither.
    int most = most_monsters(draft, (draft->board->size + 1) / 2, wanted);
    if (most < wanted)
        return refuse(draft, "at most", most, error);
    // A few monsters can be harder than many, whose pits are enough for a fence.
    if (!search(draft, wanted, rng_stream(seed, "crawl deal", 0, 0), 0) &&
        !search_reserve(draft, wanted))
        return refuse(draft, "below that, at most", most_monsters(draft, wanted, wanted), error);
    draft->random = rng_stream(seed, "crawl riches", 0, 0);
    crawl_lay_out_riches(draft);
    return true;
}

bool crawl_deal(const ucr_crawl_settings *settings, uint64_t seed, crawl_board *board,
                ucr_error *error) {
    arena memory = {0};
    crawl_draft draft = {.settings = settings, .board = board, .memory = &memory};
    draft.order = ARENA_RAW(&memory, int, board->size);
    draft.queue = ARENA_RAW(&memory, int, 2 * board->size);
    draft.route = ARENA_RAW(&memory, int, board->size);
    draft.detour = ARENA_RAW(&memory, int, board->size);
    draft.marks = ARENA_RAW(&memory, uint8_t, board->size);
    draft.cues = ARENA_RAW(&memory, crawl_note, board->size);
    draft.notes = ARENA_RAW(&memory, crawl_note, board->size);
    bool dealt = deal(&draft, seed, error);
    arena_free(&memory);
    return dealt;
}
