// Paints display lists on Canvas 2D, through painter.js.
#ifndef HOSTS_WEB_CANVAS_H
#define HOSTS_WEB_CANVAS_H

#include "draw/damage.h"

extern const struct font_port web_font_port;

/// Paints on the canvas that the script has chosen. `to_pixels` leads from the list's units.
void canvas_paint(const draw_list *list, draw_matrix to_pixels, int width, int height);

/// What a canvas that keeps its pixels has shown so far.
typedef struct canvas_frames {
    damage_tracker shown;
    unsigned count;
} canvas_frames;

/// Paints only what differs from the frame before.
void canvas_paint_frame(canvas_frames *frames, const draw_list *list, float scale, int width,
                        int height);

#endif
