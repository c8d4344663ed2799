#include "base/text.h"

#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void reserve(text *out, size_t more) {
    if (out->bytes && out->length + more < out->capacity)
        return;
    out->capacity = (out->length + more) * 2 + 48;
    char *grown = arena_alloc_raw(out->memory, out->capacity, 1);
    out->bytes = out->bytes ? memcpy(grown, out->bytes, out->length) : grown;
}

void text_append(text *out, const void *bytes, size_t length) {
    reserve(out, length);
    if (length)
        memcpy(out->bytes + out->length, bytes, length);
    out->length += length;
    out->bytes[out->length] = '\0';
}

void text_add(text *out, const char *string) {
    text_append(out, string, strlen(string));
}

static void add_formatted(text *out, const char *format, va_list args) {
    va_list again;
    va_copy(again, args);
    reserve(out, 0);
    size_t room = out->capacity - out->length;
    size_t length = (size_t)vsnprintf(out->bytes + out->length, room, format, args);
    if (length >= room) {
        reserve(out, length);
        vsnprintf(out->bytes + out->length, length + 1, format, again);
    }
    out->length += length;
    va_end(again);
}

void text_printf(text *out, const char *format, ...) {
    va_list args;
    va_start(args, format);
    add_formatted(out, format, args);
    va_end(args);
}

char *text_format(arena *memory, const char *format, ...) {
    text out = {.memory = memory};
    va_list args;
    va_start(args, format);
    add_formatted(&out, format, args);
    va_end(args);
    return out.bytes;
}

void text_add_decimal(text *out, double number, int places) {
    static const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    assert(places >= 0 && places <= 6 && fabs(number) < 1e12);
    uint64_t scaled = (uint64_t)(fabs(number) * scales[places] + 0.5);
    bool negative = number < 0 && scaled;
    for (; places > 0 && scaled % 10 == 0; places--)
        scaled /= 10;
    char digits[32], *at = digits + sizeof digits;
    for (int written = 0; scaled || written <= places; written++, scaled /= 10) {
        if (places && written == places)
            *--at = '.';
        *--at = (char)('0' + scaled % 10);
    }
    if (negative)
        *--at = '-';
    text_append(out, at, (size_t)(digits + sizeof digits - at));
}

void text_add_thousands(text *out, int number) {
    if (number > -1000 && number < 1000) {
        text_printf(out, "%d", number);
        return;
    }
    text_add_thousands(out, number / 1000);
    text_printf(out, ",%03d", abs(number % 1000));
}

void text_add_markup(text *out, const char *string) {
    for (; *string; string++) {
        bool control = (unsigned char)*string < ' ' && *string != '\n' && *string != '\t';
        if (strchr("<>&\"'", *string))
            text_printf(out, "&#%d;", *string);
        else // XML forbids control characters, even escaped.
            text_append(out, control ? " " : string, 1);
    }
}

const char *text_string(const text *in) {
    return in->bytes ? in->bytes : "";
}

bool text_equal(const char *a, const char *b) {
    return a == b || (a && b && *a == *b && strcmp(a, b) == 0);
}

bool text_same_word(const char *a, const char *b) {
    for (; *a && text_lower(*a) == text_lower(*b); a++)
        b++;
    return !*a && !*b;
}

int text_find_word(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++)
        if (text_same_word(words[i], word))
            return i;
    return -1;
}

const char *text_alternatives(arena *memory, const char *const *words) {
    text out = {.memory = memory};
    for (int i = 0; words[i]; i++)
        text_printf(&out, "%s%s", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    return text_string(&out);
}

bool text_to_int(const char *string, int *number) {
    char *end;
    errno = 0;
    long long read = strtoll(string, &end, 10);
    if (end == string || *end || errno || read < INT32_MIN || read > INT32_MAX)
        return false;
    *number = (int)read;
    return true;
}

static bool write_to_text(void *context, const void *bytes, size_t length, ucr_error *error) {
    (void)error;
    text_append(context, bytes, length);
    return true;
}

sink text_sink(text *out) {
    return (sink){write_to_text, out};
}
