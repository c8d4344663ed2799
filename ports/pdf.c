// PDF through cairo: shapes stay vectors and text stays text.
#include <cairo-pdf.h>
#include <stdio.h>

#include "ports/codec.h"
#include "ports/paint.h"

/// In the painter's reckoning, which makes it some thousands of pictures.
enum { RECORDINGS_KEPT = 64 << 20 };

typedef struct pdf_stream {
    sink out;
    ucr_error *error;
    bool stopped; ///< By the sink or the watcher, which has set the error.
} pdf_stream;

static cairo_status_t write_bytes(void *context, const unsigned char *bytes, unsigned length) {
    pdf_stream *stream = context;
    stream->stopped =
        stream->stopped || !stream->out.write(stream->out.context, bytes, length, stream->error);
    // Cairo 1.16 aborts if it is told of a failed write while it holds bookmarks.
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t add_page(cairo_surface_t *surface, painter *brush, codec_page page,
                               int number) {
    cairo_pdf_surface_set_size(surface, page.width, page.height);
    cairo_t *cr = cairo_create(surface);
    paint_list(brush, cr, page.list);
    if (page.bookmark) {
        char place[32];
        snprintf(place, sizeof place, "page=%d pos=[0 0]", number);
        cairo_pdf_surface_add_outline(surface, CAIRO_PDF_OUTLINE_ROOT, page.bookmark, place, 0);
    }
    cairo_show_page(cr);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}

bool pdf_encode(const codec_book *book, progress watcher, sink out, ucr_error *error) {
    pdf_stream stream = {out, error, false};
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(write_bytes, &stream, 1, 1);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, book->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Undercroft");
    // With no date, the same book gives the same bytes.
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    painter *brush = painter_new(RECORDINGS_KEPT);
    arena memory = {0};
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    for (int i = 0; i < book->page_count && !status && !stream.stopped; i++) {
        status = add_page(surface, brush, book->page(book->context, i, &memory), i + 1);
        arena_reset(&memory);
        stream.stopped = stream.stopped ||
                         !progress_report(watcher, (float)(i + 1) / (float)book->page_count, error);
    }
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    painter_free(brush);
    arena_free(&memory);
    return !stream.stopped && (!status || error_fail(error, "cannot make the PDF: %s",
                                                     cairo_status_to_string(status)));
}
