#include "lair/key/book.h"

#include "base/rng.h"

static char folded(char letter) {
    return (char)(letter == ' ' ? '-' : text_lower(letter));
}

/// FNV-1a, over at most `limit` letters.
static uint64_t hash_on(uint64_t hash, const char *words, size_t limit) {
    for (size_t i = 0; i < limit && words[i]; i++)
        hash = (hash ^ (unsigned char)folded(words[i])) * UINT64_C(0x100000001b3);
    return hash;
}

/// The slot that holds the name, or the empty one where it would go.
static int *slot_for(const phrase_book *book, uint64_t hash) {
    for (unsigned at = (unsigned)(hash * RNG_STEP >> 40);; at++) {
        int *slot = &book->slots[at & (book->slot_count - 1)];
        if (!*slot || book->symbols.items[*slot - 1].hash == hash)
            return slot;
    }
}

int phrases_symbol(const phrase_book *book, const char *family, const char *member) {
    if (!member)
        return NO_SYMBOL;
    uint64_t hash = hash_on(RNG_STEP, family, SIZE_MAX);
    if (*member)
        hash = hash_on(hash_on(hash, ".", 1), member, SIZE_MAX);
    return *slot_for(book, hash) - 1;
}

static void grow_slots(arena *memory, phrase_book *book) {
    book->slot_count = book->slot_count ? book->slot_count * 4 : 4096;
    book->slots = ARENA_NEW(memory, int, book->slot_count);
    for (int i = 0; i < book->symbols.count; i++)
        *slot_for(book, book->symbols.items[i].hash) = i + 1;
}

int phrases_intern(arena *memory, phrase_book *book, const char *words, size_t length) {
    if ((unsigned)book->symbols.count >= book->slot_count / 2)
        grow_slots(memory, book);
    uint64_t hash = hash_on(RNG_STEP, words, length);
    int *slot = slot_for(book, hash);
    if (!*slot) {
        char *name = ARENA_NEW(memory, char, length + 1);
        for (size_t i = 0; i < length; i++)
            name[i] = folded(words[i]);
        VEC_PUSH(memory, book->symbols, (phrase_symbol){.name = name, .hash = hash});
        *slot = book->symbols.count;
    }
    return *slot - 1;
}
