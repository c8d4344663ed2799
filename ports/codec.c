#include "ports/codec.h"

#include <assert.h>
#include <glib.h>

static bool encode_picture(const codec_picture *picture, progress watcher, sink out,
                           ucr_error *error) {
    assert(picture->width > 0 && picture->height > 0);
    int limit = picture->type == CODEC_WEBP ? CODEC_MAX_WEBP_SIDE : CODEC_MAX_SIDE;
    if (picture->width > limit || picture->height > limit)
        return error_refuse(error, "a picture of %dx%d pixels is over the limit of %d a side",
                            picture->width, picture->height, limit);
    switch (picture->type) {
    case CODEC_JPEG: return jpeg_encode(picture, watcher, out, error);
    case CODEC_WEBP: return webp_encode(picture, watcher, out, error);
    case CODEC_PNG: break;
    }
    return png_encode(picture, watcher, out, error);
}

static bool encode_base64(const void *bytes, size_t length, sink out, ucr_error *error) {
    g_autofree char *digits = g_base64_encode(bytes, length);
    return out.write(out.context, digits, (length + 2) / 3 * 4, error);
}

const struct codec_port native_codec_port = {encode_picture, pdf_encode, archive_encode,
                                             encode_base64, NULL};
