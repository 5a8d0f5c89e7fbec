#include "formats/number_grid.h"

#include "engine/error.h"
#include "engine/words.h"

#include <string.h>

enum { CELL_WORD = -2, CELL_EMPTY = -3, CELL_START = -4 };

/* A row's cells are a stretch of one array for the whole text. */
typedef struct {
    guint first;
    guint width;
    uint32_t line;
} Row;

typedef struct {
    GArray *cells; /* of int32_t: a number, NUMBER_GRID_BLANK or one of the kinds above */
    GArray *rows;  /* of Row */
} Rows;

/* Rows of one width that follow each other, less any labels. */
typedef struct {
    guint first_row;
    guint first_column;
    BoardSize size;
} Block;

static int32_t parse_cell(const char *word)
{
    if (g_strv_contains((const char *const[]){"S", "K", "N", "♞", "♘", NULL}, word)) {
        return CELL_START;
    }
    char *end = NULL;
    const double number = g_ascii_strtod(word, &end);
    if (*end != '\0' || !g_ascii_isdigit(word[word[0] == '-'])) {
        return CELL_WORD;
    }
    const bool whole = number >= 0 && number < INT32_MAX && number == (int32_t)number;
    return whole ? (int32_t)number : NUMBER_GRID_BLANK;
}

static bool is_space(gunichar character)
{
    const bool draws_a_box = character >= 0x2500 && character < 0x2580;
    return g_unichar_isspace(character) || draws_a_box || character == 0xFEFF ||
           (character < 0x80 && strchr("|[](){}\"'", (int)character) != NULL);
}

static void end_row(Rows *rows, uint32_t line)
{
    Row row = {.line = line};
    if (rows->rows->len > 0) {
        const Row last = g_array_index(rows->rows, Row, rows->rows->len - 1);
        row.first = last.first + last.width;
    }
    row.width = rows->cells->len - row.first;
    bool has_text = false;
    for (guint i = row.first; i < rows->cells->len; i++) {
        has_text = has_text || g_array_index(rows->cells, int32_t, i) != CELL_EMPTY;
    }
    if (has_text) {
        g_array_append_val(rows->rows, row);
    } else {
        g_array_set_size(rows->cells, row.first);
    }
}

/* A closing bracket ends a row, as the end of the line does, and what comes before an opening one
 * is only a label. Between two commas, semicolons or
 * tabs there is a cell even if it is empty. */
static void split_line(Rows *rows, const char *text, uint32_t line)
{
    guint row_start = rows->cells->len;
    g_autoptr(GString) word = g_string_new(NULL);
    bool field_has_cell = false;
    bool delimited = false;
    for (const char *at = text;; at = g_utf8_offset_to_pointer(at, 1)) {
        const gunichar character = g_utf8_get_char(at);
        const bool ends_field = character == ',' || character == ';' || character == '\t';
        const bool ends_row = character == '\0' || character == ']' || character == '}';
        if (!ends_field && !ends_row && !is_space(character)) {
            g_string_append_unichar(word, character);
            continue;
        }
        const bool is_rule = word->len > 2 && strspn(word->str, "-=+:") == word->len;
        if (word->len > 0 && !is_rule) {
            g_array_append_vals(rows->cells, &(int32_t){parse_cell(word->str)}, 1);
            field_has_cell = true;
        } else if (!field_has_cell && (ends_field || (ends_row && delimited))) {
            g_array_append_vals(rows->cells, &(int32_t){CELL_EMPTY}, 1);
        }
        g_string_truncate(word, 0);
        delimited = (delimited || ends_field) && !ends_row;
        field_has_cell = field_has_cell && !ends_field && !ends_row;
        const bool starts_row = character == '[' || character == '{';
        if (starts_row) {
            g_array_set_size(rows->cells, row_start);
        }
        if (ends_row || starts_row) {
            end_row(rows, line);
            row_start = rows->cells->len;
            delimited = field_has_cell = false;
        }
        if (character == '\0') {
            return;
        }
    }
}

