/* Recognises a line, or what a pair of brackets holds, as one kind of data. */
#include "reading.h"

static Row scanned_row(const Reader *reader, Row manner)
{
    manner.cells = cells_data(reader->scan.cells);
    manner.width = reader->scan.cells->len;
    manner.line = reader->line;
    manner.packed = reader->scan.packed;
    manner.piped = reader->scan.piped;
    return manner;
}

static void take_groups(Reader *reader, Row row, uint32_t group)
{
    const uint32_t count = row.width;
    const bool several = group < count;
    row.width = group;
    row.labelled |= several;
    if (several && group > 2) {
        reader_end_board(reader);
    }
    for (uint32_t taken = 0; taken < count; taken += group, row.cells += group) {
        numbers_take(reader, &row);
    }
    if (several && group > 2) {
        reader_end_board(reader);
    }
}

/* ",1,," is a row of a spreadsheet, and 0100 or 1000 may be a packed one. */
static bool may_be_cells(Span text, const Row *row)
{
    if (row->width > 2 || row->cells[0] < 0) {
        return false;
    }
    if (row->width == 1 && span_has_only(text, SPACES "01") &&
        span_length(span_trim(text, SPACES)) >= 3) {
        return true;
    }
    const bool ones = row->cells[0] == 1 && row->cells[row->width - 1] == 1;
    return ones && (span_has(text, "\t\t") || span_has(text, "|") || *text.at == '\t');
}

/* A tab, or a wide gap, after the first of some numbers that are otherwise one space apart. */
static bool starts_with_index(Span text)
{
    text = span_trim(text, SPACES);
    const Span gap = {span_trim(text, DIGITS).at, text.end};
    const Span rest = span_trim(gap, SPACES);
    return rest.at < rest.end && (*gap.at == '\t' || rest.at - gap.at > 2) &&
           span_has_only(rest, DIGITS " ") && !span_has(rest, "  ");
}

/* A lone number is a board only if it is said to be a list: 15863724. */
static bool read_digits(Reader *reader, Span text)
{
    enum { FEWEST = 4, MOST = 10 };
    const Span word = span_trim(text, SPACES);
    const size_t width = span_length(word);
    Cell digits[MOST];
    if (width < FEWEST || width > MOST || !span_has_only(word, DIGITS)) {
        return false;
    }
    for (size_t i = 0; i < width; i++) {
        digits[i] = word.at[i] - '0';
    }
    numbers_take(reader, &(Row){digits, (uint32_t)width, .line = reader->line});
    return true;
}

static bool read_numbers(Reader *reader, Span text, Row manner)
{
    if (reader->options.form == FORM_LIST && read_digits(reader, text)) {
        return true;
    }
    if (!scan_numbers(text, &reader->scan)) {
        return false;
    }
    manner.indexed = reader->scan.group > 4 && starts_with_index(text);
    const Row row = scanned_row(reader, manner);
    if (may_be_cells(text, &row)) {
        return false;
    }
    if (row.width > 1) {
        take_groups(reader, row, reader->scan.group);
        return true;
    }
    if (reader->options.size.width == 1 && (uint32_t)row.cells[0] <= 1 && manner.bracketed) {
        numbers_take_plain(reader, &row);
        return true;
    }
    /* 0123 labels the files of a packed grid. */
    if (manner.bracketed || manner.labelled ||
        (span_has(text, "0123") && *span_trim(text, SPACES).at == '0')) {
        return false;
    }
    numbers_take_lone(reader, row.cells[0], reader->line);
    return true;
}

static bool is_all_numbers(const Row *row)
{
    for (uint32_t i = 0; i < row->width; i++) {
        if (!cell_is_number(row->cells[i])) {
            return false;
        }
    }
    return !row->packed;
}

static bool read_cells(Reader *reader, Span text, Row manner)
{
    if (!scan_cells(text, &reader->scan)) {
        return false;
    }
    const Row row = scanned_row(reader, manner);
    /* A 1×1 board has the line to itself, unlike the Q of a legend. */
    if (row.width == 1 && span_length(span_trim(span_of(reader->text), SPACES "[](),|")) > 1) {
        return false;
    }
    /* R heads a matrix with [1,] and [,1], and Prolog ends "Q1 = 2," with a comma. */
    if (row.width == 2 && (row.bracketed || row.labelled) && span_has_any(text, DIGITS)) {
        return false;
    }
    if (is_all_numbers(&row)) {
        /* Before a lone bar there is a label. */
        const bool whole = row.width > 1 && span_count(text, '|') != 1;
        if (whole) {
            numbers_take(reader, &row);
        }
        return whole;
    }
    (row_counts_up(&row) ? grid_add_labels : grid_add)(reader, &row);
    return true;
}

