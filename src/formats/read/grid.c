/* Finds the grids in rows of one width, inside any labels and frame. */
#include "blocks.h"

#include "engine/words.h"

#include <math.h>

enum { WIDEST_MARGIN = 3, SURE_SIDE = 3, SMALLEST_STACKED = 4, SMALLEST_FLAT = 16 };

typedef struct {
    const Items *rows;
    uint32_t width;
    const GridHints *hints;
    Items *solid; /* the rows that are no fillers */
    bool maze;
} Block;

/* How many columns on one side must go, how many are best taken off, and how many may go. */
typedef struct {
    uint32_t least;
    uint32_t best;
    uint32_t most;
} Margin;

static Cell cell_at(const Block *block, guint row, uint32_t column)
{
    return item_cells(block->solid->pdata[row])[column];
}

/* Whether the column starts by counting up or down. */
static bool is_label_column(const Block *block, uint32_t column)
{
    const guint count = block->solid->len;
    const int64_t step =
        count > 1 ? cell_at(block, 1, column) - (int64_t)cell_at(block, 0, column) : 0;
    if (count == 1 || count == 2) {
        const bool marks = !cell_is_number(cell_at(block, 0, block->width / 2));
        return cell_is_number(cell_at(block, 0, column)) && marks && ABS(step) == count - 1 &&
               cell_at(block, 0, column) + step > 0 && block->hints->columns + (count == 2) > 0;
    }
    return count > 2 && ABS(step) == 1 &&
           cell_at(block, 2, column) - (int64_t)cell_at(block, 1, column) == step;
}

/* Whether any of these columns has the symbol. */
static bool uses(const Block *block, uint32_t first, uint32_t end, Cell symbol)
{
    for (guint row = 0; row < block->solid->len; row++) {
        for (uint32_t column = first; column < end; column++) {
            if (cell_at(block, row, column) == symbol) {
                return true;
            }
        }
    }
    return false;
}

static Margin find_margin(const Block *block, bool right)
{
    const Item *first = block->solid->pdata[0];
    Margin margin = {0};
    for (; margin.most < MIN(WIDEST_MARGIN, block->width - 1); margin.most++) {
        const uint32_t column = right ? block->width - 1 - margin.most : margin.most;
        if (margin.least == 0 && is_label_column(block, column)) {
            margin.least = margin.best = margin.most + 1;
            continue;
        }
        const Cell symbol = cell_at(block, 0, column);
        for (guint row = 1; row < block->solid->len; row++) {
            if (cell_at(block, row, column) != symbol) {
                return margin;
            }
        }
        /* A border is blank, or a symbol that the board does not use. */
        const bool unused = !uses(block, margin.most + 1, block->width - margin.most - 1, symbol);
        const bool frame = unused && !block->maze && block->width > SURE_SIDE + 1 &&
                           !cell_is_number(symbol) && symbol != CELL_DOT &&
                           !cell_is_piece(symbol, piece_letter(block->hints->options));
        if (symbol == CELL_BLANK ? first->piped && margin.most > 0 : !frame) {
            break;
        }
        if (unused || (first->piped && margin.most == 0)) {
            margin.best = margin.most + 1;
        }
    }
    return margin;
}

/* Which of the fillers are rows: all, none, or those whose symbol the board uses. */
typedef enum { FILLERS_ALL, FILLERS_NONE, FILLERS_USED } Fillers;

static Items *select_rows(const Block *block, Fillers fillers, uint32_t left, uint32_t right)
{
    Items *rows = items_new();
    Cell known = 0;
    bool used = false;
    for (guint i = 0; i < block->rows->len; i++) {
        Item *row = block->rows->pdata[i];
        const Cell symbol = item_cells(row)[block->width / 2];
        if (item_is_filler(row) && fillers == FILLERS_USED && symbol != known) {
            known = symbol;
            used = uses(block, left, block->width - right, symbol);
        }
        if (!item_is_filler(row) || fillers == FILLERS_ALL || used) {
            items_append(rows, row);
        }
    }
    return rows;
}

/* The height of the grids that so many rows make, or 0. Only a size, a maze or labels on both axes
 * show that a grid which is not square is whole. */
static guint find_height(const Block *block, int32_t width, guint rows, bool labelled)
{
    const BoardSize expected = block->hints->size;
    if (width == expected.width && rows % (guint)expected.height == 0) {
        return (guint)expected.height;
    }
    if (!block->maze &&
        (rows == (guint)width || (width >= SMALLEST_STACKED && rows % (guint)width == 0))) {
        return (guint)width;
    }
    return block->maze || (labelled && width == block->hints->columns) ? rows : 0;
}

/* Reads the grids between margins of these widths, if some choice of rows makes whole ones. */
static bool read_between(const Block *block, uint32_t left, uint32_t right, bool labelled)
{
    const int32_t width = (int32_t)(block->width - left - right);
    const bool whole =
        size_equal((BoardSize){width, (int32_t)block->rows->len}, block->hints->size);
    for (Fillers fillers = block->maze || whole ? FILLERS_ALL : FILLERS_NONE;
         fillers <= FILLERS_USED; fillers++) {
        g_autoptr(Items) rows = select_rows(block, fillers, left, right);
        const guint height = rows->len > 0 ? find_height(block, width, rows->len, labelled) : 0;
        for (guint first = 0; height > 0 && first < rows->len; first += height) {
            g_autoptr(Items) grid = items_slice(rows, first, first + height);
            grid_mark(grid, left, width, block->hints);
        }
        if (height > 0) {
            return true;
        }
    }
    return false;
}

/* Tries the margins that leave the expected width before the others, and among either those that
 * are nearest to the best. */
