// The castle's outline: a main block, with a walled bailey before or round it. Its measures are
// rolled, grown until the rooms have space, and shrunk until it fits the map.
#include "lair/layouts/keep.h"

enum { MARGIN = 2, MOAT_MARGIN = 5, TURRET = 5, GATE_HALF = 2, ROUND_BITE = 2, MOST_GROWTH = 60 };

/// Ground-floor rooms at which a castle can afford each feature.
enum {
    FOR_A_HALL = 4,
    FOR_SIDES = 5,
    FOR_BIG_TOWERS = 7,
    FOR_LONG_SIDES = 10,
    FOR_WINGS = 12,
    FOR_A_FRONT = 15
};

typedef enum bailey_style {
    QUADRANGLE, ///< As wide as the main block.
    FORECOURT,  ///< Narrower.
    WARD,       ///< Wider, with the main block set into its north wall.
    ENCEINTE,   ///< Wide enough to reach round to the back of the main block.
} bailey_style;

typedef enum side_length { BY_THE_STAIR, BY_THE_CORE, PAST_THE_CORE } side_length;

/// The measures that differ between west and east, unless the castle is mirrored.
typedef struct flank {
    int side, overshoot, setback; ///< The side range's width, and its ends beyond the usual.
    side_length length;
    int spread; ///< How far the bailey's wall stands from the main block's.
    int wing, front;
    int tower, rear_tower; ///< Diameters.
    bool middle_tower;
} flank;

/// The hall's south wall is at y = 0, and the axis at x = 0. Halves leave out the axis.
typedef struct design {
    bailey_style style;
    int hall_half, hall, stair, core, court, gate, barbican, sink_percent;

    bool round_core; ///< A great tower, as wide as it is deep, that bites into the stair hall.
    flank flanks[2];
} design;

static int roll_if(rng *random, int percent, int low, int high) {
    return rng_percent(random, percent) ? rng_range(random, low, high) : 0;
}

static flank roll_flank(rng *random, bailey_style style, int wealth) {
    flank half = {.side = wealth >= FOR_SIDES ? rng_range(random, 5, 7) : 0};
    half.length =
        (side_length)roll_if(random, wealth < FOR_LONG_SIDES ? 0 : 55, BY_THE_CORE, PAST_THE_CORE);
    if (style == ENCEINTE && half.length > BY_THE_STAIR)
        half.length = BY_THE_CORE;
    half.overshoot = rng_range(random, 4, 6);
    half.setback = style == QUADRANGLE ? 0 : roll_if(random, 35, 3, 4);
    half.spread = style == QUADRANGLE  ? 0
                  : style == FORECOURT ? -rng_range(random, 2, 3)
                                       : rng_range(random, 5, 7);
    int wing_percent = wealth < FOR_WINGS ? 0 : style == FORECOURT ? 25 : 85;
    half.wing = roll_if(random, wing_percent, 5, 6);
    half.front = roll_if(random, wealth >= FOR_A_FRONT || !half.wing ? wealth * 3 : 0, 5, 5);
    half.front *= wealth >= FOR_LONG_SIDES;
    half.tower =
        wealth < FOR_BIG_TOWERS || rng_percent(random, style == FORECOURT ? 60 : 10) ? 5 : 7;
    half.rear_tower = wealth < FOR_BIG_TOWERS ? 5 : rng_percent(random, 20) ? 9 : 7;
    half.middle_tower = rng_percent(random, 40);
    return half;
}

