#include "formats/primes_list.h"

#include "base/grid.h"
#include "base/text.h"

typedef struct span {
    const char *at, *end;
} span;

typedef enum word_kind { WORD_NUMBER, WORD_AMBIGUOUS, WORD_ROUNDED, WORD_OTHER } word_kind;

typedef struct word {
    span text;
    word_kind kind;
    int number;
    bool starts_cell;
} word;

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool is_one_of(char letter, const char *set) {
    return letter && strchr(set, letter);
}

static bool starts_with(span rest, const char *mark) {
    size_t length = strlen(mark);
    return (size_t)(rest.end - rest.at) >= length && memcmp(rest.at, mark, length) == 0;
}

/// The bytes of the space, quote or separator that `rest` starts with; 0 if it starts a word.
static int gap_length(span rest) {
    static const char *const wide[] = {"\u00a0", "\u202f", "\u200b", "\ufeff", "“", "”", "•"};
    for (int i = 0; i < COUNT_OF(wide); i++)
        if (starts_with(rest, wide[i]))
            return (int)strlen(wide[i]);
    return is_one_of(*rest.at, " \t,;|\"'");
}

/// The length of a word that is shaped like 1,200 and stands apart, unlike the 4,100 of 4,100,6;
/// else 0. Many countries' spreadsheets write a no-break space for the comma.
static int grouped_length(span rest, const char *line_start) {
    const char *at = rest.at;
    span after = {at + 1, rest.end};
    bool comma = starts_with(after, ",");
    bool space = starts_with(after, "\u00a0") || starts_with(after, "\u202f");
    if (!is_digit(*at) || !(space || (comma && (at == line_start || at[-1] != ','))))
        return 0;
    const char *group = after.at + gap_length(after);
    long room = rest.end - group;
    if (room < 3 || !is_digit(group[0]) || !is_digit(group[1]) || !is_digit(group[2]))
        return 0;
    bool apart = room == 3 || !is_digit(group[comma && room > 4 && group[3] == ',' ? 4 : 3]);
    return apart ? (int)(group + 3 - at) : 0;
}

/// Takes 12, and the 12.0 and 12.00 of a spreadsheet, but not 12.000, which may mean thousands.
static word_kind read_digits(span text, int *number) {
    const char *at = text.at;
    for (*number = 0; at < text.end && is_digit(*at);) {
        if ((*number = *number * 10 + (*at++ - '0')) > 99999999)
            return WORD_OTHER;
        // The only gap that a word can hold is the mark after its thousands.
        at += at < text.end ? gap_length((span){at, text.end}) : 0;
    }
    size_t tail = (size_t)(text.end - at);
    return at > text.at && tail <= 3 && memcmp(at, ".00", tail) == 0 ? WORD_NUMBER : WORD_OTHER;
}

/// Reads a spreadsheet's 1.20E+01, or 1,20E+01, and returns its length; 0 if it is not one.
/// A cell is saved as it shows, so 1.23E+03 may stand for 1234, and is not taken.
static int read_scientific(span rest, word *found) {
    const char *stop = rest.at + 1, *mark = stop + 1;
    if (rest.end - rest.at < 3 || !is_digit(*rest.at) || !is_one_of(*stop, ".,"))
        return 0;
    while (mark < rest.end && is_digit(*mark))
        mark++;
    span power = {mark, rest.end};
    if (!starts_with(power, "E+0") && !starts_with(power, "e+0"))
        return 0;
    power.at += strlen("E+0");
    span after = {power.at + (power.at < power.end), power.end};
    if (power.at == power.end || !is_one_of(*power.at, "012345678") ||
        (after.at < after.end && !gap_length(after)))
        return 0;
    int places = *power.at - '0';
    found->kind = mark - stop - 1 < places ? WORD_ROUNDED : WORD_NUMBER;
    found->number = *rest.at - '0';
    for (const char *digit = stop + 1; digit < mark; digit++)
        if (digit - stop <= places)
            found->number = found->number * 10 + (*digit - '0');
        else if (*digit != '0')
            return 0;
    return (int)(after.at - rest.at);
}

