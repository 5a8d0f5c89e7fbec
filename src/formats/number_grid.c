/* Finds the grid among rows of cells. Each run of rows of one width is a candidate, and loses any
 * title and labels. The one candidate of the right size is the grid, unless something about it
 * leaves a doubt. */
#include "formats/number_grid.h"

#include "engine/error.h"
#include "engine/words.h"
#include "number_rows.h"

enum { FEWEST_SURE_LABELS = 3 };

/* A rectangle of cells, in rows that follow each other. */
typedef struct {
    guint top;
    guint left;
    BoardSize size;
} Block;

/* Telling the grid from its title and labels. */

static const Row *row_at(const Rows *rows, guint row)
{
    return &g_array_index(rows->rows, Row, row);
}

/* Rows count from the top of the block, and columns from its left. */
static int32_t cell_at(const Rows *rows, Block block, int32_t row, int32_t column)
{
    const guint first = row_at(rows, block.top + (guint)row)->first + block.left;
    return g_array_index(rows->cells, int32_t, first + (guint)column);
}

/* The block without so many rows at its top and columns at its left. */
static Block inside(Block block, int32_t rows, int32_t columns)
{
    return (Block){block.top + (guint)rows,
                   block.left + (guint)columns,
                   {block.size.width - columns, block.size.height - rows}};
}

static Block row_of(Block block, int32_t row)
{
    return (Block){block.top + (guint)row, block.left, {block.size.width, 1}};
}

static Block column_of(Block block, int32_t column)
{
    return (Block){block.top, block.left + (guint)column, {1, block.size.height}};
}

/* How many of its cells are from `least` to `most`. */
static uint64_t count_cells(const Rows *rows, Block block, int32_t least, int32_t most)
{
    uint64_t count = 0;
    for (int32_t row = 0; row < block.size.height; row++) {
        for (int32_t column = 0; column < block.size.width; column++) {
            const int32_t cell = cell_at(rows, block, row, column);
            count += cell >= least && cell <= most;
        }
    }
    return count;
}

/* The cell with that index in a block of one row or one column. */
static int32_t cell_along(const Rows *rows, Block strip, int32_t index)
{
    return strip.size.height == 1 ? cell_at(rows, strip, 0, index) : cell_at(rows, strip, index, 0);
}

/* Whether a row or a column has several words that do not repeat, as a title or letters do. The
 * word for a square that was not reached soon repeats. */
static bool is_text(const Rows *rows, Block strip)
{
    int32_t last[2] = {0};
    for (int32_t i = 0; i < size_longer_side(strip.size); i++) {
        const int32_t cell = cell_along(rows, strip, i);
        if (cell <= CELL_WORD) {
            if (cell == last[0] || cell == last[1]) {
                return false;
            }
            last[1] = last[0];
            last[0] = cell;
        }
    }
    return last[1] != 0;
}

/* Whether a row or a column is text, or counts up or down by one. */
static bool are_labels(const Rows *rows, Block strip)
{
    const int32_t count = size_longer_side(strip.size);
    const int64_t first = cell_along(rows, strip, 0);
    const int64_t step = count > 1 ? cell_along(rows, strip, 1) - first : 1;
    bool counts = ABS(step) == 1 && count_cells(rows, strip, INT32_MIN, -1) == 0;
    for (int32_t i = 2; counts && i < count; i++) {
        counts = cell_along(rows, strip, i) == first + i * step;
    }
    return counts || is_text(rows, strip);
}

/* Whether the size is the stated one, either way round, or is square if none is stated. */
static bool is_expected(BoardSize size, BoardSize stated)
{
    if (stated.width == 0) {
        return size_is_square(size);
    }
    return size_equal(size, stated) || size_equal(size, (BoardSize){stated.height, stated.width});
}

/* Takes away what is not part of the grid, until its size is the expected one. Only a stated size
 * shows that numbers are labels. */
static Block trim(const Rows *rows, Block block, BoardSize stated)
{
    /* A separator at the end of every row makes no column. */
    const Block last_column = column_of(block, block.size.width - 1);
    if ((stated.width == 0 || !is_expected(block.size, stated)) &&
        count_cells(rows, last_column, CELL_EMPTY, CELL_EMPTY) == size_area(last_column.size)) {
        block.size.width--;
    }
    while (!is_expected(block.size, stated) && size_shorter_side(block.size) > 1) {
        if (is_text(rows, row_of(block, 0))) {
            block = inside(block, 1, 0);
        } else if (is_text(rows, row_of(block, block.size.height - 1))) {
            block.size.height--;
        } else {
            break;
        }
    }
    for (int32_t top = 0; top <= 1 && stated.width != 0; top++) {
        for (int32_t left = 0; left <= 1; left++) {
            if (is_expected(inside(block, top, left).size, stated) &&
                (top == 0 || are_labels(rows, row_of(inside(block, 0, left), 0))) &&
                (left == 0 || are_labels(rows, column_of(inside(block, top, 0), 0)))) {
                return inside(block, top, left);
            }
        }
    }
    return block;
}

/* Choosing the grid. */

/* The rows of one width from `top` on. A blank line parts two grids, unless every row has one. */
static Block find_run(const Rows *rows, guint top, BoardSize stated)
{
    Block run = {top, 0, {(int32_t)row_at(rows, top)->width, 1}};
    for (guint next = top + 1; next < rows->rows->len; next++, run.size.height++) {
        const bool parted = row_at(rows, next)->after_blank_line &&
                            !row_at(rows, next - 1)->after_blank_line &&
                            is_expected(run.size, stated);
        if (parted || row_at(rows, next)->width != row_at(rows, top)->width) {
            break;
        }
    }
    return run;
}

