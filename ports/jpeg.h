// A JPEG that is fed band by band, from the top.
#ifndef PORTS_JPEG_H
#define PORTS_JPEG_H

#include "ports/bands.h"

typedef struct jpeg_writer jpeg_writer;

/// Any failure of the three is told in `error`.
jpeg_writer *jpeg_begin(const codec_picture *picture, sink out, ucr_error *error);
bool jpeg_add_band(jpeg_writer *writer, const band *painted);
/// Frees the writer. False unless it has had every row, and has written them.
bool jpeg_end(jpeg_writer *writer);

#endif
