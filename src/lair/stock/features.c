// The parts of the adventure that belong to the lair as a whole: keys, clues, people, coffins.
#include "base/text.h"
#include "lair/key/danger.h"
#include "lair/stock/spots.h"
#include "lair/stock/stock.h"

// The rooms of the first route that lie before any lock on it, so that a key there is always free.
static int_vec rooms_before_locks(const canvas_set *set) {
    const lair_job *job = set->job;
    int_vec rooms = {0},
            route = job->lair->routes.count ? job->lair->routes.items[0].areas : (int_vec){0};
    for (int i = 0; i < route.count - 1; i++) {
        const area_facts *facts = index_facts(set->index, route.items[i]);
        VEC_EACH (lair_link *, link, facts->links)
            if ((*link)->type == LINK_LOCKED &&
                link_other_end(*link, route.items[i]) == (i ? route.items[i - 1] : 0))
                return rooms;
        if (lair_area_by_id(job->lair, route.items[i])->kind == AREA_ROOM)
            VEC_PUSH(job->scratch, rooms, job_node(job, route.items[i]));
    }
    return rooms;
}

void features_hide_keys(canvas_set *set) {
    static const char *const names[] = {"Iron key",   "Brass key", "Bone key",
                                        "Silver key", "Black key", "Copper key"};
    lair_job *job = set->job;
    int_vec rooms = rooms_before_locks(set);
    rng random = rng_stream(job->seed, "keys", 0, 0);
    int made = 0, first_name = rng_below(&random, COUNT_OF(names));
    VEC_EACH (lair_link, link, job->lair->links) {
        if (link->type != LINK_LOCKED || link->key || !rooms.count || made == COUNT_OF(names))
            continue;
        lair_thing key = theme_prop_thing(theme_find_prop(job->theme, "key"));
        key.type = THING_KEY;
        key.name = names[(first_name + made++) % COUNT_OF(names)];
        int node = rooms.items[rng_range(&random, rooms.count > 1, rooms.count - 1)];
        const lair_thing *put = spots_insist(canvas_of(set, node), &random, key, PLACE_SCATTER);
        link->key = put ? put->id : 0;
    }
}

// The last area that both routes share before they part.
static int fork_of(const lair_job *job) {
    if (job->lair->routes.count < 2)
        return 0;
    const lair_route *routes = job->lair->routes.items;
    return job_node(job, routes[0].areas.items[danger_shared_start(&routes[0], &routes[1]) - 1]);
}

// Below 0 if the room is not what the word asks for.
static int match(const lair_job *job, int node, const char *word) {
    const lair_area *area = job_area(job, node);
    const area_state *facts = &job->states[node];
    if (text_equal(word, "fork"))
        return node == fork_of(job) ? 0 : -1;
    if (area->kind != AREA_ROOM)
        return -1;
    if (text_equal(word, area->purpose) || text_equal(word, area_role_names[area->role]))
        return 0;
    bool ordinary = area->role != ROLE_BOSS && area->role != ROLE_ENTRANCE &&
                    facts->purpose->where != WHERE_SECRET;
    if (text_equal(word, "quiet"))
        return ordinary && !area->grade ? 100 * (area->role == ROLE_EMPTY) + 50 * facts->dead_end
                                        : -1;
    return text_equal(word, "deep") && ordinary ? 40 * facts->depth : -1;
}

static int choose_room(const canvas_set *set, const theme_feature *feature, const bool *used,
                       rng *random) {
    const lair_job *job = set->job;
    bool peaceful = feature->monster || text_equal(feature->tag, "rest");
    VEC_EACH (const char *, word, feature->where) {
        int best = 0, best_score = -1;
        for (int node = 1; node < job->map.node_count; node++) {
            int score = used[node] || (peaceful && job_area(job, node)->grade)
                            ? -1
                            : match(job, node, *word);
            score += score < 0 ? 0 : rng_below(random, 30);
            if (score > best_score) {
                best_score = score;
                best = node;
            }
        }
        if (best)
            return best;
    }
    return 0;
}

static int count_monsters(const canvas_set *set, const monster_kind *kind) {
    int count = 0;
    VEC_EACH (const lair_thing, thing, set->job->lair->things)
        count += thing->type == THING_MONSTER && text_equal(thing->name, kind->name);
    for (int node = 1; node < set->job->map.node_count; node++)
        for (int i = 0; set->rooms[node] && i < set->rooms[node]->waiting.count; i++)
            count += text_equal(set->rooms[node]->waiting.items[i].name, kind->name);
    return count;
}

// Each goes in a room of its own, unless there is one for each of some creature: those fill a room
// before they spill into the next.
static void place_feature(canvas_set *set, const theme_feature *feature, const bool *openly) {
    enum { MOST_ROOMS = 60 };
    lair_job *job = set->job;
    rng random = rng_stream(job->seed, feature->tag, 0, 0);
    bool *used = ARENA_NEW(job->scratch, bool, job->map.node_count);
    // Only a secret may lie behind a secret door.
    for (int node = 1; node < job->map.node_count && !feature->hidden; node++)
        used[node] = !openly[node - 1];
    lair_thing thing =
        feature->prop ? theme_prop_thing(feature->prop) : theme_monster_thing(feature->monster);
    thing.tag = feature->tag;
    thing.label = feature->label;
    thing.hidden = feature->hidden;
    thing.peaceful = !feature->prop;
    int left = feature->one_for_each ? count_monsters(set, feature->one_for_each) : feature->count;
    for (int tried = 0, node;
         left && tried < MOST_ROOMS && (node = choose_room(set, feature, used, &random)); tried++) {
        room_canvas *room = canvas_of(set, node);
        used[node] = true;
        if (!feature->one_for_each)
            left -= spots_insist(room, &random, thing, feature->place) != NULL;
        while (feature->one_for_each && left && spots_place(room, &random, thing, feature->place))
            left--;
    }
}

void features_place(canvas_set *set) {
    const bool *openly = index_reach(set->index, set->job->scratch, false);
    VEC_EACH (const theme_feature, feature, set->job->theme->features)
        place_feature(set, feature, openly);
}
