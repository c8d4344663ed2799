// Storage and codecs, through storage.js and codec.js.
#include "hosts/web/ports.h"

#include "base/storage_port.h"
#include "draw/codec_port.h"
#include "hosts/web/canvas.h"
#include "hosts/web/imports.h"

IMPORT(storage, read) bool js_read_item(const char *name, text *out, ucr_error *error);
IMPORT(storage, write)
bool js_write_item(const char *name, const void *bytes, size_t length, ucr_error *error);
/// Appends each name with a zero byte after it.
IMPORT(storage, list) bool js_list_items(const char *folder, text *out, ucr_error *error);
IMPORT(storage, remove) bool js_remove_item(const char *name, ucr_error *error);

/// True if the picture was encoded in an earlier run of this job, and is now appended.
IMPORT(codec, recall) bool js_recall_picture(text *out);
IMPORT(codec, beginPicture)
bool js_begin_encoded(int width, int height, bool transparent, ucr_error *error);
/// Clips to a band of rows, after drawing all before it.
IMPORT(codec, band) void js_band(int top, int rows);
IMPORT(codec, endPicture) void js_end_encoded(codec_type type, int quality);
IMPORT(codec, addEntry)
void js_add_entry(const char *path, const void *bytes, size_t length, bool packed);
IMPORT(codec, zip) bool js_zip(text *out, ucr_error *error);
IMPORT(codec, base64) void js_base64(const void *bytes, size_t length, text *out);
IMPORT(codec, forStorage) void js_for_storage(const void *bytes, size_t length, text *out);

enum { BAND_PIXELS = 4000000 };

static bool read_item(const char *name, text *out, bool *found, ucr_error *error) {
    arena scratch = {0};
    text item = {.memory = &scratch};
    bool done = js_read_item(name, &item, error);
    *found = item.bytes != NULL;
    if (*found)
        text_append(out, item.bytes, item.length);
    arena_free(&scratch);
    return done;
}

static bool write_item(const char *name, const void *bytes, size_t length, ucr_error *error) {
    return js_write_item(name, bytes, length, error);
}

/// Local storage has no lock, but nothing else in this tab runs between the read and the write.
static bool update_item(const char *name, storage_change *change, void *context, ucr_error *error) {
    arena scratch = {0};
    text old = {.memory = &scratch}, fresh = {.memory = &scratch};
    bool done = js_read_item(name, &old, error) && change(context, &old, &fresh, error) &&
                js_write_item(name, fresh.bytes, fresh.length, error);
    arena_free(&scratch);
    return done;
}

static bool list_items(const char *folder, arena *memory, storage_names *names, ucr_error *error) {
    *names = (storage_names){0};
    text all = {.memory = memory};
    if (!js_list_items(folder, &all, error))
        return false;
    for (size_t at = 0; at < all.length; at += strlen(all.bytes + at) + 1)
        VEC_PUSH(memory, *names, all.bytes + at);
    return true;
}

static bool remove_item(const char *name, ucr_error *error) {
    return js_remove_item(name, error);
}

/// Sends what the script appended, unless it failed, and frees it.
static bool pass_on(bool made, text *bytes, sink out, ucr_error *error) {
    bool done =
        made && (!bytes->length || out.write(out.context, bytes->bytes, bytes->length, error));
    arena_free(bytes->memory);
    return done;
}

static bool encode_picture(const codec_picture *picture, progress watcher, sink out,
                           ucr_error *error) {
    text bytes = {.memory = &(arena){0}};
    if (js_recall_picture(&bytes))
        return pass_on(true, &bytes, out, error);
    if (!js_begin_encoded(picture->width, picture->height, picture->transparent, error))
        return false;
    float scale = picture->scale;
    int rows = BAND_PIXELS / picture->width + 1;
    bool going = true;
    for (int top = 0; going && top < picture->height; top += rows) {
        draw_box region = {picture->origin.x, picture->origin.y + (float)top / scale,
                           (float)picture->width / scale, (float)rows / scale};
        js_band(top, rows);
        canvas_paint(picture->draw(picture->context, bytes.memory, region),
                     (draw_matrix){scale, 0, 0, scale, -picture->origin.x * scale,
                                   -picture->origin.y * scale},
                     picture->width, picture->height);
        arena_free(bytes.memory);
        going = progress_report(watcher, (float)top / (float)picture->height, error);
    }
    js_end_encoded(picture->type, picture->quality);
    return going;
}

static bool encode_zip(const codec_entry *entries, int count, sink out, ucr_error *error) {
    for (int i = 0; i < count; i++)
        js_add_entry(entries[i].path, entries[i].bytes, entries[i].length, entries[i].packed);
    text bytes = {.memory = &(arena){0}};
    return pass_on(js_zip(&bytes, error), &bytes, out, error);
}

static bool encode_base64(const void *bytes, size_t length, sink out, ucr_error *error) {
    text letters = {.memory = &(arena){0}};
    js_base64(bytes, length, &letters);
    return pass_on(true, &letters, out, error);
}

static bool encode_for_storage(const void *bytes, size_t length, sink out, ucr_error *error) {
    text packed = {.memory = &(arena){0}};
    js_for_storage(bytes, length, &packed);
    return pass_on(true, &packed, out, error);
}

const ucr_ports web_ports = {
    .json = &web_json_port,
    .font = &web_font_port,
    .storage =
        &(const struct storage_port){read_item, write_item, update_item, list_items, remove_item},
    .codec = &(const struct codec_port){.picture = encode_picture,
                                        .zip = encode_zip,
                                        .base64 = encode_base64,
                                        .for_storage = encode_for_storage},
};
