// JPEG through libjpeg-turbo, fed band by band while the next ones are painted.
// Its default error handler ends the program, which only a lack of memory or a bug can call for.
#include <glib.h>
#include <stdio.h>

#include <jpeglib.h>

#include "ports/bands.h"
#include "ports/codec.h"

typedef struct jpeg_writer {
    struct jpeg_compress_struct jpeg;
    sink out;
    ucr_error *error;
    bool failed;
    JOCTET buffer[1 << 16];
} jpeg_writer;

static void rewind_buffer(j_compress_ptr jpeg) {
    jpeg_writer *writer = jpeg->client_data;
    jpeg->dest->next_output_byte = writer->buffer;
    jpeg->dest->free_in_buffer = sizeof writer->buffer;
}

static void flush_buffer(jpeg_writer *writer, size_t unused) {
    writer->failed =
        writer->failed || !writer->out.write(writer->out.context, writer->buffer,
                                             sizeof writer->buffer - unused, writer->error);
    rewind_buffer(&writer->jpeg);
}

static boolean flush_full(j_compress_ptr jpeg) {
    flush_buffer(jpeg->client_data, 0);
    return TRUE;
}

static void flush_last(j_compress_ptr jpeg) {
    flush_buffer(jpeg->client_data, jpeg->dest->free_in_buffer);
}

static bool emit(void *context, const band *painted, ucr_error *error) {
    (void)error;
    jpeg_writer *writer = context;
    for (size_t y = 0; y < (size_t)painted->rows; y++) {
        JSAMPROW row = (JSAMPROW)(painted->pixels + y * writer->jpeg.image_width);
        jpeg_write_scanlines(&writer->jpeg, &row, 1);
    }
    return !writer->failed;
}

bool jpeg_encode(const codec_picture *picture, progress watcher, sink out, ucr_error *error) {
    struct jpeg_error_mgr faults;
    struct jpeg_destination_mgr destination = {.init_destination = rewind_buffer,
                                               .empty_output_buffer = flush_full,
                                               .term_destination = flush_last};
    jpeg_writer writer = {.jpeg.err = jpeg_std_error(&faults), .out = out, .error = error};
    struct jpeg_compress_struct *jpeg = &writer.jpeg;
    jpeg_create_compress(jpeg);
    jpeg->client_data = &writer;
    jpeg->dest = &destination;
    jpeg->image_width = (JDIMENSION)picture->width;
    jpeg->image_height = (JDIMENSION)picture->height;
    jpeg->input_components = 4;
    jpeg->in_color_space = G_BYTE_ORDER == G_LITTLE_ENDIAN ? JCS_EXT_BGRX : JCS_EXT_XRGB;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, picture->quality, TRUE);
    jpeg_start_compress(jpeg, TRUE);
    bool done = bands_encode(picture, (band_encoder){NULL, emit, &writer}, watcher, error);
    if (done)
        jpeg_finish_compress(jpeg);
    jpeg_destroy_compress(jpeg);
    return done && !writer.failed;
}