static bool next_word(span *rest, const char *line_start, word *found) {
    *found = (word){.starts_cell = rest->at == line_start};
    for (int gap; rest->at < rest->end && (gap = gap_length(*rest)); rest->at += gap)
        found->starts_cell |= is_one_of(*rest->at, "\t,;|");
    if (rest->at == rest->end)
        return false;
    const char *start = rest->at;
    rest->at += read_scientific(*rest, found);
    found->text = (span){start, rest->at};
    if (rest->at > start)
        return true;
    int grouped = grouped_length(*rest, line_start);
    rest->at += grouped ? grouped : 1;
    while (rest->at < rest->end && !gap_length(*rest))
        rest->at++;
    found->text = (span){start, rest->at};
    found->kind = read_digits(found->text, &found->number);
    bool quoted = start > line_start && start[-1] == '"';
    if (grouped && !quoted && primes_is_composite(*start - '0') && start[grouped - 3] != '0')
        found->kind = WORD_AMBIGUOUS;
    return true;
}

/// -12, 12.5, a wide digit or a failed formula, which are faults, unlike the date 4.5.2026.
static bool is_odd_number(span text) {
    if (starts_with(text, "#N/A") || (*text.at == '#' && text.end[-1] == '!') ||
        (starts_with(text, "\xef\xbc") && text.end - text.at > 2 &&
         (unsigned char)text.at[2] >= 0x90 && (unsigned char)text.at[2] <= 0x99))
        return true;
    int digits = 0, stops = 0;
    for (const char *at = text.at + (*text.at == '-'); at < text.end; at++) {
        if (is_one_of(*at, "Ee") && at + 1 < text.end && is_one_of(at[1], "+-"))
            break;
        digits += is_digit(*at);
        stops += is_digit(*at) ? 0 : *at == '.' ? 1 : 2;
    }
    return digits && stops < 2;
}

/// "Week 12" and "Number,Notes" are headings. "twelve, 15" and "12 fifteen" are faulty data.
static bool is_heading(span line) {
    word each, before = {.kind = WORD_OTHER};
    for (span rest = line; next_word(&rest, line.at, &each); before = each) {
        if (!before.text.at && is_odd_number(each.text))
            return false;
        bool is_year = each.number >= 1990 && each.number <= 2100 && before.text.at;
        if (each.kind != WORD_OTHER && !is_year && (each.starts_cell || before.kind != WORD_OTHER))
            return false;
    }
    return true;
}

/// The numbers of "This week: 12, 15, 18".
static span after_label(span line) {
    const char *colon = memchr(line.at, ':', (size_t)(line.end - line.at));
    span rest = {colon ? colon + 1 : line.end, line.end};
    word each;
    int numbers = 0;
    for (span left = rest; next_word(&left, rest.at, &each); numbers++)
        if (each.kind == WORD_OTHER)
            return line;
    return numbers > 1 && !is_digit(*line.at) ? rest : line;
}

static bool add_word(const word *each, primes_list *list, bool *listed, ucr_error *error) {
    int length = (int)(each->text.end - each->text.at), shown = int_min(length, 40);
    while (shown < length && (each->text.at[shown] & 0xc0) == 0x80)
        shown++;
    if (each->kind == WORD_AMBIGUOUS)
        return error_fail(error, "%.*s may be one number or two: join them or add a space", shown,
                          each->text.at);
    if (each->kind == WORD_ROUNDED)
        return error_fail(error, "%.*s may have lost digits: format the cell as a plain number",
                          shown, each->text.at);
    if (each->kind == WORD_OTHER)
        return error_fail(error, "\"%.*s\" is not a whole number from 4 to %d: take it out", shown,
                          each->text.at, PRIMES_NUMBER_LIMIT);
    if (!primes_list_check(each->number, error))
        return false;
    if (listed[each->number])
        return true;
    if (list->count == PRIMES_LIST_LIMIT)
        return error_fail(error, "a list holds at most %d numbers", PRIMES_LIST_LIMIT);
    listed[each->number] = true;
    list->numbers[list->count++] = each->number;
    return true;
}

/// Where a cell that opens with a quote at `at` closes, past any line break; `at` if it never does.
static const char *closing_quote(const char *at, const char *end, char separator) {
    for (const char *quote = at + 1; (quote = memchr(quote, '"', (size_t)(end - quote)));
         quote += 2) {
        if (quote + 1 == end || quote[1] == separator || is_one_of(quote[1], "\r\n"))
            return quote;
        if (quote[1] != '"')
            break;
    }
    return at;
}

