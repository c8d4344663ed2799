#include "lair/layouts/layouts.h"

#include "lair/connect/entrances.h"
#include "lair/layouts/shapes.h"

// clang-format off
static const lair_layout layouts[] = {
    [LAYOUT_CAVE] = {layout_rooms, PLACING_WALK, FILL_CAVE, .gap = 3, .rough = true},
    [LAYOUT_HALLS] = {layout_rooms, PLACING_WALK, FILL_RECTANGLE, .gap = 3, .mirror = true},
    [LAYOUT_CAVERN] = {layout_cavern, PLACING_SCATTER, FILL_CAVE, .gap = 2, .rough = true, .open = true},
    [LAYOUT_SCATTER] = {layout_rooms, PLACING_SCATTER, FILL_RECTANGLE, .gap = 3},
    [LAYOUT_SEPARATE] = {layout_rooms, PLACING_SEPARATE, FILL_RECTANGLE, .gap = 3},
    [LAYOUT_SPACED] = {layout_rooms, PLACING_SPACED, FILL_RECTANGLE, .gap = 3},
    [LAYOUT_BSP] = {layout_rooms, PLACING_BSP, FILL_RECTANGLE, .gap = 3},
    [LAYOUT_WALK] = {layout_rooms, PLACING_WALK, FILL_WALK, .gap = 3},
    [LAYOUT_MAZE] = {layout_maze, PLACING_SCATTER, FILL_RECTANGLE, .gap = 4, .open = true},
    [LAYOUT_KEEP] = {layout_keep, PLACING_WALK, FILL_RECTANGLE, .gap = 3, .floors = 3, .mirror = true, .sized = true},
};
// clang-format on

const lair_layout *layout_of(const lair_settings *settings) {
    return &layouts[settings->layout];
}

static bool uses_fill(const lair_settings *settings, room_fill fill) {
    bool used = layout_of(settings)->fill == fill;
    for (int i = 0; i < settings->type_count; i++)
        used |= settings->types[i].fill == (int)fill;
    return used;
}

static bool unused(const lair_settings *settings, const char *what, const char *remedy,
                   ucr_error *error) {
    return error_refuse(error, "the %s layout has no use for %s: %s",
                        layout_names[settings->layout], what, remedy);
}

bool layout_rooms(lair_plan *plan) {
    room_site_vec sites = sites_find(plan);
    shapes_carve(plan, sites, false);
    return sites.count && entrances_dig(plan);
}

bool layout_check(const lair_settings *settings, ucr_error *error) {
    const lair_layout *layout = layout_of(settings);
    bool caves = uses_fill(settings, FILL_CAVE), blobs = caves || uses_fill(settings, FILL_WALK);
    for (int i = 0; i < settings->type_count; i++) {
        const room_type *type = &settings->types[i];
        if (layout->sized && (type->size != SETTING_AUTO || type->fill != SETTING_AUTO))
            return unused(settings, "a room type's size or fill", "try halls", error);
        if (layout->open && type->fill != SETTING_AUTO && type->fill != (int)layout->fill)
            return unused(settings, "a room type's fill", "try cave or scatter", error);
    }
    if (layout->sized && (settings->distance || settings->loops != SETTING_AUTO))
        return unused(settings, "distance or loops", "try halls", error);
    if (settings->layout == LAYOUT_CAVERN && settings->loops != SETTING_AUTO)
        return unused(settings, "loops", "try cave", error);
    if (!caves && (settings->cave_fill != SETTING_AUTO || settings->cave_birth != SETTING_AUTO ||
                   settings->cave_survive != SETTING_AUTO || settings->cave_steps != SETTING_AUTO))
        return unused(settings, "the cave settings", "try cave, or give a room type fill=cave",
                      error);
    if (!blobs && settings->neighbours != SETTING_AUTO)
        return unused(settings, "neighbours", "try walk, or give a room type fill=walk", error);
    if (!blobs && (layout->placing != PLACING_WALK || layout->sized) &&
        (settings->walk_bias != SETTING_AUTO || settings->walk_strength != SETTING_AUTO))
        return unused(settings, "the walk settings", "try halls, cave or walk", error);
    return true;
}
