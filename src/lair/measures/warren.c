// The measures of a kobold warren.
#include "lair/measures/survey.h"

enum { ENTRANCES_WATCHED = 8, DRAGON_ROOM_FEET = 30 };

static bool has_link(const area_facts *facts, link_type type) {
    VEC_EACH (lair_link *, link, facts->links)
        if ((*link)->type == type)
            return true;
    return false;
}

static reading read_crawlways(survey *lair) {
    int touched = 0;
    VEC_EACH (const lair_area, area, lair->lair->areas)
        touched += area->kind == AREA_ROOM && has_link(survey_facts(lair, area), LINK_CRAWL);
    return reading_at_least(survey_percent(touched, lair->rooms), 60);
}

static bool is_guard_post(const lair_area *area) {
    return area->kind == AREA_ROOM &&
           (area->role == ROLE_ENTRANCE || text_equal(area->purpose, "guardpost"));
}

static reading read_shortcut(survey *lair) {
    const lair_area *den = survey_purpose(lair, "den");
    if (!den)
        return SKIPPED;
    int *on_foot = ARENA_NEW(lair->memory, int, lair->lair->areas.count), best = 0;
    for (int crawling = 0; crawling < 2; crawling++) {
        walker_from_area(lair->walk, den, crawling ? GAIT_CRAWLING : GAIT_OPEN, WALKER_NO_LIMIT);
        VEC_EACH (const int, slot, lair->walk->reached) {
            const lair_area *area = &lair->lair->areas.items[*slot];
            int steps = walker_to_area(lair->walk, area->id);
            if (!crawling)
                on_foot[*slot] = steps;
            else if (is_guard_post(area) && on_foot[*slot])
                best = int_max(best, 100 - survey_percent(steps, on_foot[*slot]));
        }
    }
    return (reading){.value = best, .met = best >= 25, .area = den->id};
}

static bool is_on_a_route(const survey *lair, int area) {
    return survey_is_on(lair->safe, area) || survey_is_on(lair->risky, area);
}

static reading read_ambushes(survey *lair) {
    int count = 0;
    VEC_EACH (const lair_link, link, lair->lair->links) {
        if (link->type != LINK_SLIT || !link->from || !link->to)
            continue;
        int watched = is_on_a_route(lair, link->from) ? link->from : link->to;
        const area_facts *post = index_facts(lair->index, link_other_end(link, watched));
        bool retreat = false;
        VEC_EACH (lair_link *, way, post->links)
            retreat =
                retreat || (link_is_way(*way) && (*way)->from != watched && (*way)->to != watched);
        count += retreat && is_on_a_route(lair, watched);
    }
    return reading_at_least(count, 2);
}

static reading read_daily_life(survey *lair) {
    static const char *const purposes[] = {"den",    "hatchery", "larder",   "cistern",
                                           "midden", "mine",     "workshop", "shrine"};
    int count = 0;
    for (int i = 0; i < COUNT_OF(purposes); i++)
        count += survey_purpose(lair, purposes[i]) != NULL;
    // The boss and two entrances take three rooms, and a small warren has no place for all eight.
    return reading_at_least(count, int_min(COUNT_OF(purposes), lair->rooms - 4));
}

static reading read_hatchery(survey *lair) {
    const lair_area *hatchery = survey_purpose(lair, "hatchery");
    if (!hatchery)
        return SKIPPED;
    int depth = lair->depth[hatchery - lair->lair->areas.items], deeper = 0;
    for (int slot = 0; slot < lair->lair->areas.count; slot++)
        deeper += lair->lair->areas.items[slot].kind == AREA_ROOM && lair->depth[slot] > depth;
    return (reading){.value = survey_percent(deeper, lair->rooms),
                     .met = deeper * 3 < lair->rooms,
                     .area = hatchery->id};
}

static reading read_midden(survey *lair) {
    enum { FAR_ENOUGH = 9 };
    const lair_area *midden = survey_purpose(lair, "midden");
    if (!midden || !survey_purpose(lair, "cistern"))
        return SKIPPED;
    int steps = int_min(survey_steps_to_purpose(lair, midden, "cistern", FAR_ENOUGH), FAR_ENOUGH);
    return (reading){.value = steps, .met = steps >= 2, .area = midden->id};
}

static reading read_route_traps(survey *lair) {
    int count = 0;
    VEC_EACH (const lair_thing, thing, lair->lair->things)
        count += thing->type == THING_TRAP && is_on_a_route(lair, thing->area);
    return lair->lair->routes.count ? reading_at_least(count, 1) : SKIPPED;
}

