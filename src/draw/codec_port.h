// Encoders that a host lends to the core: pictures, PDF, zip and base64.
// A host that lacks one leaves it NULL, and the formats that need it are refused.
#ifndef DRAW_CODEC_PORT_H
#define DRAW_CODEC_PORT_H

#include "base/text.h"
#include "draw/draw.h"

/// Hears how far a job is, from 0 to 1, on the thread that began it. Returning false cancels.
/// A zeroed one hears nothing.
typedef struct progress {
    bool (*report)(void *context, float done);
    void *context;
    float skipped, left; ///< The shares of the whole job before and after this part of it.
} progress;

/// False, with the error set, if the job is cancelled.
static inline bool progress_report(progress watcher, float done, ucr_error *error) {
    float whole = float_mix(watcher.skipped, 1 - watcher.left, done);
    return !watcher.report || watcher.report(watcher.context, whole) ||
           error_fail(error, "cancelled");
}

/// The watcher of one of `count` equal parts.
static inline progress progress_part(progress watcher, int index, int count) {
    float share = (1 - watcher.skipped - watcher.left) / (float)count;
    watcher.skipped += share * (float)index;
    watcher.left += share * (float)(count - index - 1);
    return watcher;
}

typedef enum codec_type { CODEC_PNG, CODEC_JPEG, CODEC_WEBP } codec_type;

/// The longest side in pixels. Cairo sets the first, and the WebP format the second.
enum { CODEC_MAX_SIDE = 32767, CODEC_MAX_WEBP_SIDE = 16383 };

typedef struct codec_picture {
    /// Gives a list, in `memory`, of at least what shows in `region`. A large picture is asked for
    /// piece by piece, on several threads at once.
    const draw_list *(*draw)(const void *context, arena *memory, draw_box region);
    const void *context;
    draw_point origin; ///< The point of the list at the picture's top left.
    float scale;       ///< Pixels to a unit of the list.
    int width, height;
    codec_type type;
    int quality;      ///< JPEG and WebP: 1 to 100.
    bool transparent; ///< PNG only. Otherwise the list is painted over white.
    /// Two hints that make a PNG smaller, and that an encoder may pass over.
    bool shaded;     ///< It is painted, not flat, so a channel may be off by one unseen.
    draw_colour ink; ///< If not 0, it holds nothing but tints of this colour on white.
} codec_picture;

/// The `draw` of a picture whose context is a finished list.
static inline const draw_list *codec_whole_list(const void *list, arena *memory, draw_box region) {
    (void)memory, (void)region;
    return list;
}

typedef struct codec_page {
    const draw_list *list; ///< In points, from the top left.
    float width, height;
    const char *bookmark; ///< Or NULL.
} codec_page;

typedef struct codec_book {
    const char *title;
    int page_count;
    /// Called once for each page, in order. `memory` is freed when the page has been written.
    codec_page (*page)(void *context, int index, arena *memory);
    void *context;
} codec_book;

typedef struct codec_entry {
    const char *path;
    const void *bytes;
    size_t length;
    bool packed; ///< Compressed already, so stored as it is.
} codec_entry;

/// Each writes to its sink on the calling thread. The same input gives the same bytes.
struct codec_port {
    bool (*picture)(const codec_picture *picture, progress watcher, sink out, ucr_error *error);
    bool (*pdf)(const codec_book *book, progress watcher, sink out, ucr_error *error);
    bool (*zip)(const codec_entry *entries, int count, sink out, ucr_error *error);
    /// One line, padded. Pieces whose lengths divide by 3 may be joined.
    bool (*base64)(const void *bytes, size_t length, sink out, ucr_error *error);
    /// Compresses as the storage port would, which then stores the result with no more work, and
    /// reads back the first bytes. NULL where storage does not compress.
    bool (*for_storage)(const void *bytes, size_t length, sink out, ucr_error *error);
};

#endif
