// A lair: plain data, as docs/lair-file.md stores it. Everything hangs off one arena.
// Each list is in order of rising id. Ids start at 1; area 0 is the outside.
// `extra` holds the keys of a record that this version does not know, so that they survive a save.
// `locked` marks what the dungeon master has touched: no re-roll changes it.
#ifndef LAIR_MODEL_H
#define LAIR_MODEL_H

#include <stdint.h>

#include "base/grid.h"
#include "base/value.h"

enum { LAIR_MAX_SIDE = 2048, LAIR_MAX_FLOORS = 6, FEET_PER_CELL = 5 };

/// A member of a lair's settings: it was stocked on a floor plan that someone else drew.
#define LAIR_PLAN_GIVEN "plan-given"

typedef struct cell_run {
    int x, y, length;
} cell_run;

typedef VEC(cell_run) run_vec;

/// A piece of the key's prose, such as {"read-aloud", "Water drips..."}. A topic may repeat.
typedef struct lair_note {
    const char *topic, *text;
    bool locked;
    const value *extra;
} lair_note;

typedef VEC(lair_note) note_vec;

typedef struct lair_floor {
    const char *name;
    int width, height;
    bool building; ///< Masonry standing in the open, rather than hollows in rock.
    int storey;    ///< 0 is the ground, 1 the floor above, -1 the one below.
    const value *extra;
} lair_floor;

typedef enum area_kind { AREA_ROOM, AREA_PASSAGE } area_kind;

typedef enum area_role {
    ROLE_EMPTY,
    ROLE_ENTRANCE,
    ROLE_ENEMY,
    ROLE_SKULL,
    ROLE_TREASURE,
    ROLE_CHALLENGE,
    ROLE_BOSS,
    ROLE_COUNT,
} area_role;

/// How an area's cells become an outline.
typedef enum area_shape {
    SHAPE_BUILT,    ///< Straight along the cell edges.
    SHAPE_CAVE,     ///< Smoothed and rough.
    SHAPE_ROUND,    ///< The circle in its square bounds: a tower.
    SHAPE_CRAWLWAY, ///< A tunnel half a cell wide, through the cells' centres.
} area_shape;

typedef enum area_ground {
    GROUND_FLAGS,
    GROUND_EARTH,
    GROUND_PLANKS,
    GROUND_TILES,
    GROUND_COBBLES,
} area_ground;

/// The budget that a fight was built to. A skirmish spends less than the low one.
typedef enum fight_grade {
    GRADE_NONE,
    GRADE_SKIRMISH,
    GRADE_LOW,
    GRADE_MODERATE,
    GRADE_HIGH,
    GRADE_OVER, ///< Past the high budget, by the dungeon master's own counts.
} fight_grade;

typedef struct lair_area {
    int id, floor;
    int number; ///< Its number on the map and in the key; 0 for an unkeyed passage.
    area_kind kind;
    area_role role; ///< Rooms only.
    area_shape shape;
    area_ground ground;
    fight_grade grade;
    const char *name;    ///< Never NULL.
    const char *purpose; ///< The id of one of the theme's rooms, such as "hatchery"; or NULL.
    int ceiling;         ///< In feet; 0 is open to the sky.
    int type;            ///< Which entry of the room-type list stocks it, from 1; 0 for none.
    bool locked;
    run_vec cells; ///< Row by row, left to right.
    note_vec notes;
    const value *extra;
} lair_area;

typedef enum link_type {
    LINK_OPEN,
    LINK_ARCH,
    LINK_CRAWL,
    LINK_DOOR,
    LINK_LOCKED,
    LINK_SECRET,
    LINK_PORTCULLIS,
    LINK_WINDOW,
    LINK_SLIT,
    LINK_STAIRS,
    LINK_SHAFT,
} link_type;

/// The east or the south edge of a cell.
typedef struct cell_edge {
    int x, y;
    bool south;
} cell_edge;

typedef VEC(cell_edge) edge_vec;