static bool read_inside_margins(const Block *block)
{
    enum { WRONG_WIDTH = 4 * WIDEST_MARGIN + 2 };
    const Margin left = find_margin(block, false);
    const Margin right = find_margin(block, true);
    const bool labelled =
        left.least > 0 && cell_at(block, block->solid->len - 1, left.least - 1) == 1;
    const int32_t expected =
        block->hints->size.width != 0 ? block->hints->size.width : block->hints->columns;
    for (int32_t cost = 0; cost < 2 * WRONG_WIDTH; cost++) {
        for (uint32_t l = left.least; l <= left.most; l++) {
            for (uint32_t r = right.least; r <= right.most && l + r < block->width; r++) {
                const int32_t width = (int32_t)(block->width - l - r);
                const int32_t distance =
                    ABS((int32_t)(l - left.best)) + ABS((int32_t)(r - right.best));
                /* Taking blank columns off must not make a tiny board of one row of a large one. */
                const bool tiny = width < SURE_SIDE && width != expected &&
                                  l + r > left.least + right.least &&
                                  !items_at(block->rows, 0)->piped;
                if (WRONG_WIDTH * (width != expected) + 2 * distance + (l != left.best) == cost &&
                    !tiny && read_between(block, l, r, labelled)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* Rows that each hold a whole board. */
static bool read_flattened(const Block *block)
{
    const uint32_t side = (uint32_t)sqrt(block->width);
    bool whole = block->width >= SMALLEST_FLAT && side * side == block->width;
    for (guint i = 0; i < block->solid->len && whole; i++) {
        uint32_t pieces = 0;
        for (uint32_t column = 0; column < block->width; column++) {
            const Cell cell = cell_at(block, i, column);
            pieces += cell == 1 || cell_is_piece(cell, piece_letter(block->hints->options));
        }
        whole = pieces >= side && pieces <= 2 * side;
    }
    for (guint i = 0; i < block->solid->len && whole; i++) {
        const Item *flat = block->solid->pdata[i];
        g_autoptr(Items) rows = items_new();
        for (uint32_t column = 0; column < block->width; column += side) {
            item_add_cells(items_add(rows, flat->kind, flat), item_cells(flat) + column, side);
        }
        grid_mark(rows, 0, (int32_t)side, block->hints);
    }
    return whole;
}

static Block make_block(const Items *rows, const GridHints *hints)
{
    const bool maze = drawing_is_maze(rows, hints);
    const Block block = {rows, item_width(rows->pdata[0]), hints, items_new(), maze};
    for (guint i = 0; i < rows->len; i++) {
        if (!item_is_filler(rows->pdata[i])) {
            items_append(block.solid, rows->pdata[i]);
        }
    }
    return block;
}

/* Rows of numbers with no empty square are lists, unless they make squares of one value but for a
 * piece in each row and a slip. That value is then among the first three. */
static bool are_lists(const Block *block)
{
    const guint height = block->solid->len;
    const bool square = height % block->width == 0 && block->width >= SMALLEST_STACKED;
    uint64_t others[3] = {0};
    for (guint i = 0; i < height; i++) {
        const Item *row = block->solid->pdata[i];
        if (!item_is_filled(row)) {
            return false;
        }
        for (uint32_t column = 0; square && column < G_N_ELEMENTS(others); column++) {
            others[column] += block->width - item_tally(row, cell_at(block, 0, column));
        }
    }
    const bool uniform = square && MIN(others[0], MIN(others[1], others[2])) <= height + 1;
    return !uniform && block->hints->options->form != FORM_GRID;
}

bool grid_read(const Items *rows, const GridHints *hints)
{
    const Block block = make_block(rows, hints);
    g_autoptr(Items) solid = block.solid;
    if (block.width == 0 || solid->len == 0) {
        /* Rules alone are an empty board only if they have the size that is expected. */
        const BoardSize size = {(int32_t)block.width, (int32_t)rows->len};
        return size_equal(size, hints->size) && read_between(&block, 0, 0, false);
    }
    return !are_lists(&block) && (read_inside_margins(&block) || read_flattened(&block));
}

void grid_doubt(const Items *rows, const GridHints *hints)
{
    Block block = make_block(rows, hints);
    g_autoptr(Items) solid = block.solid;
    const Item *const *all = (const Item *const *)solid->pdata;
    /* The odd one out is the first row if the next two agree. */
    block.width = item_width(all[solid->len > 2 && item_width(all[1]) == item_width(all[2])]);
    for (guint i = 0; i < solid->len; i++) {
        if (item_width(all[i]) != block.width || block.width == 0) {
            items_add_doubt(hints->out, all[i]->line,
                            "the grid is ragged: this row has %s cells than the others",
                            item_width(all[i]) < block.width ? "fewer" : "more");
            return;
        }
    }
    const uint32_t margins = find_margin(&block, false).best + find_margin(&block, true).best;
    const uint32_t width = block.width > margins ? block.width - margins : block.width;
    const guint height = solid->len;
    g_autoptr(GString) cause = g_string_new(NULL);
    g_string_printf(cause, "the grid is not %s: it has %u row%s of %u cell%s",
                    size_is_square(hints->size) ? "square" : size_name(hints->size).text, height,
                    plural(height), width, plural(width));
    if (height >= SURE_SIDE && width >= 2 * height) {
        g_string_append(cause, "; if these are boards side by side, put one below the other");
    } else if (all[0]->kind == ITEM_NUMBERS) {
        g_string_append(cause, "; if these are lists, say --from list");
    }
    if (height > 1 && width > 1 && hints->size.width == 0) {
        g_string_append_printf(cause, "; if it is whole, give its size as %ux%u", width, height);
    }
    items_add_doubt(hints->out, all[0]->line, "%s", cause->str);
}
