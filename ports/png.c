// PNG, with each band filtered and deflated on its own. A full flush ends a band on a byte, so
// the bands join into one zlib stream, and their Adler-32 sums combine by arithmetic.
#include <assert.h>
#include <glib.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include "ports/bands.h"
#include "ports/codec.h"

enum { FILTER_NONE = 0, FILTER_UP = 2, ADLER_BASE = 65521 };
enum { COLOUR_RGB = 2, COLOUR_PALETTE = 3, COLOUR_RGBA = 6, PALETTE_BYTES = 3 * 256 };
enum { CHUNK_HEAD = 8, CHUNK_FRAME = 12 };

typedef struct png_writer {
    const codec_picture *picture;
    sink out;
    uint32_t adler;
} png_writer;

typedef struct packed_band {
    uint8_t *chunk;
    size_t chunk_length, raw_length;
    uint32_t adler;
} packed_band;

static void put_number(uint8_t *at, size_t number) {
    uint32_t big_endian = GUINT32_TO_BE((uint32_t)number);
    memcpy(at, &big_endian, sizeof big_endian);
}

/// Frames the `length` bytes that stand at chunk + CHUNK_HEAD. Returns the chunk's length.
static size_t frame_chunk(uint8_t *chunk, const char type[4], size_t length) {
    put_number(chunk, length);
    memcpy(chunk + 4, type, 4);
    put_number(chunk + CHUNK_HEAD + length, crc32_gzip_refl(0, chunk + 4, length + 4));
    return length + CHUNK_FRAME;
}

static bool write_small_chunk(sink out, const char type[4], const uint8_t *bytes, size_t length,
                              ucr_error *error) {
    uint8_t chunk[CHUNK_FRAME + PALETTE_BYTES];
    memcpy(chunk + CHUNK_HEAD, bytes, length);
    return out.write(out.context, chunk, frame_chunk(chunk, type, length), error);
}

static void to_rgba(uint8_t *out, const uint32_t *pixels, size_t width) {
    for (size_t x = 0; x < width; x++) {
        uint32_t alpha = pixels[x] >> 24;
        for (int shift = 16; shift >= 0; shift -= 8)
            *out++ = (uint8_t)(alpha ? ((pixels[x] >> shift & 255) * 255 + alpha / 2) / alpha : 0);
        *out++ = (uint8_t)alpha;
    }
}

/// Writes two bytes past the row.
static void to_rgb(uint8_t *out, const uint32_t *pixels, size_t width) {
    size_t x = 0;
    for (; x + 2 <= width; x += 2) {
        uint64_t pair =
            GUINT64_TO_BE((uint64_t)pixels[x] << 40 | (uint64_t)(pixels[x + 1] << 8) << 8);
        memcpy(out + 3 * x, &pair, sizeof pair);
    }
    if (x < width)
        put_number(out + 3 * x, pixels[x] << 8);
}

/// A tint's place in the palette is its red.
static void to_tints(uint8_t *out, const uint32_t *pixels, size_t width) {
    for (size_t x = 0; x < width; x++)
        out[x] = (uint8_t)(pixels[x] >> 16);
}

typedef uint8_t lanes __attribute__((vector_size(16)));

/// Turns a row into its steps from `above`, which follows it down. Each step is made even, toward
/// 0, so no channel is ever off by more than one. That saves an eighth of a painted map's size.
static void step_down(uint8_t *row, uint8_t *above, size_t length) {
    size_t at = 0;
    for (lanes here, was; at + sizeof here <= length; at += sizeof here) {
        memcpy(&here, row + at, sizeof here);
        memcpy(&was, above + at, sizeof was);
        lanes step = (here - was + ((lanes)(here < was) & 1)) & 0xfe;
        was += step;
        memcpy(row + at, &step, sizeof step);
        memcpy(above + at, &was, sizeof was);
    }
    for (; at < length; at++)
        row[at] -= above[at], above[at] += row[at];
}

static int depth_of(const codec_picture *picture) {
    return picture->transparent ? 4 : picture->ink ? 1 : 3;
}

