// The right panel while nothing is selected: the lair's rooms, its checks and its opening page.
#include "apps/editor/parts.h"

enum { MOST_FAULTS = 8, ROOMS_A_PAGE = 150, MOST_AREAS_MEASURED = 500 };

static const char *label_of(arena *memory, const char *topic) {
    static const char *const labels[][2] = {{"read-aloud", "Read aloud"},
                                            {"detail", "A closer look"},
                                            {"wants", "What the boss wants"},
                                            {"wandering", "Wandering encounter"},
                                            {"notes", "Your notes"}};
    for (int i = 0; i < COUNT_OF(labels); i++)
        if (text_equal(topic, labels[i][0]))
            return labels[i][1];
    return scene_words(memory, topic);
}

static void add_note(app_controls *controls, app_form *form, const char *key, lair_note note) {
    bool kept = note.locked && !text_equal(note.topic, "notes");
    ADD_FIELD(APP_LINES, key,
              FORMAT("%s%s", label_of(controls->memory, note.topic),
                     kept ? " (yours: re-rolls keep it)" : ""),
              .text = note.text,
              .height = text_equal(note.topic, "notes")                      ? 46
                        : strstr("read-aloud tactics situation", note.topic) ? 116
                                                                             : 80);
}

void form_key_add_notes(app_controls *controls, app_form *form, const note_vec *notes,
                        const char *prefix, const char *const *topics) {
    for (const char *const *topic = topics; *topic; topic++) {
        int at = edit_find_note(notes, *topic);
        add_note(controls, form, FORMAT("%snote.%s", prefix, *topic),
                 at < notes->count ? notes->items[at] : (lair_note){.topic = *topic, .text = ""});
    }
    for (int i = 0; i < notes->count; i++) {
        const char *topic = notes->items[i].topic;
        if (text_find_word(topics, topic) < 0 || edit_find_note(notes, topic) != i)
            add_note(controls, form, FORMAT("%snote.%d", prefix, i), notes->items[i]);
    }
}

static void list_rooms(editor *self) {
    editor_scene *scene = &self->scene;
    const ucr_lair *lair = self->doc.lair;
    VEC_EACH (const lair_area, area, lair->areas) {
        if (!area->number)
            continue;
        const char *fight = scene_fight(self, &scene->memory, area->id);
        const char *role = area->kind == AREA_ROOM ? area_role_names[area->role] : "passage";
        const char *detail =
            text_format(&scene->memory, "%s%s%s%s", scene_words(&scene->memory, role),
                        fight ? " · " : "", fight ? fight : "", area->locked ? " · locked" : "");
        VEC_PUSH(&scene->memory, scene->rooms,
                 (app_item){.id = text_format(&scene->memory, "area %d", area->id),
                            scene_title(&scene->memory, area),
                            detail});
    }
}

static const char *summary(const editor *self, arena *memory, int *xp) {
    const ucr_lair *lair = self->doc.lair;
    int fights = 0, gold = 0;
    for (int i = 0; i < lair->areas.count; i++) {
        int own = bestiary_area_xp(self->recipe.theme->bestiary, &self->scene.index->areas[i]);
        fights += own > 0;
        *xp = int_min(*xp + own, INT32_MAX / 2);
    }
    VEC_EACH (const lair_thing, thing, lair->things)
        gold = int_min(gold + thing->gold, INT32_MAX / 2);
    text words = {.memory = memory};
    text_printf(&words, "%d room%s, %d fight%s, ", self->scene.rooms.count,
                self->scene.rooms.count == 1 ? "" : "s", fights, fights == 1 ? "" : "s");
    text_add_thousands(&words, *xp);
    text_add(&words, " XP and ");
    text_add_thousands(&words, gold);
    text_printf(&words, " gp, for %d of level %d.", lair->party, lair->level);
    return words.bytes;
}

