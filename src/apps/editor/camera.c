// What part of the map shows, and how it looks. Nothing here changes the lair.
#include "apps/editor/parts.h"

#define MOST_ZOOM 160.f
#define ZOOM_STEP 1.25f
enum { FIT_MARGIN = 14, KEEP_IN_SIGHT = 24 };

static draw_box frame_of(const editor *self) {
    float strip = self->candidates.hidden ? 0 : STRIP_HEIGHT;
    return (draw_box){0, TOP_BAR_HEIGHT, float_max(self->host->width, 64),
                      float_max(self->host->height - TOP_BAR_HEIGHT - strip, 64)};
}

draw_box camera_content(const ucr_lair *lair, int floor, const int_vec *only) {
    rect cells = {0};
    for (int i = 0; i < (only ? only->count : lair->areas.count); i++) {
        const lair_area *area =
            only ? lair_area_by_id(lair, only->items[i]) : &lair->areas.items[i];
        if (area && area->floor == floor)
            cells = rect_union(cells, runs_bounds(&area->cells));
    }
    return map_cells_box(cells);
}

static editor_camera fitted(const editor *self) {
    draw_box frame = box_grow(frame_of(self), -FIT_MARGIN), sheet = tiles_sheet(self->scene.plan);
    float zoom = float_min(float_min(frame.w / sheet.w, frame.h / sheet.h), 64);
    return (editor_camera){true, box_centre(sheet), zoom, self->camera.density};
}

viewport camera_viewport(const editor *self) {
    editor_camera camera = self->camera.moved ? self->camera : fitted(self);
    viewport port = {.frame = frame_of(self), .zoom = camera.zoom, .density = camera.density};
    draw_point middle = box_centre(port.frame);
    // On whole pixels, so that tiles meet exactly.
    port.origin.x = roundf((middle.x - camera.centre.x * port.zoom) * port.density) / port.density;
    port.origin.y = roundf((middle.y - camera.centre.y * port.zoom) * port.density) / port.density;
    return port;
}

void camera_pan(editor *self, float dx, float dy) {
    editor_camera *camera = &self->camera;
    if (!camera->moved)
        *camera = fitted(self);
    draw_box sheet = tiles_sheet(self->scene.plan);
    camera->centre.x =
        float_clamp(camera->centre.x - dx / camera->zoom, sheet.x, sheet.x + sheet.w);
    camera->centre.y =
        float_clamp(camera->centre.y - dy / camera->zoom, sheet.y, sheet.y + sheet.h);
}

void camera_zoom(editor *self, float factor, float x, float y) {
    editor_camera *camera = &self->camera;
    camera_pan(self, 0, 0);
    draw_point middle = box_centre(frame_of(self));
    float zoom = float_clamp(camera->zoom * factor, fitted(self).zoom / 2, MOST_ZOOM);
    float grown = zoom / camera->zoom - 1;
    camera->zoom = zoom;
    camera_pan(self, (middle.x - x) * grown, (middle.y - y) * grown);
}

static float overhang(float start, float length, float frame_start, float frame_length) {
    if (length > frame_length)
        return frame_start + frame_length / 2 - start - length / 2;
    return float_max(frame_start - start, 0) +
           float_min(frame_start + frame_length - start - length, 0);
}

void camera_reveal(editor *self, int floor, rect cells) {
    self->floor = floor;
    if (!self->camera.moved)
        return;
    viewport port = camera_viewport(self);
    draw_box frame = box_grow(port.frame, -KEEP_IN_SIGHT);
    draw_box box = matrix_box(viewport_transform(port), map_cells_box(cells));
    camera_pan(self, overhang(box.x, box.w, frame.x, frame.w),
               overhang(box.y, box.h, frame.y, frame.h));
}

void camera_frame_selection(editor *self) {
    draw_box frame = frame_of(self);
    rect cells = selection_bounds(self, self->selected, &self->floor);
    float zoom = float_min(frame.w / (float)(cells.w + 6), frame.h / (float)(cells.h + 6));
    draw_point middle = box_centre(map_cells_box(cells));
    self->camera = (editor_camera){cells.w > 0, middle, float_min(zoom, 64), self->camera.density};
}

// In, out, or to the selection. With nothing else it fits the whole floor.
static COMMAND(zoom) {
    draw_point middle = box_centre(frame_of(self));
    if (text_equal(argument, "in") || text_equal(argument, "out"))
        camera_zoom(self, *argument == 'i' ? ZOOM_STEP : 1 / ZOOM_STEP, middle.x, middle.y);
    else if (text_equal(argument, "selection"))
        camera_frame_selection(self);
    else
        self->camera.moved = false;
    return true;
}

// A floor's number from 1, or the next one up or down the list.
static COMMAND(choose_floor) {
    int count = editor_shown(self)->floors.count, number = 0;
    if (text_equal(argument, "next") || text_equal(argument, "previous"))
        number = (self->floor + (*argument == 'n' ? 1 : count - 1)) % count + 1;
    else if (!argument || !text_to_int(argument, &number) || number < 1 || number > count)
        return error_refuse(error, "this lair has floors 1 to %d", count);
    self->floor = number - 1;
    self->gesture.active = false;
    self->host->announce(self->host, editor_shown(self)->floors.items[self->floor].name);
    return true;
}

static COMMAND(choose_style) {
    return settings_set(&map_look_settings, &self->look, "style", argument ? argument : "", error);
}

static COMMAND(choose_view) {
    const char *other = self->look.view == MAP_DM ? "player" : "dm";
    bool done =
        settings_set(&map_look_settings, &self->look, "view", argument ? argument : other, error);
    self->look.view = int_max(self->look.view, MAP_DM);
    return done;
}

static COMMAND(choose_scheme) {
    int scheme = argument ? text_find_word(editor_scheme_names, argument) : -1;
    self->scheme = scheme < 0 ? self->scheme : (app_scheme)scheme;
    return scheme >= 0 || error_refuse(error, "the colours are desktop, light or dark");
}

static COMMAND(toggle) {
    static const char *const names[] = {"routes", "danger", "strip", "panels", "grid", NULL};
    bool *const flags[] = {&self->show_routes, &self->show_danger, &self->candidates.hidden,
                           &self->panels_hidden};
    int which = argument ? text_find_word(names, argument) : -1;
    if (which < 0)
        return error_refuse(error, "toggle routes, danger, strip, panels or grid");
    if (which < COUNT_OF(flags))
        *flags[which] = !*flags[which];
    else
        self->look.grid = self->look.grid ? false : SETTING_AUTO;
    return true;
}

const editor_command camera_commands[] = {
    {"zoom", zoom},
    {"floor", choose_floor},
    {"style", choose_style},
    {"view", choose_view},
    {"scheme", choose_scheme},
    {"toggle", toggle},
    {0},
};
