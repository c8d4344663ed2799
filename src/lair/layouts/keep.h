// What the steps of the keep layout share. The gate faces south, and on the axis north of it lie
// the court, the great hall, the grand stair and the core, whose top room is the boss's.
// Floor n is storey n; the cellars come after the storeys.
#ifndef LAIR_LAYOUTS_KEEP_H
#define LAIR_LAYOUTS_KEEP_H

#include "lair/connect/ways.h"
#include "lair/plan.h"

enum { KEEP_MAX_STOREYS = 4, KEEP_GRAND_WIDTH = 3 };

/// In the order of painting: a later part bites into an earlier one.
typedef enum keep_part {
    PART_COURT,
    PART_CURTAIN, ///< The rim of its box: a passage in the wall, and the wall walk above that.
    PART_WING,    ///< A range built against the curtain.
    PART_SIDE,    ///< A range beside the hall and the core.
    PART_HALL,
    PART_STAIR,
    PART_CORE,
    PART_GATE,
    PART_TOWER,
    PART_TURRET, ///< A tower with space only for a stair.
} keep_part;

/// One part of the castle, on all its storeys.
typedef struct keep_bay {
    keep_part part;
    rect box;
    bool round; ///< It is the disc in its box.

    int storeys;      ///< It is built this high, even if only as a passage.
    int most_storeys; ///< It rises this far if there are rooms to spare.
    int rooms[KEEP_MAX_STOREYS];
} keep_bay;

typedef struct keep {
    lair_plan *plan;
    rng random;
    int storeys, cellars;
    int building_rooms, cellar_rooms;
    int axis; ///< Its column.
    bool moat;
    VEC(keep_bay) bays;
    int_vec bay_of;                           ///< By area id, for the building's areas.
    int court, hall, chapel, kitchen, pantry; ///< Area ids; 0 where a small castle has none.
    int throne, tomb; ///< The tomb is in the building only if there are no cellars.
    bool has_hidden_stair;
    int_vec entrances; ///< The gatehouse, then the posterns.
    way_map map;       ///< The building's areas, and its doors and stairs.
} keep;

/// Rolls the castle's outline, and opens the plan round it. False if it cannot fit.
bool keep_shape(keep *castle);
/// How many rooms of a fair size the bays could hold.
int keep_capacity(const keep *castle);
/// Shares out the rooms among the bays, and makes the building's areas.
bool keep_build(keep *castle);
/// Picks the rooms that the doors must serve: bosses, posterns, chapel, kitchen and pantry.
bool keep_pick_rooms(keep *castle);
bool keep_join(keep *castle);
/// Gives the building's other rooms their purposes, now that their doors are known.
void keep_furnish(keep *castle);
bool keep_dig_cellars(keep *castle);
/// Adds the ways in, which must be the lair's first links.
void keep_open_gates(keep *castle);
/// Adds windows, roofs and the moat.
void keep_finish_outside(keep *castle);

static inline keep_part keep_part_of(const keep *castle, int area) {
    return castle->bays.items[castle->bay_of.items[area]].part;
}

static inline bool keep_is_room(const keep *castle, int area) {
    return plan_area(castle->plan, area)->kind == AREA_ROOM;
}

/// Does nothing for area 0, or if the theme has no such room.
void keep_set_purpose(keep *castle, int area, const char *purpose);

/// Where a ground-floor area can have a door to the open country. False if nowhere.
bool keep_find_outer_door(const keep *castle, int area, point *cell, direction *side);

static inline lair_link keep_hidden_stair(int from, int to) {
    return (lair_link){
        .from = from, .to = to, .spiral = true, .hidden = true, .label = "Hidden stair"};
}

/// Gives `door` up to `width` edges of the wall between its ends, and adds it.
void keep_add_door(keep *castle, lair_link door, edge_vec wall, int width);
/// Links two areas that lie one over the other, in a cell that is clear of their doors and other
/// stairs. `stairs` gives the ends and all but the place. False if there is no such cell.
bool keep_add_stairs(keep *castle, lair_link stairs);

#endif
