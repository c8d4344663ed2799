// One floor of a lair as a display list, in cells, with the floor's top left corner at 0, 0.
//
//     map_look look = map_look_default();
//     const map_plan *plan = map_prepare(&memory, ports, lair, 0, &look);
//     map_draw(plan, list, map_bounds(plan), 100);
#ifndef ART_MAP_MAP_H
#define ART_MAP_MAP_H

#include "art/sprite.h"
#include "base/settings.h"
#include "draw/draw.h"
#include "lair/model.h"

typedef enum map_style { MAP_INK, MAP_BLUE, MAP_COLOR, MAP_PRINT } map_style;

typedef enum map_view {
    MAP_DM,
    MAP_PLAYER,   ///< For handing out: no secrets, and no rooms that only a secret way leads to.
    MAP_TABLETOP, ///< The same, but with those rooms, which a tabletop hides behind its walls.
} map_view;

/// Appearance alone: none of it changes a lair. Each field but the style may be SETTING_AUTO,
/// which means the dungeon master's view, and all else on but for what is noted.
typedef struct map_look {
    int style, view;
    int frame; ///< A sheet with title, north arrow, scale and legend. Off for a tabletop.
    int grid;
    int numbers, tokens; ///< They show only in the dungeon master's view.
    int doors;           ///< Off leaves the doorways empty.
    int firelight;       ///< Only in the colour style. Off for a tabletop.
    int parchment;       ///< Off leaves the ink style's page white, for a printer.
} map_look;

extern const settings_table map_look_settings;

map_look map_look_default(void);
/// With each SETTING_AUTO decided.
map_look map_look_resolve(map_look look);
/// What lies round the map, for a window to paint behind it.
draw_colour map_backdrop(const map_look *look);
/// How sprites are drawn in this style.
sprite_look map_sprite_look(const map_look *look);

/// All that is worked out once for a floor, in linear time. It never changes, so threads may share
/// it. It points into the lair, so prepare it again after an edit.
typedef struct map_plan map_plan;

/// The players' views are drawn from a player_view_of copy, which the plan keeps in `memory`.
const map_plan *map_prepare(arena *memory, const ucr_ports *ports, const ucr_lair *lair, int floor,
                            const map_look *look);
/// The same with sprites loaded already, for those who prepare often. If `revealed` is not NULL,
/// a players' view shows only the areas with those ids.
const map_plan *map_prepare_with(arena *memory, const sprite_set *sprites, const ucr_lair *lair,
                                 int floor, const map_look *look, const int_vec *revealed);

static inline draw_box map_cells_box(rect cells) {
    return (draw_box){(float)cells.x, (float)cells.y, (float)cells.w, (float)cells.h};
}

/// Without a frame, exactly the floor's cells. A sheet is fitted round the areas that show.
draw_box map_bounds(const map_plan *plan);

/// The list borrows from the plan and its sprites.
/// Appends, in named layers, all that shows within `region`, at a cost in proportion to it. Up to
/// a cell more may be painted round it. Regions drawn at the same `pixels_per_cell` fit together.
/// Small cells get less detail, as does a region of over 250,000 cells; 0 is for vector output.
void map_draw(const map_plan *plan, draw_list *list, draw_box region, float pixels_per_cell);

/// A whole floor as one small image, which is quick however large it is. It shows only where the
/// areas lie, and has no frame. The list borrows nothing.
void map_draw_overview(const ucr_lair *lair, int floor, const map_look *look, draw_list *list);
void map_draw_plan_overview(const map_plan *plan, draw_list *list);

#endif
