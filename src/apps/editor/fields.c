// What the right panel's fields do to the lair.
#include <stdio.h>
#include <stdlib.h>

#include "apps/editor/parts.h"

typedef struct field_change {
    const char *name, *typed;
    ucr_lair *lair; ///< A clone.
    ucr_error *error;
    bool known, bad;
} field_change;

const char *const fields_wall_names[] = {"built", "cave", NULL};
static const char *const owners[] = {"lair.", "area.", "thing.", "link."};

static int owner_of(const char *key) {
    for (int i = 0; i < COUNT_OF(owners); i++)
        if (!strncmp(key, owners[i], strlen(owners[i])))
            return i;
    return -1;
}

bool fields_owns(const char *key) {
    return owner_of(key) >= 0;
}

static bool is(field_change *change, const char *name) {
    bool same = text_equal(change->name, name);
    change->known |= same;
    return same;
}

// Each of these gives the typed value if the field is the named one, and otherwise the old value.
static const char *words(field_change *change, const char *name, const char *old) {
    return !is(change, name) ? old
           : *change->typed  ? arena_string(&change->lair->memory, change->typed)
                             : NULL;
}

static const char *title(field_change *change, const char *old) {
    const char *name = words(change, "name", old);
    return name ? name : "";
}

static int choice(field_change *change, const char *name, const char *const *names, int old) {
    int found = is(change, name) ? text_find_word(names, change->typed) : old;
    change->bad |= found < 0;
    return found < 0 ? old : found;
}

static bool flag(field_change *change, const char *name, bool old) {
    static const char *const answers[] = {"false", "true", NULL};
    return choice(change, name, answers, old);
}

static int number(field_change *change, const char *name, int most, int old) {
    int typed = old;
    change->bad |=
        is(change, name) && (!text_to_int(change->typed, &typed) || typed < 0 || typed > most);
    return change->bad ? old : typed;
}

// "note.3" is a note by its place, and "note.tactics" the first on a topic, which may be new.
static void change_notes(field_change *change, note_vec *notes) {
    if (strncmp(change->name, "note.", strlen("note.")) != 0)
        return;
    const char *topic = change->name + strlen("note.");
    int at = edit_find_note(notes, topic);
    change->known = text_to_int(topic, &at) ? at >= 0 && at < notes->count : *topic != 0;
    if (change->known && !text_equal(change->typed, at < notes->count ? notes->items[at].text : ""))
        edit_set_note(change->lair, notes, at, topic, change->typed);
}

static bool change_area(field_change *change, lair_area *area) {
    const lair_area old = *area;
    area->name = title(change, area->name);
    area->shape = (area_shape)choice(change, "shape", fields_wall_names, (int)area->shape);
    area->ground = (area_ground)choice(change, "ground", area_ground_names, (int)area->ground);
    area->ceiling = number(change, "ceiling", MOST_FEET, area->ceiling);
    area->locked |= !text_equal(area->name, old.name) || area->shape != old.shape ||
                    area->ground != old.ground || area->ceiling != old.ceiling;
    area->locked = flag(change, "locked", area->locked);
    change_notes(change, &area->notes);
    return true;
}

static bool change_thing(field_change *change, lair_thing *stored) {
    if (is(change, "locked")) {
        stored->locked = flag(change, "locked", stored->locked);
        return true;
    }
    lair_thing thing = *stored;
    thing.name = title(change, thing.name);
    thing.label = words(change, "label", thing.label);
    thing.note = words(change, "note", thing.note);
    thing.gold = number(change, "gold", MOST_GOLD, thing.gold);
    thing.bright = number(change, "bright", MOST_FEET, thing.bright);
    thing.dim = number(change, "dim", MOST_FEET, thing.dim);
    thing.peaceful = !flag(change, "hostile", !thing.peaceful);
    thing.boss = flag(change, "boss", thing.boss);
    thing.hidden = flag(change, "hidden", thing.hidden);
    return edit_change_thing(change->lair, thing, change->error);
}

static bool change_link(field_change *change, lair_link link) {
    link.type = (link_type)choice(change, "type", link_type_names, (int)link.type);
    link.key = number(change, "key", INT32_MAX, link.key);
    link.label = words(change, "label", link.label);
    link.note = words(change, "note", link.note);
    link.spiral = flag(change, "spiral", link.spiral);
    link.hidden = flag(change, "hidden", link.hidden);
    link.no_entry = !flag(change, "entrance", !link.no_entry);
    return edit_change_link(change->lair, link, change->error);
}

static bool retype(editor *self, field_change *change, const lair_area *area) {
    area_role role = (area_role)choice(change, "role", area_role_names, (int)area->role);
    const char *purpose = text_equal(change->name, "purpose") ? change->typed : NULL;
    if (change->bad)
        return error_refuse(change->error, "there is no type of room \"%s\"", change->typed);
    if (purpose ? !*purpose || text_equal(purpose, area->purpose) : role == area->role)
        return true;
    ucr_lair *lair = edit_retype_room(self->doc.lair, self->recipe.theme, area->id, role, purpose,
                                      rng_next(&self->random), change->error);
    return editor_commit(self, lair, lair != NULL, "the room's type");
}

static bool apply(field_change *change, pick_kind kind, int id) {
    ucr_lair *lair = change->lair;
    if (kind == PICK_AREA)
        return change_area(change, lair_area_by_id(lair, id));
    if (kind == PICK_THING)
        return change_thing(change, lair_thing_by_id(lair, id));
    if (kind == PICK_LINK)
        return change_link(change, *lair_link_by_id(lair, id));
    lair->name = title(change, lair->name);
    change_notes(change, &lair->notes);
    return true;
}

bool fields_handle(editor *self, const app_event *event, ucr_error *error) {
    editor_pick pick = {(pick_kind)owner_of(event->name), 0};
    field_change change = {strchr(event->name, '.') + 1, event->text, .error = error};
    if (pick.kind) {
        char *end;
        pick.id = int_clamp((int)strtoll(change.name, &end, 10), 0, INT32_MAX);
        change.name = end + (*end == '.');
        if (!selection_bounds(self, pick, &(int){0}).w)
            return error_refuse(error, "%s is not in this lair", event->name);
    }
    if (pick.kind == PICK_AREA && is(&change, "revealed")) {
        table_reveal(self, pick.id, flag(&change, "revealed", false));
        return true;
    }
    if (pick.kind == PICK_AREA && (is(&change, "role") || is(&change, "purpose")))
        return retype(self, &change, lair_area_by_id(self->doc.lair, pick.id));
    change.lair = lair_clone(self->doc.lair);
    bool done =
        apply(&change, pick.kind, pick.id) &&
        (change.known || error_refuse(error, "there is no field %s", event->name)) &&
        (!change.bad || error_refuse(error, "%s cannot be \"%s\"", change.name, event->text));
    char label[48];
    snprintf(label, sizeof label, "the change of %.*s", (int)strcspn(change.name, "."),
             change.name);
    return editor_commit(self, change.lair, done, label);
}
