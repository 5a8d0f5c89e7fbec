/* Finds the grids in rows of one width, inside any labels and frame. */
#include "blocks.h"

#include "engine/words.h"

#include <math.h>

enum { WIDEST_MARGIN = 3, SURE_SIDE = 3, SMALLEST_STACKED = 4, SMALLEST_FLAT = 16 };

typedef struct {
    Item *const *rows;
    guint count;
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
                           !cell_is_piece(symbol, block->hints->letter);
        if (symbol == CELL_BLANK ? first->piped && margin.most > 0 : !frame) {
            break;
        }
        if (unused || (first->piped && margin.most == 0)) {
            margin.best = margin.most + 1;
        }
    }
    return margin;
}

/* One way to read the block. */
typedef struct {
    uint32_t left;
    BoardSize size;
    bool fillers; /* they are rows, if the board uses their symbol */
    bool rules;   /* they are rows in any case */
    uint32_t cost;
} Shape;

/* The rows that the shape keeps. */
static Items *select_rows(const Block *block, Shape shape)
{
    Items *rows = g_ptr_array_new();
    Cell known = 0;
    bool used = false;
    for (guint i = 0; i < block->count; i++) {
        Item *row = block->rows[i];
        const Cell symbol = item_cells(row)[block->width / 2];
        if (item_is_filler(row) && shape.fillers && !shape.rules && (symbol != known || i == 0)) {
            known = symbol;
            used = uses(block, shape.left, shape.left + (uint32_t)shape.size.width, symbol);
        }
        if (!item_is_filler(row) || shape.rules || (shape.fillers && used)) {
            g_ptr_array_add(rows, row);
        }
    }
    return rows;
}

/* The height of the grids that so many rows make, or 0. Only a size, a maze or labels on both axes
 * show that a grid which is not square is whole. */
static int32_t find_height(const Block *block, int32_t width, guint rows, bool labelled,
                           bool stacked)
{
    const GridHints *hints = block->hints;
    if (width == hints->size.width &&
        (stacked ? rows % (guint)hints->size.height == 0 : rows == (guint)hints->size.height)) {
        return hints->size.height;
    }
    if (rows == (guint)width ||
        (stacked && width >= SMALLEST_STACKED && rows % (guint)width == 0)) {
        return block->maze ? (int32_t)rows : width;
    }
    return block->maze || (labelled && width == hints->columns) ? (int32_t)rows : 0;
}

/* Tries each way to choose rows for these columns, and keeps the best shape so far. */
static void try_columns(const Block *block, Shape shape, bool labelled, Shape *best)
{
    static const struct {
        bool fillers, rules, stacked;
    } WAYS[] = {
        {true, true, false}, {true, false, false}, {false, false, true}, {true, false, true}};
    const BoardSize expected = block->hints->size;
    for (uint32_t i = 0; i < G_N_ELEMENTS(WAYS) && shape.cost + i < best->cost; i++) {
        shape.fillers = WAYS[i].fillers;
        shape.rules = WAYS[i].rules;
        g_autoptr(GPtrArray) rows = select_rows(block, shape);
        shape.size.height =
            find_height(block, shape.size.width, rows->len, labelled, WAYS[i].stacked);
        if (shape.size.height > 0 &&
            (!shape.rules || block->maze || size_equal(shape.size, expected))) {
            *best = shape;
            best->cost += i;
        }
    }
}

static bool find_shape(const Block *block, Shape *best)
{
    enum { WRONG_WIDTH = 1000, COLUMN = 20, LEFT = 5 };
    const Margin left = find_margin(block, false);
    const Margin right = find_margin(block, true);
    const bool labelled =
        left.least > 0 && cell_at(block, block->solid->len - 1, left.least - 1) == 1;
    const int32_t expected =
        block->hints->size.width != 0 ? block->hints->size.width : block->hints->columns;
    best->cost = UINT32_MAX;
    for (uint32_t l = left.least; l <= left.most; l++) {
        for (uint32_t r = right.least; r <= right.most && l + r < block->width; r++) {
            Shape shape = {.left = l, .size.width = (int32_t)(block->width - l - r)};
            shape.cost =
                WRONG_WIDTH * (uint32_t)(shape.size.width != expected) +
                LEFT * (uint32_t)(l != left.best) +
                COLUMN * (uint32_t)(ABS((int32_t)(l - left.best)) + ABS((int32_t)(r - right.best)));
            /* Taking blank columns off must not make a tiny board of one row of a large one. */
            const bool tiny = shape.size.width < SURE_SIDE && shape.size.width != expected &&
                              l + r > left.least + right.least && !block->rows[0]->piped;
            if (!tiny) {
                try_columns(block, shape, labelled, best);
            }
        }
    }
    return best->cost < UINT32_MAX;
}

