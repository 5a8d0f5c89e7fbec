/* Recognizes rows of a grid that has symbols in it. Rows of numbers alone are read from tokens. */
#include "parse.h"

#include "engine/words.h"

enum { MOST_SYMBOLS = 5, SHORTEST_ROW = 3, SURE_ROW = 4, LONGEST_CELL = 16, SHORT_CELL = 3 };

#define LONE_SIGNS "@*XxOo#ASBEG"
#define BOXES "^(?:\\s*+[[(][^][()]{0,15}+[])]){3,}+\\s*$"
#define SEPARATORS "|,;"
#define RULE_SIGNS "+-=_|:*~# \t"

typedef struct {
    Item *row;
    char letter;
    bool lettered; /* its cells are numbers, but they are boxed or spelled as words */
    bool packed;
    bool several;  /* rows of bits are on its line, so that 1000 is no number */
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
    const Span stem = span_trim(text, DIGITS " *:,)");
    text.at = first && stem.at == text.at && span_is(stem, " r row rank ") ? stem.end : text.at;
    return text_to_number(span_trim(text, first ? " *:,)" : " *"), cell);
}

/* One character in decoration, as in _Q_, #Q# and Q1, or decoration alone, which is empty. */
static bool read_decorated(Span text, char letter, Cell *cell)
{
    *cell = CELL_MARK + (span_has_only(text, "-") ? '-' : '_');
    for (const char *at = text.at; at < text.end; at++) {
        if (g_ascii_isalpha(*at) && cell_in(*cell, "-_")) {
            *cell = character_cell(at);
        } else if (g_ascii_isalpha(*at) || char_in(*at, OPENERS CLOSERS SEPARATORS " ") ||
                   (g_ascii_isdigit(*at) && !cell_is_piece(*cell, letter))) {
            return false;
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
        item_add_cells(cutter->row, &(Cell){CELL_DOT}, 1);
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
    if (is_one_character(text) && !char_in(*text.at, OPENERS CLOSERS SEPARATORS)) {
        cell = character_cell(text.at);
    } else if (text.at == text.end || read_number(text, item_width(cutter->row) <= 1, &cell)) {
        /* It is blank, or has been read. */
    } else if (span_is(text, " true false none null ")) {
        cell = span_is(text, " true ");
        cutter->lettered = true;
    } else if (span_length(text) > LONGEST_CELL || !read_decorated(text, cutter->letter, &cell)) {
        return false;
    } else {
        cutter->numbered |= span_has_any(text, DIGITS);
    }
    item_add_cells(cutter->row, &cell, 1);
    return true;
}

/* The ways to cut a row. */

static bool cut_fields(Cutter *cutter, Span text)
{
    const char *first = "|\t;,";
    while (*first != '\0' && memchr(text.at, *first, span_length(text)) == NULL) {
        first++;
    }
    const char delimiter[] = {*first, '\0'};
    /* Two bars alone may be a frame. */
    if (*first == '\0' || (span_count(text, '|') == 2 && !span_has(text, "| ") &&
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

/* A word of cells, with a label on either side or none; or words of one length, side by side. */
static bool cut_packed(Cutter *cutter, Span text)
{
    size_t length = 0;
    for (Span word; span_next_word(&text, SPACES "|", &word);) {
        Cell label = 0;
        Square square;
        const bool first = item_width(cutter->row) == 0;
        const bool bits = span_length(word) >= SHORTEST_ROW && span_has_only(word, "01") &&
                          (*word.at == '0' || cutter->several);
        if (!bits && (read_number(word, first, &label) ||
                      (first && span_length(word) == 1 && g_ascii_isalpha(*word.at)))) {
            add_cell(cutter, word);
            continue;
        }
        const bool fits = length == 0 ? item_width(cutter->row) <= 1 && !is_one_character(word)
                                      : span_length(word) == length && length >= SURE_ROW;
        if (!fits || span_has_any(word, OPENERS CLOSERS SEPARATORS "23456789<>=:?") ||
            square_parse(word.at, span_length(word), &square)) {
            return false;
        }
        for (const char *at = word.at; at < word.end; at = g_utf8_offset_to_pointer(at, 1)) {
            item_add_cells(cutter->row, &(Cell){character_cell(at)}, 1);
        }
        cutter->packed = true;
        length = span_length(word);
        cutter->lettered |= bits;
    }
    return length > 0;
}

/* Cells with spaces between them, or each in a box as in [ ][Q][ ]. */
static bool cut_words(Cutter *cutter, Span text)
{
    const bool boxed = span_has_any(text, "])") && span_find(text, BOXES, NULL);
    cutter->lettered = boxed;
    text = span_trim(text, SPACES);
    for (Span word; span_next_word(&text, boxed ? "])" : SPACES "|", &word);) {
        const bool long_marks =
            !boxed && span_length(word) > SHORT_CELL &&
            g_utf8_strlen(word.at, (gssize)MIN(span_length(word), LONGEST_CELL)) > SHORT_CELL &&
            span_has_any(word, ".-_") && !span_has_any(word, DIGITS);
        if (long_marks || !add_cell(cutter, boxed ? span_trim(word, SPACES "[(") : word)) {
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
    const bool few_marks =
        (census->marks == 0 && !cutter->lettered) ||
        (census->large_numbers > 0 && census->marks <= 2 * census->large_numbers);
    /* Words and decimals repeat characters too, but have more kinds of them. */
    const bool alphanumeric =
        cell_is_number(census->commonest) || cell_in(census->commonest, SMALL_LETTERS);
    const bool word = alphanumeric && census->symbols > 2U + (census->pieces > 0);
    const bool decimal =
        cell_is_number(census->commonest) && census->most > 0 && census->stops == 1;
    if (census->symbols > MOST_SYMBOLS || few_marks || (cutter->packed && (word || decimal)) ||
        (cutter->numbered && census->most < 2)) {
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
    const bool patterned = census->cells >= SURE_ROW && census->symbols > 1;
    const bool telling = !word && (patterned || (census->pieces > 0 && census->cells > 1));
    return telling ? WEIGHT_TELLING : WEIGHT_FAINT;
}

/* A row whose cells only their columns can show: spaces with a few signs among them. */
static bool is_drawing(Span text, char letter)
{
    char signs[] = "?Q .░▒";
    signs[0] = letter;
    const Span inside = span_trim(span_trim(text, DIGITS " "), "|");
    const bool framed = span_count(text, '|') == 2 && span_length(inside) > SHORT_CELL;
    /* In "o8 7" the letter is a file, and the digits are no labels. */
    if (span_length(inside) == 1 && g_ascii_isalpha(*inside.at) && inside.end < text.end &&
        g_ascii_isdigit(*inside.end)) {
        return false;
    }
    return (span_has_only(inside, signs) &&
            (framed || span_has_any(inside, (char[]){'Q', letter, '\0'}))) ||
           (span_has_only(text, " .#ASBEG") && span_has_any(text, "#.")) ||
           (span_length(inside) == 1 && span_has(text, " ") && char_in(*inside.at, LONE_SIGNS) &&
            span_length(span_trim(text, " " LONE_SIGNS)) <= SHORT_CELL);
}

/* Appends the row, if it is one. */
static bool read_row(Parser *parser, Span text, uint32_t line, bool several)
{
    static bool (*const CUTS[])(Cutter *, Span) = {cut_fields, cut_packed, cut_words};
    const char letter = piece_letter(parser->options);
    const bool drawing = is_drawing(text, letter);
    const bool framed =
        drawing && span_count(text, '|') == 2 && span_length(span_trim(text, " ")) > SHORT_CELL + 2;
    Item *row = items_add(parser->out, ITEM_MARKS, &parser->here);
    row->line = line;
    for (size_t i = framed; i < G_N_ELEMENTS(CUTS); i++) {
        Cutter cutter = {.row = row, .letter = letter, .several = several};
        if (CUTS[i](&cutter, text) && item_width(row) > 0) {
            const Census census = take_census(row, letter);
            if (is_plausible(&cutter, &census)) {
                row->weight = weigh(&cutter, &census, text);
                return true;
            }
        }
        g_clear_pointer(&row->cells, g_array_unref);
        row->piped = false;
    }
    row->weight = drawing ? WEIGHT_FAINT : WEIGHT_FILLER;
    const bool kept = drawing || (span_has_only(text, RULE_SIGNS) && !span_has_only(text, SPACES));
    items_truncate(parser->out, parser->out->len - !kept);
    return kept;
}

/* Rows with a separator between them, as in ".Q.., ...Q, Q..., ..Q.". Packed bits are rows only if
 * there are as many of them as they are long. */
static bool read_rows(Parser *parser, Span text, const char *separator)
{
    Items *out = parser->out;
    const guint before = out->len;
    const bool bits = span_has_only(text, "01," SPACES) && span_has(text, "00");
    uint32_t line = parser->here.line;
    const char *counted = text.at;
    bool sound = true;
    for (Span part; sound && span_next_field(&text, separator, &part);) {
        part = span_trim(part, SPACES);
        if (part.at == part.end) {
            continue;
        }
        const Span gap = {counted, part.at};
        line += (uint32_t)span_count(gap, '\n');
        /* Words as wide as the gaps between them are the shaded squares of one row. */
        const bool shading = *separator == ' ' && out->len > before &&
                             g_utf8_strlen(part.at, part.end - part.at) == gap.end - gap.at;
        sound = !shading && (*separator != '|' || span_has(part, ",")) &&
                read_row(parser, part, line, bits) &&
                item_width(items_at(out, out->len - 1)) >= (bits ? SHORTEST_ROW : 2);
        line += (uint32_t)span_count(part, '\n');
        counted = part.end;
    }
    bool square = true;
    bool telling = false;
    for (guint i = before; i < out->len; i++) {
        square &= item_width(items_at(out, i)) == out->len - before;
        telling |= items_at(out, i)->weight == WEIGHT_TELLING;
    }
    if (!sound || out->len < before + 2 || !(square || (telling && !bits && *separator != ' '))) {
        items_truncate(out, before);
    }
    return out->len > before;
}

bool marks_read(Parser *parser, Span text)
{
    static const char *const ROW_SEPARATORS[] = {"|", ";", "/", ",", SPACES};
    for (size_t i = 0; i < G_N_ELEMENTS(ROW_SEPARATORS); i++) {
        /* Between bars, a space is a cell. */
        const bool usable = *ROW_SEPARATORS[i] != ' ' || !span_has(text, "|");
        if (usable && span_has_any(span_trim(text, SPACES), ROW_SEPARATORS[i]) &&
            read_rows(parser, text, ROW_SEPARATORS[i])) {
            return true;
        }
    }
    if (span_has_only(text, " \n") || !read_row(parser, text, parser->here.line, false)) {
        return false;
    }
    items_at(parser->out, parser->out->len - 1)->text = g_strndup(text.at, span_length(text));
    return true;
}
