// One room's fight: the budget and floor that it has, who may be in it, and where they stand.
#include "base/text.h"
#include "lair/connect/crawlways.h"
#include "lair/stock/encounter.h"
#include "lair/stock/spots.h"
#include "lair/stock/stock.h"

enum { FURNITURE_KEPT_PERCENT = 10, SPREAD = 5 };

// What stands in the room already: the boss, and whatever is locked.
typedef struct residents {
    int xp, plain_xp, creatures, cells, kinds, boss_xp;
    int furniture;
} residents;

static void count_in(residents *present, const monster_kind *kind, bool boss) {
    present->xp += boss ? kind->lair_xp : kind->xp;
    present->plain_xp += kind->xp;
    present->creatures++;
    present->cells += kind->side * kind->side;
    present->kinds = int_min(present->kinds + 1, STAT_BLOCK_LIMIT - 1);
    present->boss_xp = boss ? kind->xp : present->boss_xp;
}

static residents take_stock(const room_canvas *room) {
    residents present = {0};
    VEC_EACH (lair_thing *, thing, room->facts->things) {
        const monster_kind *kind =
            thing_is_foe(*thing) ? bestiary_find(room->job->theme->bestiary, (*thing)->name) : NULL;
        if (kind)
            count_in(&present, kind, (*thing)->boss);
    }
    for (int i = 0; i < room->state->cells; i++)
        present.furniture += (*canvas_mark(room, room->cells[i]) & MARK_SOLID) != 0;
    return present;
}

// In a cave the boss lies before its hoard; in a hall it waits before the throne. Either way the
// gold is farther from the main door than the boss is.
static bool seat_boss(room_canvas *room, residents *present) {
    const theme_boss *boss = room->job->census->boss;
    lair_thing thing = theme_monster_thing(boss->kind);
    thing.boss = true;
    thing.label = boss->label;
    int gold_depth = room->gold.w ? spots_depth(room, room->gold) : INT32_MAX;
    point axis = spots_axis(room, 2 + boss->kind->side / 2);
    rect target =
        room->area->shape == SHAPE_BUILT || !room->gold.w ? rect_of_cell(axis) : room->gold;
    count_in(present, boss->kind, true);
    return spots_near(room, thing, target, gold_depth - 2 * boss->kind->side + 1) ||
           spots_near(room, thing, target, gold_depth);
}

static monster_vec pool_for(const room_canvas *room, bool widened) {
    const lair_job *job = room->job;
    const monster_vec *lists[] = {&room->state->purpose->monsters->kinds,
                                  job->census->variant ? &job->census->variant->monsters : NULL,
                                  widened ? &job->theme->monsters.items[0].kinds : NULL};
    monster_vec pool = {0};
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (int k = 0; lists[i] && k < lists[i]->count; k++) {
            // No lesser fight outshines the boss with its own kind, and the dead shun the sky.
            const monster_kind *kind = lists[i]->items[k];
            bool rival = kind == job->census->boss->kind && room->area->role != ROLE_BOSS;
            bool sunlit = !room->area->ceiling && text_equal(kind->type, "Undead");
            if (!pool.count || (!rival && !sunlit))
                VEC_PUSH(job->scratch, pool, kind);
        }
    return pool;
}

static encounter_rules rules_for(const room_canvas *room, const residents *present,
                                 fight_grade grade) {
    const lair_settings *settings = room->job->settings;
    const room_type *type = job_type(room->job, room->area);
    int budget = bestiary_budget(settings->level, settings->party, grade),
        least = (budget * SET_PIECE_PERCENT + 99) / 100;
    int floor = room->state->cells -
                int_max(present->furniture, room->state->cells * FURNITURE_KEPT_PERCENT / 100 + 2);
    int narrowest = int_min(room->facts->bounds.w, room->facts->bounds.h);
    int count = type ? room_type_enemies(type, settings) : SETTING_AUTO;
    encounter_rules rules = {
        .least_xp = grade == GRADE_SKIRMISH ? budget / 2 - present->xp : least - present->plain_xp,
        .most_xp = budget - present->xp,
        .strongest = present->boss_xp ? present->boss_xp : room->job->census->boss->kind->xp,
        .kinds = STAT_BLOCK_LIMIT - present->kinds,
        .count = count == SETTING_AUTO
                     ? count
                     : int_max(count - present->creatures + (present->boss_xp > 0), 0),
        .most_creatures = 2 * settings->party - present->creatures,
        .most_cells =
            int_max(floor / FLOOR_PER_BODY - settings->party - present->cells, !present->creatures),
        .widest = int_clamp((narrowest - 1) / 2, 1, settings->level < 9 ? 2 : 4),
    };
    return rules;
}

// The best that can be had where no budget can be spent well: a boss still makes the low budget,
// however many followers that takes, and any other room has one creature.
static encounter last_resort(room_canvas *room, const residents *present, rng *random) {
    const lair_settings *settings = room->job->settings;
    encounter_rules rules =
        rules_for(room, present, present->boss_xp ? room->area->grade : GRADE_SKIRMISH);
    rules.pool = pool_for(room, true);
    if (present->boss_xp) {
        rules.least_xp =
            bestiary_budget(settings->level, settings->party, GRADE_LOW) - present->plain_xp;
        rules.most_creatures += 4;
    }
    encounter band = encounter_build(&rules, random);
    rules.count = 1;
    return band.creatures || present->creatures ? band : encounter_build(&rules, random);
}

