// The browser's host: what the script calls, and what the app's requests call in it.
#include "apps/controls_value.h"
#include "apps/session.h"
#include "apps/widgets.h"
#include "draw/svg.h"
#include "hosts/web/canvas.h"
#include "hosts/web/imports.h"
#include "hosts/web/ports.h"

/// Plays a sound that the script has kept. False if it has none under that key.
IMPORT(speaker, play) bool js_play(double key, bool looped);
IMPORT(speaker, keep) void js_keep_sound(double key, const int16_t *levels, int count, int rate);
IMPORT(page, announce) void js_announce(const char *words);
IMPORT(page, copy) void js_copy(const char *words);
IMPORT(page, quit) void js_quit(void);
IMPORT(files, choose)
void js_choose(const char *action, const char *suggested, const char *extensions, bool several);
IMPORT(files, read) bool js_read_file(const char *path, size_t limit, text *out, ucr_error *error);
IMPORT(files, write) void js_write_file(const char *path, const void *bytes, size_t length);
IMPORT(files, addPage) void js_add_page(const char *svg, size_t length);
IMPORT(files, print) void js_print(float width, float height);
IMPORT(jobs, start) int js_start_job(const char *name, const void *bytes, size_t length);
IMPORT(jobs, cancel) void js_cancel_job(int number);
IMPORT(job, progress) void js_report_progress(float done);
IMPORT(job, finish) void js_finish_job(const void *bytes, size_t length);

#define UNUSED __attribute__((unused))

static const app *program;
static app_session *session;
static arena answer; ///< Holds what the script was last given.
static ucr_error fault;
static canvas_frames frames;

static void sound_out(const sound *effect, bool looped) {
    double key = effect ? (double)(sound_key(effect) >> 11) : 0;
    if (js_play(key, looped) || !effect)
        return;
    arena scratch = {0};
    sound_samples samples = sound_render(&scratch, effect);
    js_keep_sound(key, samples.levels, samples.count, SOUND_RATE);
    arena_free(&scratch);
    js_play(key, looped);
}

static void play(app_host *from UNUSED, const sound *effect) {
    sound_out(effect, false);
}

static void loop(app_host *from UNUSED, const sound *music) {
    sound_out(music, true);
}

static void announce(app_host *from UNUSED, const char *words) {
    js_announce(words);
}

static void copy(app_host *from UNUSED, const char *words) {
    js_copy(words);
}

static void quit(app_host *from UNUSED) {
    js_quit();
}

static void choose(app_host *from UNUSED, const app_chooser *chooser) {
    js_choose(chooser->action, chooser->suggested, chooser->extensions, chooser->several);
}

static bool read_file(app_host *from UNUSED, const char *path, size_t limit, text *out,
                      ucr_error *error) {
    return js_read_file(path, limit, out, error);
}

static bool file_exists(app_host *from UNUSED, const char *path UNUSED) {
    return false;
}

static bool write_file(app_host *from UNUSED, const char *path, const void *bytes, size_t length,
                       ucr_error *error UNUSED) {
    js_write_file(path, bytes, length);
    return true;
}

static bool print(app_host *from UNUSED, const app_pages *pages, ucr_error *error) {
    svg_page sheet = {{0, 0, pages->width, pages->height}, pages->width, pages->height, "pt", NULL};
    for (int page = 0; page < pages->count; page++) {
        arena scratch = {0};
        text svg = {.memory = &scratch};
        draw_list *list = draw_new(&scratch, web_ports.font);
        pages->draw(pages->context, page, list);
        svg_write(list, &sheet, text_sink(&svg), error);
        js_add_page(svg.bytes, svg.length);
        arena_free(&scratch);
    }
    js_print(pages->width, pages->height);
    return true;
}

static int start_job(app_host *from UNUSED, const char *name, const void *bytes, size_t length) {
    return js_start_job(name, bytes, length);
}

static void cancel_job(app_host *from UNUSED, int number) {
    js_cancel_job(number);
}

static app_host host = {.ports = &web_ports,
                        .browser = true,
                        .play = play,
                        .loop = loop,
                        .announce = announce,
                        .copy = copy,
                        .quit = quit,
                        .choose = choose,
                        .read = read_file,
                        .exists = file_exists,
                        .write = write_file,
                        .decode = web_decode,
                        .print = print,
                        .start_job = start_job,
                        .cancel_job = cancel_job};

EXPORT(version) const char *web_version(void) {
    return UCR_VERSION;
}

EXPORT(fontFamily) const char *web_font_family(font_face face) {
    return font_family(face);
}

EXPORT(choose) bool web_choose(const char *name) {
    return (program = app_find(name)) != NULL;
}

EXPORT(dropAction) const char *web_drop_action(void) {
    return program->drop_action;
}

EXPORT(configure) void web_configure(float width, float height, bool dark, bool reduced_motion) {
    host.width = width;
    host.height = height;
    host.dark = dark;
    host.reduced_motion = reduced_motion;
}

