/* Recognizes rows of a grid that has symbols in it. Rows of numbers alone are read from tokens. */
#include "parse.h"

#include "engine/words.h"

enum { MOST_SYMBOLS = 5, SHORTEST_ROW = 3, SURE_ROW = 4, LONGEST_CELL = 16, SHORT_CELL = 3 };

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define SEPARATORS "|,;"
#define RULE_SIGNS "+-=_|:*~# \t"

typedef struct {
    Item *row;
    char letter;
    bool lettered; /* its cells are numbers, but they are boxed or spelled as words */
    bool packed;
    bool numbered; /* it has a piece such as Q1, which could be a square */
} Cutter;

static bool is_one_character(Span text)
{
    return text.at < text.end && g_utf8_offset_to_pointer(text.at, 1) == text.end;
}

static Cell character_cell(const char *at)
{
    return g_ascii_isdigit(*at) ? *at - '0' : CELL_MARK + (Cell)g_utf8_get_char(at);
}

/* A number, or the label of a row such as "3:", "[3,]", "R3" or "Row 3". */
static bool read_number(Span text, bool first, Cell *cell)
{
    Span stem = {text.at, text.at};
    while (first && stem.end < text.end && g_ascii_isalpha(*stem.end)) {
        stem.end++;
    }
    text.at = span_is(stem, " r row rank ") ? stem.end : text.at;
    return text_to_number(span_trim(text, first ? " *:,)" : " *"), cell);
}

/* One character in decoration, as in _Q_ and #Q#, or decoration alone, which is an empty cell. */
static bool read_decorated(Span text, char letter, Cell *cell)
{
    *cell = CELL_MARK + (span_has_only(text, "-") ? '-' : '_');
    for (const char *at = text.at; at < text.end; at = g_utf8_offset_to_pointer(at, 1)) {
        const bool numbered = g_ascii_isdigit(*at) && cell_is_piece(*cell, letter);
        if (char_in(*at, OPENERS CLOSERS SEPARATORS " ")) {
            return false;
        }
        if (g_ascii_isalnum(*at) && !numbered) {
            if (!cell_in(*cell, "-_") || g_ascii_isdigit(*at)) {
                return false;
            }
            *cell = character_cell(at);
        }
    }
    const size_t first = (size_t)((const char *)g_utf8_offset_to_pointer(text.at, 1) - text.at);
    return !cell_in(*cell, "-_") ||
           memcmp(text.at, text.at + first, span_length(text) - first) == 0;
}

static bool add_cell(Cutter *cutter, Span field)
{
    /* The commonest cell of all needs no thought. */
    if (span_length(field) == 1 && *field.at == '.') {
        item_add_cell(cutter->row, CELL_DOT);
        return true;
    }
    Span text = span_trim(field, SPACES);
    if (span_length(text) > 2 && char_in(*text.at, "[(<") && char_in(text.end[-1], "])>")) {
        text = span_trim((Span){text.at + 1, text.end - 1}, SPACES);
    }
    Cell cell = CELL_BLANK;
    if (span_length(text) > 0 && span_has_only(text, "=:?")) {
        return false; /* the end of a label */
    }
    if (text.at == text.end || read_number(text, item_width(cutter->row) <= 1, &cell)) {
        /* It is blank, or has been read. */
    } else if (is_one_character(text) && !char_in(*text.at, OPENERS CLOSERS SEPARATORS)) {
        cell = character_cell(text.at);
    } else if (span_is(text, " true false none null ")) {
        cell = span_is(text, " true ");
        cutter->lettered = true;
    } else if (span_length(text) > LONGEST_CELL || !read_decorated(text, cutter->letter, &cell)) {
        return false;
    } else {
        cutter->numbered |= span_has_any(text, DIGITS);
    }
    item_add_cell(cutter->row, cell);
    return true;
}

/* The ways to cut a row. */

