// What an app may ask of its host. Call these from `start` and `handle`, not while drawing.
// Nothing is borrowed past the call, and answers come as later events.
#ifndef APPS_HOST_H
#define APPS_HOST_H

#include "art/sound.h"
#include "base/ports.h"
#include "draw/draw.h"

/// Work that would stall a frame. It shares no memory with the app: bytes go in and come out.
typedef struct app_job {
    const ucr_ports *ports; ///< Without storage.
    const char *name;
    const char *bytes; ///< Followed by a zero byte.
    size_t length;
    /// Reports 0 to 1. False once the job is cancelled: then stop, and return anything.
    bool (*progress)(const struct app_job *job, float done);
    void *context;
} app_job;

typedef struct app_chooser {
    const char *action; ///< Sent with the path, unless the user cancels.
    const char *title;
    const char *suggested;  ///< A name to save under; NULL to open a file instead.
    const char *extensions; ///< ".lair .json", or NULL for any.
    bool several;           ///< When opening: the action is sent once for each file.
} app_chooser;

typedef struct app_pages {
    const char *title;
    int count;
    float width, height; ///< In points, 72 to the inch. They are printed at true scale.
    void (*draw)(void *context, int page, draw_list *list);
    void *context;
} app_pages;

typedef struct app_host app_host;
struct app_host {
    const ucr_ports *ports;
    float width, height; ///< Of the canvas, in logical pixels.
    uint64_t entropy;    ///< Differs in each run, for seeds that the user did not give.
    int64_t now;         ///< Seconds since 1970 UTC, for dates.
    bool dark;           ///< The user's desktop is dark.
    bool reduced_motion; ///< The user's desktop asks for less animation.
    bool touch;          ///< The latest press was a finger's, or the device has no mouse.
    bool browser;        ///< Writing is a download, and a path can be read only as it is chosen.

    void (*play)(app_host *host, const sound *effect);
    /// Repeats one sound in place of the last; NULL stops it. The same one again plays on.
    void (*loop)(app_host *host, const sound *music);
    /// Tells a screen reader.
    void (*announce)(app_host *host, const char *words);
    /// Puts text on the clipboard.
    void (*copy)(app_host *host, const char *words);
    void (*quit)(app_host *host);
    /// Whether another copy of the program runs with that entropy. NULL if the host cannot tell.
    bool (*is_running)(app_host *host, uint64_t entropy);

    /// A file dialog, which has asked before it answers with a file to be replaced.
    void (*choose)(app_host *host, const app_chooser *chooser);
    /// Appends a file of at most `limit` bytes.
    bool (*read)(app_host *host, const char *path, size_t limit, text *out, ucr_error *error);
    /// Always false in a browser.
    bool (*exists)(app_host *host, const char *path);
    /// Atomic. It makes the file's own folder, if that is missing.
    bool (*write)(app_host *host, const char *path, const void *bytes, size_t length,
                  ucr_error *error);
    /// Turns saved text into UTF-8 with no byte-order mark.
    bool (*decode)(arena *memory, const char **bytes, size_t *length, ucr_error *error);
    /// All pages are drawn before it returns.
    bool (*print)(app_host *host, const app_pages *pages, ucr_error *error);

    /// Has the app's `work` run, and returns the job's number, which is never 0.
    int (*start_job)(app_host *host, const char *name, const void *bytes, size_t length);
    /// No more events come from that job.
    void (*cancel_job)(app_host *host, int job);
};

#endif
