// The figures that the passes aim at and the measures judge by.
#ifndef LAIR_GOALS_H
#define LAIR_GOALS_H

enum {
    GOOD_LAIR_ROOMS =
        10,         ///< A smaller lair has no space for these qualities, and is promised none.
    BOSS_DEPTH = 4, ///< Rooms from the main entrance.
    ENTRANCE_SPACING = 3, ///< Rooms from any other entrance to the main one, and to the boss.
    TOMB_DEPTH = 3,       ///< Rooms from any entrance to what is kept secret.
    LOOP_ROOMS = 4,       ///< A shorter way round counts as no loop.
    ROOMS_PER_LOOP = 6,
    LEAST_LOOPS = 2,
    LEAST_SECRET_PERCENT = 5, ///< Of the ways between rooms.
    MOST_SECRET_PERCENT = 15,
    SET_PIECE_PERCENT = 80, ///< Of its budget, that a set piece spends.
    STAT_BLOCK_LIMIT = 3,   ///< In one fight.
    FLOOR_PER_BODY = 3,     ///< Free cells for each cell that a fighter takes.
    ROOST_SIDE = 10,        ///< Cells across a dragon's room.
};

static inline int goals_loops(int rooms) {
    return rooms / ROOMS_PER_LOOP > LEAST_LOOPS ? rooms / ROOMS_PER_LOOP : LEAST_LOOPS;
}

#endif