static int32_t cell_at(const Rows *rows, guint row, guint column)
{
    return g_array_index(rows->cells, int32_t, g_array_index(rows->rows, Row, row).first + column);
}

static bool is_word(int32_t cell)
{
    return cell == CELL_WORD || cell == CELL_START;
}

/* Whether so many cells, along a row or down a column, are words or count up or down by one. */
static bool are_labels(const Rows *rows, Block block, bool down)
{
    const guint count = (guint)(down ? block.size.height : block.size.width);
    const int32_t first = cell_at(rows, block.first_row, block.first_column);
    int32_t step = 0;
    for (guint i = 1; i < count; i++) {
        const int32_t cell =
            cell_at(rows, block.first_row + (down ? i : 0), block.first_column + (down ? 0 : i));
        step = i == 1 ? cell - first : step;
        if (is_word(first) ? !is_word(cell) : ABS(step) != 1 || cell != first + (int32_t)i * step) {
            return false;
        }
    }
    return true;
}

static bool has_cell(const Rows *rows, Block block, bool (*is_wanted)(int32_t cell))
{
    for (guint row = 0; row < (guint)block.size.height; row++) {
        for (guint column = 0; column < (guint)block.size.width; column++) {
            if (is_wanted(cell_at(rows, block.first_row + row, block.first_column + column))) {
                return true;
            }
        }
    }
    return false;
}

static bool is_number(int32_t cell)
{
    return cell >= 0;
}

static bool is_zero(int32_t cell)
{
    return cell == 0;
}

static bool is_written(int32_t cell)
{
    return cell != CELL_EMPTY;
}

static bool fits(BoardSize size, BoardSize stated)
{
    if (stated.width == 0) {
        return size.width > 1 && size.height > 1;
    }
    return size_equal(size, stated) || size_equal(size, (BoardSize){stated.height, stated.width});
}

/* Takes away what is not part of the grid, but with a stated size only until it fits. */
static Block trim(const Rows *rows, Block block, BoardSize stated)
{
    const bool sized = stated.width != 0;
    const Block last_column = {
        block.first_row, (guint)block.size.width - 1, {1, block.size.height}};
    if (!(sized && fits(block.size, stated)) && !has_cell(rows, last_column, is_written)) {
        block.size.width--;
    }
    if (!sized || fits(block.size, stated) || size_shorter_side(block.size) < 2) {
        return block;
    }
    for (guint top = 0; top <= 1; top++) {
        for (guint left = 0; left <= 1; left++) {
            const Block inner = {
                block.first_row + top,
                left,
                {block.size.width - (int32_t)left, block.size.height - (int32_t)top}};
            if (fits(inner.size, stated) &&
                (top == 0 || are_labels(rows, (Block){block.first_row, left, inner.size}, false)) &&
                (left == 0 || are_labels(rows, (Block){inner.first_row, 0, inner.size}, true))) {
                return inner;
            }
        }
    }
    return block;
}

static NumberGrid *copy_block(const Rows *rows, Block block)
{
    NumberGrid *grid = g_new(NumberGrid, 1);
    const guint height = (guint)block.size.height;
    *grid =
        (NumberGrid){block.size, g_new(int32_t, size_area(block.size)), g_new(uint32_t, height)};
    int32_t *out = grid->numbers;
    const int32_t start = has_cell(rows, block, is_zero) ? NUMBER_GRID_BLANK : 0;
    for (guint rank = 0; rank < height; rank++) {
        const guint row = block.first_row + height - 1 - rank;
        grid->lines[rank] = g_array_index(rows->rows, Row, row).line;
        for (guint file = 0; file < (guint)block.size.width; file++) {
            int32_t cell = cell_at(rows, row, block.first_column + file);
            cell = cell == CELL_START ? start : cell;
            *out++ =
                cell >= 0 && (uint64_t)cell <= size_area(block.size) ? cell : NUMBER_GRID_BLANK;
        }
    }
    return grid;
}

