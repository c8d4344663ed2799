// A mirrored floor is a column of rooms on the axis, the boss's at the top, and one wing that is
// placed like any other floor and then reflected.
#include "lair/layouts/sites.h"

#include "algo/place.h"
#include "base/sort.h"
#include "lair/layouts/layouts.h"

enum { AUTO_MARGIN = 3, USUAL_LEAN = 60, WIDEST_GAP = 400 };

typedef VEC(const room_wish *) wish_list;

typedef struct survey {
    lair_plan *plan;
    const lair_layout *layout;
    rect bounds;
    bool fitted; ///< The map will be cut to fit the rooms.
    room_site_vec sites;
    rng random;
} survey;

walk_bias sites_walk_bias(const lair_plan *plan) {
    const lair_settings *settings = plan->settings;
    walk_bias bias = {0};
    if (settings->walk_bias == SETTING_AUTO && settings->walk_strength == SETTING_AUTO)
        return bias;
    rng random = rng_stream(plan->seed, "lean", 0, 0);
    int way = settings->walk_bias == SETTING_AUTO ? rng_below(&random, 4) : settings->walk_bias;
    bias.lean[way] = settings->walk_strength == SETTING_AUTO ? USUAL_LEAN : settings->walk_strength;
    return bias;
}

// Boxes this large, a gap apart, have their middles the needed distance apart.
static point padded(const survey *state, point size) {
    int least = state->plan->settings->distance - state->layout->gap + 2;
    return (point){int_max(size.x, least), int_max(size.y, least)};
}

static int64_t cells_needed(const survey *state, wish_list wishes, int gap) {
    int64_t cells = 0;
    VEC_EACH (const room_wish *, wish, wishes) {
        point size = padded(state, (*wish)->size);
        cells += (size.x + gap) * (size.y + gap);
    }
    return cells;
}

// On a map of a given size, the rooms spread out until they fill it.
static int gap_to_fill(const survey *state, wish_list wishes, rect bounds) {
    int gap = state->layout->gap;
    while (!state->fitted && gap < WIDEST_GAP &&
           cells_needed(state, wishes, gap + 1) * (20 + 4 * state->plan->squeeze) <
               bounds.w * bounds.h * 10)
        gap++;
    return gap;
}

static point walk_start(survey *state, rect bounds) {
    // The first room is the boss's, which belongs at an end of the lair.
    walk_bias bias = sites_walk_bias(state->plan);
    point start = {bounds.x + rng_below(&state->random, 2) * bounds.w, bounds.y};
    start.y += rng_below(&state->random, bounds.h);
    if (state->plan->mirror || bias.lean[WEST] || bias.lean[EAST])
        start.x = bias.lean[EAST] && !state->plan->mirror ? bounds.x : bounds.x + bounds.w;
    if (bias.lean[NORTH] || bias.lean[SOUTH])
        start.y = bias.lean[SOUTH] ? bounds.y : bounds.y + bounds.h;
    return start;
}

static placement run_placing(survey *state, const place_request *request) {
    arena *memory = state->plan->scratch;
    walk_bias bias = sites_walk_bias(state->plan);
    switch (state->layout->placing) {
    case PLACING_SCATTER: return place_scatter(memory, &state->random, request);
    case PLACING_SEPARATE: return place_separate(memory, &state->random, request);
    case PLACING_SPACED:
        return place_spaced(memory, &state->random, request, state->plan->settings->distance);
    case PLACING_BSP: return place_bsp(memory, &state->random, request);
    case PLACING_WALK: break;
    }
    point start = walk_start(state, request->bounds);
    return place_along_walk(memory, &state->random, request, start,
                            state->layout->rough && !state->plan->squeeze ? 2 : 1, &bias);
}

// Two of the ways of placing shrink rooms as they see fit, which must not take one below its wish
// where the size matters, nor below the distance needed.
static point size_to_ask(const survey *state, const room_wish *wish) {
    point size = padded(state, wish->size);
    if (state->layout->placing != PLACING_SPACED)
        return size;
    return wish->type ? (point){wish->size.x * 3 / 2 + 1, wish->size.y * 3 / 2 + 1}
                      : (point){wish->size.x + 1 + !state->plan->squeeze,
                                wish->size.y + 1 + !state->plan->squeeze};
}

static bool is_big_enough(const survey *state, const room_wish *wish, rect box) {
    point least =
        state->layout->placing == PLACING_SPACED ? (point){1, 1} : padded(state, (point){1, 1});
    if (wish->type)
        least = (point){int_max(least.x, wish->size.x), int_max(least.y, wish->size.y)};
    return box.w >= least.x && box.h >= least.y;
}