static bool cut_fields(Cutter *cutter, Span text)
{
    static const char *const DELIMITERS[] = {"|", "\t", ";", ","};
    const char *delimiter = NULL;
    for (size_t i = 0; delimiter == NULL && i < G_N_ELEMENTS(DELIMITERS); i++) {
        delimiter = span_has(text, DELIMITERS[i]) ? DELIMITERS[i] : NULL;
    }
    if (delimiter == NULL ||
        (*delimiter == '|' && span_count(text, '|') == 2 && !span_has(text, "| ") &&
         span_length(span_trim(text, DIGITS "| ")) > 1)) {
        return false;
    }
    cutter->row->piped = *delimiter == '|';
    /* In | ||Q|| | each cell has bars of its own, so every other field is nothing. */
    const bool doubled = span_has(text, "|| ") && span_has(text, "| |");
    for (Span field; span_next_field(&text, delimiter, &field);) {
        if (!(doubled && field.at == field.end && text.at != NULL && item_width(cutter->row) > 0) &&
            !add_cell(cutter, field)) {
            return false;
        }
    }
    return true;
}

static bool cut_boxes(Cutter *cutter, Span text)
{
    text = span_trim(text, SPACES);
    if (span_length(text) < SHORTEST_ROW || !char_in(text.end[-1], "])")) {
        return false;
    }
    text.end--;
    cutter->lettered = true;
    for (Span field; span_next_field(&text, "])", &field);) {
        field = span_trim(field, SPACES);
        if (field.at == field.end || !char_in(*field.at, "[(") ||
            span_length(field) > LONGEST_CELL ||
            !add_cell(cutter, (Span){field.at + 1, field.end})) {
            return false;
        }
    }
    return item_width(cutter->row) >= SHORTEST_ROW;
}

static bool add_packed(Cutter *cutter, Span word)
{
    for (const char *at = word.at; at < word.end; at = g_utf8_offset_to_pointer(at, 1)) {
        if (char_in(*at, OPENERS CLOSERS SEPARATORS "23456789<>=:?")) {
            return false;
        }
        item_add_cell(cutter->row, character_cell(at));
    }
    cutter->packed = true;
    return true;
}

/* A word of cells, with a label on either side or none; or words of one length, side by side. */
static bool cut_packed(Cutter *cutter, Span text)
{
    size_t length = 0;
    for (Span word; span_next_word(&text, SPACES "|", &word);) {
        Cell label = 0;
        Square square;
        const bool first = item_width(cutter->row) == 0;
        const bool bits =
            span_length(word) >= SHORTEST_ROW && span_has_only(word, "01") && *word.at == '0';
        if (!bits && read_number(word, first, &label)) {
            item_add_cell(cutter->row, label);
        } else if (first && span_length(word) == 1 && g_ascii_isalpha(*word.at)) {
            item_add_cell(cutter->row, character_cell(word.at));
        } else {
            const bool fits = length == 0 ? item_width(cutter->row) <= 1 && !is_one_character(word)
                                          : span_length(word) == length && length >= SURE_ROW;
            if (!fits || square_parse(word.at, span_length(word), &square) ||
                !add_packed(cutter, word)) {
                return false;
            }
            length = span_length(word);
            cutter->lettered |= bits;
        }
    }
    return length > 0;
}

static bool cut_words(Cutter *cutter, Span text)
{
    for (Span word; span_next_word(&text, SPACES "|", &word);) {
        const bool long_marks =
            span_length(word) > SHORT_CELL &&
            g_utf8_strlen(word.at, (gssize)MIN(span_length(word), LONGEST_CELL)) > SHORT_CELL &&
            span_has_any(word, ".-_") && !span_has_any(word, DIGITS);
        if (long_marks || !add_cell(cutter, word)) {
            return false;
        }
    }
    return true;
}

/* Weighing a row. */

typedef struct {
    uint32_t cells; /* without labels and the space outside a frame */
    uint32_t symbols;
    Cell commonest; /* apart from the piece */
    uint32_t most;  /* how often that comes */
    uint32_t pieces;
    uint32_t marks; /* cells that are no numbers */
    uint32_t large_numbers;
    uint32_t stops;
    bool drawn; /* it has only the signs of a board or a maze */
} Census;

