/* Tables of numbers, whose heading says that each row is a pair, or a list after its index. */
#include "reading.h"

#define INDEX_WORD "(?:queen|step|move|index|id|no|n|solution)"
#define ROW_NAME "(?:" ROW_WORD "|[riy])"
#define COLUMN_NAME "(?:" COLUMN_WORD "|[cjx])"

/* The first group of a heading is any fields that follow the entries. */
#define LAST_FIELDS "((?: *[,;|\\t][ |]*[a-z][a-z _]*|\\s+" INDEX_WORD "\\b){0,9})\\W*$"

/* Queen  Row  Column */
static Pattern pair_heading = {.source =
                                   "^\\W*(?:" INDEX_WORD "\\W+){0,2}(?:" ROW_NAME "\\W+" COLUMN_NAME
                                   "|" COLUMN_NAME "\\W+" ROW_NAME ")" LAST_FIELDS};
static Pattern column_first = {.source = "\\b" COLUMN_NAME "\\W+" ROW_NAME "\\b"};

/* id,q1,q2,q3,q4. As c1 c2 c3 are also squares, those must count from 0 or leave a corner. */
#define NUMBERED "(?:q|x|r|col|column|row|queen)[ _]?"
static Pattern numbered_heading = {
    .source = "^(?:\\W*(?:[a-z]+[,;|\\t]\\W*)?" NUMBERED "[01](?:\\W+" NUMBERED "\\d+){3,}+|"
              "(?:\\W*c0|[,;\\t ] *c1)\\W+c[12]\\W+c[23](?:\\W+c\\d+)*+)" LAST_FIELDS};

/* Row: 1 2 3 4 */
static Pattern axis_heading = {.source = "^\\W*?(?:#  |(?:" ROW_WORD "|" COLUMN_WORD
                                         "|queen|index)\\W)\\W*(\\d[\\d\\s,;|]*)$"};

static uint32_t count_last_fields(const GMatchInfo *heading)
{
    g_autofree char *text = g_match_info_fetch(heading, 1);
    Span rest = {text, text + strlen(text)};
    const char *separators = span_has_any(rest, DELIMITERS) ? DELIMITERS : " ";
    uint32_t count = 0;
    for (Span field; span_next_word(&rest, separators, &field);) {
        count += !span_has_only(field, " ");
    }
    return count;
}

static uint32_t count_numbers(Span text)
{
    uint32_t count = 0;
    for (const char *at = text.at; at < text.end; at++) {
        count += g_ascii_isdigit(*at) && (at == text.at || !g_ascii_isdigit(at[-1]));
    }
    return count;
}

/* It is kept as labels, so that it is still judged as a list if nothing follows. */
static bool read_axis(Reader *reader, Span line)
{
    g_autoptr(GMatchInfo) match = pattern_match(&axis_heading, line);
    int start = 0;
    if (match == NULL || !g_match_info_fetch_pos(match, 1, &start, NULL) ||
        !scan_numbers((Span){line.at + start, line.end}, &reader->scan)) {
        return false;
    }
    const Row row = {cells_data(reader->scan.cells), reader->scan.cells->len, reader->line,
                     .labelled = true, .indented = true};
    if (!row_counts_up(&row)) {
        return false;
    }
    grid_add_labels(reader, &row);
    return true;
}

bool table_read_heading(Reader *reader, Span line)
{
    if (!span_has_any(line, "QqXxRrCcIiFf#") || span_has_only(line, SPACES "Q.01|")) {
        return false;
    }
    g_autoptr(GMatchInfo) pairs = pattern_match(&pair_heading, line);
    g_autoptr(GMatchInfo) lists = pattern_match(&numbered_heading, line);
    if (pairs != NULL) {
        const bool swapped = !reader->options.routes && pattern_find(&column_first, line);
        reader->table = (Table){2, count_last_fields(pairs), .swapped = swapped};
    } else if (lists != NULL && reader->options.form != FORM_SQUARES &&
               !gathering_is_plain_names(reader, line)) {
        reader->table = (Table){count_numbers(line), .after = count_last_fields(lists)};
    } else {
        return read_axis(reader, line);
    }
    reader_end_board(reader);
    return true;
}

/* The row's entries, or NULL. The first row decides whether there is an index, and the fields
 * after the entries may be empty. */
static const Cell *find_entries(Table *table, const Row *row)
{
    const uint32_t plain = table->entries + table->after;
    const uint32_t index = table->begun ? table->index : row->width == plain + 1;
    if (row->width != index + plain && row->width != index + table->entries) {
        return NULL;
    }
    table->begun = true;
    table->index = index;
    return row->cells + index;
}

bool table_take_pair(Reader *reader, const Row *row)
{
    Table *table = &reader->table;
    const Cell *pair = table->entries == 2 ? find_entries(table, row) : NULL;
    if (pair != NULL) {
        gathering_add_pair(reader, pair[table->swapped], pair[!table->swapped], false, row->line);
    }
    return pair != NULL;
}

/* Labels that could be a list head a table only if its first row is no list without them. */
static bool heads_table(const Row *labels, const Row *row)
{
    const Row rest = {.cells = row->cells + 1, .width = row->width - 1};
    if (labels->labelled) {
        return labels->width == row->width || labels->width == rest.width;
    }
    return labels->indented && labels->width == rest.width && (uint32_t)row->cells[0] <= 1 &&
           numbers_are_permutation(&rest) && !numbers_are_permutation(row);
}

bool table_take_list(Reader *reader, const Row *row)
{
    const Row *labels = grid_waiting_labels(reader->grid);
    if (labels != NULL && heads_table(labels, row)) {
        reader->table = (Table){.entries = labels->width};
        grid_discard(reader->grid);
    }
    Table *table = &reader->table;
    const Cell *ranks = table->entries > 2 ? find_entries(table, row) : NULL;
    if (ranks != NULL) {
        reader_end_board(reader);
        numbers_sketch_list(reader, &(Row){ranks, table->entries, .line = row->line}, FORM_LIST);
    }
    return ranks != NULL;
}

bool table_read_row(Reader *reader, Span line)
{
    if (reader->table.entries == 0 || !span_has_any(line, DELIMITERS) ||
        !span_has_any(line, DIGITS)) {
        return false;
    }
    GArray *cells = g_array_set_size(reader->scan.cells, 0);
    line = span_trim(line, " |");
    for (Span field; span_next_field(&line, DELIMITERS, &field);) {
        Cell cell = 0;
        cell = scan_number(span_trim(field, " "), &cell) ? cell : CELL_BLANK;
        g_array_append_val(cells, cell);
    }
    const Row row = {cells_data(cells), cells->len, .line = reader->line};
    const Cell *entries = find_entries(&reader->table, &row);
    uint32_t numbers = 0;
    for (uint32_t i = 0; entries != NULL && i < reader->table.entries; i++) {
        numbers += cell_is_number(entries[i]);
    }
    if (numbers > 0 && numbers < reader->table.entries) {
        gathering_discard(reader->gathering);
        reader_refuse(reader, "this row of the table has an entry that is not a whole number");
        return true;
    }
    return numbers > 0 && (table_take_pair(reader, &row) || table_take_list(reader, &row));
}
