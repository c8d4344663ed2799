#include "lair/layouts/shapes.h"

#include "algo/automaton.h"
#include "algo/regions.h"

static int or_usual(int setting, int usual) {
    return setting == SETTING_AUTO ? usual : setting;
}

void shapes_run_automaton(const lair_plan *plan, bitgrid *grid, int usual_steps) {
    const lair_settings *settings = plan->settings;
    automaton_rule rule = {or_usual(settings->cave_birth, 5), or_usual(settings->cave_survive, 4)};
    automaton_run(plan->scratch, grid, rule, or_usual(settings->cave_steps, usual_steps));
}

void shapes_reflect(bitgrid *grid, int span) {
    for (int y = 0; y < grid->height; y++)
        for (int x = span / 2 + 1; x < grid->width; x++)
            bitgrid_set(grid, x, y, bitgrid_get(grid, span - 1 - x, y));
}

// The ellipse whose axes are `percent` of the grid's sides.
static void add_ellipse(bitgrid *grid, int percent) {
    int64_t w = grid->width, h = grid->height;
    for (int y = 0; y < grid->height; y++) {
        int64_t dy = 2 * y + 1 - h,
                room = (h * h * percent * percent - dy * dy * 10000) * w * w / (h * h * 10000);
        int inset = room < 0 ? grid->width : (grid->width - int_sqrt((int)room)) / 2;
        bitgrid_fill(grid, (rect){inset, y, grid->width - 2 * inset, 1}, true);
    }
}

// Large halls lose their corners now and then, so that a dungeon is not all boxes.
static void fill_rectangle(bitgrid *grid, rng *random, bool plain) {
    int least = int_min(grid->width, grid->height);
    int notch = !plain && least >= 7 && rng_percent(random, 30)
                    ? 1 + (least >= 10 && rng_percent(random, 50))
                    : 0;
    bitgrid_fill(grid, (rect){notch, 0, grid->width - 2 * notch, grid->height}, true);
    bitgrid_fill(grid, (rect){0, notch, grid->width, grid->height - 2 * notch}, true);
}

// A cell `percent` of the way from the middle to the rim, in one of twelve directions.
static point toward_rim(const bitgrid *grid, int hour, int percent) {
    static const int sines[] = {0, 50, 87, 100, 87, 50, 0, -50, -87, -100, -87, -50};
    int x = grid->width * (10000 + sines[hour % 12] * percent) / 20000;
    int y = grid->height * (10000 + sines[(hour + 3) % 12] * percent) / 20000;
    return (point){int_min(x, grid->width - 1), int_min(y, grid->height - 1)};
}

// Spurs of rock jut in between the lobes, and a great cave keeps a column or two standing.
static void leave_rock(bitgrid *grid, rng *random, int hour) {
    int least = int_min(grid->width, grid->height);
    for (int spur = 0; spur < (least - 4) / 3; spur++) {
        point cell = toward_rim(grid, hour + 2 + 4 * spur, least > 9 ? 85 : 80);
        bitgrid_fill(
            grid,
            (rect){cell.x - (2 * cell.x < grid->width), cell.y - (2 * cell.y < grid->height), 2, 2},
            false);
    }
    point cell = toward_rim(grid, rng_below(random, 12), 45);
    rect column = {cell.x, cell.y, 1, 1};
    *(rng_percent(random, 50) ? &column.w : &column.h) += least > 11;
    bool stands = least > 8 && rng_percent(random, least > 11 ? 85 : 35);
    rect round = rect_grow(column, 1);
    RECT_EACH_CELL (near, round)
        stands &= bitgrid_get(grid, near.x, near.y);
    if (stands)
        bitgrid_fill(grid, column, false);
}

