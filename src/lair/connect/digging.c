// What hallways and necks share.
#include "lair/connect/digging.h"

#include "algo/regions.h"

bool digging_is_due(const lair_plan *plan, int floor, const way_map *map, const way *each) {
    if (!each->open || each->link || plan_area(plan, each->a)->floor != floor)
        return false;
    int a = plan_site_of(plan, each->a)->twin, b = plan_site_of(plan, each->b)->twin;
    VEC_EACH (const int, index, map->at[a]) {
        const way *image = &map->ways.items[*index];
        if (a && image < each && image->open && !image->link && way_other_end(image, a) == b)
            return false;
    }
    return true;
}

void digging_make_passages(lair_plan *plan, int floor, const bitgrid *dug, area_shape shape) {
    regions pieces = regions_label(plan->scratch, dug);
    int first = plan->sites.count + 1;
    for (int i = 0; i < pieces.count; i++)
        plan_add_area(plan, (lair_area){.floor = floor, .kind = AREA_PASSAGE, .shape = shape});
    for (int i = 0; i < pieces.runs.count; i++) {
        const bitgrid_run *run = &pieces.runs.items[i];
        plan_claim_box(plan, first + pieces.region_of_run[i],
                       (rect){run->x, run->y, run->length, 1});
    }
}
