#include "lair/key/pen.h"

#include "base/grid.h"

enum { STEP_LIMIT = 200, BLIND_TRIES = 2, FRESH_TRIES = 6, REWORDINGS = 12 };

/// Which phrases of a list may be drawn.
typedef enum draw_mode { DRAW_UNUSED, DRAW_ANY, DRAW_FIXED } draw_mode;

pen *pen_new(arena *scratch, const phrase_book *book, uint64_t story_seed) {
    pen *writer = ARENA_NEW(scratch, pen, 1);
    writer->scratch = scratch;
    writer->book = book;
    writer->story_seed = story_seed;
    writer->facts = ARENA_NEW(scratch, bool, book->symbols.count);
    writer->mentioned = ARENA_NEW(scratch, bool, book->symbols.count);
    writer->used = ARENA_NEW(scratch, bool, book->phrase_count);
    writer->said_slots = 1024;
    writer->said = ARENA_NEW(scratch, uint32_t, writer->said_slots);
    return writer;
}

bool pen_fact(pen *writer, const char *family, const char *member) {
    int fact = phrases_symbol(writer->book, family, member);
    if (fact == NO_SYMBOL || writer->facts[fact])
        return false;
    writer->facts[fact] = true;
    writer->mentioned[fact] = false;
    VEC_PUSH(writer->scratch, writer->held, fact);
    return true;
}

void pen_drop_facts(pen *writer, int mark) {
    while (writer->held.count > mark)
        writer->facts[writer->held.items[--writer->held.count]] = false;
}

bool pen_has_mentioned(const pen *writer, const char *family, const char *member) {
    int fact = phrases_symbol(writer->book, family, member);
    return fact != NO_SYMBOL && writer->mentioned[fact];
}

static int count_words(const char *prose, size_t length) {
    int words = length > 0;
    for (size_t i = 0; i < length; i++)
        words += prose[i] == ' ';
    return words;
}

int pen_count_words(const char *prose) {
    return count_words(prose, strlen(prose));
}

size_t pen_sentence_length(const char *prose) {
    for (const char *stop = prose; (stop = strchr(stop, '.')); stop++)
        if (stop[1] == ' ' || !stop[1])
            return (size_t)(stop + 1 - prose);
    return strlen(prose);
}

// Bit 5 of each byte tells letter case. Every target stores words with their low byte first.
uint32_t pen_sentence_hash(const char *sentence, size_t length) {
    const uint64_t lower = UINT64_C(0x2020202020202020);
    uint64_t hash = length, word;
    size_t at = 0;
    for (; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, sentence + at, sizeof word);
        hash = (hash ^ (word | lower) ^ hash >> 29) * RNG_STEP;
    }
    for (word = 0; at < length; at++)
        word = word << 8 | (unsigned char)sentence[at];
    return (uint32_t)rng_mix(hash + (word | lower)) | 1;
}

static uint32_t *said_slot(const pen *writer, uint32_t hash) {
    for (unsigned at = hash >> 1;; at++) {
        uint32_t *slot = &writer->said[at & (writer->said_slots - 1)];
        if (!*slot || *slot == hash)
            return slot;
    }
}

static void remember(pen *writer, uint32_t hash) {
    if (writer->said_count >= writer->said_slots / 2) {
        const uint32_t *old = writer->said;
        unsigned old_slots = writer->said_slots;
        writer->said_slots *= 4;
        writer->said = ARENA_NEW(writer->scratch, uint32_t, writer->said_slots);
        for (unsigned i = 0; i < old_slots; i++)
            if (old[i])
                *said_slot(writer, old[i]) = old[i];
    }
    uint32_t *slot = said_slot(writer, hash);
    writer->said_count += !*slot;
    *slot = hash;
}

