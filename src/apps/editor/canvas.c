// The middle of the window: the map, the bar above it, and the messages that lie over it.
#include "apps/editor/parts.h"
#include "draw/paragraph.h"

enum { CHIP_HEIGHT = 28, CHIP_PADDING = 10, GAP = 4, MESSAGE_WIDTH = 520, EDGE = 8 };

static const draw_font chip_font = {FONT_SANS, 13, false, false};

canvas_colours canvas_palette(const editor *self) {
    bool dark =
        self->scheme == APP_SCHEME_DESKTOP ? self->host->dark : self->scheme == APP_SCHEME_DARK;
    return dark ? (canvas_colours){RGB(0x222224), RGB(0x303032), RGB(0x1b1b1b), RGB(0xeeeeec),
                                   RGB(0xa9a9a6), RGB(0x1c6fd1), RGB(0xb3261e)}
                : (canvas_colours){RGB(0xd8d6d2), RGB(0xf6f5f4), RGB(0xcdc7c2), RGB(0x2e3436),
                                   RGB(0x656b6d), RGB(0x1c6fd1), RGB(0xb3261e)};
}

static float chip_width(const app_view *view, const char *label) {
    return ceilf(float_min(draw_text_width(view->list, label, chip_font), 130)) + 2 * CHIP_PADDING;
}

float canvas_chip(const editor *self, const app_view *view, float x, float y, const char *label,
                  app_hotspot spot, bool chosen) {
    canvas_colours colours = canvas_palette(self);
    spot.box = (draw_box){x, y, chip_width(view, label), CHIP_HEIGHT};
    app_touch touch = spot.action ? app_add_hotspot(view, spot) : APP_IDLE;
    if (chosen || touch)
        draw_round_box(view->list, spot.box, 6,
                       chosen ? colours.accent : colour_fade(colours.ink, 0.08f * (float)touch));
    draw_text(view->list, label, x + spot.box.w / 2, y + CHIP_HEIGHT / 2.f,
              (draw_text_style){.font = chip_font,
                                .colour = chosen        ? RGB(0xffffff)
                                          : spot.action ? colours.ink
                                                        : colour_fade(colours.ink, 0.3f),
                                .align = DRAW_CENTRE,
                                .anchor = DRAW_MIDDLE,
                                .max_width = spot.box.w - CHIP_PADDING});
    return spot.box.w;
}

// Floors by name if there is room for that, and otherwise by number.
static float draw_floor_tabs(const editor *self, const app_view *view, float y, float room) {
    const ucr_lair *lair = editor_shown(self);
    float x = EDGE, needed = 0;
    VEC_EACH (const lair_floor, floor, lair->floors)
        needed += chip_width(view, floor->name) + GAP;
    for (int i = 0; i < lair->floors.count; i++) {
        const char *number = text_format(draw_memory(view->list), "%d", i + 1);
        const char *name = lair->floors.items[i].name;
        x += canvas_chip(self, view, x, y,
                         *name && (needed <= room || i == self->floor) ? name : number,
                         (app_hotspot){.action = "floor", .argument = number},
                         i == self->floor && lair->floors.count > 1) +
             GAP;
    }
    return x;
}

// What there is no room for is in the View menu too.
static void draw_top_bar(const editor *self, const app_view *view) {
    static const char *const chips[][3] = {{"Fit", "zoom", "fit"},      {"+", "zoom", "in"},
                                           {"−", "zoom", "out"},        {"Print", "style", "print"},
                                           {"Color", "style", "color"}, {"Blue", "style", "blue"},
                                           {"Ink", "style", "ink"}};
    enum { FIRST_STYLE = 3, CHIPS_WIDTH = 340 };
    canvas_colours colours = canvas_palette(self);
    draw_box bar = {0, 0, view->width, TOP_BAR_HEIGHT};
    draw_rect(view->list, 0, 0, bar.w, bar.h, colours.bar);
    draw_rect(view->list, 0, bar.h - 1, bar.w, 1, colours.edge);
    float y = (bar.h - CHIP_HEIGHT) / 2, x = bar.w - EDGE;
    float left = draw_floor_tabs(self, view, y, bar.w - CHIPS_WIDTH);
    for (int i = 0; i < (left + CHIPS_WIDTH <= bar.w + EDGE ? COUNT_OF(chips) : FIRST_STYLE); i++) {
        x -= chip_width(view, chips[i][0]) + (i == FIRST_STYLE ? 3 * GAP : 0);
        if (i == FIRST_STYLE)
            draw_rect(view->list, x + chip_width(view, chips[i][0]) + 6, y + 4, 1, CHIP_HEIGHT - 8,
                      colour_fade(colours.ink, 0.25f));
        canvas_chip(self, view, x, y, chips[i][0],
                    (app_hotspot){.action = chips[i][1], .argument = chips[i][2]},
                    COUNT_OF(chips) - 1 - i == self->look.style && i >= FIRST_STYLE);
    }
}

