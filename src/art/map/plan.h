// The inside of a map_plan: what is worked out once for a whole floor.
#ifndef ART_MAP_PLAN_H
#define ART_MAP_PLAN_H

#include "art/map/palette.h"
#include "lair/outline.h"

/// What covers a cell: a terrain_type, or one of these.
enum { COVER_SOLID = TERRAIN_ROOF + 1, COVER_NONE };
/// Added to the cover of a basin: a rectangle of water in the middle of a built room.
enum { COVER_KERBED = 0x80 };

/// In the order of drawing.
typedef enum mark_kind {
    MARK_KERB,
    MARK_STEPS,
    MARK_STAIRS,
    MARK_FLAT_THING,
    MARK_THING,
    MARK_TRAP,
    MARK_TOKEN,
    MARK_SECRET_DOOR,
    MARK_DESTINATION,
    MARK_LEDGE,
    MARK_NUMBER,
} mark_kind;

/// Something drawn at one place.
typedef struct map_mark {
    mark_kind kind;
    spot at;    ///< Of lettering.
    float size; ///< Of lettering, or of stairs.
    const char *words;
    const lair_thing *thing;
    const lair_link *link;
    const lair_terrain *terrain;
} map_mark;

enum { MARK_BLOCK = 16 };

typedef enum legend_kind {
    LEGEND_LINK,
    LEGEND_WAY_IN,
    LEGEND_CRAWLWAY,
    LEGEND_HIDDEN,
    LEGEND_TERRAIN,
    LEGEND_SPRITE,
    LEGEND_ROOM,
} legend_kind;

typedef struct legend_entry {
    legend_kind kind;
    const char *name;
    int which; ///< A link's or a terrain's type, or a room's number.
    const lair_link *link;
    const lair_thing *thing;
} legend_entry;

typedef VEC(legend_entry) legend_vec;

typedef struct map_sheet {
    draw_box field; ///< Round the areas.
    float unit;     ///< Lettering and margins grow with the map.
    int columns;
    legend_vec rooms, symbols;
} map_sheet;

struct map_plan {
    const ucr_lair *lair; ///< As the view has it.
    const ucr_lair
        *whole; ///< Only to tell which way stairs lead, where `lair` lacks their far end.
    const lair_floor *level;
    outline_floor floor;
    outline_floor below; ///< What shows through a building's voids. Its index is NULL for none.
    rect_vec roofs;      ///< The bounds of each hipped one.
    VEC(outline_circle) cones; ///< The roofs of towers.
    map_look look;
    bool exploring; ///< Only revealed areas show, so what lies round them is unknown, not outdoors.
    const map_palette *palette;
    const sprite_set *sprites;
    const struct hatch_tile *hatch;
    uint8_t *cover; ///< For each cell.
    VEC(map_mark) marks;
    int_vec *blocks; ///< The marks that reach into each square of MARK_BLOCK cells.
    map_sheet sheet;
    draw_box bounds;
};

static inline int map_cover_and_kerb(const map_plan *plan, point cell) {
    const outline_floor *floor = &plan->floor;
    bool inside = rect_contains((rect){0, 0, floor->width, floor->height}, cell);
    return inside ? plan->cover[cell.y * floor->width + cell.x] : COVER_NONE;
}

static inline int map_cover(const map_plan *plan, point cell) {
    return map_cover_and_kerb(plan, cell) & ~COVER_KERBED;
}

/// NULL for a cell in no area.
static inline const lair_area *map_area_at(const map_plan *plan, point cell) {
    int owner = outline_owner(&plan->floor, cell);
    return owner ? lair_area_by_id(plan->lair, owner) : NULL;
}

/// Whether one of the link's ends is on the plan's floor.
bool map_shows_link(const map_plan *plan, const lair_link *link);
/// The area that stairs or a shaft lead to from the plan's floor, shown or not; NULL for outside.
const lair_area *map_link_goal(const map_plan *plan, const lair_link *link);
/// 1 if stairs or a shaft lead up from the plan's floor, or else -1.
int map_link_rise(const map_plan *plan, const lair_link *link);
/// How far a thing's firelight is painted, in cells; 0 for none.
float map_glow_radius(const map_plan *plan, const lair_thing *thing);
const sprite *map_sprite_of(const map_plan *plan, const lair_thing *thing);

/// Files a mark that may paint anywhere in `reach`. Add them in the order of their kinds.
void map_add_mark(map_plan *plan, arena *memory, map_mark mark, rect reach);
/// The marks that may paint in `cells`, in order.
int_vec map_marks_in(const map_plan *plan, arena *memory, rect cells);

/// Covers as solid what a building walls in on all sides and has no way into.
void map_plan_masonry(map_plan *plan);
/// Once the terrain is laid, finds an upper storey's roofs and the floor below its voids.
void map_plan_heights(map_plan *plan, arena *memory);
/// Places stairs' destinations, ledges' heights and room numbers clear of all else.
void map_plan_labels(map_plan *plan, arena *memory);
/// Sets the sheet and the bounds.
void map_plan_sheet(map_plan *plan, arena *memory);
void map_plan_legend(map_plan *plan, arena *memory);
const struct hatch_tile *map_plan_hatch(arena *memory);

#endif
