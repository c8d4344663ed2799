// Cuts a .lair file at its line ends into JSON texts that the port can parse one at a time.
#ifndef FORMATS_LAIR_PIECES_H
#define FORMATS_LAIR_PIECES_H

#include "base/ports.h"

typedef struct lair_pieces {
    const ucr_ports *ports;
    arena memory; ///< Each tree lasts until the next call.
    const char *start, *end;
    const char *areas, *next; ///< The first area's line, and the first line that is not yet taken.
} lair_pieces;

/// False unless the root's list of areas opens on a line of its own. Close it either way.
bool lair_pieces_open(lair_pieces *pieces, const ucr_ports *ports, const char *bytes,
                      size_t length);
/// {"areas": [...]} for the next line, or NULL if that is not whole areas with more to follow.
const value *lair_pieces_next(lair_pieces *pieces);
/// The file without the lines that were taken. NULL if it is not valid JSON.
const value *lair_pieces_rest(lair_pieces *pieces);
void lair_pieces_close(lair_pieces *pieces);

#endif