// Its top is at `y`, or if `above` its bottom.
static draw_box draw_message(const app_view *view, const char *words, float y, bool above,
                             draw_colour face) {
    draw_text_style style = {.font = chip_font, .colour = RGB(0xffffff), .align = DRAW_CENTRE};
    float width = float_min(draw_text_width(view->list, words, chip_font) + 2,
                            float_min(MESSAGE_WIDTH, view->width - 60));
    float height = draw_paragraph_height(view->list, words, width, chip_font) + 16;
    draw_box box = {floorf((view->width - width) / 2) - 14, floorf(above ? y - height : y),
                    width + 28, height};
    draw_round_box(view->list, box, 8, face);
    draw_paragraph(view->list, words, box.x + 14, box.y + 8, width, style);
    return box;
}

static void draw_warnings(const editor *self, const app_view *view, draw_box frame) {
    arena *memory = draw_memory(view->list);
    const lair_fault *fault = scene_new_fault(self);
    draw_colour red = canvas_palette(self).warning;
    if (*self->recipe.refusal) {
        draw_message(view,
                     text_format(memory,
                                 "These settings make no lair, so the map is the last that "
                                 "worked. %s.",
                                 scene_words(memory, self->recipe.refusal)),
                     frame.y + EDGE, false, red);
    } else if (fault && !editor_is_replaying(self) && self->look.view == MAP_DM) {
        bool selecting = self->tool == TOOL_SELECT;
        const char *words = text_format(memory, "%s%s", scene_words(memory, fault->message),
                                        selecting ? "  ✕" : "");
        draw_box box = draw_message(view, words, frame.y + EDGE, false, red);
        if (selecting)
            app_add_hotspot(view, (app_hotspot){.box = box, .action = "see-fault"});
    }
}

static void draw_progress(const editor *self, const app_view *view, draw_box frame) {
    canvas_colours colours = canvas_palette(self);
    const editor_task *task = tasks_shown(self);
    draw_box box = {floorf(view->width / 2) - 160, frame.y + frame.h - 76, 320, 60};
    app_add_hotspot(view, (app_hotspot){.box = box});
    draw_round_box(view->list, box_grow(box, 1), 9, colours.faint);
    draw_round_box(view->list, box, 8, colours.bar);
    draw_text(view->list,
              text_format(draw_memory(view->list), "%s%s…", task->label,
                          self->files.closing ? ", then closing" : ""),
              box.x + 16, box.y + 24, (draw_text_style){.font = chip_font, .colour = colours.ink});
    draw_box track = {box.x + 16, box.y + 36, 215, 6};
    draw_round_box(view->list, track, 3, colour_fade(colours.ink, 0.15f));
    track.w = float_max(track.w * task->progress, 6);
    draw_round_box(view->list, track, 3, colours.accent);
    canvas_chip(self, view, box.x + 244, box.y + 16, "Cancel", (app_hotspot){.action = "stop"},
                false);
}

void canvas_draw(editor *self, const app_view *view) {
    draw_list *list = view->list;
    self->camera.density = view->scale;
    viewport port = camera_viewport(self);
    draw_rect(list, port.frame.x, port.frame.y, port.frame.w, port.frame.h,
              canvas_palette(self).desk);
    if (view->still)
        tiles_hurry(&self->tiles, port, TILES_A_LAYER);
    tiles_draw(&self->tiles, list, port);
    draw_save(list);
    draw_clip_box(list, port.frame);
    overlays_draw(self, list, port);
    draw_restore(list);
    draw_top_bar(self, view);
    if (!self->candidates.hidden)
        strip_draw(self, view);
    draw_warnings(self, view, port.frame);
    if (tasks_shown(self))
        draw_progress(self, view, port.frame);
    else if (self->toast_ms)
        draw_message(view, self->toast, port.frame.y + port.frame.h - 2 * EDGE, true, 0x1d1d1fe8);
}

// An arch with steps going down into the dark.
void canvas_draw_icon(draw_list *list) {
    draw_round_box(list, (draw_box){2, 2, 60, 60}, 12, RGB(0x6f6a62));
    draw_path *arch = path_data(draw_shape(list), "M14 56V30a18 18 0 0 1 36 0v26z");
    draw_stroke(list, arch, draw_solid(RGB(0xd9d2c3)), (draw_pen){.width = 8});
    draw_fill(list, arch, draw_solid(RGB(0x17140f)));
    for (int step = 0; step < 4; step++)
        draw_rect(list, 16 + 3 * (float)step, 51 - 6 * (float)step, 32 - 6 * (float)step, 4,
                  colour_mix(RGB(0xffb060), RGB(0x17140f), (float)step / 4.5f));
}