static design roll_design(keep *castle) {
    rng *random = &castle->random;
    const lair_plan *plan = castle->plan;
    int wealth = castle->building_rooms * 2 / (castle->storeys + 1);
    point throne = plan->wishes[0].type ? plan->wishes[0].size : (point){9, 8};
    design shape = {.style = (bailey_style)rng_range(random, QUADRANGLE, ENCEINTE)};
    if (wealth < FOR_SIDES)
        shape.style = WARD;
    bool may_be_narrow = plan->census->boss->kind->side == 1;
    shape.hall_half = int_max(throne.x / 2 + rng_range(random, -may_be_narrow, 1), 4);
    shape.core = (throne.x * throne.y + 2 * shape.hall_half) / (2 * shape.hall_half + 1);
    shape.hall = wealth >= FOR_A_HALL ? rng_range(random, 8, 12) : 0;
    shape.stair = shape.hall || castle->storeys > 1 ? rng_range(random, 3, 4) : 0;
    shape.court = wealth < FOR_BIG_TOWERS ? 7 : rng_range(random, 10, 14);
    shape.gate = rng_range(random, 4, 5);
    shape.barbican = 1 + roll_if(random, 30, 3, 4);
    shape.sink_percent = shape.style == ENCEINTE ? 100 : rng_range(random, 0, 50);

    shape.flanks[0] = roll_flank(random, shape.style, wealth);
    shape.flanks[1] = plan->mirror ? shape.flanks[0] : roll_flank(random, shape.style, wealth);
    if (!plan->mirror) {
        flank *greater = &shape.flanks[rng_below(random, 2)];
        int rival = int_max(shape.flanks[0].side, shape.flanks[1].side);
        greater->side = rival ? rival + 2 : 0;
        greater->spread += 2 * !rival;
    }
    if (wealth >= FOR_LONG_SIDES && shape.style != ENCEINTE && rng_percent(random, 30)) {
        shape.round_core = true;
        shape.core = (int_sqrt(throne.x * throne.y * 4 / 3) | 1) - ROUND_BITE;
        shape.stair = 3;
    }
    castle->moat = rng_percent(random, 45) && !plan->squeeze;
    return shape;
}

static keep_bay *add_bay(keep *castle, keep_part part, rect box, int storeys, int most_storeys) {
    keep_bay bay = {part, box, .round = part >= PART_TOWER,
                    .storeys = int_min(storeys, castle->storeys)};
    bay.most_storeys = int_min(most_storeys, castle->storeys);
    return box.w > 0 && box.h > 0 ? VEC_PUSH(castle->plan->scratch, castle->bays, bay) : NULL;
}

/// A box given for the east, on either flank.
static rect on_flank(int east, rect box) {
    return (rect){east ? box.x : 1 - box.x - box.w, box.y, box.w, box.h};
}

/// Makes the tower a turret, or leaves it out, if it would crowd one on its flank.
static void add_tower(keep *castle, int east, point centre, int diameter, int storeys) {
    rect box = on_flank(east, rect_grow(rect_of_cell(centre), diameter / 2));
    VEC_EACH (const keep_bay, bay, castle->bays) {
        bool core = bay->part == PART_CORE;
        int reach = (bay->box.w + diameter) / 2 + (core ? 1 : 2);
        if (bay->round && (core || (bay->box.x > 0) == east) &&
            point_distance_squared(rect_centre(bay->box), rect_centre(box)) < reach * reach) {
            if (diameter > TURRET)
                add_tower(castle, east, centre, TURRET, storeys);
            return;
        }
    }
    bool roomy = diameter > TURRET;
    add_bay(castle, roomy ? PART_TOWER : PART_TURRET, box, storeys, storeys + roomy);
}

static int block_depth(const design *shape) {
    return shape->hall + shape->stair + shape->core + ROUND_BITE * shape->round_core;
}

static int bailey_half(const design *shape, int east) {
    const flank *half = &shape->flanks[east];
    return int_max(shape->hall_half + half->side + half->spread, half->side ? 10 : 7);
}

static int bailey_top(const design *shape) {
    return shape->style < WARD ? -5 : -int_max(block_depth(shape) * shape->sink_percent / 100, 5);
}

static rect side_range(const design *shape, const flank *half) {
    int depths[] = {shape->hall + shape->stair + 3, block_depth(shape),
                    block_depth(shape) + half->overshoot};
    int depth =
        shape->round_core ? shape->hall + shape->stair + ROUND_BITE + 3 : depths[half->length];
    int setback = depth >= 12 ? half->setback : 0;
    return (rect){shape->hall_half + 1, -depth, half->side, depth - setback};
}