// The room's own creatures come first, even at the next budget down, so that a small crypt has
// fewer wights rather than an archmage. Then any of the theme's, at ever lower budgets.
static encounter choose_band(room_canvas *room, const residents *present, rng *random) {
    static const struct {
        int easier;
        bool small, widened;
    } tries[] = {{0, true, false}, {0, false, false}, {1, false, false}, {0, false, true},
                 {1, false, true}, {2, false, true},  {3, false, true}};
    int lowest = present->boss_xp ? GRADE_MODERATE : GRADE_SKIRMISH;
    for (int i = 0; i < COUNT_OF(tries); i++) {
        int grade = (int)room->area->grade - tries[i].easier;
        if (grade < lowest ||
            (tries[i].easier && !tries[i].widened && (present->boss_xp || grade < GRADE_LOW)))
            continue;
        encounter_rules rules = rules_for(room, present, (fight_grade)grade);
        rules.pool = pool_for(room, tries[i].widened);
        if (tries[i].small && rules.most_creatures >= 4)
            rules.most_creatures =
                rng_range(random, rules.most_creatures / 2, rules.most_creatures);
        encounter band = encounter_build(&rules, random);
        if (band.xp >= rules.least_xp || (rules.count != SETTING_AUTO && tries[i].widened))
            return band;
    }
    return last_resort(room, present, random);
}

// Lookouts and ambushers are the rank and file, as many as can stand there.
static encounter choose_sentries(const room_canvas *room, const residents *present, bool nook) {
    const lair_settings *settings = room->job->settings;
    const monster_kind *kind = room->state->purpose->monsters->kinds.items[0];
    int by_floor = (room->state->cells / FLOOR_PER_BODY - (nook ? 0 : settings->party)) /
                   (kind->side * kind->side);
    int by_budget =
        bestiary_budget(settings->level, settings->party, GRADE_SKIRMISH) / int_max(kind->xp, 1);
    int count = int_max(int_clamp(int_min(by_floor, by_budget), 1, 3) - present->creatures, 0);
    return (encounter){{{kind, count}}, count * kind->xp, count, count * kind->side * kind->side};
}

// The room's cell nearest to its middle, which a court that rings a keep does not hold.
static point rally_point(const room_canvas *room) {
    point middle = rect_centre(room->facts->bounds), best = room->cells[0];
    for (int i = 1; i < room->state->cells && !canvas_owns(room, middle); i++)
        best =
            point_steps(room->cells[i], middle) < point_steps(best, middle) ? room->cells[i] : best;
    return canvas_owns(room, middle) ? middle : best;
}

// Guards stand round the gold, each at the next point of the compass.
static bool seat(room_canvas *room, rng *random, lair_thing thing, int nth) {
    static const point compass[] = {{0, -1},  {0, 1}, {-1, 0}, {1, 0},
                                    {-1, -1}, {1, 1}, {1, -1}, {-1, 1}};
    if (room->area->role != ROLE_TREASURE || !room->gold.w) {
        // A third of the way from some cell to the rally point, and never far from it.
        point cell = room->cells[rng_below(random, room->state->cells)], rally = rally_point(room);
        rect target = {rally.x + 2 * (cell.x - rally.x) / 3 % SPREAD,
                       rally.y + 2 * (cell.y - rally.y) / 3 % SPREAD, 1, 1};
        return spots_near(room, thing, target, INT32_MAX) != NULL;
    }
    point way = compass[nth % COUNT_OF(compass)];
    rect target = {room->gold.x + way.x * thing.box.w, room->gold.y + way.y * thing.box.h,
                   room->gold.w, room->gold.h};
    return spots_near(room, thing, target, INT32_MAX) != NULL;
}

static void leave_floor(room_canvas *room, const residents *present, int more_cells) {
    int bodies = room->job->settings->party + present->cells + more_cells;
    room->spare =
        int_min(room->spare, room->state->cells - present->furniture - FLOOR_PER_BODY * bodies);
}

void stock_leave_floor(room_canvas *room) {
    residents present = take_stock(room);
    if (present.creatures)
        leave_floor(room, &present, 0);
}

bool stock_creatures(room_canvas *room) {
    const lair_settings *settings = room->job->settings;
    lair_area *area = room->area;
    rng random = job_stream(room->job, "creatures", area);
    residents present = take_stock(room);
    bool nook = text_equal(area->purpose, NOOK_PURPOSE),
         sentries = nook || area->role == ROLE_ENTRANCE;
    if (area->role == ROLE_BOSS && !present.boss_xp && !seat_boss(room, &present))
        return false;
    encounter band =
        sentries ? choose_sentries(room, &present, nook) : choose_band(room, &present, &random);
    area->grade = bestiary_rating(settings->level, settings->party, present.xp + band.xp);
    leave_floor(room, &present, band.cells);
    for (int side = WIDEST_MONSTER, nth = 0; side > 0; side--)
        for (int i = 0; i < STAT_BLOCK_LIMIT; i++)
            for (int n = 0; n < band.groups[i].count && band.groups[i].kind->side == side; n++) {
                lair_thing thing = theme_monster_thing(band.groups[i].kind);
                thing.tag = nook ? "ambusher" : sentries ? "lookout" : NULL;
                if (side == 1 && area->role != ROLE_TREASURE)
                    VEC_PUSH(room->job->scratch, room->waiting, thing);
                else if (!seat(room, &random, thing, nth++))
                    return false;
            }
    return true;
}

bool stock_seat_creatures(room_canvas *room) {
    rng random = job_stream(room->job, "seats", room->area);
    VEC_EACH (const lair_thing, thing, room->waiting)
        if (!seat(room, &random, *thing, 0))
            return false;
    room->waiting.count = 0;
    return true;
}
