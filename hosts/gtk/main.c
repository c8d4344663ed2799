// undercroft-window APP [OPTIONS]: what `undercroft edit`, `crawl` and `primes` become.
#include <locale.h>
#include <signal.h>

#include "hosts/gtk/window.h"
#include "hosts/native/host.h"

static bool desktop_is_dark(void) {
    g_autofree char *theme = NULL;
    gboolean preferred;
    g_object_get(gtk_settings_get_default(), "gtk-theme-name", &theme,
                 "gtk-application-prefer-dark-theme", &preferred, NULL);
    GSettingsSchemaSource *schemas = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchema) gnome =
        schemas ? g_settings_schema_source_lookup(schemas, "org.gnome.desktop.interface", TRUE)
                : NULL;
    if (gnome && g_settings_schema_has_key(gnome, "color-scheme")) {
        g_autoptr(GSettings) settings = g_settings_new_full(gnome, NULL, NULL);
        g_autofree char *scheme = g_settings_get_string(settings, "color-scheme");
        preferred |= text_equal(scheme, "prefer-dark");
    }
    const char *name = g_getenv("GTK_THEME") ? g_getenv("GTK_THEME") : theme;
    return preferred || (name && (strstr(name, "dark") || strstr(name, "Dark")));
}

static bool run(window *self, const char *json, arena *memory, ucr_error *error) {
    const value *options = self->host.ports->json->parse(memory, json, strlen(json), error);
    if (!options)
        return false;
    // The canvas is painted on the CPU anyway, and this renderer needs no driver and no warming up.
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    g_set_prgname(text_format(memory, "undercroft-%s", self->program->name));
    g_set_application_name(self->program->title);
    bool displayed = gtk_init_check();
    if (displayed) {
        gboolean animated;
        g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animated, NULL);
        self->host.reduced_motion = !animated;
        self->host.dark = desktop_is_dark();
        self->speaker = speaker_new();
    }
    // Started even so, as a fault in the call matters more than the missing display.
    self->session = session_start(self->program, &self->host, options, error);
    if (!self->session)
        return false;
    if (!displayed)
        return error_fail(error, "there is no display to open a window on. %s",
                          self->program->no_display ? self->program->no_display
                                                    : "Run it from a desktop, or use --script.");
    window_open(self);
    while (!self->finished)
        g_main_context_iteration(NULL, TRUE);
    gtk_widget_hide(self->top);
    gdk_display_flush(gdk_display_get_default());
    return true;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN);
    static window self;
    self.host = native_host();
    self.program = argc == 2 || argc == 3 ? app_find(argv[1]) : NULL;
    if (!self.program) {
        fputs("This program is started by undercroft edit, crawl or primes.\n", stderr);
        return UCR_REFUSED;
    }
    self.painter = painter_new(PAINTER_WINDOW_BYTES);
    requests_attach(&self);
    presence_attach(&self);
    arena memory = {0};
    ucr_error error = {0};
    bool done = run(&self, argc == 3 ? argv[2] : "{}", &memory, &error);
    if (!done)
        fprintf(stderr, "undercroft %s: %s\n", argv[1], error.message);
    jobs_end(&self);
    if (self.session)
        session_stop(self.session);
    speaker_free(self.speaker);
    painter_free(self.painter);
    arena_free(&memory);
    return done ? UCR_OK : (int)error.status;
}
