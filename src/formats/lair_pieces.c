// No JSON string holds a line end, so a cut there is never inside one. That the cut is at the right
// depth is proved by the piece's parsing once it has been closed.
#include "formats/lair_pieces.h"

#include <string.h>

typedef struct span {
    const char *at, *end;
} span;

#define SPAN_OF(literal) ((span){literal, &(literal)[sizeof(literal) - 1]})

static span line_at(const lair_pieces *pieces, const char *at) {
    const char *end = at < pieces->end ? memchr(at, '\n', (size_t)(pieces->end - at)) : NULL;
    return (span){at, end ? end + 1 : pieces->end};
}

static bool ends_with(span line, span tail) {
    return line.end - line.at >= tail.end - tail.at &&
           memcmp(line.end - (tail.end - tail.at), tail.at, (size_t)(tail.end - tail.at)) == 0;
}

static const value *parse_joined(lair_pieces *pieces, span first, span second, span third) {
    arena_reset(&pieces->memory);
    text json = {.memory = &pieces->memory};
    const span parts[] = {first, second, third};
    for (const span *part = parts; part < parts + 3; part++)
        text_append(&json, part->at, (size_t)(part->end - part->at));
    return pieces->ports->json->parse(&pieces->memory, json.bytes, json.length, &(ucr_error){0});
}

bool lair_pieces_open(lair_pieces *pieces, const ucr_ports *ports, const char *bytes,
                      size_t length) {
    *pieces = (lair_pieces){.ports = ports, .start = bytes, .end = length ? bytes + length : bytes};
    span line = line_at(pieces, bytes);
    while (line.at < line.end && !ends_with(line, SPAN_OF(" \"areas\": [\n")))
        line = line_at(pieces, line.end);
    pieces->areas = pieces->next = line.end;
    return line.at < line.end &&
           parse_joined(pieces, (span){bytes, line.end}, SPAN_OF("]}"), SPAN_OF(""));
}

const value *lair_pieces_next(lair_pieces *pieces) {
    span line = line_at(pieces, pieces->next);
    if (!ends_with(line, SPAN_OF("},\n")))
        return NULL;
    const value *piece = parse_joined(pieces, SPAN_OF("{\"areas\": ["),
                                      (span){line.at, line.end - strlen(",\n")}, SPAN_OF("]}"));
    if (value_count(piece) != 1)
        return NULL;
    pieces->next = line.end;
    return piece;
}

const value *lair_pieces_rest(lair_pieces *pieces) {
    const value *root = parse_joined(pieces, (span){pieces->start, pieces->areas},
                                     (span){pieces->next, pieces->end}, SPAN_OF(""));
    // With no area left, the last comma that was taken had nothing after it.
    return value_count(value_get(root, "areas")) ? root : NULL;
}

void lair_pieces_close(lair_pieces *pieces) {
    arena_free(&pieces->memory);
}
