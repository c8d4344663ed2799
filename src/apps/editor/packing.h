// A lair as bytes, for undo steps and jobs: all that its file holds, at a tenth of the cost of
// JSON. Only the same build can read them, and it trusts them, so they are never stored.
#ifndef APPS_EDITOR_PACKING_H
#define APPS_EDITOR_PACKING_H

#include "base/text.h"
#include "lair/model.h"

/// Appends it. Each record starts with a newline, though other bytes may be newlines too.
void packing_write(const ucr_lair *lair, text *out);
ucr_lair *packing_read(const char *bytes, size_t length);

#endif
