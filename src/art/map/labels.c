// Lettering goes on the free block of cells that is nearest to where it belongs. Each label then
// takes its cells, so that the next one keeps clear of it too.
#include "art/map/plan.h"

#include "base/text.h"

/// What it costs to write over a cell.
enum { TAKEN_TERRAIN = 1, TAKEN_DOORWAY = 3, TAKEN_FLAT = 40, TAKEN_WHOLLY = 120 };

typedef struct labeller {
    map_plan *plan;
    arena *memory;
    uint8_t *taken;
} labeller;

static void take(const labeller *job, rect cells, uint8_t price) {
    const outline_floor *floor = &job->plan->floor;
    for (int y = int_max(0, cells.y); y < int_min(floor->height, cells.y + cells.h); y++)
        for (int x = int_max(0, cells.x); x < int_min(floor->width, cells.x + cells.w); x++)
            if (job->taken[y * floor->width + x] < price)
                job->taken[y * floor->width + x] = price;
}

static void take_contents(const labeller *job) {
    const map_plan *plan = job->plan;
    VEC_EACH (const map_mark, mark, plan->marks)
        if (mark->thing)
            take(job, mark->thing->box, mark->kind == MARK_FLAT_THING ? TAKEN_FLAT : TAKEN_WHOLLY);
        else if (mark->kind == MARK_STAIRS)
            take(job, rect_grow(rect_of_cell(mark->link->at), (int)mark->size / 2), TAKEN_WHOLLY);
    VEC_EACH (const lair_link, link, plan->lair->links)
        if (link->type != LINK_OPEN && map_shows_link(plan, link))
            VEC_EACH (const cell_edge, edge, link->edges)
                take(job, (rect){edge->x, edge->y, 1 + !edge->south, 1 + edge->south},
                     link_is_secret(link) ? TAKEN_FLAT : TAKEN_DOORWAY);
}

/// Of writing on a block of cells; -1 if they have more than one owner, or leave the floor.
static int price_of(const labeller *job, rect block) {
    const outline_floor *floor = &job->plan->floor;
    int price = 0, area = outline_owner(floor, (point){block.x, block.y});
    if (block.x < 0 || block.y < 0 || block.x + block.w > floor->width ||
        block.y + block.h > floor->height)
        return -1;
    for (point at = {block.x, block.y}; at.y < block.y + block.h; at.y++)
        for (at.x = block.x; at.x < block.x + block.w; at.x++) {
            if (outline_owner(floor, at) != area)
                return -1;
            price += 4 * job->taken[at.y * floor->width + at.x];
            int cover = map_cover(job->plan, at);
            price += cover == COVER_NONE ? 0 : TAKEN_TERRAIN;
            price += cover == map_cover(job->plan, (point){block.x, block.y}) ? 0 : TAKEN_FLAT / 4;
            for (direction side = NORTH; side <= WEST; side++)
                price += outline_owner(floor, point_step(at, side)) != area ||
                         map_cover(job->plan, point_step(at, side)) != cover;
        }
    return price;
}

static spot middle_of(rect block) {
    return (spot){(float)block.x + (float)block.w / 2, (float)block.y + (float)block.h / 2};
}

typedef struct label_wish {
    int area;
    spot near;
    int reach;   ///< How many cells from there to look.
    float pull;  ///< The price of each cell of distance.
    bool number; ///< It likes two rows, and may never stand in another area.
} label_wish;

/// Sets `best` to the cheapest block within reach that costs under `least`, and returns its price.
static float search(const labeller *job, label_wish wish, float least, rect *best) {
    static const struct {
        int w, h;
        float price;
    } shapes[] = {{1, 1, 14}, {2, 1, 6}, {2, 2, 0}};
    point home = spot_cell(wish.near);
    for (int y = home.y - wish.reach; y <= home.y + wish.reach; y++)
        for (int x = home.x - wish.reach; x <= home.x + wish.reach; x++) {
            int owner = outline_owner(&job->plan->floor, (point){x, y});
            float abroad = owner == wish.area ? 0 : !owner ? 110 : wish.number ? INFINITY : 50;
            float away = wish.pull * (spot_distance(wish.near, spot_of_cell((point){x, y})) - 1);
            for (int i = 0; i < 2 + wish.number && abroad + away < least; i++) {
                rect block = {x, y, shapes[i].w, shapes[i].h};
                int price = price_of(job, block);
                if (price < 0)
                    break;
                float total = (float)price + shapes[i].price + abroad +
                              wish.pull * spot_distance(wish.near, middle_of(block));
                if (total < least) {
                    least = total;
                    *best = block;
                }
            }
        }
    return least;
}

/// Takes the best block within reach, or else one cell. A first look close by sets a price that
/// rules out most of the rest unseen.
static rect find_room(const labeller *job, label_wish wish) {
    rect best = rect_of_cell(spot_cell(wish.near));
    label_wish close = wish;
    close.reach = 1;
    search(job, wish, search(job, close, INFINITY, &best) + 0.01f, &best);
    take(job, best, TAKEN_WHOLLY);
    return best;
}