typedef struct lair_link {
    int id, from, to;
    link_type type;
    edge_vec edges; ///< Empty for stairs and shafts.
    point at;       ///< Stairs and shafts: the same cell at both ends.
    bool no_entry;  ///< From the outside, but no way in on foot: `"entrance": false`.
    bool hidden;    ///< Stairs or a shaft that must be found, as a secret door must.
    bool spiral;
    bool steps; ///< An opening with a short flight in the cell on its `to` side.
    bool locked;
    int key;           ///< The thing that opens a locked door; 0 for none.
    const char *label; ///< "Servants' stair", "Dragon's shaft"; or NULL.
    const char *note;  ///< For the dungeon master: a secret's clue, a lock's other way; or NULL.
    const value *extra;
} lair_link;

typedef enum thing_type {
    THING_MONSTER,
    THING_TREASURE,
    THING_TRAP,
    THING_PROP,
    THING_LIGHT,
    THING_KEY,
} thing_type;

typedef struct lair_thing {
    int id, area;
    thing_type type;
    rect box;          ///< Whole cells inside the area, after turning.
    direction facing;  ///< Sprites are drawn facing south, with their backs to a north wall.
    const char *name;  ///< Never NULL. A monster's or a trap's SRD name.
    const char *art;   ///< A sprite's id. NULL for a monster, whose name picks its token.
    const char *label; ///< A nickname; or NULL.
    const char *tag;   ///< A part in the adventure, such as "true-coffin" or "clue"; or NULL.
    const char *note;  ///< For the dungeon master; or NULL.
    int gold;          ///< A treasure's worth in gold pieces.
    int bright, dim;   ///< A light's reach in feet, and how much farther it is dim.
    bool flat;         ///< Others may stand on it.
    bool boss;
    bool peaceful; ///< `"hostile": false`.
    bool hidden;   ///< Players do not see it at a glance. Monsters, traps and keys never show.
    bool locked;
    const value *extra;
} lair_thing;

typedef enum terrain_type {
    TERRAIN_WATER,
    TERRAIN_STREAM, ///< Running water.
    TERRAIN_ICE,
    TERRAIN_SAND,
    TERRAIN_LAVA,
    TERRAIN_MOSS,
    TERRAIN_LEDGE, ///< Floor raised by 10 feet.
    TERRAIN_CARPET,
    TERRAIN_VOID, ///< No floor: the air above a court or a tall hall. Its cells are in no area.
    TERRAIN_ROOF, ///< The roof of a lower storey. Its cells are in no area.
} terrain_type;

typedef struct lair_terrain {
    int floor;
    int area; ///< The area that holds it; 0 for one outside all areas, such as a moat.
    terrain_type type;
    run_vec cells;
    const value *extra;
} lair_terrain;

typedef struct lair_route {
    bool safe;
    int_vec areas; ///< From an entrance to a boss, passages too.
    const value *extra;
} lair_route;

typedef struct ucr_lair ucr_lair;
struct ucr_lair {
    arena memory;
    const char *name;
    const char *theme;       ///< The theme's id.
    const value *theme_data; ///< The whole theme, if it is not a built-in one; or NULL.
    const char *variant;     ///< The theme's variant, such as the dragon's colour; or NULL.
    uint64_t seed;
    int level, party;      ///< Copies of two of the settings.
    const value *settings; ///< Every generation setting, under its flag's name.
    VEC(lair_floor) floors;
    VEC(lair_area) areas;
    VEC(lair_link) links; ///< The first one from area 0 is the main entrance.
    VEC(lair_thing) things;
    VEC(lair_terrain) terrain;
    VEC(lair_route) routes;
    note_vec notes; ///< The key's opening page.
    const value *extra;
};

/// The words that files use, in the order of each enum, NULL-ended.
extern const char *const area_kind_names[], *const area_role_names[],
                                                *const area_shape_names[],
                                                    *const area_ground_names[],
                                                        *const fight_grade_names[],
                                                            *const link_type_names[],
                                                                *const thing_type_names[],
                                                                    *const terrain_type_names[],
                                                                        *const direction_names[];

