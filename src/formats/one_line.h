// Users' text on one line, with nothing that a terminal would obey.
#ifndef FORMATS_ONE_LINE_H
#define FORMATS_ONE_LINE_H

#include "base/arena.h"

/// `words` itself, or a copy with a space for each control character.
const char *one_line_of(arena *memory, const char *words);

#endif
