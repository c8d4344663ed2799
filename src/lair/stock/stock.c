// The stock pass. What takes the most room, or must lie in a certain place, goes in first.
#include "lair/stock/stock.h"

// The shaft opens over the middle of the cave, before anything else is there.
static void open_boss_shafts(lair_job *job) {
    // A stand-in from outside the variants, such as a chief, has no use for one.
    bool flies = job->theme->boss_shaft && (job->census->boss->variant || !job->census->variant);
    for (int node = 1; node < job->map.node_count && flies; node++) {
        const lair_area *area = job_area(job, node);
        if (area->kind != AREA_ROOM || area->role != ROLE_BOSS)
            continue;
        point middle = rect_centre(runs_bounds(&area->cells)),
              at = {area->cells.items[0].x, area->cells.items[0].y};
        AREA_EACH_CELL (cell, area)
            at = point_steps(cell, middle) < point_steps(at, middle) ? cell : at;
        lair_add_link(job->lair, (lair_link){.to = area->id,
                                             .type = LINK_SHAFT,
                                             .at = at,
                                             .no_entry = true,
                                             .label = arena_string(&job->lair->memory,
                                                                   job->theme->boss_shaft)});
    }
}

bool stock_lair(canvas_set *set) {
    lair_job *job = set->job;
    open_boss_shafts(job);
    *set = canvas_set_new(job);
    for (int node = 1; node < job->map.node_count; node++)
        if (job->map.is_room[node])
            terrain_lay(canvas_of(set, node));
    stock_share_treasure(set);
    for (int node = 1; node < job->map.node_count; node++) {
        if (job_area(job, node)->grade && !stock_creatures(canvas_of(set, node)))
            return false;
        if (stock_wants_trap(job, node))
            stock_trap(canvas_of(set, node));
    }
    features_hide_keys(set);
    features_place(set);
    return true;
}
