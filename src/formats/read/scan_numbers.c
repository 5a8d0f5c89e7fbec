#include "scan.h"

#include <math.h>

/* What stands between two numbers: a space, one mark of punctuation, or one of these. */
enum { GAP_BAD = 0, GAP_ARROW = '>', GAP_EMPTY_FIELDS = '*' };

enum { LONGEST_DECIMAL = 32, SHORTEST_SURE_LIST = 4 };

static bool is_digit(char character)
{
    return (unsigned)(character - '0') < 10;
}

/* The slow way, for a sign, a decimal point or very many digits. */
static const char *read_unusual_number(const char *at, const char *end, Cell *number)
{
    char copy[LONGEST_DECIMAL + 1] = {0};
    memcpy(copy, at, MIN((size_t)(end - at), LONGEST_DECIMAL));
    copy[strspn(copy, DIGITS "+-.eE")] = '\0';
    char *stop = NULL;
    const double value = g_ascii_strtod(copy, &stop);
    if (!is_digit(copy[copy[0] == '-']) || value != floor(value)) {
        return NULL;
    }
    *number = (Cell)CLAMP(value, -CELL_LARGEST_NUMBER, CELL_LARGEST_NUMBER);
    return at + (stop - copy);
}

static bool is_fraction(const char *at, const char *end)
{
    return *at == '.' || (char_in(*at, "eE") && end - at > 2 && char_in(at[1], "+-"));
}

/* Returns the number's end, or NULL if none starts here. */
static inline const char *read_number(const char *at, const char *end, Cell *number)
{
    const char *stop = at;
    uint32_t value = 0;
    for (; stop < end && is_digit(*stop); stop++) {
        value = value * 10 + (uint32_t)(*stop - '0');
    }
    if (G_UNLIKELY(stop == at || stop - at > 9 ||
                   (stop != end && *stop > ',' && is_fraction(stop, end)))) {
        return read_unusual_number(at, end, number);
    }
    *number = (Cell)value;
    /* 0010 is a row of a grid. */
    const bool bits = stop - at >= 4 && *at == '0' && span_has_only((Span){at, stop}, "01");
    return bits ? NULL : stop;
}

bool scan_number(Span word, Cell *number)
{
    return word.at < word.end && read_number(word.at, word.end, number) == word.end;
}

static char read_gap(const char **cursor, Span text)
{
    char gap = ' ';
    const char *at = *cursor;
    for (; at < text.end && !is_digit(*at); at++) {
        const char next = (char)(at + 1 < text.end ? at[1] : '\0');
        if (*at == ' ' || *at == '\t' || *at == '\n') {
            continue;
        }
        if (*at == '-' && is_digit(next) && (at > *cursor || at == text.at)) {
            break;
        }
        if (gap == ' ' && char_in(*at, "-=") && next == '>') {
            gap = GAP_ARROW;
            at++;
        } else if (gap == ' ' && char_in(*at, ",;|:=/-")) {
            gap = *at;
        } else if (char_in(*at, ",;") && (gap == *at || gap == GAP_EMPTY_FIELDS)) {
            gap = GAP_EMPTY_FIELDS;
        } else {
            return GAP_BAD;
        }
    }
    *cursor = at;
    return gap;
}

typedef struct {
    uint32_t count;
    uint32_t group;       /* 0 until a group has ended */
    uint32_t group_start; /* of the one being read */
    char before;
    char between; /* the numbers of a group */
    char after;
} Layout;

static bool end_group(Layout *layout)
{
    const uint32_t length = layout->count - layout->group_start;
    const bool equal = layout->group == 0 || layout->group == length;
    layout->group = length;
    layout->group_start = layout->count;
    return equal;
}

static bool note_gap(Layout *layout, char gap)
{
    if (layout->count == 1) {
        layout->between = gap;
    }
    return gap != GAP_BAD && gap != GAP_EMPTY_FIELDS &&
           (gap == layout->between || end_group(layout));
}

static bool read_numbers(Span text, Cell *numbers, Layout *layout)
{
    const char *at = text.at;
    layout->before = read_gap(&at, text);
    while (layout->before != GAP_BAD && at < text.end) {
        uint32_t count = layout->count;
        const bool spaced = layout->between == ' ';
        const char *stop = read_number(at, text.end, &numbers[count++]);
        /* Nearly all of a large input passes through this loop. */
        while (spaced && stop != NULL && text.end - stop > 1 && *stop == ' ' && is_digit(stop[1])) {
            stop = read_number(stop + 1, text.end, &numbers[count++]);
        }
        layout->count = count;
        if (stop == NULL || (stop < text.end && is_digit(*stop))) {
            return false;
        }
        at = stop;
        layout->after = read_gap(&at, text);
        if (at < text.end && !note_gap(layout, layout->after)) {
            return false;
        }
    }
    return layout->count > 0 && end_group(layout);
}

/* "1. 2 4 1 3" starts with its place in a numbered list, unlike numpy's "1. 0. 0. 0.". */
static bool starts_with_ordinal(Span text)
{
    Span first;
    Span second;
    return span_next_word(&text, SPACES, &first) && first.end[-1] == '.' &&
           span_next_word(&text, SPACES, &second) && !span_has(second, ".");
}

static bool is_in_thousands(Span text, const Layout *layout)
{
    text = span_trim(text, SPACES);
    if (layout->between != ',' || layout->count < 3 || layout->count > 5) {
        return false;
    }
    Span field;
    span_next_field(&text, ",", &field);
    while (span_next_field(&text, ",", &field)) {
        if (span_length(field) != 3 || !span_has_only(field, DIGITS)) {
            return false;
        }
    }
    return true;
}

/* Tells data from dates, times, ranges and rows of a spreadsheet with empty cells. */
static bool is_plausible(Span text, const Layout *layout)
{
    const bool many = layout->count >= SHORTEST_SURE_LIST;
    if (!char_in(layout->before, many ? " |,;*" : " |") ||
        !char_in(layout->after, many ? " |,;>*" : " |,;>")) {
        return false;
    }
    switch (layout->between) {
    case ':':
        return layout->group == 2 && (many || span_has(text, ": "));
    case '=':
        return layout->group == 2;
    case '-':
    case '/':
        return many;
    default:
        return !is_in_thousands(text, layout);
    }
}

bool scan_numbers(Span text, Scan *scan)
{
    Layout layout = {0};
    g_array_set_size(scan->cells, (guint)(span_length(text) / 2 + 1));
    const bool read = read_numbers(text, cells_data(scan->cells), &layout);
    g_array_set_size(scan->cells, layout.count);
    scan->group = layout.group;
    scan->packed = scan->piped = false;
    return read && is_plausible(text, &layout) && !starts_with_ordinal(text);
}
