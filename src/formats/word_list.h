// A short list of words in one string, with a space round each: " floor view ".
#ifndef FORMATS_WORD_LIST_H
#define FORMATS_WORD_LIST_H

#include <stdbool.h>
#include <string.h>

static inline bool word_list_holds(const char *list, const char *word) {
    size_t length = strlen(word);
    if (!length || strchr(word, ' '))
        return false;
    for (const char *at = strstr(list, word); at; at = strstr(at + 1, word))
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

#endif
