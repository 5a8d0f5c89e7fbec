/* Tables of numbers, whose heading says that each row is a pair, or a list after its index. */
#include "reading.h"

#define INDEX_WORD "(?:queen|step|move|index|id|no|n|solution)"
#define ROW_NAME "(?:" ROW_WORD "|[riy])"
#define COLUMN_NAME "(?:" COLUMN_WORD "|[cjx])"

/* Queen  Row  Column. The first group marks a column before its row, and the second a last field.
 */
static Pattern pair_heading = {.source = "^\\W*(?:" INDEX_WORD "\\W+){0,2}(?:" ROW_NAME
                                         "\\W+" COLUMN_NAME "|(" COLUMN_NAME ")\\W+" ROW_NAME
                                         ")(\\W+(?:" INDEX_WORD "|dist\\w*))?\\W*$"};

/* id,q1,q2,q3,q4. As c1 c2 c3 are also squares, those must count from 0 or leave a corner. */
static Pattern numbered_heading = {
    .source = "^(?|\\W*(?:[a-z]+[,;|\\t]\\W*)?((?:q|x|r|col|column|row|queen)[ _]?)[01]|"
              "\\W*(c)0|[,;\\t ] *(c)1)\\W+\\1[12]\\W+\\1[23](?:\\W+\\1\\d+)*+\\W*$"};

/* Row: 1 2 3 4 */
static Pattern axis_heading = {.source = "^\\W*?(?:#  |(?:" ROW_WORD "|" COLUMN_WORD
                                         "|queen|index)\\W)\\W*(\\d[\\d\\s,;|]*)$"};

static bool has_group(const GMatchInfo *match, int group)
{
    int start = -1;
    return g_match_info_fetch_pos(match, group, &start, NULL) && start >= 0;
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
    reader->table = (Table){0};
    if (!span_has_any(line, "QqXxRrCcIiFf#") || span_has_only(line, SPACES "Q.01|")) {
        return false;
    }
    g_autoptr(GMatchInfo) pairs = pattern_match(&pair_heading, line);
    if (pairs != NULL) {
        reader->table = (Table){2, .swapped = has_group(pairs, 1) && !reader->options.routes,
                                .index_last = has_group(pairs, 2)};
    } else if (reader->options.form != FORM_SQUARES && pattern_find(&numbered_heading, line)) {
        reader->table.entries = count_numbers(line);
    } else {
        return read_axis(reader, line);
    }
    reader_end_board(reader);
    return true;
}

/* The first row decides whether there is an index. */
static bool fits(Table *table, const Row *row)
{
    const bool near = row->width == table->entries || row->width == table->entries + 1;
    table->width = table->width == 0 && near ? row->width : table->width;
    return table->entries > 0 && row->width == table->width;
}

bool table_take_pair(Reader *reader, const Row *row)
{
    Table *table = &reader->table;
    if (table->entries != 2 || !fits(table, row)) {
        return false;
    }
    const Cell *pair = row->cells + (table->index_last ? 0 : row->width - 2);
    gathering_add_pair(reader, pair[table->swapped], pair[!table->swapped], false, row->line);
    return true;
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
    const uint32_t entries = reader->table.entries;
    if (entries <= 2 || !fits(&reader->table, row)) {
        return false;
    }
    reader_end_board(reader);
    const Row list = {row->cells + row->width - entries, entries, .line = row->line};
    numbers_sketch_list(reader, &list, FORM_LIST);
    return true;
}
