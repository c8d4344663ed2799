// Opens any dungeon that the program can read, told apart by content: a lair file, a Watabou One
// Page Dungeon or a donjon export. docs/importing.md says what carries over.
#ifndef FORMATS_IMPORT_H
#define FORMATS_IMPORT_H

#include "base/ports.h"
#include "lair/model.h"

typedef struct import_report {
    const char *source;        ///< "Watabou" or "donjon"; NULL for a lair file.
    VEC(const char *) notices; ///< What had to be changed, as sentences to show the user.
} import_report;

/// A new lair that borrows nothing from `root`, or NULL. The report's text lives in `memory`.
/// Another tool's dungeon comes as one floor with no monsters, ready for lair_stock_plan.
ucr_lair *import_lair(const value *root, arena *memory, import_report *report, ucr_error *error);
/// The same, from a file's bytes.
ucr_lair *import_read(const ucr_ports *ports, const char *bytes, size_t length, arena *memory,
                      import_report *report, ucr_error *error);

#endif