static bool place_wing(survey *state, int floor, wish_list wishes, rect bounds,
                       site_symmetry symmetry) {
    arena *memory = state->plan->scratch;
    if (!wishes.count)
        return true;
    if (bounds.w < 3 || bounds.h < 3)
        return false;
    point *sizes = ARENA_RAW(memory, point, wishes.count);
    for (int i = 0; i < wishes.count; i++)
        sizes[i] = size_to_ask(state, wishes.items[i]);
    place_request request = {bounds, sizes, wishes.count, gap_to_fill(state, wishes, bounds)};
    placement result = run_placing(state, &request);
    for (int i = 0; i < wishes.count; i++) {
        const room_wish *wish = wishes.items[i];
        rect box = result.rooms[i];
        if (!is_big_enough(state, wish, box))
            return false;
        bool as_drawn = state->layout->placing == PLACING_SPACED && !wish->type;
        if (!as_drawn)
            box = rect_about(rect_centre(box),
                             (point){int_min(box.w, wish->size.x), int_min(box.h, wish->size.y)});
        VEC_PUSH(memory, state->sites, (room_site){wish, floor, box, symmetry});
        box.x = 2 * state->bounds.x + state->bounds.w - box.x - box.w;
        if (symmetry == SITE_LEFT)
            VEC_PUSH(memory, state->sites, (room_site){wish, floor, box, SITE_RIGHT});
    }
    return true;
}

// Spreads the column from the top of the wings to their foot, or farther if it needs to.
static bool place_column(survey *state, int floor, wish_list column, rect wings) {
    int needed = -state->layout->gap;
    VEC_EACH (const room_wish *, wish, column)
        needed += padded(state, (*wish)->size).y + state->layout->gap;
    if (needed > state->bounds.h)
        return false;
    int height =
        state->fitted ? int_min(int_max(wings.h + 4, needed), state->bounds.h) : state->bounds.h;
    int y = int_clamp(wings.y + (wings.h - height) / 2, state->bounds.y,
                      state->bounds.y + state->bounds.h - height);
    for (int i = 0, slack = height - needed; i < column.count; i++) {
        const room_wish *wish = column.items[i];
        int room = padded(state, wish->size).y, extra = slack / int_max(column.count - 1 - i, 1);
        point centre = {state->bounds.x + state->bounds.w / 2, y + room / 2};
        rect box = rect_about(centre, (point){wish->size.x | 1, wish->size.y});
        VEC_PUSH(state->plan->scratch, state->sites, (room_site){wish, floor, box, SITE_ON_AXIS});
        y += room + state->layout->gap + extra;
        slack -= extra;
    }
    return true;
}

static bool place_mirrored(survey *state, int floor, wish_list wishes) {
    arena *memory = state->plan->scratch;
    wish_list column = {0}, wing = {0};
    int room_for = state->bounds.h / (padded(state, (point){7, 7}).y + state->layout->gap + 1);
    int wanted = int_min(int_sqrt(wishes.count) + rng_below(&state->random, 2), room_for),
        widest = 0;
    for (int i = 0; i < wishes.count; i++) {
        const room_wish *wish = wishes.items[i];
        bool pairs = i + 1 < wishes.count && wishes.items[i + 1]->type == wish->type;
        if (pairs && (wish->type || column.count + 1 >= wanted)) {
            VEC_PUSH(memory, wing, wish);
            i++;
            continue;
        }
        VEC_PUSH(memory, column, wish);
        widest = int_max(widest, padded(state, wish->size).x | 1);
    }
    rect bounds = state->bounds, wings = {0};
    bounds.w = (bounds.w - widest) / 2 - state->layout->gap;
    int first = state->sites.count;
    if (widest > state->bounds.w || !place_wing(state, floor, wing, bounds, SITE_LEFT))
        return false;
    for (int i = first; i < state->sites.count; i++)
        wings = rect_union(wings, state->sites.items[i].box);
    return place_column(state, floor, column, wings);
}

