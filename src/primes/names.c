#include "primes/names.h"

#include "base/grid.h"
#include "base/text.h"

/// Each capital stands at its small letter's place. Turkish İ and ı, and ß, have no such partner.
static const struct family {
    char plain;
    const char *small, *capital;
} families[] = {
    {'a', "áàâäãåāăąæ", "ÁÀÂÄÃÅĀĂĄÆ"},
    {'c', "çćč", "ÇĆČ"},
    {'d', "ďđð", "ĎĐÐ"},
    {'e', "éèêëēėęě", "ÉÈÊËĒĖĘĚ"},
    {'g', "ğģ", "ĞĢ"},
    {'i', "íìîïīįİı", "ÍÌÎÏĪĮİ"},
    {'k', "ķ", "Ķ"},
    {'l', "łľļ", "ŁĽĻ"},
    {'n', "ñńňņ", "ÑŃŇŅ"},
    {'o', "óòôöõøōőœ", "ÓÒÔÖÕØŌŐŒ"},
    {'r', "ř", "Ř"},
    {'s', "śšşß", "ŚŠŞ"},
    {'t', "ťţþ", "ŤŢÞ"},
    {'u', "úùûüūůűų", "ÚÙÛÜŪŮŰŲ"},
    {'y', "ýÿ", "ÝŸ"},
    {'z', "źžż", "ŹŽŻ"},
};

/// A letter of a family, or else one byte.
typedef struct letter {
    int plain;  ///< In lower case, with no accent.
    int accent; ///< Its place in its family, from 1; 0 for none.
    bool capital;
    int length;
} letter;

static int place_among(const char *forms, const char *at) {
    for (int place = 1; *forms; place++, forms += PRIMES_ACCENT_BYTES)
        if (forms[0] == at[0] && forms[1] == at[1])
            return place;
    return 0;
}

static letter letter_at(const char *at) {
    int byte = (unsigned char)*at;
    for (int i = 0; i < COUNT_OF(families) && byte >= 0x80; i++) {
        int capital = place_among(families[i].capital, at);
        int place = capital ? capital : place_among(families[i].small, at);
        if (place)
            return (letter){families[i].plain, place, capital > 0, PRIMES_ACCENT_BYTES};
    }
    int plain = (unsigned char)text_lower(*at);
    return (letter){plain, 0, plain != byte, 1};
}

static const char *forms_of(letter one, bool capital) {
    for (int i = 0; i < COUNT_OF(families); i++)
        if (families[i].plain == one.plain)
            return capital ? families[i].capital : families[i].small;
    return "";
}

static bool starts_letter(char byte) {
    return (byte & 0xc0) != 0x80;
}

static size_t count_letters(const char *name) {
    size_t letters = 0;
    for (; *name; name++)
        letters += starts_letter(*name);
    return letters;
}

static size_t last_letter_start(const char *name) {
    size_t at = strlen(name);
    while (at && !starts_letter(name[--at]))
        continue;
    return at;
}

bool primes_name_read(const char *typed, char name[PRIMES_NAME_SIZE], ucr_error *error) {
    typed += strspn(typed, " ");
    size_t length = strlen(typed), spaces = 0;
    for (; length && typed[length - 1] == ' '; length--)
        spaces++;
    if (!length)
        return error_refuse(error, "a name needs at least one letter");
    if (length >= PRIMES_NAME_SIZE || count_letters(typed) - spaces > PRIMES_NAME_LETTERS)
        return error_refuse(error, "a name has at most %d letters", PRIMES_NAME_LETTERS);
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)typed[i] < ' ' || typed[i] == 0x7f)
            return error_refuse(error, "a name cannot hold a tab or a line break");
    memmove(name, typed, length);
    name[length] = '\0';
    return true;
}

int primes_name_compare(const char *a, const char *b) {
    static const char digits[] = "0123456789";
    int by_accents = 0;
    while (*a || *b) {
        int figures_a = (int)strspn(a, digits), figures_b = (int)strspn(b, digits);
        letter x = letter_at(a), y = letter_at(b);
        if (figures_a && figures_b && figures_a != figures_b)
            return figures_a - figures_b;
        if (x.plain != y.plain)
            return x.plain - y.plain;
        by_accents = by_accents ? by_accents : x.accent - y.accent;
        a += x.length;
        b += y.length;
    }
    return by_accents;
}

static void capitalise(char *at) {
    letter first = letter_at(at);
    const char *capitals = forms_of(first, true);
    size_t end = (size_t)first.accent * PRIMES_ACCENT_BYTES;
    *at = text_upper(*at);
    if (end && end <= strlen(capitals))
        memcpy(at, capitals + end - PRIMES_ACCENT_BYTES, PRIMES_ACCENT_BYTES);
}

void primes_name_type(char name[PRIMES_NAME_SIZE], const char *typed) {
    size_t length = strlen(name);
    bool starts_word = !length || name[length - 1] == ' ' || name[length - 1] == '-';
    if (count_letters(name) + count_letters(typed) > PRIMES_NAME_LETTERS ||
        length + strlen(typed) >= PRIMES_NAME_SIZE || (starts_word && *typed == ' '))
        return;
    memcpy(name + length, typed, strlen(typed) + 1);
    if (starts_word)
        capitalise(name + length);
}

void primes_name_erase(char name[PRIMES_NAME_SIZE]) {
    name[last_letter_start(name)] = '\0';
}

const char *primes_name_accents(const char *name) {
    letter last = letter_at(name + last_letter_start(name));
    return forms_of(last, last.capital);
}