// Residents take any way, crawlways too, but none through a trapped area.
static reading read_home_traps(survey *lair) {
    const lair_area *den = survey_purpose(lair, "den");
    if (!den)
        return SKIPPED;
    bool *clear = ARENA_NEW(lair->memory, bool, lair->lair->areas.count);
    for (int slot = 0; slot < lair->lair->areas.count; slot++)
        clear[slot] = !facts_has_type(&lair->index->areas[slot], THING_TRAP);
    lair->walk->allowed = clear;
    walker_from_area(lair->walk, den, GAIT_CRAWLING, WALKER_NO_LIMIT);
    lair->walk->allowed = NULL;
    reading barred = NO_OFFENCE;
    for (int i = 0; i < 2; i++) {
        const lair_area *need = survey_purpose(lair, i ? "cistern" : "larder");
        if (need)
            reading_offend(&barred, walker_to_area(lair->walk, need->id) == WALKER_UNREACHED,
                           need->id);
    }
    return barred;
}

// An entrance is known if the way into it is no secret.
static reading read_lookouts(survey *lair) {
    int_vec known = {0};
    VEC_EACH (lair_link *, link, lair->index->outside.links) {
        const lair_area *room =
            gait_passes(GAIT_OPEN, *link) ? survey_from_entrance(lair, *link) : NULL;
        if (room)
            VEC_PUSH(lair->memory, known, room->id);
        if (known.count == ENTRANCES_WATCHED)
            break;
    }
    const lair_area *den = survey_purpose(lair, "den");
    if (den)
        survey_search(lair, den->id, (room_search){.pace = GAIT_CRAWLING});
    reading unwatched = NO_OFFENCE;
    VEC_EACH (const int, room, known)
        reading_offend(&unwatched,
                       !facts_has_foes(index_facts(lair->index, *room)) ||
                           (den && survey_steps(lair, *room) == SURVEY_FAR),
                       *room);
    return unwatched;
}

static const lair_area *dragon_room(const survey *lair) {
    return lair->boss && strstr(lair->boss->name, " Dragon")
               ? lair_area_by_id(lair->lair, lair->boss->area)
               : NULL;
}

static reading read_dragon_exit(survey *lair) {
    const lair_area *room = dragon_room(lair);
    if (!room)
        return SKIPPED;
    int ways = 0;
    VEC_EACH (lair_link *, link, survey_facts(lair, room)->links)
        ways += !link_other_end(*link, room->id) &&
                ((*link)->type == LINK_SHAFT || (*link)->edges.count >= 2);
    return (reading){.value = ways, .met = ways > 0, .area = room->id};
}

static reading read_dragon_room(survey *lair) {
    const lair_area *room = dragon_room(lair);
    if (!room)
        return SKIPPED;
    rect bounds = survey_facts(lair, room)->bounds;
    int side = int_min(bounds.w, bounds.h);
    return (reading){.value = side * FEET_PER_CELL,
                     .met = side >= ROOST_SIDE &&
                            (room->ceiling >= DRAGON_ROOM_FEET || !room->ceiling),
                     .area = room->id};
}

static int steps_to_box(const survey *lair, int floor, rect box) {
    int least = SURVEY_FAR;
    RECT_EACH_CELL (cell, box) {
        int steps = walker_to_cell(lair->walk, floor, cell);
        least = steps == WALKER_UNREACHED ? least : int_min(least, steps);
    }
    return least;
}

static reading read_hoard(survey *lair) {
    const lair_area *room = dragon_room(lair);
    const int_vec *route = lair->lair->routes.count ? &lair->lair->routes.items[0].areas : NULL;
    if (!room || !route || route->count < 2)
        return SKIPPED;
    const lair_link *door =
        danger_link_between(lair->index, route->items[route->count - 2], room->id);
    if (!door)
        return SKIPPED;
    bool *inside = ARENA_NEW(lair->memory, bool, lair->lair->areas.count);
    inside[room - lair->lair->areas.items] = true;
    lair->walk->allowed = inside;
    int behind = -SURVEY_FAR;
    // A wide door counts from whichever of its cells shows the hoard to be farthest behind.
    for (int edge = 0; edge < int_clamp(door->edges.count, 1, 4); edge++) {
        walker_from_cell(lair->walk, room->floor,
                         index_threshold(lair->index, door, edge, room->id), GAIT_OPEN,
                         WALKER_NO_LIMIT);
        int dragon = steps_to_box(lair, room->floor, lair->boss->box);
        VEC_EACH (lair_thing *, thing, survey_facts(lair, room)->things)
            if ((*thing)->type == THING_TREASURE)
                behind = int_max(behind, steps_to_box(lair, room->floor, (*thing)->box) - dragon);
    }
    lair->walk->allowed = NULL;
    return (reading){.value = int_abs(behind) > SURVEY_FAR / 2 ? 0 : behind * FEET_PER_CELL,
                     .met = behind > 0,
                     .area = room->id};
}

