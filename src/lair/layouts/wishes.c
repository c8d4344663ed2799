#include "lair/layouts/wishes.h"

#include "lair/goals.h"
#include "lair/layouts/layouts.h"

enum { SMALLEST_SIDE = 3, DRAGON_SIDE = ROOST_SIDE + 1 };

// A blob fills about two thirds of its box.
static int blob_allowance(room_fill fill) {
    return fill != FILL_RECTANGLE;
}

// Bigger parties and bigger monsters need more floor to fight on.
static int party_allowance(const lair_settings *settings) {
    return (settings->party >= 6) + (settings->party >= 8) + (settings->level >= 13);
}

// The side of a room in which so many creatures fight the party with floor to spare.
static int side_for_crowd(const lair_settings *settings, int enemies, room_fill fill) {
    return enemies > 0 ? int_sqrt((enemies + settings->party) * (4 + blob_allowance(fill) * 2)) + 1
                       : 0;
}

static point usual_size(const lair_plan *plan, rng *random, int nth, room_fill fill) {
    // A fixed cycle, so that every lair has rooms to fight in and rooms to hide in.
    static const int sides[] = {8, 5, 7, 8, 5, 6, 7, 6};
    int side = sides[nth % COUNT_OF(sides)];
    side += blob_allowance(fill) + (side > 5 ? party_allowance(plan->settings) : 0);
    side = int_max(side * (8 - plan->squeeze) / 8, SMALLEST_SIDE + (plan->squeeze < 3));
    int stretch = rng_range(random, 0, side > 4 ? 2 : 1), pinch = stretch == 2 && side > 5;
    return rng_percent(random, 55) ? (point){side + stretch, side - pinch}
                                   : (point){side - pinch, side + stretch};
}

static point boss_size(const lair_plan *plan, rng *random, const room_type *type, room_fill fill) {
    const lair_settings *settings = plan->settings;
    int side = 8 + plan->census->boss->kind->side + settings->level / 8 + settings->party / 4;
    side = int_max(side, DRAGON_SIDE) + blob_allowance(fill);
    int least = plan->census->rooms >= GOOD_LAIR_ROOMS && plan->squeeze < 4 ? DRAGON_SIDE : 6;
    int enemies = room_type_enemies(type, settings), body = plan->census->boss->kind->side;
    side = plan->squeeze == SQUEEZE_LIMIT
               ? body + 4
               : int_max(side - plan->squeeze, int_max(least, 3 + 2 * body));
    side = int_max(side, side_for_crowd(settings, enemies > 0 ? enemies + body * body : 0, fill));
    return (point){side + (plan->squeeze ? 0 : rng_range(random, 0, 2)), side};
}

// Whether rooms of this type must be laid out as such, rather than be picked from the usual ones.
static bool is_pinned(const lair_plan *plan, const room_type *type) {
    bool crowded = room_type_enemies(type, plan->settings) > 8 && !layout_of(plan->settings)->sized;
    return type->role == ROLE_BOSS || type->size != SETTING_AUTO || type->fill != SETTING_AUTO ||
           crowded;
}

static room_wish wish_for_type(const lair_plan *plan, rng *random, int index) {
    const room_type *type = &plan->settings->types[index];
    room_fill fill =
        type->fill == SETTING_AUTO ? layout_of(plan->settings)->fill : (room_fill)type->fill;
    point size = {type->size, type->size};
    if (type->size == SETTING_AUTO && type->role == ROLE_BOSS) {
        size = boss_size(plan, random, type, fill);
    } else if (type->size == SETTING_AUTO) {
        int least = side_for_crowd(plan->settings, room_type_enemies(type, plan->settings), fill);
        size = usual_size(plan, random, room_type_fights(type, plan->settings) ? 0 : 2, fill);
        size = (point){int_max(size.x, least), int_max(size.y, least)};
    }
    return (room_wish){index + 1, size, fill};
}

void wishes_make(lair_plan *plan) {
    const lair_settings *settings = plan->settings;
    rng random = rng_stream(plan->seed, "wishes", 0, 0);
    room_wish *next = plan->wishes = ARENA_RAW(plan->scratch, room_wish, plan->census->rooms);
    for (int bosses = 1; bosses >= 0; bosses--)
        for (int i = 0; i < settings->type_count; i++) {
            const room_type *type = &settings->types[i];
            if ((type->role == ROLE_BOSS) != bosses || !is_pinned(plan, type))
                continue;
            for (int n = 0; n < plan->census->counts[i]; n++)
                *next++ = wish_for_type(plan, &random, i);
        }
    room_fill fill = layout_of(settings)->fill;
    for (int nth = 0; next < plan->wishes + plan->census->rooms; nth++)
        *next++ =
            (room_wish){0, usual_size(plan, &random, plan->mirror ? nth / 2 : nth, fill), fill};
}

static int cells_for_side(const lair_settings *settings, int side) {
    side = int_max(side + layout_of(settings)->gap, settings->distance + 1);
    return side * side;
}

int wishes_cells_per_room(const lair_settings *settings) {
    int side = 7 + blob_allowance(layout_of(settings)->fill) + party_allowance(settings);
    return cells_for_side(settings, side) * 8 / 5;
}

int wishes_least_cells_per_room(const lair_settings *settings) {
    return layout_of(settings)->sized ? SMALLEST_SIDE * SMALLEST_SIDE
                                      : cells_for_side(settings, SMALLEST_SIDE);
}