/// This, `send` and `work` return a message if they fail, and otherwise NULL.
EXPORT(start) const char *web_start(const char *json, double entropy, double now, bool touch) {
    host.entropy = (uint64_t)entropy;
    host.now = (int64_t)now;
    host.touch = touch;
    arena_reset(&answer);
    const value *options = web_ports.json->parse(&answer, json, strlen(json), &fault);
    session = options ? session_start(program, &host, options, &fault) : NULL;
    return session ? NULL : fault.message;
}

EXPORT(send)
const char *web_send(app_event_kind kind, const char *name, const char *words, size_t length,
                     const char *failure, int modifiers, bool settled, int ms, float x, float y,
                     float dx, float dy, int button, int clicks, int finger, int job,
                     float progress, double now) {
    host.now = (int64_t)now;
    app_event event = {.kind = kind,
                       .name = name,
                       .text = words,
                       .length = length,
                       .failure = failure,
                       .modifiers = modifiers,
                       .settled = settled,
                       .ms = ms,
                       .x = x,
                       .y = y,
                       .dx = dx,
                       .dy = dy,
                       .button = button,
                       .clicks = clicks,
                       .finger = finger,
                       .job = job,
                       .progress = progress};
    return session_send(session, event, &fault) ? NULL : fault.message;
}

EXPORT(isShortcut) bool web_is_shortcut(const char *key, int modifiers) {
    return session_is_shortcut(session, key, modifiers);
}

/// -1 while animating; 0 for never.
EXPORT(nextTick) int web_next_tick(void) {
    const app_controls *controls = session_controls(session);
    return controls->animating ? -1 : controls->wake_ms;
}

EXPORT(cursor) app_cursor web_cursor(void) {
    return session_cursor(session);
}

static const char *to_json(const value *root) {
    text out = {.memory = &answer};
    web_ports.json->write(root, JSON_ONE_LINE, &out);
    return out.bytes;
}

static uint64_t fingerprint(const value *node, uint64_t key) {
    key = draw_key(node->key ? node->key : "", key, (uint64_t)node->count);
    if (node->kind == VALUE_STRING)
        return draw_key(node->string, key, 0);
    VALUE_EACH (child, node)
        key = fingerprint(child, key);
    return key + (uint64_t)value_as_int(node, value_as_bool(node, false));
}

/// NULL if they are as they were when it was last called.
EXPORT(controls) const char *web_controls(void) {
    static uint64_t shown;
    arena_reset(&answer);
    const value *controls = controls_to_value(session_controls(session), &answer);
    uint64_t before = shown;
    shown = fingerprint(controls, 0);
    return shown == before ? NULL : to_json(controls);
}

EXPORT(state) const char *web_state(void) {
    arena_reset(&answer);
    return to_json(session_state(session, &answer));
}

EXPORT(hotspots) const char *web_hotspots(void) {
    arena_reset(&answer);
    return to_json(session_hotspots(session, &answer));
}

EXPORT(setStill) void web_set_still(void) {
    session_set_still(session, true);
}

EXPORT(draw) void web_draw(int width, int height, float scale, bool second) {
    // The script gives each frame of the second window a new canvas.
    if (second)
        canvas_paint(
            session_draw_second(session, (float)width / scale, (float)height / scale, scale),
            (draw_matrix){scale, 0, 0, scale, 0, 0}, width, height);
    else
        canvas_paint_frame(&frames, session_draw(session, scale), scale, width, height);
}

/// The canvas has lost its pixels.
EXPORT(forgetFrame) void web_forget_frame(void) {
    damage_forget(&frames.shown);
}

/// Paints the icon or the cursor. Returns the cursor's tip, or NULL if the app has no such picture.
EXPORT(drawEmblem) const draw_point *web_draw_emblem(bool cursor, int side) {
    void (*draw)(draw_list * list) = cursor ? program->draw_cursor : program->draw_icon;
    if (!draw)
        return NULL;
    arena_reset(&answer);
    draw_list *list = draw_new(&answer, web_ports.font);
    draw(list);
    float scale = (float)side / (cursor ? 32.f : 64.f);
    canvas_paint(list, (draw_matrix){scale, 0, 0, scale, 0, 0}, side, side);
    return &program->cursor_tip;
}

/// Paints a field's picture, or an item's, if it is still the one that has this key.
EXPORT(drawPicture) void web_draw_picture(const char *key, int width, int height) {
    const draw_picture *picture = controls_find_picture(session_controls(session), key);
    if (!picture || box_is_empty(picture->box))
        return;
    arena_reset(&answer);
    draw_list *list = draw_new(&answer, web_ports.font);
    draw_place(list, picture, 0, 0);
    canvas_paint(list, widget_fit(picture->box, (draw_box){0, 0, (float)width, (float)height}),
                 width, height);
}

/// A job is cancelled by ending its worker.
static bool report_progress(const app_job *job UNUSED, float done) {
    js_report_progress(done);
    return true;
}

EXPORT(work) const char *web_work(const char *name, const char *bytes, size_t length) {
    ucr_ports ports = web_ports;
    ports.storage = NULL;
    text out = {.memory = &answer};
    bool done =
        program->work(&(app_job){&ports, name, bytes, length, report_progress, NULL}, &out, &fault);
    js_finish_job(out.bytes, out.length);
    arena_free(&answer);
    return done ? NULL : fault.message;
}
