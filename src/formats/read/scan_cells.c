#include "scan.h"

enum { MOST_SYMBOLS = 4, MOST_NUMBERS = 2, WIDEST_CELL = 3 };

static Cell symbol_at(const char *at)
{
    return CELL_SYMBOL + (Cell)((unsigned char)*at < 128 ? (gunichar)*at : g_utf8_get_char(at));
}

static void append_cell(Scan *scan, Cell cell)
{
    g_array_append_val(scan->cells, cell);
}

static bool read_spelled_cell(Span word, Cell *cell)
{
    static const struct {
        const char *word;
        Cell cell;
    } SPELLINGS[] = {
        {"true", 1},
        {"false", 0},
        {"#t", 1},
        {"#f", 0},
        {"queen", CELL_QUEEN},
        {"empty", CELL_SYMBOL + '.'},
        {"none", CELL_SYMBOL + '.'},
        {"null", CELL_SYMBOL + '.'},
        {"nil", CELL_SYMBOL + '.'},
        {"nan", CELL_SYMBOL + '.'},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        if (span_is(word, SPELLINGS[i].word)) {
            *cell = SPELLINGS[i].cell;
            return true;
        }
    }
    /* A numbered queen. */
    *cell = CELL_QUEEN;
    return *word.at == 'Q' && (span_length(word) == 2 || word.at[1] != '0') &&
           span_has_only((Span){word.at + 1, word.end}, DIGITS);
}

static bool read_cell(Span word, Cell *cell)
{
    if (g_utf8_offset_to_pointer(word.at, 1) == word.end) {
        *cell = g_ascii_isdigit(*word.at) ? *word.at - '0' : symbol_at(word.at);
        return !char_in(*word.at, ":=");
    }
    return scan_number(word, cell) || read_spelled_cell(word, cell);
}

/* A cell that is drawn with several characters: ###, _Q_, **Q**. */
static bool read_wide_cell(Span word, Cell *cell)
{
    const Span core = span_trim(word, "_*:#.-<>");
    if (span_is(core, "Q") || span_is(core, "QQ")) {
        *cell = CELL_QUEEN;
        return span_length(word) <= WIDEST_CELL || core.at - word.at == word.end - core.end;
    }
    *cell = symbol_at(word.at);
    size_t length = 0;
    for (const char *at = word.at; at < word.end; at = g_utf8_offset_to_pointer(at, 1), length++) {
        if (symbol_at(at) != *cell) {
            return false;
        }
    }
    return length <= WIDEST_CELL && !g_ascii_isalnum(*word.at) && !span_is(word, "=");
}

/* A row that spells out its empty squares has no use for blank ones at its ends. */
static void trim_blank_ends(Scan *scan)
{
    const Cell *cells = cells_data(scan->cells);
    const guint first = cells[0] == CELL_BLANK;
    const guint end = scan->cells->len - (cells[scan->cells->len - 1] == CELL_BLANK);
    bool spelled = false;
    for (guint i = first; i < end; i++) {
        if (cells[i] == CELL_BLANK) {
            return;
        }
        spelled |= cells[i] == 0 || (!cell_is_number(cells[i]) && !cell_is_queen(cells[i]));
    }
    if (spelled) {
        g_array_remove_range(g_array_set_size(scan->cells, end), 0, first);
        scan->piped = false;
    }
}

static bool read_fields(Span text, char delimiter, Scan *scan)
{
    /* Room for a cell on either side shows that the outer bars are no frame. */
    scan->piped = delimiter == '|' && !(span_length(text) > 2 && memcmp(text.at, "  ", 2) == 0 &&
                                        memcmp(text.end - 2, "  ", 2) == 0);
    const char separators[] = {delimiter, '\0'};
    Span field;
    while (span_next_field(&text, separators, &field)) {
        Cell cell = CELL_BLANK;
        field = span_trim(field, SPACES);
        if (field.at < field.end && !read_cell(field, &cell) && !read_wide_cell(field, &cell)) {
            return false;
        }
        append_cell(scan, cell);
    }
    trim_blank_ends(scan);
    return true;
}

static bool read_spaced(Span text, Scan *scan)
{
    bool wide = false;
    Span word;
    while (span_next_word(&text, SPACES DELIMITERS, &word)) {
        Cell cell = 0;
        if (!read_cell(word, &cell)) {
            wide = true;
            if (!read_wide_cell(word, &cell)) {
                return false;
            }
        }
        append_cell(scan, cell);
    }
    return !wide || scan->cells->len > WIDEST_CELL;
}

