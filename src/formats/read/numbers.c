/* Says what a row of numbers is: a list, a pair, a row of a matrix, or the labels above one. */
#include "reading.h"

bool numbers_are_permutation(const Row *row)
{
    g_autofree bool *seen = g_new0(bool, row->width + 1);
    for (uint32_t i = 0; i < row->width; i++) {
        if ((uint32_t)row->cells[i] > row->width || seen[row->cells[i]]) {
            return false;
        }
        seen[row->cells[i]] = true;
    }
    return !seen[0] || !seen[row->width];
}

bool row_counts_up(const Row *row)
{
    const Cell *cells = row->cells;
    uint32_t end = row->width;
    while (end > 0 && cells[end - 1] == CELL_BLANK) {
        end--;
    }
    uint32_t first = 0;
    while (first < end && !cell_is_number(cells[first]) && !cell_in(cells[first], "aA")) {
        if (cell_is_queen(cells[first++]) || first > 2) {
            return false;
        }
    }
    if (end - first < (first < end && cell_is_number(cells[first]) ? 3 : 2)) {
        return false;
    }
    for (uint32_t i = first + 1; i < end; i++) {
        if (cells[i] != cells[i - 1] + 1 && !(cells[i] == 0 && cells[i - 1] == 9)) {
            return false;
        }
    }
    return cells[first] == 0 || cells[first] == 1 || !cell_is_number(cells[first]);
}

void numbers_sketch_list(Reader *reader, const Row *row, Form form)
{
    Sketch *sketch = sketch_restart(&reader->sketch, form, row->line);
    Square *queens = squares_data(g_array_set_size(sketch->squares, row->width));
    bool zero = false;
    for (uint32_t i = 0; i < row->width; i++) {
        zero |= row->cells[i] == 0;
    }
    const Base base = reader->options.base;
    sketch->from_zero = base == BASE_ZERO || (base == BASE_ANY && zero && form == FORM_LIST);
    const int32_t first = !sketch->from_zero;
    for (uint32_t i = 0; i < row->width; i++) {
        queens[i] = (Square){(int32_t)i, row->cells[i] - first};
    }
    for (uint32_t line = row->line; row->upright && line < row->line + row->width; line++) {
        g_array_append_val(sketch->lines, line);
    }
    sketch->size = (int32_t)row->width;
    reader->last_list = form == FORM_LIST ? row->width : 0;
    settle_sketch(reader, sketch);
}

static bool is_pair(const Reader *reader, const Row *row)
{
    const ReadOptions *options = &reader->options;
    const bool short_list = options->size.width == 2 && !row->bracketed && !options->routes;
    return options->form == FORM_PAIRS ||
           (row->width == 2 && options->form != FORM_LIST && !short_list);
}

void numbers_take_plain(Reader *reader, const Row *row)
{
    if (!is_pair(reader, row)) {
        const uint32_t index = row->indexed && !numbers_are_permutation(row);
        const Row list = {row->cells + index, row->width - index, .line = row->line};
        gathering_end(reader);
        numbers_sketch_list(reader, &list, FORM_LIST);
    } else if (row->width % 2 != 0) {
        gathering_end(reader);
        settle_refusal(reader, row->line, "%u numbers do not make pairs", row->width);
    } else {
        for (uint32_t i = 0; i < row->width; i += 2) {
            gathering_add_pair(reader, row->cells[i], row->cells[i + 1], !row->bracketed,
                               row->line);
        }
    }
}

/* A list has nearly all its numbers different, and a row of a matrix is mostly zeros. */
static bool is_matrix_row(const Reader *reader, const Row *row)
{
    uint32_t zeros = 0;
    uint32_t ones = 0;
    for (uint32_t i = 0; i < row->width; i++) {
        zeros += row->cells[i] == 0 || row->cells[i] == -1;
        ones += row->cells[i] == 1;
    }
    if (reader->options.form == FORM_GRID) {
        return true;
    }
    const bool bits = zeros + ones == row->width;
    return row->width > 2 && (2 * zeros >= row->width ||
                              (bits && (zeros > 0 || grid_open_width(reader->grid) == row->width)));
}

static bool take_for_grid(Reader *reader, const Row *row)
{
    const Form form = reader->options.form;
    if (form == FORM_LIST || form == FORM_PAT || form == FORM_PAIRS ||
        pat_is_under_way(reader->pat)) {
        return false;
    }
    if (!row->bracketed && !row->labelled && row_counts_up(row)) {
        grid_add_labels(reader, row);
    } else if (is_matrix_row(reader, row)) {
        grid_add(reader, row);
    } else {
        return false;
    }
    return true;
}

void numbers_take(Reader *reader, const Row *row)
{
    if (table_take_pair(reader, row) || take_for_grid(reader, row) ||
        table_take_list(reader, row)) {
        return;
    }
    grid_end(reader, row->width);
    if (!pat_take(reader, row)) {
        numbers_take_plain(reader, row);
    }
}

void numbers_take_lone(Reader *reader, int32_t number, uint32_t line)
{
    reader_end_board(reader);
    column_add(reader, number, line);
    pat_expect(reader, number, line);
    /* Before a route it is more likely the number of moves. */
    const bool leading = !settler_has_boards(reader->settler) && !reader->options.routes;
    settle_claim(reader, leading ? CLAIM_SIZE_OR_COUNT : CLAIM_NONE, number, line);
}