/// The core's top room needs a second way in: from the side range, or else from a turret.
static bool needs_turret(const design *shape, const flank *half) {
    return !shape->round_core && (half->length < BY_THE_CORE || !half->side);
}

static void add_ranges(keep *castle, const design *shape, int east) {
    const flank *half = &shape->flanks[east];
    int wall = bailey_half(shape, east), wing = int_min(half->wing, wall - 4);
    wing *= wing >= 4;
    rect side = side_range(shape, half);
    int wing_top = shape->style < WARD ? side.y + side.h : 0;
    add_bay(castle, PART_WING,
            on_flank(east, (rect){wall + 1 - wing, wing_top, wing, shape->court - wing_top}), 1, 2);
    rect front = {GATE_HALF + 1, shape->court - half->front, wall - wing - GATE_HALF, half->front};
    if (front.w >= 7 && front.y >= 5)
        add_bay(castle, PART_WING, on_flank(east, front), 1, 2);
    int storeys = needs_turret(shape, half) ? 1 : KEEP_MAX_STOREYS;
    add_bay(castle, PART_SIDE, on_flank(east, side), storeys, int_max(storeys, 3));
}

static void add_towers(keep *castle, const design *shape, int east) {
    const flank *half = &shape->flanks[east];
    int wall = bailey_half(shape, east) + 1, top = bailey_top(shape) - 1;
    rect side = side_range(shape, half);
    bool core_stands_out = needs_turret(shape, half);
    add_tower(castle, east, (point){GATE_HALF + 2, shape->court - 1 + shape->barbican}, TURRET, 2);
    if (core_stands_out)
        add_tower(castle, east, (point){shape->hall_half + 1, -block_depth(shape) - 1}, TURRET,
                  KEEP_MAX_STOREYS);
    add_tower(castle, east, (point){wall, shape->court}, half->tower, 2);
    if (shape->style >= WARD)
        add_tower(castle, east, (point){wall, top}, int_max(half->tower, half->rear_tower - 2), 2);
    if (half->side && (shape->style < WARD || side.y < top - 4))
        add_tower(castle, east, (point){side.x + side.w, side.y - 1},
                  shape->round_core ? TURRET : half->rear_tower,
                  core_stands_out ? 2 : KEEP_MAX_STOREYS);
    if (shape->style == FORECOURT)
        add_tower(castle, east, (point){side.x + side.w + 1, side.y + side.h - 1}, TURRET, 2);
    int back = shape->style == QUADRANGLE ? side.y - 1 : top;
    if (half->middle_tower && shape->style != FORECOURT && shape->court - back >= 24)
        add_tower(castle, east, (point){wall, (back + shape->court) / 2}, TURRET, 2);
}

/// Returns the box round them all.
static rect lay_bays(keep *castle, const design *shape) {
    castle->bays.count = 0;
    int west = bailey_half(shape, 0), top = bailey_top(shape), width = 2 * shape->hall_half + 1;
    rect bailey = {-west, top, west + 1 + bailey_half(shape, 1), shape->court - top};
    add_bay(castle, PART_COURT, bailey, 1, 1);
    add_bay(castle, PART_CURTAIN, bailey, 2, 2);
    add_ranges(castle, shape, 0);
    add_ranges(castle, shape, 1);
    rect hall = {-shape->hall_half, -shape->hall, width, shape->hall};
    int bite = ROUND_BITE * shape->round_core, across = bite ? (shape->core + bite) | 1 : width;
    rect stair = {hall.x, hall.y - shape->stair - bite, width, shape->stair + bite};
    int depth = bite ? across : shape->core;
    rect core = {-across / 2, stair.y + bite - depth, across, depth};
    rect gate = {-GATE_HALF, shape->court - shape->gate, 2 * GATE_HALF + 1,
                 shape->gate + shape->barbican};
    add_bay(castle, PART_HALL, hall, 1, 1);
    add_bay(castle, PART_STAIR, stair, KEEP_MAX_STOREYS, KEEP_MAX_STOREYS);
    add_bay(castle, PART_CORE, core, KEEP_MAX_STOREYS, KEEP_MAX_STOREYS)->round = bite;
    add_bay(castle, PART_GATE, gate, 2, 2);
    add_towers(castle, shape, 0);
    add_towers(castle, shape, 1);
    rect all = {0};
    VEC_EACH (const keep_bay, bay, castle->bays)
        all = rect_union(all, bay->box);
    return all;
}

