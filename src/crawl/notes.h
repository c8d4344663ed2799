// What a player has seen, and what follows from it. This is the solver's only source: it reads
// the board for its size alone. Otyughs never move, so a proof never goes stale.
#ifndef CRAWL_NOTES_H
#define CRAWL_NOTES_H

#include "crawl/board.h"

typedef struct crawl_note {
    bool visited;
    uint8_t doors; ///< Zero until visited.
    uint8_t smell; ///< As it was when the player last stood here.
    bool stale;    ///< A kill nearby may have thinned that smell since.
    bool mud;
    bool tested;    ///< A shot of distance 1 into this cell missed or killed.
    uint8_t wounds; ///< The doors through which such a shot wounded, with no kill since.
} crawl_note;

typedef enum crawl_reason {
    CRAWL_UNPROVEN,
    CRAWL_BY_MILD_SMELL,   ///< A neighbour's smell is faint or absent.
    CRAWL_BY_SHOT,         ///< See crawl_note.tested.
    CRAWL_BY_DISTANT_CALM, ///< A cell two moves away has no smell.
} crawl_reason;

typedef struct crawl_proof {
    bool no_pit; ///< A neighbour has no mud.
    crawl_reason no_otyugh;
} crawl_proof;

static inline bool crawl_is_safe(crawl_proof proof) {
    return proof.no_pit && proof.no_otyugh;
}

/// What the neighbours' notes and the player's shots prove about an unvisited cell.
crawl_proof crawl_prove_plainly(const crawl_board *board, const crawl_note *notes, int cell);
/// The same, with the proof from two moves away as well.
crawl_proof crawl_prove(const crawl_board *board, const crawl_note *notes, int cell);

/// After a kill, marks the smells within two known moves of where the arrow was last seen.
void crawl_notes_doubt_smells(const crawl_board *board, crawl_note *notes, int last_seen);

#endif
