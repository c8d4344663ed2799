// Idea: price the ground so that the cheapest path is what a builder would dig: along hallways that
// exist, through rock, round rooms, and straight.
// Invariant: `costs` holds the price of each cell's `ground`.
// Cost: a search of the box round the two ends, for each hallway.
#include "algo/hallways.h"

/// How far a hallway may stray outside the box of its ends.
enum { DETOUR = 6 };

static uint8_t price_of(const hallways *site, hallway_ground ground) {
    const hallway_costs *prices = &site->prices;
    int by_ground[] = {prices->rock, prices->wall, prices->room, prices->dug, 0};
    return (uint8_t)by_ground[ground];
}

static rect within_margin(const hallways *site, rect box) {
    return rect_clip(box, (rect){1, 1, site->width - 2, site->height - 2});
}

static void set_ground(hallways *site, int cell, hallway_ground ground) {
    site->ground[cell] = (uint8_t)ground;
    site->costs[cell] = price_of(site, ground);
}

hallways hallways_new(arena *memory, int width, int height, hallway_costs prices) {
    hallways site = {.width = width, .height = height, .prices = prices};
    site.ground = ARENA_RAW(memory, uint8_t, width * height);
    site.costs = ARENA_NEW(memory, uint8_t, width * height);
    site.search = astar_new(memory, width, height);
    memset(site.ground, HALLWAY_BLOCKED, (size_t)(width * height));
    hallways_mark(&site, (rect){0, 0, width, height}, HALLWAY_ROCK);
    return site;
}

void hallways_mark(hallways *site, rect box, hallway_ground ground) {
    rect inner = within_margin(site, box), outer = within_margin(site, rect_grow(box, 1));
    for (int y = inner.y; y < inner.y + inner.h; y++) {
        memset(site->ground + y * site->width + inner.x, (int)ground, (size_t)inner.w);
        memset(site->costs + y * site->width + inner.x, price_of(site, ground), (size_t)inner.w);
    }
    for (int y = outer.y; ground == HALLWAY_ROOM && y < outer.y + outer.h; y++)
        for (int x = outer.x; x < outer.x + outer.w; x++)
            if (site->ground[y * site->width + x] == HALLWAY_ROCK)
                set_ground(site, y * site->width + x, HALLWAY_WALL);
}

astar_path hallways_dig(hallways *site, point from, point to) {
    hallway_costs prices = site->prices;
    rect ends = rect_union(rect_of_cell(from), rect_of_cell(to));
    int least = int_min(int_min(prices.dug, prices.rock), int_min(prices.wall, prices.room));
    astar_query query = {site->costs, from, to, prices.turn, least, rect_grow(ends, DETOUR)};
    astar_path path = astar_find(site->search, &query);
    if (!path.count) {
        query.limit = (rect){0};
        path = astar_find(site->search, &query);
    }
    for (int i = 0; i < path.count; i++) {
        hallway_ground ground = hallways_at(site, path.cells[i]);
        if (ground == HALLWAY_ROCK || ground == HALLWAY_WALL)
            set_ground(site, path.cells[i].y * site->width + path.cells[i].x, HALLWAY_DUG);
    }
    return path;
}
