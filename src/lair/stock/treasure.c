// What a lair is worth, how that is shared out among its rooms, and where in each it lies.
#include "base/text.h"
#include "lair/key/facts.h"
#include "lair/stock/spots.h"
#include "lair/stock/stock.h"

enum { BOSS_SHARE_PERCENT = 60, VAULT_WEIGHT = 5, USUAL_LAIR_ROOMS = 14, THINGS_SEARCHED = 500 };

static lair_thing treasure(const room_canvas *room, const char *prop, const char *name,
                           const char *tag) {
    lair_thing thing = theme_prop_thing(theme_find_prop(room->job->theme, prop));
    thing.type = THING_TREASURE;
    thing.name = name ? name : thing.name;
    thing.tag = tag;
    return thing;
}

// Looks only at the first things, which keeps a huge lair linear: it may repeat its items.
static bool is_taken(const ucr_lair *lair, const char *item) {
    for (int i = 0; i < int_min(lair->things.count, THINGS_SEARCHED); i++)
        if (text_equal(lair->things.items[i].name, item))
            return true;
    return false;
}

// The theme's items run from cheap to priceless over the twenty levels. Only the cheapest repeats.
static void add_item(room_canvas *room, rng *random, int boost) {
    name_vec items = room->job->theme->items;
    if (!items.count)
        return;
    int rank =
        int_clamp(room->job->settings->level * items.count / 24 + boost - rng_below(random, 2), 0,
                  items.count - 1);
    while (rank > 0 && is_taken(room->job->lair, items.items[rank]))
        rank--;
    lair_thing thing = treasure(room, "gems", items.items[rank], "item");
    thing.hidden = !room->area->grade;
    if (room->gold.w)
        spots_near(room, thing, room->gold, INT32_MAX);
}

void stock_treasure(room_canvas *room, int gold) {
    rng random = job_stream(room->job, "treasure", room->area);
    const room_type *type = job_type(room->job, room->area);
    area_role role = room->area->role;
    bool cave = room->area->shape == SHAPE_CAVE;
    lair_thing thing =
        role == ROLE_BOSS
            ? treasure(room, room->state->cells < 24 ? "gold-pile" : "hoard", "Hoard", "hoard")
        : role == ROLE_TREASURE ? treasure(room, cave ? "gold-pile" : "chest", NULL, "loot")
                                : treasure(room, cave ? "sacks" : "chest", "Cache", "cache");
    thing.gold = gold;
    // What nobody guards is hidden.
    thing.hidden = !room->area->grade;
    if (gold && !(role == ROLE_BOSS && spots_deepest(room, thing)))
        spots_insist(room, &random, thing, role == ROLE_TREASURE ? PLACE_CENTRE : PLACE_CORNER);
    if (gold && (role == ROLE_BOSS || role == ROLE_TREASURE))
        add_item(room, &random, role == ROLE_BOSS);
    if (type && type->loot && !facts_has_tag(room->facts, "dm-loot")) {
        lair_thing named = treasure(room, "chest", type->loot, "dm-loot");
        named.hidden = thing.hidden;
        spots_insist(room, &random, named, room->gold.w ? PLACE_NEAR_GOLD : PLACE_WALL);
    }
}

static int treasure_weight(const lair_job *job, int node) {
    const lair_area *area = job_area(job, node);
    if (area->kind != AREA_ROOM || area->role == ROLE_BOSS)
        return 0;
    return area->role == ROLE_TREASURE ? VAULT_WEIGHT
                                       : job->states[node].dead_end || area->role == ROLE_SKULL;
}

// Our own scale, as the SRD has no hoard tables: about 50 gold pieces a head at level 1, 700 at
// level 5 and 29,000 at level 20, for a lair of usual size.
static int64_t lair_worth(const lair_job *job) {
    int64_t level = job->settings->level;
    return (35 + 3 * level * level * (level + 4)) * job->settings->party *
           int_clamp(job->census->rooms, USUAL_LAIR_ROOMS / 2, 1000) / USUAL_LAIR_ROOMS;
}

static int rounded(int64_t gold, rng *random) {
    gold = gold * rng_range(random, 92, 108) / 100;
    int unit = gold > 5000 ? 100 : gold > 200 ? 10 : 1;
    return int_max((int)(gold / unit) * unit, 1);
}

void stock_share_treasure(canvas_set *set) {
    const lair_job *job = set->job;
    int weights = 0, bosses = 0;
    for (int node = 1; node < job->map.node_count; node++) {
        weights += treasure_weight(job, node);
        bosses += job->map.is_room[node] && job_area(job, node)->role == ROLE_BOSS;
    }
    int64_t worth = lair_worth(job), hoards = bosses ? worth * BOSS_SHARE_PERCENT / 100 : 0;
    for (int node = 1; node < job->map.node_count; node++) {
        const lair_area *area = job_area(job, node);
        if (area->kind != AREA_ROOM)
            continue;
        rng random = job_stream(job, "gold", area);
        int64_t gold = area->role == ROLE_BOSS
                           ? hoards / int_max(bosses, 1)
                           : (worth - hoards) * treasure_weight(job, node) / int_max(weights, 1);
        bool any = area->role == ROLE_BOSS || treasure_weight(job, node);
        stock_treasure(canvas_of(set, node), any ? rounded(gold, &random) : 0);
    }
}