/* Rows that each hold a whole board. */
static bool read_flattened(const Block *block, Items *out)
{
    const uint32_t side = (uint32_t)sqrt(block->width);
    if (block->width < SMALLEST_FLAT || side * side != block->width) {
        return false;
    }
    for (guint i = 0; i < block->solid->len; i++) {
        uint32_t pieces = 0;
        for (uint32_t column = 0; column < block->width; column++) {
            const Cell cell = cell_at(block, i, column);
            pieces += cell == 1 || cell_is_piece(cell, block->hints->letter);
        }
        if (pieces < side || pieces > 2 * side) {
            return false;
        }
    }
    for (guint i = 0; i < block->solid->len; i++) {
        const Item *flat = block->solid->pdata[i];
        g_autoptr(GPtrArray) rows = g_ptr_array_new();
        for (uint32_t column = 0; column < block->width; column++) {
            if (column % side == 0) {
                items_add(rows, flat->kind, flat->line);
            }
            item_add_cell(rows->pdata[rows->len - 1], item_cells(flat)[column]);
        }
        grid_mark((Item *const *)rows->pdata, 0, square_size((int32_t)side), block->hints, out);
        items_truncate(rows, 0);
    }
    return true;
}

static Block make_block(Item *const *rows, guint count, const GridHints *hints, Items *solid)
{
    for (guint i = 0; i < count; i++) {
        if (!item_is_filler(rows[i])) {
            g_ptr_array_add(solid, rows[i]);
        }
    }
    return (Block){rows,  count, item_width(rows[0]),
                   hints, solid, drawing_is_maze(rows, count, hints)};
}

/* Whether rows of numbers with no empty square in them are lists. If each has one odd number out,
 * and in different places, they may be a grid. */
static bool are_lists(const Block *block)
{
    const GridHints *hints = block->hints;
    if (hints->options.form == FORM_GRID || uses(block, 0, block->width, 0) ||
        uses(block, 0, block->width, -1)) {
        return false;
    }
    g_autofree bool *taken = g_new0(bool, block->width);
    bool distinct = block->count == block->width && block->width >= SMALLEST_STACKED;
    for (guint row = 0; row < block->solid->len; row++) {
        const Item *item = block->solid->pdata[row];
        if (item->kind == ITEM_MARKS) {
            return false;
        }
        if (distinct) {
            const Cell *cells = item_cells(item);
            const Cell common = cells[0] == cells[1] ? cells[0] : cells[2];
            uint32_t odd = 0;
            while (odd + 1 < block->width && cells[odd] == common) {
                odd++;
            }
            distinct = !taken[odd] && cells[odd] != common;
            taken[odd] = true;
        }
    }
    return !distinct;
}

bool grid_read(Item *const *rows, guint count, const GridHints *hints, Items *out)
{
    g_autoptr(GPtrArray) solid = g_ptr_array_new();
    const Block block = make_block(rows, count, hints, solid);
    if (block.width == 0) {
        return false;
    }
    if (solid->len == 0) {
        /* Rules alone are an empty board only if they have the size that is expected. */
        const bool expected =
            size_equal(hints->size, (BoardSize){(int32_t)block.width, (int32_t)count});
        if (expected) {
            grid_mark(rows, 0, hints->size, hints, out);
        }
        return expected;
    }
    Shape shape;
    if (are_lists(&block)) {
        return false;
    }
    if (!find_shape(&block, &shape)) {
        return read_flattened(&block, out);
    }
    g_autoptr(GPtrArray) kept = select_rows(&block, shape);
    for (guint first = 0; first < kept->len; first += (guint)shape.size.height) {
        grid_mark((Item *const *)kept->pdata + first, shape.left, shape.size, hints, out);
    }
    return true;
}

void grid_doubt(Item *const *rows, guint count, const GridHints *hints, Items *out)
{
    g_autoptr(GPtrArray) solid = g_ptr_array_new();
    Block block = make_block(rows, count, hints, solid);
    const Item *const *all = (const Item *const *)solid->pdata;
    /* The odd one out is the first row if the next two agree. */
    block.width = item_width(all[solid->len > 2 && item_width(all[1]) == item_width(all[2])]);
    for (guint i = 0; i < solid->len; i++) {
        if (item_width(all[i]) != block.width || block.width == 0) {
            items_add_doubt(out, all[i]->line,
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
    items_add_doubt(out, all[0]->line, "%s", cause->str);
}
