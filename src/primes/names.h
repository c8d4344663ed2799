// Players' names, in UTF-8: how they are typed, checked and put in order.
#ifndef PRIMES_NAMES_H
#define PRIMES_NAMES_H

#include "base/error.h"

enum {
    PRIMES_NAME_LETTERS = 20,
    PRIMES_NAME_SIZE = PRIMES_NAME_LETTERS * 4 + 1,
    PRIMES_MOST_ACCENTS = 10,
    PRIMES_ACCENT_BYTES = 2,
};

/// Trims a typed name into `name`, or says why it cannot be one.
bool primes_name_read(const char *typed, char name[PRIMES_NAME_SIZE], ucr_error *error);
/// As on a class list: Émile is among the Es, and Table 2 before Table 10. 0 if only case differs.
int primes_name_compare(const char *a, const char *b);

/// Adds a letter if there is room. A word's first becomes a capital.
void primes_name_type(char name[PRIMES_NAME_SIZE], const char *typed);
void primes_name_erase(char name[PRIMES_NAME_SIZE]);
/// The accented forms of the last letter, each of PRIMES_ACCENT_BYTES; "" if it has none.
const char *primes_name_accents(const char *name);

#endif
