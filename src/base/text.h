// A growing string in an arena: `text out = {.memory = &memory};`. It may hold any bytes.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/arena.h"
#include "base/error.h"

typedef struct text {
    arena *memory;
    char *bytes; ///< NULL until the first append, then always followed by a zero byte.
    size_t length, capacity;
} text;

void text_append(text *out, const void *bytes, size_t length);
void text_add(text *out, const char *string);
/// Never pass %f or %g, which follow the locale: use text_add_decimal.
void text_printf(text *out, const char *format, ...) PRINTF_LIKE(2);
/// A number with a full stop, at most `places` (0 to 6) decimals and no trailing zeros.
void text_add_decimal(text *out, double number, int places);
/// 12500 as "12,500".
void text_add_thousands(text *out, int number);
/// Users' text, made safe for HTML, SVG and their quoted attributes.
void text_add_markup(text *out, const char *string);
/// Never NULL.
const char *text_string(const text *in);

char *text_format(arena *memory, const char *format, ...) PRINTF_LIKE(2);
/// ASCII letters change case, and all else stays. Unlike tolower, these heed no locale.
static inline char text_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}
static inline char text_upper(char letter) {
    return letter >= 'a' && letter <= 'z' ? (char)(letter - 'a' + 'A') : letter;
}

/// Exact equality; NULL equals only NULL.
bool text_equal(const char *a, const char *b);
/// Equality but for ASCII letter case.
bool text_same_word(const char *a, const char *b);
/// Where `word` stands in a NULL-ended list, in any letter case; -1 if nowhere.
int text_find_word(const char *const *words, const char *word);
/// "a, b or c", from a NULL-ended list.
const char *text_alternatives(arena *memory, const char *const *words);
/// Reads a whole string as a decimal integer.
bool text_to_int(const char *string, int *number);

/// Where a long output goes piece by piece. `write` returns false when it has set the error.
typedef struct sink {
    bool (*write)(void *context, const void *bytes, size_t length, ucr_error *error);
    void *context;
} sink;

/// A sink that appends to `out`.
sink text_sink(text *out);

#endif
