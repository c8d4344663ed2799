// Idea: dig from the den to the ways in, then the nooks along the dangerous route, then between
// neighbours that no neck joins, until most rooms have a crawlway.
// Invariant: a crawlway touches nothing but the two areas at its ends.
// Cost: a search of a bounded box for each edge of the triangulation.
#include "lair/connect/crawlways.h"

#include "lair/connect/winding.h"

enum { AMBUSHES = 2, TOUCHED_PERCENT = 66, LONGEST = 18, NOOK_TRIES = 2, ONE_EVENING_ROOMS = 16 };

typedef struct warren {
    lair_plan *plan;
    burrow *rock;
    bool *touched; ///< By id, for the areas that were there at the start.
    int den;
    int_vec posts;
    int untouched_quota; ///< How many more rooms should get a crawlway.
    rng random;
} warren;

// False if the cell does not touch the area.
static bool link_to(lair_plan *plan, int floor, point cell, int area, link_type type) {
    for (direction side = NORTH; side <= WEST; side++)
        if (plan_owner(plan, floor, point_step(cell, side)) == area)
            return plan_link(plan, floor, cell, side, type);
    return false;
}

static void touch(warren *state, int area) {
    if (plan_area(state->plan, area)->kind == AREA_ROOM && !state->touched[area]) {
        state->touched[area] = true;
        state->untouched_quota--;
    }
}

static void build_crawlway(warren *state, point_vec path, int from, int to) {
    lair_plan *plan = state->plan;
    int floor = state->rock->floor;
    int tunnel = plan_add_area(plan, (lair_area){.floor = floor,
                                                 .kind = AREA_PASSAGE,
                                                 .shape = SHAPE_CRAWLWAY,
                                                 .name = "Crawlway",
                                                 .ceiling = 3});
    for (int i = 0; i < path.count; i++) {
        plan_claim(plan, tunnel, path.items[i]);
        burrow_note(state->rock, rect_of_cell(path.items[i]), BURROW_CROWDED);
    }
    link_to(plan, floor, path.items[0], from, LINK_CRAWL);
    link_to(plan, floor, path.items[path.count - 1], to, LINK_CRAWL);
    touch(state, from);
    touch(state, to);
}

static bool dig_crawlway(warren *state, int from, int to, int reach, int longest) {
    astar_path path = burrow_find(state->rock, from, to, true, reach);
    if (!path.count || path.count > longest)
        return false;
    build_crawlway(state, winding_bend(state->rock, path, &state->random), from, to);
    return true;
}

// No kobold tunnels into the dragon's own cave.
static bool takes_crawlways(const warren *state, int id) {
    const lair_area *area = plan_area(state->plan, id);
    return area->kind == AREA_ROOM && area->role != ROLE_BOSS && area->floor == state->rock->floor;
}

// The edges that a pocket would share with `seen`; 0 if it would touch anything else.
static int slits_of(const warren *state, rect pocket, int seen) {
    int slits = 0;
    RECT_EACH_CELL (cell, pocket) {
        if (!burrow_is_free(state->rock, cell, seen, seen))
            return 0;
        for (direction side = NORTH; side <= WEST; side++)
            slits += plan_owner(state->plan, state->rock->floor, point_step(cell, side)) == seen;
    }
    return slits;
}

static int nearest_room(const warren *state, point cell, int but) {
    int best = 0, nearest = INT32_MAX;
    VEC_EACH (const lair_area, area, state->plan->lair->areas) {
        int steps = point_steps(cell, plan_site_of(state->plan, area->id)->centre);
        if (steps < nearest && area->id != but && takes_crawlways(state, area->id)) {
            nearest = steps;
            best = area->id;
        }
    }
    return best;
}

static void cut_slit(lair_plan *plan, int floor, rect pocket, int seen) {
    RECT_EACH_CELL (cell, pocket)
        if (link_to(plan, floor, cell, seen, LINK_SLIT))
            return;
}

// The pocket is put in on trial, and taken out again if its kobolds would have no retreat.
static bool try_nook(warren *state, rect pocket, int seen) {
    lair_plan *plan = state->plan;
    burrow *rock = state->rock;
    int floor = rock->floor, retreat = nearest_room(state, rect_centre(pocket), seen);
    if (!retreat)
        return false;
    int nook = plan_add_area(plan, (lair_area){.floor = floor,
                                               .kind = AREA_PASSAGE,
                                               .shape = SHAPE_CAVE,
                                               .name = "Ambush Nook",
                                               .purpose = NOOK_PURPOSE,
                                               .ceiling = 5});
    plan_claim_box(plan, nook, pocket);
    burrow_note(rock, pocket, nook);
    if (dig_crawlway(state, nook, retreat, 3, LONGEST)) {
        cut_slit(plan, floor, pocket, seen);
        return true;
    }
    for (int y = pocket.y; y < pocket.y + pocket.h; y++)
        memset(plan->owner[floor] + y * plan->width + pocket.x, 0,
               (size_t)pocket.w * sizeof(int32_t));
    burrow_note(rock, pocket, BURROW_CROWDED);
    plan->lair->areas.count--;
    plan->sites.count--;
    return false;
}

static bool dig_nook(warren *state, int seen) {
    static const point sizes[] = {{3, 2}, {2, 3}, {2, 2}};
    rect round = rect_grow(plan_site_of(state->plan, seen)->box, 3);
    int cells = round.w * round.h, start = rng_below(&state->random, cells), tries = NOOK_TRIES;
    for (int i = 0; i < cells * COUNT_OF(sizes) && tries; i++) {
        int at = (start + i) % cells;
        rect pocket = {round.x + at % round.w, round.y + at / round.w, sizes[i / cells].x,
                       sizes[i / cells].y};
        int slits = slits_of(state, pocket, seen);
        if (slits < 1 || slits > 2)
            continue;
        if (try_nook(state, pocket, seen))
            return true;
        tries--;
    }
    return false;
}

