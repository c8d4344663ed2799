#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for realpath
#include "ports/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool files_read(const char *path, size_t limit, text *out, ucr_error *error) {
    GStatBuf about;
    bool piped = strcmp(path, "-") == 0;
    bool too_long = !piped && g_stat(path, &about) == 0 && (size_t)about.st_size > limit;
    FILE *file = piped ? stdin : g_fopen(path, "rb");
    if (!file)
        return error_fail(error, "cannot read %s: %s", path, g_strerror(errno));
    char chunk[1 << 16];
    size_t start = out->length;
    while (!too_long && !feof(file) && !ferror(file)) {
        text_append(out, chunk, fread(chunk, 1, sizeof chunk, file));
        too_long = out->length - start > limit;
    }
    int fault = ferror(file) ? errno : 0;
    if (!piped)
        fclose(file);
    if (too_long)
        return error_fail(error, "%s is over the limit of %zu KB", path, limit / 1024);
    return !fault || error_fail(error, "cannot read %s: %s", path, g_strerror(fault));
}

static bool starts_with(const char *bytes, size_t length, const char *mark) {
    return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

bool files_decode(arena *memory, const char **bytes, size_t *length, ucr_error *error) {
    if (starts_with(*bytes, *length, "\xff\xfe") || starts_with(*bytes, *length, "\xfe\xff")) {
        g_autofree char *utf8 =
            g_convert(*bytes, (gssize)*length, "UTF-8", "UTF-16", NULL, length, NULL);
        if (!utf8)
            return error_fail(error, "the text is damaged UTF-16: save it again as UTF-8");
        *bytes = arena_copy(memory, utf8, *length + 1, 1);
    }
    if (starts_with(*bytes, *length, "\xef\xbb\xbf")) {
        *bytes += 3;
        *length -= 3;
    }
    const char *fault;
    if (!*length || g_utf8_validate_len(*bytes, *length, &fault))
        return true;
    int line = 1;
    for (const char *at = *bytes; at < fault; at++)
        line += *at == '\n';
    return error_fail(error, "line %d is not UTF-8 text: save the file as UTF-8", line);
}

typedef struct draft {
    FILE *file;
    const char *path;
} draft;

static bool cannot_write(const char *path, ucr_error *error) {
    return error_fail(error, "cannot write %s: %s", path, g_strerror(errno));
}

static bool write_draft(void *context, const void *bytes, size_t length, ucr_error *error) {
    const draft *open = context;
    return !length || fwrite(bytes, 1, length, open->file) == length ||
           cannot_write(open->path, error);
}

// GLib's g_file_set_contents needs the whole file in memory, which a huge picture cannot afford.
bool files_write_from(const char *path, bool (*produce)(void *context, sink out, ucr_error *error),
                      void *context, ucr_error *error) {
    GStatBuf old;
    bool replacing = g_stat(path, &old) == 0;
    // A rename would replace a device, a pipe or a write-protected file without asking.
    if (replacing && !S_ISREG(old.st_mode))
        return error_fail(error, "cannot write %s: it is not an ordinary file", path);
    if (replacing && g_access(path, W_OK) != 0)
        return cannot_write(path, error);
    // Saving through a symbolic link changes the file that it leads to.
    g_autofree char *real = replacing ? realpath(path, NULL) : NULL;
    g_autofree char *folder = g_path_get_dirname(real ? real : path);
    // Hidden, as a power cut would leave it behind.
    g_autofree char *temporary = g_build_filename(folder, ".undercroft-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY, replacing ? old.st_mode & 0777 : 0666);
    draft open = {descriptor < 0 ? NULL : fdopen(descriptor, "wb"), path};
    if (!open.file)
        return cannot_write(path, error);
    bool done = produce(context, (sink){write_draft, &open}, error);
    if (done && (fflush(open.file) != 0 || (replacing && fsync(descriptor) != 0)))
        done = cannot_write(path, error);
    if (fclose(open.file) != 0 && done)
        done = cannot_write(path, error);
    if (done && g_rename(temporary, real ? real : path) != 0)
        done = cannot_write(path, error);
    if (!done)
        g_unlink(temporary);
    return done;
}

static bool produce_bytes(void *context, sink out, ucr_error *error) {
    const text *whole = context;
    return out.write(out.context, whole->bytes, whole->length, error);
}

bool files_write(const char *path, const void *bytes, size_t length, ucr_error *error) {
    return files_write_from(path, produce_bytes, &(text){.bytes = (char *)bytes, .length = length},
                            error);
}
