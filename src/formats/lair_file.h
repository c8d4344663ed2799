// The .lair file, as docs/lair-file.md describes it. The same lair always gives the same bytes.
#ifndef FORMATS_LAIR_FILE_H
#define FORMATS_LAIR_FILE_H

#include "base/ports.h"
#include "lair/model.h"

#define LAIR_FILE_FORMAT "undercroft-lair"
enum { LAIR_FILE_VERSION = 1 };

/// A new lair from a parsed file, or NULL. What it accepts is safe to draw, edit and export,
/// though it may have faults (lair/faults.h).
ucr_lair *lair_file_adopt(const value *root, ucr_error *error);

/// Whether bytes begin as this program writes a lair, and so need no parse to tell what they are.
bool lair_file_is_as_written(const char *bytes, size_t length);
/// As lair_file_adopt, from the file's bytes. A large map takes far less memory this way.
ucr_lair *lair_file_read(const ucr_ports *ports, const char *bytes, size_t length,
                         ucr_error *error);

bool lair_file_write(const ucr_ports *ports, const ucr_lair *lair, sink out, ucr_error *error);

#endif