/* FTFF: one capital, or one letter without case, among three or more of another. */
static bool is_lettered_row(Span word)
{
    gunichar letters[2] = {0, 0};
    size_t counts[2] = {0, 0};
    for (const char *at = word.at; at < word.end; at = g_utf8_offset_to_pointer(at, 1)) {
        const gunichar letter = g_utf8_get_char(at);
        const size_t kind = counts[0] > 0 && letter != letters[0];
        if (!g_unichar_isalpha(letter) || g_unichar_islower(letter) ||
            (counts[kind]++ > 0 && letter != letters[kind])) {
            return false;
        }
        letters[kind] = letter;
    }
    return MIN(counts[0], counts[1]) <= 1 && MAX(counts[0], counts[1]) >= 3;
}

/* Tells .Q.., 0100 and --D- from words and decimals. */
static bool is_packed_row(Span word)
{
    size_t marks = 0;
    size_t letters = 0;
    for (const char *at = word.at; at < word.end; at = g_utf8_offset_to_pointer(at, 1)) {
        if (g_ascii_isupper(*at) && !char_in(*at, "QXO")) {
            letters++;
        } else if (*at == '.' || !g_unichar_isalnum(g_utf8_get_char(at))) {
            marks++;
        } else if (!char_in(*at, "QqXxOo01")) {
            return false;
        }
    }
    const bool number = g_ascii_isdigit(*word.at) && span_has_only(word, "01.%") && marks == 1;
    const bool bits = span_has_any(word, "0Q") && span_has(word, "1");
    return !number && !(bits && marks > 0) && 3 * letters <= marks && !span_has_any(word, ":=");
}

/* One word of cells, and perhaps a label on either side. */
static bool read_packed(Span text, Scan *scan)
{
    size_t labels = 0;
    Span word;
    while (span_next_word(&text, SPACES DELIMITERS, &word)) {
        Cell cell = 0;
        const bool bits = span_length(word) >= 3 && span_has_only(word, "01");
        if (!bits && read_cell(word, &cell) && ++labels == 1) {
            append_cell(scan, cell);
            continue;
        }
        if (scan->packed || labels > 1 || !(is_packed_row(word) || is_lettered_row(word))) {
            return false;
        }
        scan->packed = true;
        labels = 0;
        for (const char *at = word.at; at < word.end; at = g_utf8_offset_to_pointer(at, 1)) {
            append_cell(scan, g_ascii_isdigit(*at) ? *at - '0' : symbol_at(at));
        }
    }
    return scan->packed;
}

/* Labels aside, a row is drawn with few symbols. One that counts up is all labels. */
static bool is_plausible(const Scan *scan)
{
    const Cell *cells = cells_data(scan->cells);
    const guint width = scan->cells->len;
    Cell seen[MOST_SYMBOLS + 1];
    size_t kinds = 0;
    size_t numbers = 0;
    guint steps = 0;
    bool symbols = false;
    for (guint i = 0; i < width; i++) {
        steps += i > 0 && cells[i] == cells[i - 1] + 1;
        symbols |= !cell_is_number(cells[i]) && cells[i] != CELL_BLANK;
        size_t kind = 0;
        while (kind < kinds && seen[kind] != cells[i]) {
            kind++;
        }
        if (kind == kinds && kinds <= MOST_SYMBOLS && cells[i] != CELL_BLANK) {
            seen[kinds++] = cells[i];
            numbers += cell_is_number(cells[i]);
        }
    }
    const bool labels = steps >= 2 && steps + MOST_SYMBOLS >= width && (!symbols || numbers == 0);
    const bool numbered = kinds > 3 && width > 5;
    return width > 0 &&
           (labels || (kinds <= MOST_SYMBOLS && (numbers <= MOST_NUMBERS || numbered)));
}

static void restart(Scan *scan)
{
    g_array_set_size(scan->cells, 0);
    scan->packed = scan->piped = false;
}

static bool read_row(Span text, Scan *scan)
{
    const char *delimiter = DELIMITERS;
    while (*delimiter != '\0' && memchr(text.at, *delimiter, span_length(text)) == NULL) {
        delimiter++;
    }
    const size_t delimiters = span_count(text, *delimiter);
    /* Among many fields, a word is one cell. */
    restart(scan);
    if (delimiters > WIDEST_CELL && read_fields(text, *delimiter, scan)) {
        return true;
    }
    restart(scan);
    if (read_packed(text, scan)) {
        return true;
    }
    restart(scan);
    if (delimiters > 0 && read_fields(text, *delimiter, scan)) {
        return true;
    }
    restart(scan);
    return read_spaced(text, scan);
}

bool scan_cells(Span text, Scan *scan)
{
    const bool read = read_row(text, scan) && is_plausible(scan);
    scan->group = scan->cells->len;
    return read;
}

bool scan_rule(Span text)
{
    text = span_trim(text, SPACES);
    if (span_length(text) < 2 || !span_has_only(text, "+-=|: ")) {
        return false;
    }
    const bool cornered = *text.at == '+' && text.end[-1] == '+' && span_has(text, "-");
    return cornered || span_has_any(text, "=:") ||
           (span_has(text, "--") && span_has_any(text, "+|")) || span_has(text, "-+-+");
}