static Census take_census(const Item *row, char letter)
{
    const Cell *cells = item_cells(row);
    uint32_t first = 0;
    uint32_t end = item_width(row);
    if (row->piped && end > 2) {
        first += cells[0] == CELL_BLANK;
        end -= cells[end - 1] == CELL_BLANK;
    }
    if (end - first > 1 && cell_is_number(cells[first]) && cells[first] != 0) {
        end -= end - first > 2 && cells[end - 1] == cells[first] && cells[first] > 1;
        first++;
    }
    Census census = {.cells = end - first, .drawn = true};
    Cell symbols[MOST_SYMBOLS + 1];
    uint32_t counts[MOST_SYMBOLS + 1] = {0};
    for (uint32_t i = first; i < end && census.symbols <= MOST_SYMBOLS; i++) {
        uint32_t kind = 0;
        while (kind < census.symbols && symbols[kind] != cells[i]) {
            kind++;
        }
        if (kind == census.symbols) {
            symbols[census.symbols++] = cells[i];
            census.drawn &= cell_is_piece(cells[i], letter) || cell_in(cells[i], ".# ") ||
                            (i == 0 && cells[i] == 0);
        }
        census.stops += cell_in(cells[i], ".%");
        census.marks += !cell_is_number(cells[i]);
        census.large_numbers += cell_is_number(cells[i]) && cells[i] > 1;
        if (cell_is_piece(cells[i], letter)) {
            census.pieces++;
        } else if (++counts[kind] > census.most) {
            census.most = counts[kind];
            census.commonest = cells[i];
        }
    }
    return census;
}

/* Whether the cells could be a row of a board, in which few symbols repeat. */
static bool is_plausible(const Cutter *cutter, const Census *census)
{
    if (census->symbols > MOST_SYMBOLS || (census->marks == 0 && !cutter->lettered) ||
        (cutter->numbered && census->most < 2) ||
        (census->large_numbers > 0 && census->marks <= 2 * census->large_numbers)) {
        return false;
    }
    /* Words and decimals repeat characters too, but have more kinds of them. */
    const bool alphanumeric =
        cell_is_number(census->commonest) || cell_in(census->commonest, SMALL_LETTERS);
    if (cutter->packed && alphanumeric && census->symbols > 2U + (census->pieces > 0)) {
        return false;
    }
    if (cutter->packed && cell_is_number(census->commonest) && census->most > 0 &&
        census->stops == 1) {
        return false;
    }
    if (census->drawn) {
        return census->commonest != CELL_BLANK || census->large_numbers == 0;
    }
    const bool numeric = cell_is_number(census->commonest) || census->commonest == CELL_BLANK;
    if ((numeric && census->large_numbers > 0) || (cutter->lettered && census->marks == 0)) {
        return census->large_numbers == 0;
    }
    return census->most >= 2 && 2 * census->most + census->pieces + 1 >= census->cells;
}

static Weight weigh(const Cutter *cutter, const Census *census, Span text)
{
    const Item *row = cutter->row;
    const bool uniform = census->symbols == 1 &&
                         census->cells + 2 * row->piped >= item_width(row) &&
                         !cell_is_number(item_cells(row)[row->piped]);
    if ((uniform && cell_in(census->commonest, "-_*#~+= ")) ||
        (cutter->packed && span_has_only(text, "+-=| "))) {
        return WEIGHT_FILLER;
    }
    const bool word = cutter->packed && cell_in(census->commonest, SMALL_LETTERS);
    const bool patterned = census->cells >= SURE_ROW && census->symbols > 1 && !word;
    return patterned || (census->pieces > 0 && census->cells > 1 && !word) ? WEIGHT_TELLING
                                                                           : WEIGHT_FAINT;
}

/* A row whose cells only their columns can show: spaces with a few signs among them. */
static bool is_drawing(Span text, char letter)
{
    const char signs[] = {' ', '.', 'Q', letter, '\0'};
    const Span inside = span_trim(span_trim(text, DIGITS " "), "|");
    const bool framed = span_count(text, '|') == 2 && span_length(inside) > SHORT_CELL;
    return (span_has_only(inside, signs) && (framed || span_has_any(inside, signs + 2))) ||
           (span_has_only(text, " .#ASBEG") && span_has_any(text, "#.")) ||
           (is_one_character(inside) && span_has(text, " ") && !g_ascii_isdigit(*inside.at) &&
            span_has_only(inside, "@*XxOo#ASBEG") &&
            span_length(span_trim(text, " "
                                        "@*XxOo#ASBEG")) <= SHORT_CELL);
}

