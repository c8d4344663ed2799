// The desktop host: one app in a GTK 4 window. Its parts share this struct.
#ifndef HOSTS_GTK_WINDOW_H
#define HOSTS_GTK_WINDOW_H

#include <gtk/gtk.h>

#include "apps/session.h"
#include "ports/paint.h"

#define UNUSED G_GNUC_UNUSED

typedef struct form_panel form_panel;
typedef struct menus menus;
typedef struct speaker speaker;

typedef struct window {
    app_host host; ///< First, so that a host's address is its window's.
    const app *program;
    app_session *session;
    painter *painter;
    speaker *speaker;
    menus *menus;
    form_panel *forms[APP_PLACE_COUNT];
    GtkWidget *top, *page, *canvas, *status, *banner, *banner_words;
    GtkWidget *second, *second_canvas;
    GtkFileChooserNative *chooser;

    bool handling; ///< The app is acting on an event, so it can take no other.
    bool updating; ///< Widgets are being set, so their signals are not the user's.
    bool finished;
    guint frame_callback, wake_timer;
    gint64 ticked_at; ///< 0 while the app is idle.
    app_cursor cursor;
    char held_keys[256][16]; ///< By key code, the name under which it went down.
    guint32 pressed_at;
    draw_point pressed, hovered;
    double pinch_scale;

    GList *jobs;
    int last_job;
    guint job_timer;
    int presence; ///< The descriptor that holds this window's lock.
} window;

static inline window *window_of(app_host *host) {
    return (window *)host;
}

/// Builds and shows the window of a started session.
void window_open(window *self);
/// Hands an event to the app, shows any complaint, and has the window brought up to date.
void window_send(window *self, app_event event);
/// The same for an action, after any half-typed field.
void window_act(window *self, const char *name, const char *argument);
void window_name(GtkWidget *widget, const char *label);

GtkWidget *canvas_new(window *owner, bool second);
/// Paints a picture to fit a size in logical pixels.
cairo_surface_t *canvas_paint_picture(window *owner, const draw_picture *picture, int width,
                                      int height);
GdkTexture *canvas_texture(cairo_surface_t *image);
/// Shows an image, centred, and shrunk if it must be.
void canvas_show_image(GtkWidget *drawing_area, cairo_surface_t *taken);

void input_attach(window *self);

menus *menus_new(window *owner, GtkWidget *page);
void menus_update(menus *self, const app_controls *controls);

form_panel *form_new(window *owner, app_place place);
GtkWidget *form_widget(const form_panel *form);
void form_update(form_panel *form, const app_form *described);
/// Reports the fields that are being edited as settled.
void form_settle(form_panel *form);

/// These fill in the host's functions.
void requests_attach(window *self);
void presence_attach(window *self);
int jobs_start(app_host *host, const char *name, const void *bytes, size_t length);
void jobs_cancel(app_host *host, int number);
/// Cancels them all and waits.
void jobs_end(window *self);

/// Silent where there is no sound device.
speaker *speaker_new(void);
void speaker_free(speaker *self);
void speaker_play(speaker *self, const sound *effect);
void speaker_loop(speaker *self, const sound *music);

/// Folds a string, which may be NULL, into a key that tells when widgets must change.
static inline uint64_t key_with(uint64_t key, const char *string) {
    return draw_key(string ? string : "", key, string != NULL);
}

#endif