// Three drunkards stagger out from a core, and a cave is then weathered by the automaton. The core
// stays floor, so that no rule, however harsh, leaves the room without one.
static void fill_blob(const lair_plan *plan, bitgrid *grid, rng *random, const room_wish *wish) {
    enum { LOBES = 3 };
    const lair_settings *settings = plan->settings;
    rect bounds = bitgrid_bounds(grid);
    walk_bias bias = sites_walk_bias(plan);
    bool cave = wish->fill == FILL_CAVE;
    int percent = cave ? or_usual(settings->cave_fill, 55) : 55, hour = rng_below(random, 12);
    for (int lobe = 0; lobe < LOBES; lobe++)
        walk_blob(plan->scratch, grid, random, bounds, toward_rim(grid, hour + 4 * lobe, 55),
                  bounds.w * bounds.h * percent / (100 * LOBES) + 1, &bias);
    add_ellipse(grid, wish->type ? 96 : cave ? 84 : 66);
    if (cave)
        shapes_run_automaton(plan, grid, 1);
    add_ellipse(grid, wish->type ? 90 : 60);
    if (cave)
        leave_rock(grid, random, hour);
    bitgrid_fill(grid, rect_grow((rect){bounds.w / 2, bounds.h / 2, 1, 1}, 1), true);
    if (!cave || settings->neighbours != SETTING_AUTO)
        automaton_fill_gaps(plan->scratch, grid, or_usual(settings->neighbours, 4), 2);
}

static area_shape fill_box(const lair_plan *plan, bitgrid *grid, rng *random, room_fill fill,
                           const room_site *site, bool plain) {
    if (fill == FILL_RECTANGLE)
        fill_rectangle(grid, random, plain || site->wish->type);
    else if (fill == FILL_ROUND)
        add_ellipse(grid, 100);
    else
        fill_blob(plan, grid, random, site->wish);
    if (site->symmetry == SITE_ON_AXIS)
        shapes_reflect(grid, grid->width);
    if (fill == FILL_WALK || fill == FILL_CAVE)
        regions_keep_largest(plan->scratch, grid);
    bool unbuilt =
        fill == FILL_CAVE || (fill == FILL_WALK && plan->theme->passage.ground == GROUND_EARTH);
    return unbuilt ? SHAPE_CAVE : fill == FILL_ROUND ? SHAPE_ROUND : SHAPE_BUILT;
}

static void claim_shape(lair_plan *plan, int room, rect box, bitgrid_run_vec runs, bool reflected) {
    point middle = rect_centre(box), centre = {0, 0};
    int nearest = INT32_MAX;
    VEC_EACH (const bitgrid_run, run, runs) {
        rect row = {box.x + (reflected ? box.w - run->x - run->length : run->x), box.y + run->y,
                    run->length, 1};
        plan_claim_box(plan, room, row);
        point near = {int_clamp(middle.x - (reflected && box.w % 2 == 0), row.x, row.x + row.w - 1),
                      row.y};
        if (point_steps(near, middle) < nearest) {
            nearest = point_steps(near, middle);
            centre = near;
        }
    }
    plan_site_of(plan, room)->centre = centre;
}

static void carve_site(lair_plan *plan, const room_site *site, bool plain) {
    rng random = rng_stream(plan->seed, "shape", site->floor, plan->sites.count);
    room_fill fill = site->wish->fill;
    rect box = site->box;
    int side = int_min(box.w, box.h);
    if (fill == FILL_RECTANGLE && !plain && !site->wish->type && side >= 5 && side % 2 &&
        rng_percent(&random, 22))
        fill = FILL_ROUND;
    if (fill == FILL_ROUND) {
        side -= site->symmetry == SITE_ON_AXIS && side % 2 == 0;
        box = (rect){box.x + box.w / 2 - side / 2, box.y + box.h / 2 - side / 2, side, side};
    }
    int room = plan_add_room(plan, site->floor, site->wish, SHAPE_BUILT);
    int twin = site->symmetry == SITE_LEFT
                   ? plan_add_room(plan, site->floor, site->wish, SHAPE_BUILT)
                   : room;
    arena_mark mark = arena_save(plan->scratch);
    bitgrid grid = bitgrid_new(plan->scratch, box.w, box.h);
    plan_area(plan, room)->shape = plan_area(plan, twin)->shape =
        fill_box(plan, &grid, &random, fill, site, plain);
    bitgrid_run_vec runs = bitgrid_runs(plan->scratch, &grid);
    claim_shape(plan, room, box, runs, false);
    box.x = plan->span - box.x - box.w;
    if (twin != room)
        claim_shape(plan, twin, box, runs, true);
    arena_release(plan->scratch, mark);
    if (site->symmetry != SITE_FREE) {
        plan_site_of(plan, room)->twin = twin;
        plan_site_of(plan, twin)->twin = room;
    }
}

void shapes_carve(lair_plan *plan, room_site_vec sites, bool plain) {
    VEC_EACH (const room_site, site, sites)
        if (site->symmetry != SITE_RIGHT)
            carve_site(plan, site, plain);
}
