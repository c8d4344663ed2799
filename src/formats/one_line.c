#include "formats/one_line.h"

const char *one_line_of(arena *memory, const char *words) {
    char *copy = NULL;
    for (size_t i = 0; words[i]; i++)
        if ((unsigned char)words[i] < ' ' || words[i] == '\x7f') {
            copy = copy ? copy : arena_string(memory, words);
            copy[i] = ' ';
        }
    return copy ? copy : words;
}