/* Whether the text is rows of three cells or more, with separators between them. */
static bool are_rows(Reader *reader, Span text, const char *separators)
{
    uint32_t rows = 0;
    bool marked = false;
    Span field;
    while (span_next_word(&text, separators, &field)) {
        if (span_has_only(field, SPACES)) {
            continue;
        }
        if (!scan_cells(field, &reader->scan) || reader->scan.cells->len < 3) {
            return false;
        }
        marked |= reader->scan.packed || !span_has_only(field, SPACES DIGITS ",");
        rows++;
    }
    return rows > 2 && marked;
}

/* Boards side by side have a wider gap, or are not as many as their files. */
static bool is_square_of_words(Span text)
{
    text = span_trim(text, " ");
    const size_t side = span_count(text, ' ') + 1;
    return side > 2 && span_length(text) + 1 == side * (side + 1) && text.at[side] == ' ';
}

/* A whole grid in one phrase, as LeetCode writes it. */
static bool read_rows(Reader *reader, Span text, Row manner)
{
    static const char *const SEPARATORS[] = {",", ";", "/", "|", "\n", SPACES};
    const size_t kinds = G_N_ELEMENTS(SEPARATORS) - (manner.bracketed ? 0 : 3);
    for (size_t i = 0; i < G_N_ELEMENTS(SEPARATORS); i++) {
        if ((i >= kinds && !is_square_of_words(text)) || !span_has_any(text, SEPARATORS[i]) ||
            !are_rows(reader, text, SEPARATORS[i])) {
            continue;
        }
        reader_end_board(reader);
        Span field;
        while (span_next_word(&text, SEPARATORS[i], &field)) {
            read_cells(reader, span_trim(field, SPACES), manner);
        }
        grid_end(reader, 0);
        return true;
    }
    return false;
}

static bool read_fen(Reader *reader, Span text)
{
    Span placement;
    if (!scan_fen(text, &placement)) {
        return false;
    }
    reader_end_board(reader);
    pat_interrupt(reader);
    fen_read(reader, placement);
    return true;
}

bool phrase_read_data(Reader *reader, Span text, Row manner)
{
    return !span_has_only(text, " \n") &&
           (read_fen(reader, text) || read_numbers(reader, text, manner) ||
            gathering_add_names(reader, text) || read_rows(reader, text, manner) ||
            read_cells(reader, text, manner));
}

static Row line_manner(Span line)
{
    return (Row){.indented = line.at < line.end && char_in(*line.at, " \t,;|")};
}

bool phrase_read_numbers(Reader *reader, Span line)
{
    if (span_has(line, "/") || !read_numbers(reader, line, line_manner(line))) {
        return false;
    }
    gathering_end_line(reader, line);
    return true;
}

/* "[]" is how an empty board is written, but only a stated size makes it one. */
static bool read_empty_board(Reader *reader)
{
    const Span line = span_trim(span_of(reader->text), SPACES ",");
    if (settle_stated_size(reader) == 0 || reader->options.routes ||
        !(span_is(line, "[]") || (span_length(line) < 80 && span_has(line, "queens: []")))) {
        return false;
    }
    reader_end_board(reader);
    pat_interrupt(reader);
    settle_sketch(reader, sketch_restart(&reader->sketch, FORM_SQUARES, reader->line));
    return true;
}

bool phrase_read_group(Reader *reader, Span text)
{
    if (text.at == text.end) {
        return read_empty_board(reader);
    }
    return phrase_read_data(reader, text, (Row){.bracketed = true}) ||
           prose_read(reader, text, true);
}

void phrase_read_line(Reader *reader, Span line)
{
    const bool blank = span_has_only(line, " ") ||
                       (span_has_only(line, SPACES) && grid_open_width(reader->grid) == 0 &&
                        !span_has(line, "\t\t\t"));
    if (blank || scan_rule(line)) {
        grid_pause(reader, blank);
        gathering_pause(reader);
    } else if (table_read_heading(reader, line)) {
        return;
    } else if (table_read_row(reader, line) || phrase_read_data(reader, line, line_manner(line)) ||
               prose_read(reader, line, false)) {
        gathering_end_line(reader, line);
    } else {
        reader_end_board(reader);
        reader->table = (Table){0};
        prose_read_size(reader, line);
    }
}
