#include "crawl/notes.h"

/// The note of the visited cell that has a door to `cell` from that side, or NULL.
static const crawl_note *witness(const crawl_board *board, const crawl_note *notes, int cell,
                                 direction side) {
    const crawl_note *note = &notes[crawl_beside(board, cell, side)];
    return crawl_has_door(note->doors, direction_turn(side, 2)) ? note : NULL;
}

crawl_proof crawl_prove_plainly(const crawl_board *board, const crawl_note *notes, int cell) {
    crawl_proof proof = {.no_otyugh = notes[cell].tested ? CRAWL_BY_SHOT : CRAWL_UNPROVEN};
    for (direction side = NORTH; side <= WEST; side++) {
        const crawl_note *note = witness(board, notes, cell, side);
        if (!note)
            continue;
        proof.no_pit |= !note->mud;
        if (note->smell != UCR_CRAWL_STRONG)
            proof.no_otyugh = CRAWL_BY_MILD_SMELL;
    }
    return proof;
}

crawl_proof crawl_prove(const crawl_board *board, const crawl_note *notes, int cell) {
    crawl_proof proof = crawl_prove_plainly(board, notes, cell);
    for (direction side = NORTH; side <= WEST && !proof.no_otyugh; side++) {
        const crawl_note *between = witness(board, notes, cell, side);
        CRAWL_EACH_DOOR (way, between ? between->doors : 0) {
            const crawl_note *far = &notes[crawl_beside(board, (int)(between - notes), way)];
            if (far->visited && far->smell == UCR_CRAWL_NO_SMELL)
                proof.no_otyugh = CRAWL_BY_DISTANT_CALM;
        }
    }
    return proof;
}

static unsigned known_doors(const crawl_board *board, const crawl_note *notes, int cell) {
    unsigned doors = notes[cell].doors;
    for (direction side = NORTH; side <= WEST; side++)
        doors |= witness(board, notes, cell, side) ? 1u << side : 0;
    return doors;
}

static void doubt_smell(crawl_note *note) {
    note->stale = note->smell != UCR_CRAWL_NO_SMELL;
}

void crawl_notes_doubt_smells(const crawl_board *board, crawl_note *notes, int last_seen) {
    CRAWL_EACH_DOOR (way, known_doors(board, notes, last_seen)) {
        int next = crawl_beside(board, last_seen, way);
        doubt_smell(&notes[next]);
        CRAWL_EACH_DOOR (onward, known_doors(board, notes, next))
            doubt_smell(&notes[crawl_beside(board, next, onward)]);
    }
}