static int dig_nooks(warren *state, int wanted) {
    const ucr_lair *lair = state->plan->lair;
    int_vec route = lair->routes.count ? lair->routes.items[0].areas : (int_vec){0};
    for (int i = 2; wanted && i < route.count; i++) {
        // The entrance has its own lookouts, so it is the last choice.
        int seen = route.items[i == route.count - 1 ? 1 : i];
        if (takes_crawlways(state, seen))
            wanted -= dig_nook(state, seen);
    }
    return wanted;
}

static bool are_neighbours(const lair_plan *plan, int a, int b) {
    point from = plan_site_of(plan, a)->centre, to = plan_site_of(plan, b)->centre;
    VEC_EACH (const plan_line, line, plan->lines)
        if (line->kind != LINE_SPARE &&
            ((point_equal(line->from, from) && point_equal(line->to, to)) ||
             (point_equal(line->from, to) && point_equal(line->to, from))))
            return true;
    return false;
}

// From the den to each guard post that no neck leads to.
static void dig_home_runs(warren *state) {
    const lair_plan *plan = state->plan;
    int den = 0;
    VEC_EACH (const lair_area, area, plan->lair->areas) {
        const theme_room *room =
            takes_crawlways(state, area->id) ? theme_find_room(plan->theme, area->purpose) : NULL;
        den = !den && room && room->where == WHERE_CRAWL ? area->id : den;
        if (room && area->role == ROLE_ENTRANCE)
            VEC_PUSH(plan->scratch, state->posts, area->id);
    }
    state->den = den;
    VEC_EACH (const int, post, state->posts)
        if (den && den != *post && !are_neighbours(plan, den, *post) &&
            point_steps(plan_site_of(plan, den)->centre, plan_site_of(plan, *post)->centre) <
                2 * LONGEST)
            dig_crawlway(state, den, *post, 3, 3 * LONGEST / 2);
}

// Ways that the party lacks come first, as they are the kobolds' short cuts.
static void dig_network(warren *state) {
    lair_plan *plan = state->plan;
    for (int round = 0; round < 3; round++)
        VEC_EACH (const plan_line, line, plan->lines) {
            int from = plan_owner(plan, line->floor, line->from),
                to = plan_owner(plan, line->floor, line->to);
            int fresh = !state->touched[from] + !state->touched[to];
            if (state->untouched_quota > 0 && takes_crawlways(state, from) &&
                takes_crawlways(state, to) && (line->kind == LINE_SPARE) == (round < 2) &&
                fresh >= (round ? 1 : 2) && point_steps(line->from, line->to) < LONGEST + 8)
                dig_crawlway(state, from, to, 2, LONGEST);
        }
}

// Steps from the den's edge to each area's, on foot or by the crawlways too, by area id.
static const int *steps_from_den(const warren *state, bool crawling) {
    const lair_plan *plan = state->plan;
    const int32_t *owner = plan->owner[state->rock->floor];
    int width = plan->width, *steps = ARENA_NEW(plan->scratch, int, width * plan->height);
    int *queue = ARENA_RAW(plan->scratch, int, width * plan->height), count = 0;
    int *arrivals = ARENA_NEW(plan->scratch, int, plan->sites.count + 1);
    AREA_EACH_CELL (cell, plan_area(plan, state->den))
        steps[queue[count++] = cell.y * width + cell.x] = 1;
    for (int next = 0; next < count; next++) {
        const int offsets[] = {-width, 1, width, -1};
        for (int i = 0, from = queue[next]; i < COUNT_OF(offsets); i++) {
            int at = from + offsets[i];
            const lair_area *area = owner[at] && !steps[at] ? plan_area(plan, owner[at]) : NULL;
            bool nook = area && area->kind == AREA_PASSAGE && area->purpose;
            if (!area || nook || (!crawling && area->shape == SHAPE_CRAWLWAY))
                continue;
            steps[queue[count++] = at] = steps[from] + 1;
            arrivals[area->id] = arrivals[area->id] ? arrivals[area->id] : steps[from];
        }
    }
    return arrivals;
}

static bool kobolds_outrun_party(const warren *state) {
    enum { SHORTCUT_PERCENT = 75 };
    const int *walked = steps_from_den(state, false), *crawled = steps_from_den(state, true);
    bool outrun = false;
    VEC_EACH (const int, post, state->posts)
        outrun |= crawled[*post] * 100 <= walked[*post] * SHORTCUT_PERCENT;
    return outrun;
}

int crawlways_dig(lair_plan *plan) {
    int ambushes = AMBUSHES, flaws = 0;
    bool *touched = ARENA_NEW(plan->scratch, bool, plan->sites.count + 1);
    for (int floor = 0; floor < plan->census->floors; floor++) {
        warren state = {plan, plan->rock[floor], touched,
                        .random = rng_stream(plan->seed, "crawlways", floor, 0)};
        VEC_EACH (const lair_area, area, plan->lair->areas)
            state.untouched_quota += area->kind == AREA_ROOM && area->floor == floor;
        state.untouched_quota = (state.untouched_quota * TOUCHED_PERCENT + 99) / 100;
        dig_home_runs(&state);
        ambushes = dig_nooks(&state, ambushes);
        dig_network(&state);
        // A larger warren has several dens to choose from, and costs more to dig again.
        flaws += state.den && state.posts.count && plan->census->rooms <= ONE_EVENING_ROOMS &&
                 !kobolds_outrun_party(&state);
    }
    plan_commit(plan);
    return flaws + (ambushes && plan->lair->routes.count);
}