// Hosts would be slow to lay out a thousand rows, and nobody scrolls through them.
static void add_rooms(const editor *self, app_controls *controls, app_form *form) {
    const item_vec *rooms = &self->scene.rooms;
    item_vec pages = {0};
    for (int first = 0; first < rooms->count; first += ROOMS_A_PAGE)
        VEC_PUSH(
            controls->memory, pages,
            (app_item){.id = FORMAT("%d", pages.count + 1),
                       FORMAT("%d to %d", first + 1, int_min(first + ROOMS_A_PAGE, rooms->count))});
    int page = int_clamp(self->room_page, 0, pages.count - 1), first = page * ROOMS_A_PAGE;
    if (pages.count > 1)
        ADD_FIELD(APP_CHOICE, "room-page", "Which rooms", .text = pages.items[page].id,
                  .items = pages.items, .item_count = pages.count);
    ADD_FIELD(APP_LIST, "select", "Rooms", .text = "",
              .items = first ? rooms->items + first : rooms->items,
              .item_count = int_min(rooms->count - first, ROOMS_A_PAGE), .height = 330);
}

static COMMAND(measure_lair) {
    editor_scene *scene = &self->scene;
    scene->measures = measures_take(&scene->memory, scene->index, self->recipe.theme->bestiary);
    return true;
}

const editor_command form_key_commands[] = {{"measure", measure_lair}, {0}};

// To measure a huge lair after every change would be felt.
static void add_checks(editor *self, app_controls *controls, app_form *form) {
    editor_scene *scene = &self->scene;
    if (!scene->measures.count && self->doc.lair->areas.count > MOST_AREAS_MEASURED) {
        ADD_FIELD(APP_GROUP, "checks", "How it plays", .folded = true);
        ADD_BUTTON("measure", "Check it", .help = "A lair this large is checked when you ask");
        return;
    }
    if (!scene->measures.count)
        measure_lair(self, NULL, NULL);
    int met = 0;
    VEC_EACH (const measure, each, scene->measures)
        met += each->met;
    ADD_FIELD(APP_GROUP, "checks",
              FORMAT("How it plays: %d of %d checks met", met, scene->measures.count),
              .folded = true);
    for (int missed = 1; missed >= 0; missed--)
        VEC_EACH (const measure, each, scene->measures)
            if (each->met != missed)
                ADD_FIELD(
                    APP_NOTE, each->id,
                    FORMAT("%s %s: %d%s", missed ? "✗" : "✓", each->label, each->value, each->unit),
                    missed ? FORMAT("Aim: %s", each->goal) : NULL, .warning = missed && each->hard);
}

void form_key_describe(editor *self, app_controls *controls) {
    editor_scene *scene = &self->scene;
    const ucr_lair *lair = self->doc.lair;
    app_form *form = controls_form(controls, APP_RIGHT, "The key");
    if (!scene->summary) {
        list_rooms(self);
        scene->xp = 0;
        scene->summary = summary(self, &scene->memory, &scene->xp);
    }
    ADD_FIELD(APP_TEXT, "lair.name", "Name", scene->summary, lair->name);
    if (!scene->xp)
        ADD_BUTTON("ask-stock", "Stock this map…", "Give it monsters, traps, treasure and a key",
                   .primary = true);
    for (int i = 0; i < int_min(scene->faults.count, MOST_FAULTS); i++)
        form_add_fault(controls, form, &scene->faults.items[i]);
    add_rooms(self, controls, form);
    ADD_FIELD(APP_GROUP, .label = "Re-roll what is in the rooms",
              .help = "The map stays, and so does all that you have touched");
    for (int i = 0; rolling_layers[i].label; i++)
        ADD_BUTTON("reroll-all", rolling_layers[i].label, "All that you have touched stays",
                   rolling_layers[i].id, .beside = i % 3);
    add_checks(self, controls, form);
    ADD_FIELD(APP_GROUP, .label = "The story", .folded = true);
    form_key_add_notes(controls, form, &lair->notes, "lair.",
                       (const char *[]){"situation", "notes", NULL});
}