/// An empty lair, for a party of four at level 5.
ucr_lair *lair_new(void);
/// A deep copy that shares nothing.
ucr_lair *lair_clone(const ucr_lair *lair);
void lair_free(ucr_lair *lair);

/// NULL if there is no such id. An add or a remove may move the records.
lair_area *lair_area_by_id(const ucr_lair *lair, int id);
lair_link *lair_link_by_id(const ucr_lair *lair, int id);
lair_thing *lair_thing_by_id(const ucr_lair *lair, int id);
/// Where an area stands in `areas`; -1 for the outside, or an id that is not there.
int lair_area_slot(const ucr_lair *lair, int id);

/// Each stores the record under the next free id. What it points to must live in `lair->memory`
/// or for ever.
lair_area *lair_add_area(ucr_lair *lair, lair_area area);
lair_link *lair_add_link(ucr_lair *lair, lair_link link);
lair_thing *lair_add_thing(ucr_lair *lair, lair_thing thing);

/// Walks a point over the cells of an area or of terrain. `break` leaves only the current run.
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none
#define AREA_EACH_CELL(cell, holder)                                                               \
    VEC_EACH (const cell_run, cell##_run_, (holder)->cells)                                        \
        for (point cell = {cell##_run_->x, cell##_run_->y};                                        \
             cell.x < cell##_run_->x + cell##_run_->length; cell.x++)
// NOLINTEND(bugprone-macro-parentheses)

/// Appends a cell that comes after all the others, row by row.
void runs_add_cell(arena *memory, run_vec *runs, point cell);
rect runs_bounds(const run_vec *runs);
int runs_cell_count(const run_vec *runs);

/// The edge on one side of a cell.
static inline cell_edge edge_toward(point cell, direction side) {
    return (cell_edge){cell.x - (side == WEST), cell.y - (side == NORTH),
                       side == NORTH || side == SOUTH};
}

/// The cells before (west or north of) and after an edge.
static inline point edge_before(cell_edge edge) {
    return (point){edge.x, edge.y};
}

static inline point edge_after(cell_edge edge) {
    return (point){edge.x + !edge.south, edge.y + edge.south};
}

static inline bool edge_equal(cell_edge a, cell_edge b) {
    return a.x == b.x && a.y == b.y && a.south == b.south;
}

/// Whether two edges lie end to end in one line, as the halves of a double door do.
static inline bool edge_continues(cell_edge a, cell_edge b) {
    return a.south == b.south && (a.south ? a.y == b.y : a.x == b.x) &&
           point_steps(edge_before(a), edge_before(b)) == 1;
}

static inline bool shape_is_natural(area_shape shape) {
    return shape == SHAPE_CAVE || shape == SHAPE_CRAWLWAY;
}

static inline bool link_is_vertical(const lair_link *link) {
    return link->type == LINK_STAIRS || link->type == LINK_SHAFT;
}

static inline bool link_is_door(const lair_link *link) {
    return link->type >= LINK_DOOR && link->type <= LINK_PORTCULLIS;
}

static inline bool link_is_secret(const lair_link *link) {
    return link->type == LINK_SECRET || link->hidden;
}

/// Whether a party on foot can use it.
static inline bool link_is_way(const lair_link *link) {
    return link->type != LINK_WINDOW && link->type != LINK_SLIT && !link->no_entry;
}

static inline int link_other_end(const lair_link *link, int area) {
    return link->from == area ? link->to : link->from;
}

/// The floor that a link's edges lie on.
int link_floor(const ucr_lair *lair, const lair_link *link);
/// 1 if stairs or a shaft lead up from a floor, and -1 if down.
int link_rise(const ucr_lair *lair, const lair_link *link, int floor);

static inline bool thing_is_foe(const lair_thing *thing) {
    return thing->type == THING_MONSTER && !thing->peaceful;
}

#endif