/// With a separator there are notes, and one in quotes may run over several lines.
static span next_line(span *rest, char separator) {
    span line = {rest->at, rest->at};
    for (; line.end < rest->end && !is_one_of(*line.end, "\r\n"); line.end++)
        if (separator && *line.end == '"' && (line.end == line.at || line.end[-1] == separator))
            line.end = closing_quote(line.end, rest->end, separator);
    rest->at = line.end;
    rest->at += starts_with(*rest, "\r\n") ? 2 : rest->at < rest->end;
    return line;
}

/// Cuts the next cell off a line. A separator in quotes is part of its cell.
static span next_cell(span *rest, char separator) {
    span cell = {rest->at, rest->at};
    for (bool quoted = false; cell.end < rest->end && (quoted || *cell.end != separator);
         cell.end++)
        quoted ^= *cell.end == '"';
    rest->at = cell.end + (cell.end < rest->end);
    return cell;
}

static bool is_number_word(const word *each) {
    return each->kind != WORD_OTHER;
}

static bool is_column_name(const word *each) {
    static const char *const names[] = {"number", "numbers", "composite", "composites", NULL};
    char name[12] = "";
    size_t length = (size_t)(each->text.end - each->text.at);
    if (length < sizeof name)
        memcpy(name, each->text.at, length);
    return text_find_word(names, name) >= 0;
}

static bool holds_only(span cell, bool (*test)(const word *)) {
    word each;
    int words = 0;
    for (span rest = cell; next_word(&rest, cell.at, &each); words++)
        if (!test(&each))
            return false;
    return words > 0;
}

typedef struct reader {
    primes_list list;
    bool listed[PRIMES_NUMBER_LIMIT + 1];
    bool named;     ///< A heading such as "Number" has been passed, so titles are over.
    char separator; ///< If not 0, that heading stood in `column`, beside notes.
    int column;
} reader;

static void note_heading(reader *self, span line) {
    const char *first = line.at;
    while (first < line.end && !is_one_of(*first, "\t;,"))
        first++;
    char separator = first < line.end ? *first : '\n';
    int names = 0, others = 0;
    for (int column = 0; line.at < line.end; column++) {
        span cell = next_cell(&line, separator);
        bool names_numbers = holds_only(cell, is_column_name);
        self->column = names_numbers ? column : self->column;
        names += names_numbers;
        others += !names_numbers && cell.at < cell.end;
    }
    self->named = names > 0;
    self->separator = names == 1 && others ? separator : '\0';
}

static bool read_words(reader *self, span text, ucr_error *error) {
    word each;
    for (span rest = text; next_word(&rest, text.at, &each);)
        if (!add_word(&each, &self->list, self->listed, error))
            return false;
    return true;
}

static bool is_blank(span line) {
    return !next_word(&line, line.at, &(word){0});
}

static bool read_line(reader *self, span line, ucr_error *error) {
    bool may_be_heading = !self->list.count && (!self->named || holds_only(line, is_column_name));
    if (may_be_heading && !is_blank(line) && is_heading(after_label(line))) {
        note_heading(self, line);
        return true;
    }
    // After an empty line, what looked like a heading may turn out to have been a title.
    self->named &= !is_blank(line);
    if (!self->separator)
        return read_words(self, after_label(line), error);
    for (int column = 0; line.at < line.end; column++) {
        span cell = next_cell(&line, self->separator);
        if (column != self->column && holds_only(cell, is_number_word))
            return error_fail(error,
                              "column %d has a number too, but its heading is not Number: "
                              "rename that column or take it out",
                              column + 1);
        if (column == self->column && !read_words(self, cell, error))
            return false;
    }
    return true;
}

bool primes_list_read(const char *bytes, size_t length, primes_list *list, ucr_error *error) {
    if (length > PRIMES_LIST_FILE_LIMIT)
        return error_fail(error, "a list is at most %d KB", PRIMES_LIST_FILE_LIMIT / 1024);
    if (memchr(bytes, 0, length))
        return error_fail(error, "this is not a text file: save it as CSV or plain text");
    reader self = {0};
    span rest = {bytes, bytes + length};
    for (int line_number = 1; rest.at < rest.end; line_number++)
        if (!read_line(&self, next_line(&rest, self.separator), error)) {
            error_locate(error, "line %d", line_number);
            return false;
        }
    if (!self.list.count)
        return error_fail(error, "the list has no numbers: give composites such as 12, 15, 18");
    *list = self.list;
    return true;
}
