#include "lair/plan.h"

#include "base/text.h"

void plan_open(lair_plan *plan, int width, int height) {
    ucr_lair *lair = plan->lair;
    plan->width = width;
    plan->height = height;
    plan->span = width - 1 + width % 2;
    for (int i = 0; i < plan->census->floors; i++) {
        const char *name = plan->theme->floor_name;
        name = plan->census->floors > 1 ? text_format(&lair->memory, "%s, level %d", name, i + 1)
                                        : arena_string(&lair->memory, name);
        VEC_PUSH(&lair->memory, lair->floors,
                 (lair_floor){.name = name, .width = width, .height = height, .storey = -i});
        plan->owner[i] = ARENA_NEW(plan->scratch, int32_t, width * height);
    }
}

int plan_add_area(lair_plan *plan, lair_area area) {
    area.name = area.name ? area.name : "";
    VEC_PUSH(plan->scratch, plan->sites, (plan_site){0});
    return lair_add_area(plan->lair, area)->id;
}

int plan_add_room(lair_plan *plan, int floor, const room_wish *wish, area_shape shape) {
    area_role role =
        wish->type ? (area_role)plan->settings->types[wish->type - 1].role : ROLE_EMPTY;
    return plan_add_area(
        plan, (lair_area){.floor = floor, .role = role, .shape = shape, .type = wish->type});
}

void plan_claim_box(lair_plan *plan, int area, rect box) {
    plan_site *site = plan_site_of(plan, area);
    int32_t *owner = plan->owner[plan_area(plan, area)->floor];
    if (!site->box.w)
        site->centre = rect_centre(box);
    site->box = rect_union(site->box, box);
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            owner[y * plan->width + x] = area;
}

void plan_claim(lair_plan *plan, int area, point cell) {
    plan_claim_box(plan, area, rect_of_cell(cell));
}

lair_link *plan_link(lair_plan *plan, int floor, point cell, direction side, link_type type) {
    lair_link link = {.from = plan_owner(plan, floor, point_step(cell, side)),
                      .to = plan_owner(plan, floor, cell),
                      .type = type};
    VEC_PUSH(&plan->lair->memory, link.edges, edge_toward(cell, side));
    return lair_add_link(plan->lair, link);
}

// `links` holds, for each area, the links to areas of lower id.
static void open_border(lair_plan *plan, int_vec *links, int a, int b, cell_edge edge) {
    ucr_lair *lair = plan->lair;
    int low = int_min(a, b), high = int_max(a, b);
    VEC_EACH (const int, id, links[high]) {
        lair_link *link = &lair->links.items[*id - 1];
        if (link->from != low)
            continue;
        VEC_EACH (const cell_edge, known, link->edges)
            if (edge_equal(*known, edge))
                return;
        VEC_PUSH(&lair->memory, link->edges, edge);
        return;
    }
    lair_link *link = lair_add_link(lair, (lair_link){.from = low, .to = high, .type = LINK_OPEN});
    VEC_PUSH(&lair->memory, link->edges, edge);
    VEC_PUSH(plan->scratch, links[high], link->id);
}

void plan_open_borders(lair_plan *plan, int floor) {
    int_vec *links = ARENA_NEW(plan->scratch, int_vec, plan->sites.count + 1);
    VEC_EACH (lair_link, link, plan->lair->links)
        if (link->from && link->from < link->to && !link_is_vertical(link))
            VEC_PUSH(plan->scratch, links[link->to], link->id);
    for (int y = 1; y < plan->height - 1; y++) {
        const int32_t *row = plan->owner[floor] + y * plan->width, *below = row + plan->width;
        for (int x = 1; x < plan->width - 1; x++) {
            if (!row[x])
                continue;
            if (row[x + 1] && row[x + 1] != row[x])
                open_border(plan, links, row[x], row[x + 1], (cell_edge){x, y, false});
            if (below[x] && below[x] != row[x])
                open_border(plan, links, row[x], below[x], (cell_edge){x, y, true});
        }
    }
}

void plan_commit(lair_plan *plan) {
    ucr_lair *lair = plan->lair;
    VEC_EACH (lair_area, area, lair->areas)
        area->cells.count = 0;
    for (int floor = 0; floor < lair->floors.count; floor++)
        for (int y = 1; y < plan->height - 1; y++) {
            const int32_t *row = plan->owner[floor] + y * plan->width;
            for (int x = 1, end, width = plan->width; x < width - 1; x = end) {
                for (end = x + 1; end < width && row[end] == row[x];)
                    end++;
                if (row[x])
                    VEC_PUSH(&lair->memory, plan_area(plan, row[x])->cells,
                             (cell_run){x, y, end - x});
            }
        }
}
