// Paints a picture in strips on every core, so that it never exists whole.
#ifndef PORTS_BANDS_H
#define PORTS_BANDS_H

#include "draw/codec_port.h"

typedef struct band {
    int top, rows;    ///< `top` is a multiple of 16.
    uint32_t *pixels; ///< 0xAARRGGBB, premultiplied, with no gap between rows.
    arena memory;     ///< For `pack`. It is emptied before each band.
    void *packed;     ///< What `pack` leaves for `emit`.
} band;

typedef struct band_encoder {
    /// Runs on any thread, beside other bands. May be NULL.
    void (*pack)(void *context, band *painted);
    /// Runs on the calling thread, from the top band down. May be NULL.
    bool (*emit)(void *context, const band *packed, ucr_error *error);
    void *context;
} band_encoder;

/// The bands are the same however many cores there are.
bool bands_encode(const codec_picture *picture, band_encoder encoder, progress watcher,
                  ucr_error *error);

#endif
