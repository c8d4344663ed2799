#include "lair/job.h"

#include "lair/connect/network.h"
#include "lair/layouts/layouts.h"

void job_survey(lair_job *job) {
    way_map *map = &job->map;
    *map = ways_of_lair(job->scratch, job->lair);
    job->lead_in = (int_vec){0};
    job->entrances = ways_entrances(map, &job->lead_in);
    job->boss = network_boss(job->lair);
    job->states = ARENA_NEW(job->scratch, area_state, map->node_count);
    const int *depths = job->entrances.count ? ways_depths(map, job->entrances.items[0]) : NULL;
    for (int node = 1; node < map->node_count; node++) {
        const lair_area *area = job_area(job, node);
        const theme_room *purpose =
            area->purpose ? theme_find_room(job->theme, area->purpose) : NULL;
        job->states[node] = (area_state){
            .cells = runs_cell_count(&area->cells),
            .depth = depths ? depths[node] : 0,
            .dead_end = map->is_room[node] && map->at[node].count == 1,
            .purpose = purpose ? purpose : &job->theme->passage,
        };
    }
    VEC_EACH (const lair_route, route, job->lair->routes)
        VEC_EACH (const int, area, route->areas)
            job->states[job_node(job, *area)].routes |= route->safe ? ON_SAFE : ON_DANGEROUS;
}

bool job_aims_high(const lair_job *job) {
    return job->census->rooms >= GOOD_LAIR_ROOMS && !layout_of(job->settings)->open &&
           job->settings->loops == SETTING_AUTO;
}

const room_type *job_type(const lair_job *job, const lair_area *area) {
    bool listed = area->type && area->type <= job->settings->type_count;
    return listed ? &job->settings->types[area->type - 1] : NULL;
}