/// The floor cells outside the widest cone that the dragon can breathe, as wide as it is long.
static int cells_out_of_breath(const survey *lair, const lair_area *room) {
    static const point aims[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    point mouth = rect_centre(lair->boss->box);
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(aims); i++) {
        int clear = 0;
        AREA_EACH_CELL (cell, room) {
            int x = cell.x - mouth.x, y = cell.y - mouth.y;
            clear += 2 * int_abs(x * aims[i].y - y * aims[i].x) > x * aims[i].x + y * aims[i].y &&
                     !rect_contains(rect_grow(lair->boss->box, 2), cell);
        }
        least = int_min(least, clear);
    }
    return least;
}

static reading read_breath(survey *lair) {
    const lair_area *room = dragon_room(lair);
    if (!room)
        return SKIPPED;
    int cover = 0;
    VEC_EACH (lair_thing *, thing, survey_facts(lair, room)->things)
        cover += thing_is_cover(*thing);
    return (reading){.value = cover,
                     .met = cover >= 3 && cells_out_of_breath(lair, room) >= 4 + cover,
                     .area = room->id};
}

static reading read_colour(survey *lair) {
    static const struct {
        const char *colour, *prop;
        terrain_type terrain;
    } homes[] = {{"White", NULL, TERRAIN_ICE},
                 {"Black", NULL, TERRAIN_WATER},
                 {"Green", "roots", TERRAIN_WATER},
                 {"Blue", NULL, TERRAIN_SAND},
                 {"Red", "vent", TERRAIN_LEDGE}};
    const lair_area *room = dragon_room(lair);
    for (int i = 0; room && i < COUNT_OF(homes); i++) {
        if (!strstr(lair->boss->name, homes[i].colour))
            continue;
        bool prop = !homes[i].prop;
        VEC_EACH (lair_thing *, thing, survey_facts(lair, room)->things)
            prop = prop || text_equal((*thing)->art, homes[i].prop);
        bool suits = prop && facts_has_terrain(survey_facts(lair, room), homes[i].terrain);
        return (reading){.value = suits, .met = suits, .area = room->id};
    }
    return SKIPPED;
}

static reading read_chambers(survey *lair) {
    int least = INT32_MAX, most = 0;
    VEC_EACH (const lair_area, area, lair->lair->areas)
        if (area->kind == AREA_ROOM) {
            least = int_min(least, survey_facts(lair, area)->cell_count);
            most = int_max(most, survey_facts(lair, area)->cell_count);
        }
    return most ? reading_at_least(most / least, 4) : SKIPPED;
}

const measure_rule measures_of_warren[] = {
    {"crawlways", "Rooms on crawlways", "60% or more", "%", false, read_crawlways},
    {"shortcut", "Kobolds' shortcut",
     "from the den to a guard post, 25% shorter than the party's way", "%", false, read_shortcut},
    {"ambushes", "Ambush slits", "2 or more that open onto a route, each with a retreat", "", false,
     read_ambushes},
    {"daily-life", "Daily life",
     "den, hatchery, larder, water, midden, mine, workshop and shrine, as far as there are rooms",
     " of 8", false, read_daily_life},
    {"hatchery", "Rooms below the hatchery", "it lies in the deepest third", "%", false,
     read_hatchery},
    {"midden", "From midden to water", "2 rooms or more", " rooms", false, read_midden},
    {"route-traps", "Traps on the routes", "1 or more", "", false, read_route_traps},
    {"home-traps", "Trapped daily trips", "no trap between beds, food and water", "", false,
     read_home_traps},
    {"unwatched", "Unwatched entrances", "each known one has a lookout, with a way to the den", "",
     false, read_lookouts},
    {"dragon-exit", "Dragon's ways out", "a shaft, or an opening 10 ft wide", "", true,
     read_dragon_exit},
    {"dragon-room", "Dragon's room", "50 ft across and 30 ft high", " ft", true, read_dragon_room},
    {"hoard", "Hoard behind the dragon", "farther than the dragon from the main door", " ft", true,
     read_hoard},
    {"cover", "Cover from the breath", "3 pieces or more, and room for 4 to stand clear", "", false,
     read_breath},
    {"colour", "Terrain by colour", "ice, pools, roots and water, sand, or vents and ledges", "",
     false, read_colour},
    {"chambers", "Largest over smallest room", "4 times or more", "×", false, read_chambers},
    {0},
};
