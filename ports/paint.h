// Paints display lists with cairo. A list is only read, so threads may paint bands of one list at
// once, each with a painter of its own.
#ifndef PORTS_PAINT_H
#define PORTS_PAINT_H

#include <cairo.h>

#include "base/error.h"
#include "draw/draw.h"

/// Keeps rasterised pictures and text between calls, and drops what was used least lately.
typedef struct painter painter;

/// Enough for a HiDPI window.
enum { PAINTER_WINDOW_BYTES = 160 << 20 };

painter *painter_new(size_t cache_bytes);
void painter_free(painter *self);
/// Marks the end of a frame. What no frame has used for some ten seconds' worth is dropped.
void painter_end_frame(painter *self);
size_t painter_bytes_held(const painter *self);

/// Paints through the transform of `cr`, and skips what lies outside its clip. On an image surface
/// pictures are cached; on any other they stay vectors, each held once, and text stays text.
void paint_list(painter *self, cairo_t *cr, const draw_list *list);

/// Paints `area` of a list, `scale` pixels to the unit, on a new transparent image.
cairo_surface_t *paint_image(const draw_list *list, draw_box area, float scale);
/// Saves an image through cairo's own, slow, PNG writer: for screenshots and contact sheets.
bool paint_save_png(cairo_surface_t *image, const char *path, ucr_error *error);
/// The two in one.
bool paint_to_png(const draw_list *list, draw_box area, float scale, const char *path,
                  ucr_error *error);

#endif