/* Fails if the row just above or below the run seems to be a part of it with cells too many or too
 * few. Two numbers above it are rather its size. */
static bool check_not_ragged(const Rows *rows, Block run, GError **error)
{
    const guint neighbours[] = {run.top - 1, run.top + (guint)run.size.height};
    for (guint below = 0; below <= 1; below++) {
        const guint index = neighbours[below];
        if (index >= rows->rows->len || row_at(rows, below ? index : run.top)->after_blank_line) {
            continue;
        }
        const int32_t width = (int32_t)row_at(rows, index)->width;
        const Block row = {index, 0, {width, 1}};
        if (width > (below ? 1 : 2) && 2 * width > run.size.width && !is_text(rows, row) &&
            2 * count_cells(rows, row, NUMBER_GRID_BLANK, INT32_MAX) > (uint64_t)width) {
            return error_set(error, "the grid is ragged: line %u has %d cells, and line %u has %d",
                             row_at(rows, run.top)->line, run.size.width, row_at(rows, index)->line,
                             width);
        }
    }
    return true;
}

/* Fails if the top row or the left column of a grid of no stated size may be labels. */
static bool check_not_labelled(const Rows *rows, Block block, GError **error)
{
    /* A square grid has them only under a heading with no corner, or with no number in its corner.
     */
    const bool headed =
        block.top > 0 && (int32_t)row_at(rows, block.top - 1)->width + 1 == block.size.width;
    const bool square = size_is_square(block.size) && !headed;
    const int32_t corner = square && cell_at(rows, block, 0, 0) < 0;
    const Block row = row_of(inside(block, 0, corner), 0);
    const Block column = column_of(inside(block, corner, 0), 0);
    const bool above = row.size.width >= FEWEST_SURE_LABELS && are_labels(rows, row);
    const bool beside = column.size.height >= FEWEST_SURE_LABELS && are_labels(rows, column);
    const bool labelled = square ? corner && above && beside : above || beside;
    return !labelled || error_set(error, "the grid that starts on line %u may have labels: give N",
                                  row_at(rows, block.top)->line);
}

static bool choose_block(const Rows *rows, BoardSize stated, Block *chosen, GError **error)
{
    Block best_run = {0}; /* that of the grid, or failing that the largest with numbers */
    bool found = false;
    for (Block run = {0}; run.top < rows->rows->len; run.top += (guint)run.size.height) {
        run = find_run(rows, run.top, stated);
        const Block block = trim(rows, run, stated);
        const bool fits =
            stated.width != 0 ? is_expected(block.size, stated) : size_shorter_side(block.size) > 1;
        if (count_cells(rows, block, 0, INT32_MAX) == 0) {
            continue;
        }
        if (fits && found) {
            return error_set(error,
                             "lines %u and %u each start a grid of numbers: give one grid, "
                             "with the same number of cells in every row",
                             row_at(rows, chosen->top)->line, row_at(rows, block.top)->line);
        }
        if (fits || (!found && size_area(block.size) > size_area(chosen->size))) {
            *chosen = block;
            best_run = run;
            found = fits;
        }
    }
    if (found) {
        return stated.width != 0 || (check_not_labelled(rows, *chosen, error) &&
                                     check_not_ragged(rows, best_run, error));
    }
    if (best_run.size.height > 0 && !check_not_ragged(rows, best_run, error)) {
        return false;
    }
    if (chosen->size.height > 1 && stated.width != 0) {
        return error_set(error, "the grid of numbers that starts on line %u is %s, and not %s",
                         row_at(rows, chosen->top)->line, size_name(chosen->size).text,
                         size_name(stated).text);
    }
    return error_set(error, "no grid of numbers found");
}

static NumberGrid *copy_block(const Rows *rows, Block block, GError **error)
{
    const uint64_t area = size_area(block.size);
    g_autoptr(NumberGrid) grid = g_new(NumberGrid, 1);
    *grid =
        (NumberGrid){block.size, g_new(int32_t, area), g_new(uint32_t, (size_t)block.size.height)};
    const int32_t start = count_cells(rows, block, 0, 0) > 0 ? NUMBER_GRID_BLANK : 0;
    int32_t *out = grid->numbers;
    for (int32_t rank = 0; rank < block.size.height; rank++) {
        const int32_t row = block.size.height - 1 - rank;
        grid->lines[rank] = row_at(rows, block.top + (guint)row)->line;
        for (int32_t file = 0; file < block.size.width; file++) {
            const int32_t cell = cell_at(rows, block, row, file);
            if (cell == CELL_SLIP) {
                error_set(error, "entry %d of the row on line %u is not a whole number", file + 1,
                          grid->lines[rank]);
                return NULL;
            }
            const bool counts = cell >= 0 && (uint64_t)cell <= area;
            const int32_t otherwise = cell == CELL_START ? start : NUMBER_GRID_BLANK;
            *out++ = counts ? cell : otherwise;
        }
    }
    return g_steal_pointer(&grid);
}

NumberGrid *number_grid_read(const char *text, size_t length, BoardSize size, GError **error)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GArray) row_list = g_array_new(FALSE, FALSE, sizeof(Row));
    Rows rows = {.cells = cells, .rows = row_list};
    Block block = {0};
    const bool found =
        number_rows_cut(&rows, text, length, error) && choose_block(&rows, size, &block, error);
    return found ? copy_block(&rows, block, error) : NULL;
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
