// No secret door lies on a route, and no lock on the dangerous one.
#include "lair/goals.h"
#include "lair/job.h"
#include "lair/layouts/layouts.h"

enum {
    SECRET_PERCENT = (LEAST_SECRET_PERCENT + MOST_SECRET_PERCENT) / 2,
    SECRET_SAVES = 2,
    DETOUR_SEARCH = 9,
    ROOMS_PER_LOCK = 12
};
/// Folk who hang doors in more than this percentage of doorways build arches in the others.
enum { DOORS_FOR_ARCHES = 30 };

static lair_link *link_of(const lair_job *job, const way *each) {
    return lair_link_by_id(job->lair, each->link);
}

static int routes_along(const lair_job *job, const way *each) {
    return each->a && each->b ? job->states[each->a].routes & job->states[each->b].routes : 0;
}

// A doorway no wider than a door, between two areas of which one is a room.
static bool takes_door(const lair_job *job, const way *each, int widest) {
    const lair_link *link = link_of(job, each);
    bool plain = link->type == LINK_OPEN || link->type == LINK_ARCH || link->type == LINK_DOOR;
    return plain && each->a && each->b && link->edges.count <= widest &&
           (job->map.is_room[each->a] || job->map.is_room[each->b]) &&
           job->settings->layout != LAYOUT_CAVERN;
}

static void hang_plain_doors(lair_job *job, rng *random) {
    VEC_EACH (const way, each, job->map.ways) {
        lair_link *link = link_of(job, each);
        if (link->type != LINK_OPEN || !each->a || !each->b)
            continue;
        const lair_area *a = job_area(job, each->a), *b = job_area(job, each->b);
        bool cave = a->shape == SHAPE_CAVE || b->shape == SHAPE_CAVE;
        if (job->lair->floors.items[a->floor].building || !takes_door(job, each, cave ? 1 : 2))
            continue;
        bool gate = job->lead_in.count &&
                    (each->a == job->lead_in.items[0] || each->b == job->lead_in.items[0]);
        if (rng_percent(random, cave ? job->theme->doors / 2 : job->theme->doors))
            link->type = gate && !cave ? LINK_PORTCULLIS : LINK_DOOR;
        else if (!cave && job->theme->doors > DOORS_FOR_ARCHES)
            link->type = LINK_ARCH;
    }
}

static void make_secret(lair_job *job, way *each) {
    link_of(job, each)->type = LINK_SECRET;
    each->open = false;
}

// The way at the other end of the passage that this one enters from a room, if the passage goes
// nowhere else and that end can take a door; or NULL. A secret belongs there, as a passage that
// stopped at a blank wall would give it away.
static way *far_end(const lair_job *job, const way *each, int room) {
    int passage = way_other_end(each, room);
    int_vec ends = job->map.at[passage];
    if (job->map.is_room[passage] || ends.count != 2)
        return NULL;
    way *other = &job->map.ways.items[ends.items[&job->map.ways.items[ends.items[0]] == each]];
    return takes_door(job, other, 1) ? other : NULL;
}

static bool is_hidden(const lair_job *job, const way *each, int room) {
    int beyond = way_other_end(each, room);
    return !each->open ||
           (beyond && !job->map.is_room[beyond] && ways_degree(&job->map, beyond) == 1);
}

// The way in which a secret door would shut off `each` from a room; NULL if there is none.
static way *secret_place(const lair_job *job, way *each, int room) {
    way *outer = far_end(job, each, room);
    return outer ? outer : takes_door(job, each, 1) ? each : NULL;
}

// Walls off a room that is on no route. Returns how many secret doors that took.
static int hide_room(lair_job *job, int node) {
    if (job->states[node].routes)
        return 0;
    VEC_EACH (const int, index, job->map.at[node]) {
        way *each = &job->map.ways.items[*index];
        if (!is_hidden(job, each, node) && !secret_place(job, each, node))
            return 0;
    }
    int hidden = 0;
    VEC_EACH (const int, index, job->map.at[node]) {
        way *each = &job->map.ways.items[*index];
        way *place = is_hidden(job, each, node) ? NULL : secret_place(job, each, node);
        if (place)
            make_secret(job, place);
        hidden += place != NULL;
    }
    return hidden;
}

