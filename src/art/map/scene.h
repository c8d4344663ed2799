// One call of map_draw: the geometry round its region, and the layers that are drawn from it.
// Every choice of decoration hangs on its place alone, so that regions fit together, and an edit
// moves nothing far from it.
#ifndef ART_MAP_SCENE_H
#define ART_MAP_SCENE_H

#include "art/map/plan.h"
#include "base/rng.h"

/// A stretch of the floor's edge at most half a cell long, with the floor on its right.
typedef struct map_course {
    spot a, b;
    const lair_area *area;
    const lair_link *link; ///< A way out or a window that players can see; or NULL.
} map_course;

typedef struct map_scene {
    const map_plan *plan;
    const map_palette *palette;
    draw_list *list;
    arena *scratch;
    rect near;   ///< The cells from which decoration can reach the region.
    rect window; ///< The cells that are outlined.
    float pixels;
    bool fine;       ///< Whether cells are big enough for decoration. If not, there are no courses.
    bool floor_last; ///< What lies round the floor is drawn before it, and not after.
    outline shape;
    contour_vec outer_walls, inner_walls;
    contour_vec heavy_walls; ///< In a building, the inner walls of towers and courts.
    contour_vec barriers;    ///< All that casts a shadow: walls, doors and windows.
    VEC(map_course) courses;
    int *first_course, *filed_courses; ///< The courses that touch each cell of the window.
    int_vec marks;
} map_scene;

/// With fewer pixels to a cell, there are no doors, labels or ink lines.
enum { MAP_SKETCH_PIXELS = 5 };

void map_scene_build(map_scene *scene, draw_box region);

/// Whether a point of a cell near the region is on the floor.
bool map_is_floor(const map_scene *scene, spot at);
/// How far one can go from a point, up to `limit`, before meeting the floor's edge.
float map_reach(const map_scene *scene, spot from, spot way, float limit);

// ---- Helpers.

static inline rng map_dice(point place, uint32_t salt) {
    return (rng){(uint64_t)contour_hash(place.x, place.y, salt) << 20};
}

static inline float map_roll(rng *dice, float low, float high) {
    return float_mix(low, high, rng_unit(dice));
}

static inline spot map_bearing(float angle) {
    return (spot){cosf(angle), sinf(angle)};
}

/// A point of a cell, at least `inset` from its edges.
spot map_roll_spot(rng *dice, point cell, float inset);

draw_path *map_path_segment(draw_path *path, spot a, spot b);
draw_path *map_path_polygon(draw_path *path, const spot *points, int count);
/// An uneven polygon of 5 to 7 sides.
draw_path *map_path_stone(draw_path *path, rng *dice, spot centre, float radius);
/// Adds closed rings, with fewer points where cells are small.
draw_path *map_path_rings(const map_scene *scene, draw_path *path, contour_vec rings);
/// Strokes lines in short lengths, which a painter of bands or tiles can mostly skip.
void map_stroke_lines(const map_scene *scene, contour_vec lines, draw_colour colour, float width);
void map_stroke(draw_list *list, const draw_path *path, draw_colour colour, float width);
/// Moves the origin to `at`, with x running along `way`.
void map_turn_to(draw_list *list, spot at, spot way);

/// Calls `draw` for each block of cells near the region. Blocks are the same for every region.
void map_each_block(const map_scene *scene, void (*draw)(const map_scene *, rect, const void *),
                    const void *context);
typedef struct map_softness {
    float ease;  ///< Of smoothing, up to 1/3.
    float drift; ///< Of noise, in cells.
    bool cut;    ///< It stays square in and beside built areas.
} map_softness;

/// The smoothed rings of a region of the window.
contour_vec map_blob(const map_scene *scene, const uint16_t *masks, map_softness softness);

// ---- Layers.

void map_draw_ground(const map_scene *scene);
void map_draw_grid(const map_scene *scene);
void map_draw_shadows(const map_scene *scene);
/// The terrain on the floor, or else that outside it, but for a building's roofs and voids.
void map_draw_terrain(const map_scene *scene, bool indoors);
/// Covers all that is not floor.
void map_draw_rock(const map_scene *scene);
void map_draw_plain_rim(const map_scene *scene);
/// All round a building, to be drawn before its floor.
void map_draw_masonry(const map_scene *scene);

void map_draw_shrubs(const map_scene *scene);
void map_draw_walls(const map_scene *scene);
void map_draw_openings(const map_scene *scene);
void map_draw_firelight(const map_scene *scene);
void map_draw_marks(const map_scene *scene, mark_kind first, mark_kind last);
void map_draw_sheet(const map_scene *scene);
void map_draw_legend(const map_scene *scene, spot corner);

// ---- What the layers and the legend share.

/// Hatched rock, where cells are too small for the hatching.
#define MAP_DISTANT_ROCK RGB(0x8f897e)
/// How far a building's outer walls reach from its floors.
#define MASONRY_DEPTH 0.58f
/// The width of the walls round its towers, courts and voids.
#define HEAVY_WALL 0.36f

typedef enum map_texture {
    TEXTURE_GRASS = GROUND_COBBLES + 1, ///< Those before it are the area_grounds.
    TEXTURE_ROOF,
    TEXTURE_VOID,
} map_texture;

draw_colour map_texture_colour(const map_palette *palette, int texture);
/// A repeating paint, or where cells are small a flat one.
draw_paint map_texture_paint(const map_scene *scene, int texture);
/// The outline of one cover. Outdoors it goes on under the floor, and indoors under the rock.
contour_vec map_cover_rings(const map_scene *scene, int cover, bool indoors, int inset_grains);

void map_draw_terrain_sample(const map_scene *scene, terrain_type type, spot centre);
/// Along the x axis, centred on the origin. `depth` is of the masonry toward negative y, or 0.
void map_draw_opening(const map_scene *scene, link_type type, float length, float depth);
/// At the origin, pointing along positive y.
void map_draw_way_in_arrow(const map_scene *scene);
/// A dashed box round what the players do not see.
void map_draw_hidden_sign(const map_scene *scene, draw_box box);
void map_draw_secret_sign(const map_scene *scene, spot at);
/// In the cell centred on `at`, entered going along `way`.
void map_draw_stairs(const map_scene *scene, const lair_link *link, spot at, spot way, float size);
void map_draw_steps(const map_scene *scene, spot at, bool southward);
void map_draw_thing(const map_scene *scene, const lair_thing *thing, draw_box box, float cell);
/// A crawlway's dashes, from one cell's centre to the next.
void map_path_crawl_dashes(draw_path *path, spot from, spot to);
/// The paper's colour and the lettering's, which differ in and above the ground.
draw_colour map_page_colour(const map_plan *plan);
draw_text_style map_lettering(const map_plan *plan, float size);
float map_legend_height(const map_sheet *sheet);

#endif
