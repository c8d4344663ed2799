#include "hosts/cli/input.h"

#include <stdio.h>

#include "formats/import.h"
#include "formats/theme_file.h"
#include "ports/files.h"
#include "undercroft/lair.h"

ucr_lair *input_lair(const char *path, ucr_error *error) {
    arena memory = {0};
    text file = {.memory = &memory};
    import_report report = {0};
    ucr_lair *lair = NULL;
    if (files_read(path, FILE_SIZE_LIMIT, &file, error) &&
        !(lair = import_read(ucr_native_ports(), text_string(&file), file.length, &memory, &report,
                             error)))
        error_locate(error, "%s", path);
    VEC_EACH (const char *, notice, report.notices)
        fprintf(stderr, "%s: %s\n", path, *notice);
    arena_free(&memory);
    return lair;
}

ucr_theme *input_theme(const char *name, ucr_error *error) {
    if (!strpbrk(name, "./") && !text_equal(name, "-"))
        return theme_file_built_in(ucr_native_ports(), name, error);
    arena memory = {0};
    text file = {.memory = &memory};
    ucr_theme *theme = NULL;
    if (files_read(name, THEME_FILE_SIZE_LIMIT, &file, error) &&
        !(theme = ucr_theme_read(ucr_native_ports(), text_string(&file), file.length, error)))
        error_locate(error, "%s", name);
    arena_free(&memory);
    return theme;
}