static bool hide_shortcut(lair_job *job, way *each) {
    if (!each->open || routes_along(job, each) || !takes_door(job, each, 1))
        return false;
    int room = job->map.is_room[each->a] ? each->a : each->b, beyond = way_other_end(each, room);
    way *outer = far_end(job, each, room);
    if (!outer && !job->map.is_room[beyond] && ways_degree(&job->map, beyond) < 3)
        return false;
    each->open = false;
    int detour = ways_steps(&job->map, room, beyond, DETOUR_SEARCH);
    each->open = true;
    if (detour == WAYS_FAR || detour <= SECRET_SAVES)
        return false;
    make_secret(job, each);
    if (outer)
        make_secret(job, outer);
    return true;
}

// A watched lair keeps its other ways in to itself.
static void hide_back_ways(lair_job *job) {
    if (!job->states[job->entrances.items[0]].purpose->lookouts)
        return;
    for (int i = 1; i < job->map.at[0].count; i++) {
        lair_link *link = link_of(job, &job->map.ways.items[job->map.at[0].items[i]]);
        if (link->type == LINK_OPEN && link->edges.count == 1)
            link->type = LINK_SECRET;
    }
}

static void hide_doors(lair_job *job, rng *random) {
    int doorways = 0, wanted = 0;
    VEC_EACH (way, each, job->map.ways) {
        each->open = !link_is_secret(link_of(job, each));
        wanted -= !each->open;
        doorways += job->map.is_room[each->a] + job->map.is_room[each->b];
    }
    // A way between two rooms has a doorway in each.
    int target = (doorways * SECRET_PERCENT + 100) / 200;
    wanted += target;
    for (int node = 1; node < job->map.node_count; node++)
        if (job->states[node].purpose->where == WHERE_SECRET)
            wanted -= hide_room(job, node);
    hide_back_ways(job);
    int count = job->map.ways.count, start = count ? rng_below(random, count) : 0;
    for (int round = 0; round < 2; round++) {
        for (int node = 1; node < job->map.node_count && wanted > 0; node++)
            if (job->states[node].dead_end && !job_area(job, node)->grade &&
                (round || rng_percent(random, 25)))
                wanted -= hide_room(job, node);
        for (int i = 0; i < count && wanted > 0; i++)
            wanted -= hide_shortcut(job, &job->map.ways.items[(start + i) % count]);
    }
    job->flaws += job_aims_high(job) && 200 * (target - wanted) < LEAST_SECRET_PERCENT * doorways;
}

static int length_of(const lair_job *job, const lair_route *route) {
    int steps = 0;
    for (int i = 1; i < route->areas.count; i++)
        steps += point_steps(job_middle(job, job_node(job, route->areas.items[i - 1])),
                             job_middle(job, job_node(job, route->areas.items[i])));
    return steps;
}

// A safe route that is not much the longer has a lock as its price.
static void lock_safe_route(lair_job *job) {
    const lair_route *routes = job->lair->routes.items;
    if (job->lair->routes.count < 2 ||
        2 * length_of(job, &routes[1]) >= 3 * length_of(job, &routes[0]))
        return;
    for (int i = routes[1].areas.count - 2; i > 0; i--) {
        int node = job_node(job, routes[1].areas.items[i]),
            next = job_node(job, routes[1].areas.items[i + 1]);
        VEC_EACH (const int, index, job->map.at[node]) {
            const way *each = &job->map.ways.items[*index];
            if (way_other_end(each, node) == next && routes_along(job, each) == ON_SAFE &&
                takes_door(job, each, 1)) {
                link_of(job, each)->type = LINK_LOCKED;
                return;
            }
        }
    }
    job->flaws += !layout_of(job->settings)->open && job->census->rooms >= ROOMS_PER_LOCK;
}

static void lock_dead_ends(lair_job *job) {
    int wanted = job->census->rooms / ROOMS_PER_LOCK;
    for (int node = 1; node < job->map.node_count && wanted; node++) {
        const area_state *facts = &job->states[node];
        bool prized =
            job_area(job, node)->role == ROLE_TREASURE || facts->purpose->where == WHERE_DEAD_END;
        const way *each = facts->dead_end ? &job->map.ways.items[job->map.at[node].items[0]] : NULL;
        if (each && prized && !facts->routes && takes_door(job, each, 1)) {
            link_of(job, each)->type = LINK_LOCKED;
            wanted--;
        }
    }
}

void doors_hang(lair_job *job) {
    rng random = rng_stream(job->seed, "doors", 0, 0);
    hang_plain_doors(job, &random);
    hide_doors(job, &random);
    lock_safe_route(job);
    lock_dead_ends(job);
}