static void grow(design *shape, int step) {
    shape->court += 1 + shape->court / 8;
    shape->hall += shape->hall && shape->hall < 18;
    for (flank *half = shape->flanks; half < shape->flanks + 2; half++) {
        half->side = int_max(half->side + 1 + half->side / 10, 5);
        if (step % 2)
            half->length = (side_length)int_min(
                (int)half->length + 1, shape->style == ENCEINTE ? BY_THE_CORE : PAST_THE_CORE);
        half->overshoot += step > 5 ? 1 + half->overshoot / 8 : 0;
        half->wing = step > 0 ? int_max(half->wing + (step > 2) + half->wing / 10, 5) : half->wing;
        half->front =
            step > 1 ? int_max(half->front + (step > 3) + half->front / 10, 5) : half->front;
        half->spread += shape->style >= WARD && half->spread < half->wing;
    }
}

static int lessen(int *measure, int least) {
    int by = *measure > least ? 1 + *measure / 24 : 0;
    *measure -= by;
    return by;
}

/// Both return 0 when nothing more can give.
static int make_shorter(design *shape) {
    int given = lessen(&shape->court, 7) + lessen(&shape->hall, 7) + lessen(&shape->barbican, 1) +
                lessen(&shape->stair, 3) + lessen(&shape->gate, 4);
    for (flank *half = shape->flanks; half < shape->flanks + 2; half++)
        given += lessen(&half->overshoot, 0);
    if (!given)
        given = lessen(&shape->core, shape->round_core ? 9 : 6) + lessen(&shape->hall, 5) +
                lessen(&shape->gate, 2) + lessen(&shape->court, shape->gate + 3);
    return given;
}

static int make_narrower(design *shape) {
    int given = 0;
    for (flank *half = shape->flanks; half < shape->flanks + 2; half++)
        given += lessen(&half->side, 5) + lessen(&half->spread, 4) + lessen(&half->wing, 5);
    return given ? given : lessen(&shape->hall_half, 3);
}

static point size_needed(const keep *castle, rect all) {
    int margin =
        castle->moat ? MOAT_MARGIN : MARGIN + (castle->plan->settings->width == SETTING_AUTO);
    return (point){all.w + 2 * margin, all.h + 2 * margin};
}

bool keep_shape(keep *castle) {
    const lair_settings *settings = castle->plan->settings;
    design shape = roll_design(castle);
    rect all = lay_bays(castle, &shape);
    for (int step = 0; step < MOST_GROWTH && keep_capacity(castle) < castle->building_rooms;
         step++) {
        grow(&shape, step);
        all = lay_bays(castle, &shape);
    }
    bool fitted = settings->width == SETTING_AUTO;
    point most =
        fitted ? (point){LAIR_MAX_SIDE, LAIR_MAX_SIDE} : (point){settings->width, settings->height};
    point size = size_needed(castle, all);
    for (; size.x > most.x || size.y > most.y; size = size_needed(castle, all)) {
        if (castle->moat)
            castle->moat = false;
        else if (!(size.y > most.y ? make_shorter(&shape) : make_narrower(&shape)))
            return false;
        all = lay_bays(castle, &shape);
    }
    size = fitted ? size : most;
    plan_open(castle->plan, size.x, size.y);
    castle->axis = (size.x - all.w) / 2 - all.x;
    VEC_EACH (keep_bay, bay, castle->bays) {
        bay->box.x += castle->axis;
        bay->box.y += (size.y - all.h) / 2 - all.y;
    }
    return true;
}
