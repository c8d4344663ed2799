// What the editor keeps from run to run: recent files, colours, and the last theme and party.
#include "apps/editor/parts.h"
#include "base/storage_port.h"

#define PREFERENCES "editor/preferences.json"
#define PREFERENCES_FORMAT "undercroft-editor-preferences"
enum { VERSION = 1 };

static const char *const party_keys[] = {"level", "party", "difficulty", NULL};

// NULL if it is damaged, or from a later version.
static const value *parse(const editor *self, arena *memory, const text *file) {
    ucr_error error = {0};
    const value *root = self->ports->json->parse(memory, text_string(file), file->length, &error);
    return root && value_read_format(root, PREFERENCES_FORMAT, VERSION, &error) ? root : NULL;
}

static void take_recent(editor *self, const value *preferences, const char *first) {
    self->files.recent.count = 0;
    if (first)
        VEC_PUSH(&self->memory, self->files.recent, arena_string(&self->memory, first));
    VALUE_EACH (each, value_get(preferences, "recent")) {
        const char *path = value_as_string(each, NULL);
        if (path && !text_equal(path, first) && self->files.recent.count < RECENT_LIMIT)
            VEC_PUSH(&self->memory, self->files.recent, arena_string(&self->memory, path));
    }
}

// Preferences are only a convenience, so any that cannot be read are passed over.
void preferences_read(editor *self, bool with_party) {
    arena scratch = {0};
    text file = {.memory = &scratch};
    ucr_error ignored = {0};
    self->ports->storage->read(PREFERENCES, &file, &(bool){false}, &ignored);
    const value *root = parse(self, &scratch, &file);
    take_recent(self, root, NULL);
    const char *scheme = value_as_string(value_get(root, "colours"), "");
    self->scheme = (app_scheme)int_max(text_find_word(editor_scheme_names, scheme), 0);
    settings_set(&map_look_settings, &self->look, "style",
                 value_as_string(value_get(root, "style"), "ink"), &ignored);
    VALUE_EACH (member, root)
        if (with_party &&
            (text_equal(member->key, "theme") || text_find_word(party_keys, member->key) >= 0))
            recipe_set(self, member->key, value_as_string(member, ""), &ignored);
    arena_free(&scratch);
}

typedef struct preferences_change {
    editor *self;
    const char *recent;
} preferences_change;

// The recent files are merged with those that another window has stored meanwhile.
static bool write_preferences(void *context, const text *old, text *out, ucr_error *error UNUSED) {
    const preferences_change *change = context;
    editor *self = change->self;
    arena *memory = out->memory;
    take_recent(self, parse(self, memory, old), change->recent);
    value *root = value_add(memory, NULL, NULL, VALUE_OBJECT);
    value_add_string(memory, root, "format", PREFERENCES_FORMAT);
    value_add_int(memory, root, "version", VERSION);
    value *recent = value_add(memory, root, "recent", VALUE_ARRAY);
    VEC_EACH (const char *, path, self->files.recent)
        value_add_string(memory, recent, NULL, *path);
    value_add_string(memory, root, "colours", editor_scheme_names[self->scheme]);
    value_add_string(memory, root, "style",
                     setting_show(settings_find(&map_look_settings, "style"), &self->look, memory));
    value_add_string(memory, root, "theme", recipe_theme_id(self));
    for (const char *const *key = party_keys; *key; key++)
        value_add_string(memory, root, *key,
                         setting_show(settings_find(&lair_settings_table, *key),
                                      &self->recipe.settings, memory));
    self->ports->json->write(root, JSON_READABLE, out);
    return true;
}

void preferences_store(editor *self, const char *recent) {
    // A browser cannot open a file again by its name.
    preferences_change change = {self, self->host->browser ? NULL : recent};
    self->ports->storage->update(PREFERENCES, write_preferences, &change, &(ucr_error){0});
}