static bool choose_block(const Rows *rows, BoardSize stated, Block *chosen, GError **error)
{
    const Row *all = (const Row *)(void *)rows->rows->data;
    Block largest = {0};
    bool found = false;
    for (guint first = 0, end = 0; first < rows->rows->len; first = end) {
        while (end < rows->rows->len && all[end].width == all[first].width) {
            end++;
        }
        const BoardSize size = {(int32_t)all[first].width, (int32_t)(end - first)};
        const Block block = trim(rows, (Block){first, 0, size}, stated);
        if (!has_cell(rows, block, is_number)) {
            continue;
        }
        if (fits(block.size, stated) && found) {
            return error_set(error,
                             "lines %u and %u each start a grid of numbers: give one grid, "
                             "with the same number of cells in every row",
                             all[chosen->first_row].line, all[first].line);
        }
        if (fits(block.size, stated)) {
            *chosen = block;
            found = true;
        }
        largest = size_area(block.size) > size_area(largest.size) ? block : largest;
    }
    if (!found && largest.size.height > 1 && stated.width != 0) {
        return error_set(error, "the grid of numbers that starts on line %u is %s, and not %s",
                         all[largest.first_row].line, size_name(largest.size).text,
                         size_name(stated).text);
    }
    return found || error_set(error, "no grid of numbers found");
}

NumberGrid *number_grid_read(const char *text, size_t length, BoardSize size, GError **error)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GArray) row_list = g_array_new(FALSE, FALSE, sizeof(Row));
    Rows rows = {cells, row_list};
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    g_autofree char *normal = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    g_autoptr(GRegex) colours = g_regex_new("\033\\[[0-9;]*m", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(colours, normal, -1, 0, "", 0, NULL);
    g_auto(GStrv) lines = text_lines(plain);
    for (uint32_t i = 0; lines[i] != NULL; i++) {
        split_line(&rows, lines[i], i + 1);
    }
    Block block = {0};
    return choose_block(&rows, size, &block, error) ? copy_block(&rows, block) : NULL;
}

void number_grid_destroy(NumberGrid *grid)
{
    g_free(grid->numbers);
    g_free(grid->lines);
    g_free(grid);
}

Squares *number_grid_to_route(const NumberGrid *grid, GError **error)
{
    const uint64_t area = size_area(grid->size);
    uint64_t zeros = 0;
    int32_t last = 0;
    for (uint64_t i = 0; i < area; i++) {
        zeros += grid->numbers[i] == 0;
        last = MAX(last, grid->numbers[i]);
    }
    const int32_t first = zeros == 1 ? 0 : 1;
    g_autoptr(Squares) route = g_array_set_size(squares_new(), (guint)MAX(last - first + 1, 1));
    for (guint i = 0; i < route->len; i++) {
        squares_data(route)[i] = SQUARE_NONE;
    }
    for (Square square = {0, 0}; square.rank < grid->size.height; square.rank++) {
        for (square.file = 0; square.file < grid->size.width; square.file++) {
            const int32_t number = number_grid_at(grid, square);
            Square *step = number >= first ? &squares_data(route)[number - first] : NULL;
            if (step != NULL && square_exists(*step)) {
                error_set(error, "%s and %s both hold %d", square_name(*step).text,
                          square_name(square).text, number);
                return NULL;
            }
            if (step != NULL) {
                *step = square;
            }
        }
    }
    for (guint i = 0; i < route->len; i++) {
        if (!square_exists(squares_at(route, i))) {
            error_set(error, "no square holds %u", i + (guint)first);
            return NULL;
        }
    }
    return g_steal_pointer(&route);
}

size_t number_width(int32_t number)
{
    size_t width = number < 0 ? 2 : 1;
    for (; ABS(number) >= 10; number /= 10) {
        width++;
    }
    return width;
}

/* By hand, as printf would take longer than the search that found the numbers. */
void number_append(GString *text, int32_t number, size_t width)
{
    char digits[sizeof "-2147483648"] = "-";
    const char *end = number_write(digits + (number < 0), (uint64_t)ABS(number));
    for (size_t length = (size_t)(end - digits); length < width; length++) {
        g_string_append_c(text, ' ');
    }
    g_string_append_len(text, digits, end - digits);
}