/// Remembers each sentence, and tells whether all of them were new.
static bool remember_all(pen *writer, const char *prose) {
    bool fresh = true;
    while (*prose) {
        size_t length = pen_sentence_length(prose);
        unsigned before = writer->said_count;
        remember(writer, pen_sentence_hash(prose, length));
        fresh = fresh && writer->said_count > before;
        prose += length + (prose[length] == ' ');
    }
    return fresh;
}

// A sentence may have been a fragment, which the pen knew without its full stop.
void pen_avoid(pen *writer, const char *prose) {
    for (size_t length; prose && *prose; prose += length + (prose[length] == ' ')) {
        length = pen_sentence_length(prose);
        remember(writer, pen_sentence_hash(prose, length));
        remember(writer, pen_sentence_hash(prose, length - 1));
    }
}

void pen_forget(pen *writer) {
    memset(writer->used, 0, (size_t)writer->book->phrase_count);
    memset(writer->said, 0, writer->said_slots * sizeof *writer->said);
    writer->said_count = 0;
}

static bool suits(const pen *writer, const phrase *each, draw_mode mode) {
    if (mode == DRAW_UNUSED && writer->used[each->id])
        return false;
    bool any = false;
    VEC_EACH (const phrase_test, test, each->tests) {
        any = any || writer->facts[test->fact] == test->wanted;
        if (!test->or_next && !any)
            return false;
        any = any && test->or_next;
    }
    return true;
}

/// An even choice among the phrases that suit. A few blind tries mostly spare it the count.
static const phrase *pick(pen *writer, const phrase_symbol *list, draw_mode mode) {
    for (int tries = 0; tries < BLIND_TRIES && list->phrases.count; tries++) {
        const phrase *each = &list->phrases.items[rng_below(&writer->random, list->phrases.count)];
        if (suits(writer, each, mode))
            return each;
    }
    const phrase *chosen = NULL;
    int seen = 0;
    VEC_EACH (const phrase, each, list->phrases)
        if (suits(writer, each, mode) && rng_below(&writer->random, ++seen) == 0)
            chosen = each;
    return chosen;
}

static const phrase *draw(pen *writer, int list, draw_mode mode) {
    const phrase *chosen = pick(writer, &writer->book->symbols.items[list], mode);
    if (chosen && mode != DRAW_FIXED)
        writer->used[chosen->id] = true;
    return chosen;
}

static bool put(pen *writer, const char *bytes, size_t length) {
    if (writer->length + length >= sizeof writer->line)
        return false;
    memcpy(writer->line + writer->length, bytes, length);
    writer->length += length;
    writer->line[writer->length] = '\0';
    return true;
}

static bool expand(pen *writer, const phrase_token *token, int count, bool fixed);

static bool expand_phrase(pen *writer, const phrase *chosen, bool fixed) {
    return chosen && ++writer->steps <= STEP_LIMIT &&
           expand(writer, chosen->tokens.items, chosen->tokens.count, fixed);
}

static bool expand_fixed(pen *writer, int list, int salt) {
    rng own = writer->random;
    writer->random =
        rng_stream(writer->story_seed, writer->book->symbols.items[list].name, salt, 0);
    bool done = expand_phrase(writer, draw(writer, list, DRAW_FIXED), true);
    writer->random = own;
    return done;
}

static bool expand_token(pen *writer, const phrase_token *token, bool fixed) {
    if (token->kind == TOKEN_FIXED)
        return expand_fixed(writer, token->number, 0);
    if (token->kind == TOKEN_VARIABLE) {
        const char *words = writer->variables[token->number];
        return words && put(writer, words, strlen(words));
    }
    if (token->kind == TOKEN_LIST) {
        const phrase *chosen = draw(writer, token->number, fixed ? DRAW_FIXED : DRAW_UNUSED);
        return expand_phrase(
            writer, chosen || fixed ? chosen : draw(writer, token->number, DRAW_ANY), fixed);
    }
    return token->kind == (writer->many ? TOKEN_ONE : TOKEN_MANY) ||
           put(writer, token->text, (size_t)token->number);
}