static Item *read_row(Span text, uint32_t line, char letter)
{
    static bool (*const CUTS[])(Cutter *, Span) = {cut_fields, cut_boxes, cut_packed, cut_words};
    const bool framed =
        span_count(text, '|') == 2 && span_length(span_trim(text, " ")) > SHORT_CELL + 2;
    Item *row = item_create(ITEM_MARKS, line);
    for (size_t i = framed && is_drawing(text, letter); i < G_N_ELEMENTS(CUTS); i++) {
        Cutter cutter = {.row = row, .letter = letter};
        if (CUTS[i](&cutter, text) && item_width(row) > 0) {
            const Census census = take_census(row, letter);
            if (is_plausible(&cutter, &census)) {
                row->weight = weigh(&cutter, &census, text);
                return row;
            }
        }
        g_clear_pointer(&row->cells, g_array_unref);
        row->piped = false;
    }
    const bool drawing = is_drawing(text, letter);
    if (drawing || (span_has_only(text, RULE_SIGNS) && !span_has_only(text, SPACES))) {
        row->weight = drawing ? WEIGHT_FAINT : WEIGHT_FILLER;
        return row;
    }
    item_destroy(row);
    return NULL;
}

/* Packed bits, which are a row only if there are as many of them as they are long. */
static Item *read_bits(Span text, uint32_t line)
{
    Cutter cutter = {.row = item_create(ITEM_MARKS, line)};
    add_packed(&cutter, text);
    cutter.row->weight = WEIGHT_TELLING;
    return cutter.row;
}

/* Rows with a separator between them, as in ".Q.., ...Q, Q..., ..Q.". */
static bool read_rows(Span text, const char *separator, uint32_t line, char letter, Items *out)
{
    const guint before = out->len;
    const bool bits = span_has_only(text, "01," SPACES) && span_has(text, "00");
    bool sound = true;
    bool telling = false;
    const char *counted = text.at;
    for (Span part; sound && span_next_field(&text, separator, &part);) {
        part = span_trim(part, SPACES);
        if (part.at == part.end) {
            continue;
        }
        line += (uint32_t)span_count((Span){counted, part.at}, '\n');
        counted = part.at;
        Item *row = bits && span_has_only(part, "01") ? read_bits(part, line)
                                                      : read_row(part, line, letter);
        sound = row != NULL && item_width(row) >= (bits ? SHORTEST_ROW : 2) &&
                (*separator != '|' || span_has(part, ","));
        if (row != NULL) {
            telling |= row->weight == WEIGHT_TELLING;
            g_ptr_array_add(out, row);
        }
    }
    const guint count = out->len - before;
    bool square = true;
    for (guint i = before; i < out->len; i++) {
        square &= item_width(out->pdata[i]) == count;
    }
    if (!sound || count < 2 || !(square || (telling && !bits && *separator != ' '))) {
        items_truncate(out, before);
    }
    return out->len > before;
}

bool marks_read(Span text, uint32_t line, char letter, Items *out)
{
    static const char *const ROW_SEPARATORS[] = {"|", ";", "/", ",", SPACES};
    if (span_has_only(text, " \n")) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ROW_SEPARATORS); i++) {
        /* Between bars, a space is a cell. */
        const bool usable = *ROW_SEPARATORS[i] != ' ' || !span_has(text, "|");
        if (usable && span_has_any(span_trim(text, SPACES), ROW_SEPARATORS[i]) &&
            read_rows(text, ROW_SEPARATORS[i], line, letter, out)) {
            return true;
        }
    }
    Item *row = read_row(text, line, letter);
    if (row != NULL) {
        row->text = g_strndup(text.at, span_length(text));
        g_ptr_array_add(out, row);
    }
    return row != NULL;
}
