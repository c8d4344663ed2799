// What is worked out from the lair after each change: the index, the checks and the map's plan.
#include "apps/editor/parts.h"

enum { EDIT_FRAMES = 2 };

static void survey_lair(editor *self) {
    editor_scene *scene = &self->scene;
    arena_reset(&scene->memory);
    scene->revision = self->doc.revision;
    scene->index = lair_index_build(&scene->memory, self->doc.lair);
    scene->faults = lair_find_faults(scene->index, &scene->memory);
    scene->reached = index_reach(scene->index, &scene->memory, true);
    scene->measures = (measure_vec){0};
    scene->rooms = (item_vec){0};
    scene->entry = NULL;
    scene->summary = NULL;
    recipe_follow_lair(self);
    // The id of an area that has gone may come back on a new one, which nobody has revealed.
    bool same_lair = !document_is_arriving(&self->doc);
    for (int i = same_lair ? document_entry(&self->doc)->revealed.count : 0; i-- > 0;) {
        int area = document_entry(&self->doc)->revealed.items[i];
        table_reveal(self, area, lair_area_by_id(self->doc.lair, area) != NULL);
    }
}

static void prepare_floor(editor *self, uint64_t stamp, uint64_t kin) {
    editor_scene *scene = &self->scene;
    map_look look = self->look;
    if (editor_is_replaying(self) && !self->replay.frames.items[self->replay.at].numbered)
        look.numbers = false;
    arena_reset(&scene->floor_memory);
    scene->plan = map_prepare_with(&scene->floor_memory, self->sprites, editor_shown(self),
                                   self->floor, &look, NULL);
    scene->outlines = NULL;
    scene->routes[0] = scene->routes[1] = NULL;
    // What players see of one room can hang on a door anywhere, so their map is painted afresh.
    bool akin = kin == scene->kin && look.view == MAP_DM && !editor_is_replaying(self) &&
                !document_is_arriving(&self->doc);
    tiles_show(&self->tiles, scene->plan,
               tiles_patches(&scene->floor_memory, scene->index, self->floor, &look),
               map_backdrop(&look), akin);
    if (akin)
        tiles_hurry(&self->tiles, camera_viewport(self), EDIT_FRAMES);
    scene->stamp = stamp;
    scene->kin = kin;
}

// Lairs with the same seed and settings are taken for the same map.
static uint64_t identity(const ucr_lair *lair) {
    const lair_floor *first = &lair->floors.items[0];
    return draw_key(lair->theme, lair->seed,
                    (uint64_t)(first->width * LAIR_MAX_SIDE + first->height));
}

void scene_refresh(editor *self) {
    editor_scene *scene = &self->scene;
    const ucr_lair *lair = self->doc.lair;
    if (scene->revision != self->doc.revision) {
        if (scene->index && (self->recipe.seed != lair->seed || document_is_arriving(&self->doc))) {
            self->selected = (editor_pick){0};
            self->camera.moved = false;
        }
        survey_lair(self);
        if (!scene->faults.count)
            self->seen_faults.count = 0;
    }
    int floor;
    if (!selection_bounds(self, self->selected, &floor).w)
        self->selected = (editor_pick){0};
    self->floor =
        int_min(self->floor, int_min(lair->floors.count, editor_shown(self)->floors.count) - 1);
    uint64_t look = snapshot_hash((const char *)&self->look, sizeof self->look);
    uint64_t stage = editor_is_replaying(self) ? (uint64_t)self->replay.at + 1 : 0;
    uint64_t kin =
        draw_key("kin", look + stage * LAIR_MAX_FLOORS + (uint64_t)self->floor, identity(lair));
    uint64_t stamp = draw_key("scene", kin, (uint64_t)scene->revision);
    if (stamp != scene->stamp)
        prepare_floor(self, stamp, kin);
}

void scene_free(editor *self) {
    arena_free(&self->scene.memory);
    arena_free(&self->scene.floor_memory);
    arena_free(&self->scene.table_memory);
}

const draw_path *scene_shape(editor *self, const lair_area *area) {
    editor_scene *scene = &self->scene;
    arena *memory = &scene->floor_memory;
    if (!scene->outlines) {
        outline_floor floor = outline_floor_build(memory, scene->index, self->floor);
        scene->outlines = arena_copy(memory, &floor, 1, sizeof floor);
        scene->shapes = ARENA_NEW(memory, const draw_path *, self->doc.lair->areas.count);
    }
    int slot = index_slot(scene->index, area->id);
    if (scene->shapes[slot])
        return scene->shapes[slot];
    arena scratch = {0};
    rect window = rect_grow(scene->index->areas[slot].bounds, OUTLINE_REACH + 1);
    outline shape = outline_build(&scratch, scene->outlines, window, true);
    contour_vec rings = outline_area_rings(&scratch, &shape, area->id);
    draw_path *path = path_new(memory);
    VEC_EACH (const contour, ring, rings) {
        for (int i = 0; i < ring->count; i++)
            (i ? path_line : path_move)(path, ring->points[i].x, ring->points[i].y);
        path_close(path);
    }
    arena_free(&scratch);
    return scene->shapes[slot] = path;
}

const lair_fault *scene_new_fault(const editor *self) {
    VEC_EACH (const lair_fault, fault, self->scene.faults) {
        bool seen = false;
        VEC_EACH (const char *, message, self->seen_faults)
            seen |= text_equal(*message, fault->message);
        if (!seen)
            return fault;
    }
    return NULL;
}

const char *scene_title(arena *memory, const lair_area *area) {
    const char *name = *area->name ? area->name : area->kind == AREA_ROOM ? "Room" : "Passage";
    return area->number ? text_format(memory, "%d. %s", area->number, name) : name;
}

const char *scene_fight(const editor *self, arena *memory, int area) {
    static const char *const ratings[] = {
        [GRADE_NONE] = "no fight",     [GRADE_SKIRMISH] = "a skirmish",
        [GRADE_LOW] = "a low fight",   [GRADE_MODERATE] = "a moderate fight",
        [GRADE_HIGH] = "a high fight", [GRADE_OVER] = "over the high budget"};
    const bestiary *monsters = self->recipe.theme->bestiary;
    int xp = bestiary_area_xp(monsters, index_facts(self->scene.index, area));
    if (!xp)
        return NULL;
    text words = {.memory = memory};
    text_add_thousands(&words, xp);
    text_printf(&words, " XP, %s",
                ratings[bestiary_area_rating(monsters, self->scene.index, area)]);
    return words.bytes;
}

const char *scene_words(arena *memory, const char *id) {
    char *words = arena_string(memory, id);
    *words = text_upper(*words);
    for (char *dash = words; !strchr(id, ' ') && (dash = strchr(dash, '-'));)
        *dash = ' ';
    return words;
}