static bool expand(pen *writer, const phrase_token *token, int count, bool fixed) {
    for (const phrase_token *end = token + count; token < end;) {
        if (token->kind != TOKEN_CHOICE) {
            if (!expand_token(writer, token++, fixed))
                return false;
            continue;
        }
        int options = token++->number, chosen = rng_below(&writer->random, options);
        for (int i = 0; i < options; i++, token += 1 + token->number)
            if (i == chosen && !expand(writer, token + 1, token->number, fixed))
                return false;
    }
    return true;
}

static void capitalise(char *prose) {
    while (*prose) {
        *prose = text_upper(*prose);
        prose += pen_sentence_length(prose);
        prose += *prose == ' ';
    }
}

static bool cut_back(pen *writer, size_t length) {
    writer->length = length;
    writer->line[length] = '\0';
    return false;
}

static bool try_phrase(pen *writer, const phrase *chosen, pen_need need, bool may_repeat) {
    size_t before = writer->length;
    writer->steps = 0;
    if (before && !put(writer, " ", 1))
        return false;
    char *start = writer->line + writer->length;
    if (!expand_phrase(writer, chosen, false) || !*start)
        return cut_back(writer, before);
    int words = writer->word_limit
                    ? count_words(start, (size_t)(writer->line + writer->length - start))
                    : 0;
    if (writer->word_limit && writer->words + words > writer->word_limit) {
        writer->too_long[writer->too_long_count] = chosen->id;
        writer->too_long_count += writer->too_long_count + 1 < COUNT_OF(writer->too_long);
        return cut_back(writer, before);
    }
    if (!remember_all(writer, start) && !may_repeat)
        return cut_back(writer, before);
    writer->words += words;
    if (need != PEN_FRAGMENT)
        capitalise(start);
    VEC_EACH (const phrase_test, test, chosen->tests)
        writer->mentioned[test->fact] = true;
    return true;
}

static bool say_from(pen *writer, int list, pen_need need, draw_mode mode, int tries,
                     bool may_repeat) {
    for (; list != NO_SYMBOL && tries > 0; tries--) {
        const phrase *chosen = draw(writer, list, mode);
        if (!chosen)
            return false;
        if (try_phrase(writer, chosen, need, may_repeat))
            return true;
    }
    return false;
}

static bool say(pen *writer, pen_lists lists, pen_need need) {
    int found[COUNT_OF(lists.members)];
    for (int i = 0; i < COUNT_OF(found); i++) {
        found[i] = phrases_symbol(writer->book, lists.family, lists.members[i]);
        if (say_from(writer, found[i], need, DRAW_UNUSED, FRESH_TRIES, false))
            return true;
    }
    for (int pass = 0; pass < (need == PEN_OPTIONAL ? 0 : need == PEN_REWORDED ? 1 : 2); pass++)
        for (int i = 0; i < COUNT_OF(found); i++)
            if (say_from(writer, found[i], need, DRAW_ANY, REWORDINGS, pass == 1))
                return true;
    return false;
}

bool pen_say(pen *writer, pen_lists lists, pen_need need) {
    bool said = say(writer, lists, need);
    while (writer->too_long_count)
        writer->used[writer->too_long[--writer->too_long_count]] = false;
    return said;
}

bool pen_say_fixed(pen *writer, const char *family, const char *member, int salt) {
    int list = phrases_symbol(writer->book, family, member);
    size_t before = writer->length;
    writer->steps = 0;
    return (list != NO_SYMBOL && expand_fixed(writer, list, salt)) || cut_back(writer, before);
}

void pen_add(pen *writer, const char *words) {
    if (words && (!writer->length || put(writer, " ", 1)))
        put(writer, words, strlen(words));
}

char *pen_take(pen *writer, arena *memory) {
    char *line = writer->length ? arena_copy(memory, writer->line, writer->length + 1, 1) : NULL;
    cut_back(writer, 0);
    writer->words = 0;
    return line;
}