/// The very middle of a room if that is free, and otherwise the best place near it.
static rect find_room_for_number(const labeller *job, label_wish wish) {
    point first = spot_cell((spot){wish.near.x - 0.75f, wish.near.y - 0.75f});
    point last = spot_cell((spot){wish.near.x + 0.75f, wish.near.y + 0.75f});
    rect middle = {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    int price = outline_owner(&job->plan->floor, first) == wish.area ? price_of(job, middle) : -1;
    if (price < 0 || price >= 10)
        return find_room(job, wish);
    take(job, middle, TAKEN_WHOLLY);
    return middle;
}

static void add_label(const labeller *job, mark_kind kind, rect block, float size,
                      const char *words) {
    map_mark mark = {.kind = kind, .at = middle_of(block), .size = size, .words = words};
    map_add_mark(job->plan, job->memory, mark, rect_grow(block, 1));
}

static const char *destination_of(const labeller *job, const lair_link *link) {
    const lair_area *far = map_link_goal(job->plan, link);
    bool rises = map_link_rise(job->plan, link) > 0;
    if (!far)
        return link->type == LINK_SHAFT ? "shaft" : link->no_entry ? NULL : "way in";
    bool numbered = far->number && job->plan->look.numbers && job->plan->look.view == MAP_DM;
    // An arrow leaves the number room enough to be read with the whole floor on a page.
    if (numbered)
        return text_format(job->memory, "%s%d", rises ? "↑" : "↓", far->number);
    return rises ? "up" : "down";
}

static void label_stairs(const labeller *job) {
    for (int i = 0; i < job->plan->marks.count; i++) {
        map_mark stairs = job->plan->marks.items[i];
        if (stairs.kind != MARK_STAIRS)
            continue;
        point at = stairs.link->at;
        int here = outline_owner(&job->plan->floor, at);
        const char *words = destination_of(job, stairs.link);
        if (!words)
            continue;
        rect block = stairs.size > 1
                         ? (rect){at.x - 1, at.y - 1, 3, 1}
                         : find_room(job, (label_wish){here, spot_of_cell(at), 2, 12, false});
        add_label(job, MARK_DESTINATION, block, (float)block.w, words);
    }
}

static void label_ledges(const labeller *job) {
    VEC_EACH (const lair_terrain, terrain, job->plan->lair->terrain) {
        if (terrain->type != TERRAIN_LEDGE || terrain->floor != job->plan->floor.floor)
            continue;
        spot middle = middle_of(runs_bounds(&terrain->cells));
        rect best = {0};
        AREA_EACH_CELL (cell, terrain)
            if (job->taken[cell.y * job->plan->floor.width + cell.x] < TAKEN_FLAT &&
                (!best.w || spot_distance(middle, spot_of_cell(cell)) <
                                spot_distance(middle, middle_of(best))))
                best = rect_of_cell(cell);
        take(job, best, TAKEN_WHOLLY);
        if (best.w)
            add_label(job, MARK_LEDGE, best, 1, "+10 ft");
    }
}

/// The area's own cell that is nearest to the middle of its bounds, or that middle itself.
static spot heart_of(const outline_floor *floor, const lair_area *area) {
    spot middle = middle_of(index_facts(floor->index, area->id)->bounds), best = {-1e6f, 0};
    if (outline_owner(floor, spot_cell(middle)) == area->id)
        return middle;
    AREA_EACH_CELL (cell, area)
        if (spot_distance(middle, spot_of_cell(cell)) < spot_distance(middle, best))
            best = spot_of_cell(cell);
    return best;
}

static void number_rooms(const labeller *job) {
    const outline_floor *floor = &job->plan->floor;
    // Big enough to print at 8 points with the whole floor on a page, where the room allows.
    float wanted = float_clamp((float)int_max(floor->width, floor->height) / 50, 1.05f, 1.5f);
    VEC_EACH (const lair_area, area, job->plan->lair->areas) {
        if (area->floor != floor->floor || !area->number)
            continue;
        rect bounds = index_facts(floor->index, area->id)->bounds;
        int reach = int_min(8, int_max(bounds.w, bounds.h) / 2 + 1);
        rect block = find_room_for_number(
            job, (label_wish){area->id, heart_of(floor, area), reach, 2.5f, true});
        const char *digits = text_format(job->memory, "%d", area->number);
        float fits =
            float_min(1.05f * (float)block.h, 1.7f * (float)block.w / (float)strlen(digits));
        add_label(job, MARK_NUMBER, block, float_min(wanted, fits), digits);
    }
}

void map_plan_labels(map_plan *plan, arena *memory) {
    if (plan->look.view == MAP_TABLETOP)
        return;
    arena scratch = {0};
    labeller job = {plan, memory,
                    ARENA_NEW(&scratch, uint8_t, plan->floor.width * plan->floor.height)};
    take_contents(&job);
    label_stairs(&job);
    label_ledges(&job);
    if (plan->look.numbers)
        number_rooms(&job);
    arena_free(&scratch);
}