// Bosses live on the last floor. The other wishes are dealt in pairs, which a mirror needs.
static wish_list *deal_to_floors(const lair_plan *plan) {
    int floors = plan->census->floors, floor = 0;
    wish_list *lists = ARENA_NEW(plan->scratch, wish_list, floors);
    for (int i = 0; i < plan->census->rooms; i++) {
        const room_wish *wish = &plan->wishes[i];
        if (wish->type && plan->settings->types[wish->type - 1].role == ROLE_BOSS) {
            floor = floors - 1;
        } else if (i % 2 == 0 || !plan->mirror || plan->census->rooms < 4 * floors) {
            floor = 0;
            for (int other = 1; other < floors; other++)
                floor = lists[other].count < lists[floor].count ? other : floor;
        }
        VEC_PUSH(plan->scratch, lists[floor], wish);
    }
    return lists;
}

// Rooms are placed largest first, as that packs best; but a pile leaves its first room in the
// middle, so there the boss comes last.
static wish_list in_placing_order(const survey *state, wish_list wishes) {
    int32_t *keys = ARENA_RAW(state->plan->scratch, int32_t, wishes.count);
    for (int i = 0; i < wishes.count; i++) {
        const room_wish *wish = wishes.items[i];
        if (state->layout->placing == PLACING_SEPARATE)
            keys[i] = state->plan->squeeze < 2 ? wish->type != 0 : 0;
        else
            keys[i] = wish->type || state->layout->placing == PLACING_WALK
                          ? INT32_MIN
                          : -wish->size.x * wish->size.y;
    }
    const int *order = sort_order(state->plan->scratch, keys, wishes.count);
    wish_list sorted = {0};
    for (int i = 0; i < wishes.count; i++)
        VEC_PUSH(state->plan->scratch, sorted, wishes.items[order[i]]);
    return sorted;
}

static rect roomy_bounds(const survey *state, const wish_list *lists) {
    static const int spare_percent[] = {[PLACING_SCATTER] = 175,
                                        [PLACING_SEPARATE] = 190,
                                        [PLACING_SPACED] = 190,
                                        [PLACING_WALK] = 160,
                                        [PLACING_BSP] = 150};
    const lair_plan *plan = state->plan;
    int64_t cells = 0;
    int largest = 0;
    for (int floor = 0; floor < plan->census->floors; floor++) {
        int64_t needed = cells_needed(state, lists[floor], state->layout->gap);
        cells = needed > cells ? needed : cells;
        VEC_EACH (const room_wish *, wish, lists[floor]) {
            point size = size_to_ask(state, *wish);
            largest = int_max(largest, int_max(size.x, size.y));
        }
    }
    cells = cells * (spare_percent[state->layout->placing] + 20 * plan->squeeze) / 100;
    int limit = LAIR_MAX_SIDE - 2 * AUTO_MARGIN - 1;
    int side = int_sqrt(cells > limit * limit ? limit * limit : (int)cells);
    int width = int_max(side * 8 / 7, plan->mirror ? 2 * largest + 16 : largest) + plan->mirror * 4;
    int height = int_max(side * 7 / 8, largest + 4 * plan->squeeze);
    return (rect){0, 0, int_min(width, limit) | 1, int_min(height, limit)};
}

static void cut_to_fit(survey *state) {
    rect used = {0};
    VEC_EACH (const room_site, site, state->sites)
        used = rect_union(used, site->box);
    point size = {int_max(used.w + 2 * AUTO_MARGIN, LAIR_MIN_SIDE + 1),
                  int_max(used.h + 2 * AUTO_MARGIN, LAIR_MIN_SIDE)};
    VEC_EACH (room_site, site, state->sites) {
        site->box.x += (size.x - used.w) / 2 - used.x;
        site->box.y += (size.y - used.h) / 2 - used.y;
    }
    plan_open(state->plan, size.x, size.y);
}

room_site_vec sites_find(lair_plan *plan) {
    const lair_settings *settings = plan->settings;
    survey state = {
        .plan = plan, .layout = layout_of(settings), .fitted = settings->width == SETTING_AUTO};
    const wish_list *lists = deal_to_floors(plan);
    int width = settings->width - (plan->mirror && settings->width % 2 == 0);
    state.bounds =
        state.fitted ? roomy_bounds(&state, lists) : (rect){2, 2, width - 4, settings->height - 4};
    for (int floor = 0; floor < plan->census->floors; floor++) {
        state.random = rng_stream(plan->seed, "sites", floor, 0);
        if (plan->mirror ? !place_mirrored(&state, floor, lists[floor])
                         : !place_wing(&state, floor, in_placing_order(&state, lists[floor]),
                                       state.bounds, SITE_FREE))
            return (room_site_vec){0};
    }
    if (state.fitted)
        cut_to_fit(&state);
    else
        plan_open(plan, settings->width, settings->height);
    return state.sites;
}