// Flat colours deflate best with no filter at all.
static uint8_t *filter_band(const codec_picture *picture, band *painted, size_t *length) {
    void (*convert)(uint8_t *, const uint32_t *, size_t) = picture->transparent ? to_rgba
                                                           : picture->ink       ? to_tints
                                                                                : to_rgb;
    size_t width = (size_t)picture->width, stride = 1 + width * (size_t)depth_of(picture);
    *length = stride * (size_t)painted->rows;
    uint8_t *filtered = ARENA_RAW(&painted->memory, uint8_t, *length + 2), *above = NULL;
    for (size_t y = 0; y < (size_t)painted->rows; y++) {
        uint8_t *row = filtered + y * stride;
        // The row above the first belongs to another band.
        *row++ = above ? FILTER_UP : FILTER_NONE;
        convert(row, painted->pixels + y * width, width);
        if (above)
            step_down(row, above, stride - 1);
        else if (picture->shaded)
            above = arena_copy(&painted->memory, row, stride - 1, 1);
    }
    return filtered;
}

static void pack(void *context, band *painted) {
    const codec_picture *picture = ((const png_writer *)context)->picture;
    arena *memory = &painted->memory;
    packed_band *packed = painted->packed = ARENA_NEW(memory, packed_band, 1);
    uint8_t *filtered = filter_band(picture, painted, &packed->raw_length);
    packed->adler = isal_adler32(1, filtered, packed->raw_length);

    size_t room = packed->raw_length + packed->raw_length / 1024 + 1024;
    packed->chunk = ARENA_RAW(memory, uint8_t, room + CHUNK_FRAME);
    struct isal_zstream *stream = ARENA_RAW(memory, struct isal_zstream, 1);
    isal_deflate_stateless_init(stream);
    stream->level = 2;
    stream->level_buf_size = ISAL_DEF_LVL2_DEFAULT;
    stream->level_buf = ARENA_RAW(memory, uint8_t, stream->level_buf_size);
    stream->next_in = filtered;
    stream->avail_in = (uint32_t)packed->raw_length;
    stream->next_out = packed->chunk + CHUNK_HEAD;
    stream->avail_out = (uint32_t)room;
    stream->end_of_stream = painted->top + painted->rows == picture->height;
    stream->flush = stream->end_of_stream ? NO_FLUSH : FULL_FLUSH;
    int status = isal_deflate_stateless(stream);
    assert(status == COMP_OK);
    packed->chunk_length = frame_chunk(packed->chunk, "IDAT", stream->total_out);
}

static uint32_t join_adler(uint32_t first, uint32_t second, size_t second_length) {
    uint64_t carried = (first & 0xffff) + ADLER_BASE - 1;
    uint64_t low = carried + (second & 0xffff);
    uint64_t high = (first >> 16) + (second >> 16) + carried * second_length;
    return (uint32_t)(high % ADLER_BASE << 16 | low % ADLER_BASE);
}

static bool emit(void *context, const band *done, ucr_error *error) {
    png_writer *png = context;
    const packed_band *packed = done->packed;
    png->adler = join_adler(png->adler, packed->adler, packed->raw_length);
    return png->out.write(png->out.context, packed->chunk, packed->chunk_length, error);
}

static bool write_palette(draw_colour ink, sink out, ucr_error *error) {
    uint8_t palette[PALETTE_BYTES + 1];
    for (int red = 0; red < 256; red++) {
        float strength = (1 - (float)red / 255) / (1 - colour_channel(ink, 0));
        put_number(palette + 3 * red, colour_mix(RGB(0xffffff), ink, float_min(strength, 1)));
    }
    return write_small_chunk(out, "PLTE", palette, PALETTE_BYTES, error);
}

bool png_encode(const codec_picture *picture, progress watcher, sink out, ucr_error *error) {
    static const uint8_t zlib_header[] = {0x78, 0x01};
    static const uint8_t colour_types[] = {[1] = COLOUR_PALETTE, [3] = COLOUR_RGB, COLOUR_RGBA};
    png_writer png = {picture, out, 1};
    uint8_t header[13] = {[8] = 8, colour_types[depth_of(picture)]}, sum[4];
    put_number(header, (size_t)picture->width);
    put_number(header + 4, (size_t)picture->height);
    if (!out.write(out.context, "\x89PNG\r\n\x1a\n", 8, error) ||
        !write_small_chunk(out, "IHDR", header, sizeof header, error) ||
        (depth_of(picture) == 1 && !write_palette(picture->ink, out, error)) ||
        !write_small_chunk(out, "IDAT", zlib_header, sizeof zlib_header, error) ||
        !bands_encode(picture, (band_encoder){pack, emit, &png}, watcher, error))
        return false;
    put_number(sum, png.adler);
    return write_small_chunk(out, "IDAT", sum, sizeof sum, error) &&
           write_small_chunk(out, "IEND", sum, 0, error);
}
