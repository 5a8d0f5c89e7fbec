/* Collects rows until something else comes, and offers them to the recognizers of grids. */
#include "blocks.h"

/* Past this many cells, the boards that are complete are handed on. */
enum { MOST_HELD_CELLS = 1 << 18, SHORTEST_ROW = 3, SURE_ROW = 4 };

/* Whether the numbers are mostly one value, as a row of a matrix is. The first may be a label. */
static bool is_matrix_row(const GridBlock *block, const Item *row)
{
    const uint32_t width = item_width(row);
    const Cell *cells = item_cells(row);
    const Form form = block->options.form;
    if (form == FORM_LIST || form == FORM_PAT || form == FORM_PAIRS) {
        return false;
    }
    if (form == FORM_GRID) {
        return row->kind == ITEM_NUMBERS || width >= SHORTEST_ROW;
    }
    if (width < SHORTEST_ROW) {
        return row->kind == ITEM_NUMBERS && !row->bracketed && row->stated.width == 2 &&
               (uint32_t)(cells[0] | cells[1]) <= 1;
    }
    const bool packed = row->kind == ITEM_NUMBER;
    const Cell common = cells[1] == cells[2] ? cells[1] : cells[width - 1];
    uint32_t empty = 0;
    uint32_t others = 0;
    uint32_t large = packed && cells[0] > 1;
    for (uint32_t i = 1; i < width; i++) {
        empty += cells[i] == 0 || cells[i] == -1;
        others += cells[i] != common;
        large += cells[i] > 1;
        if (large > 2 && others > 2 && large > empty + 2) {
            return false;
        }
    }
    return large == 0 ||
           (!packed && (2 * empty >= width - 1 || (width >= SURE_ROW && others <= 1)));
}

static bool is_row(const GridBlock *block, const Item *item)
{
    return item->kind == ITEM_MARKS || ((item->kind == ITEM_NUMBERS || item->kind == ITEM_NUMBER) &&
                                        is_matrix_row(block, item));
}

/* Whether a row that is part of no grid was surely meant for one. */
static bool is_telling(const Item *row)
{
    if (row->kind == ITEM_MARKS) {
        return row->weight == WEIGHT_TELLING;
    }
    uint32_t counts[2] = {0};
    for (uint32_t i = 0; i < item_width(row); i++) {
        const Cell cell = item_cells(row)[i];
        if ((uint32_t)cell <= 1) {
            counts[cell]++;
        }
    }
    /* Packed bits that start with 1 may be a number. */
    return counts[0] > 1 && counts[1] > 0 && counts[0] + counts[1] + 1 >= item_width(row) &&
           (row->kind == ITEM_NUMBERS || item_cells(row)[0] == 0);
}

/* Rows that make no grid: a doubt, or else numbers for the next collector. */
static bool reject(Items *rows, const GridHints *hints, Items *out)
{
    bool telling = false;
    guint lone_pieces = 0;
    for (guint i = 0; i < rows->len; i++) {
        const Item *row = rows->pdata[i];
        telling |= is_telling(row);
        lone_pieces += row->text != NULL && row->weight == WEIGHT_FAINT &&
                       strchr(row->text, hints->letter) != NULL;
    }
    telling |= lone_pieces > 1;
    if (telling) {
        grid_doubt((Item *const *)rows->pdata, rows->len, hints, out);
    }
    for (guint i = 0; i < rows->len; i++) {
        Item *row = rows->pdata[i];
        if (!telling && row->kind != ITEM_MARKS) {
            g_ptr_array_add(out, g_memdup2(row, sizeof *row));
            row->cells = NULL;
        }
    }
    g_ptr_array_set_size(rows, 0);
    return telling;
}

/* Moves the rows of one width to `run`, from index `first`. Returns the index after them. */
static guint take_run(const Items *rows, guint first, Items *run)
{
    guint model = first;
    while (model < rows->len && item_is_filler(rows->pdata[model])) {
        model++;
    }
    const Item *like = rows->pdata[model < rows->len ? model : first];
    guint at = first;
    for (; at < rows->len; at++) {
        Item *row = rows->pdata[at];
        const bool alike = item_width(row) == item_width(like);
        if (!alike && !item_is_filler(row)) {
            break;
        }
        if (alike && (!item_is_filler(row) || row->piped == like->piped)) {
            g_ptr_array_add(run, row);
        }
    }
    return at;
}

/* numpy leaves rows out of a large matrix. */
static const Item *find_gap(const Items *rows)
{
    for (guint i = 1; i + 1 < rows->len; i++) {
        const Item *row = rows->pdata[i];
        if (row->text != NULL && !row->bracketed && ((Item *)rows->pdata[i + 1])->bracketed &&
            strstr(row->text, "...") != NULL) {
            return row;
        }
    }
    return NULL;
}

/* Returns whether the rows gave a board or a doubt. */
static bool read_rows(const Items *rows, const GridHints *hints, Items *out)
{
    if (find_gap(rows) != NULL) {
        items_add_doubt(out, find_gap(rows)->line, CUT_SHORT);
        return true;
    }
    if (drawing_read((Item *const *)rows->pdata, rows->len, hints, out)) {
        return true;
    }
    bool found = false;
    g_autoptr(GPtrArray) unfit = g_ptr_array_new();
    g_autoptr(GPtrArray) run = g_ptr_array_new();
    g_autoptr(GPtrArray) boards = g_ptr_array_new();
    for (guint at = 0; at < rows->len; g_ptr_array_set_size(run, 0)) {
        at = take_run(rows, at, run);
        if (grid_read((Item *const *)run->pdata, run->len, hints, boards)) {
            reject(unfit, hints, out);
            g_ptr_array_extend(out, boards, NULL, NULL);
            g_ptr_array_set_size(boards, 0);
            found = true;
        } else {
            g_ptr_array_extend(unfit, run, NULL, NULL);
        }
    }
    return reject(unfit, hints, out) || found;
}

static GridHints find_hints(const GridBlock *block, const Item *below)
{
    const Item *heading = below != NULL && below->heading ? below : block->heading;
    const BoardSize stated = ((Item *)block->rows->pdata[0])->stated;
    return (GridHints){
        .options = block->options,
        .letter = (block->options.piece != NULL ? block->options.piece : &PIECE_QUEEN)->letter,
        .size = stated.width != 0 ? stated : block->announced,
        .columns = heading != NULL && heading->kind != ITEM_NUMBER ? heading->value : 0,
    };
}

/* Reads the first `count` rows, and settles the heading above them. Returns whether they were a
 * grid. */
static bool end_rows(GridBlock *block, guint count, const Item *below, Items *out)
{
    const guint before = out->len;
    bool found = false;
    if (count > 0) {
        const GridHints hints = find_hints(block, below);
        g_autoptr(GPtrArray) rows = g_ptr_array_new();
        for (guint i = 0; i < count; i++) {
            g_ptr_array_add(rows, block->rows->pdata[i]);
        }
        found = read_rows(rows, &hints, out);
        if (!found && out->len == before) {
            items_add(out, ITEM_CHATTER, ((Item *)rows->pdata[0])->line);
        }
        items_truncate(rows, 0);
        g_ptr_array_remove_range(block->rows, 0, count);
    }
    if (block->heading != NULL && !found && !block->heading_used) {
        g_ptr_array_insert(out, (gint)before, g_steal_pointer(&block->heading));
    }
    g_clear_pointer(&block->heading, item_destroy);
    block->heading_used = false;
    block->cells = block->spaced = 0;
    return found;
}

/* Hands on the first boards of a long stack. The height of one is found by trying each in turn. */
static void shorten_stack(GridBlock *block, Items *out)
{
    const Items *rows = block->rows;
    const uint32_t width = item_width(rows->pdata[0]);
    const GridHints hints = find_hints(block, NULL);
    if (rows->len < 2 * MAX(width, (uint32_t)hints.size.height) + 2 || hints.options.maze) {
        return;
    }
    const uint32_t tallest = hints.size.height > 0 ? (uint32_t)hints.size.height : width;
    for (uint32_t height = tallest; height > 0 && height + SURE_ROW > tallest; height--) {
        g_autoptr(GPtrArray) trial = g_ptr_array_new();
        const bool fits = take_run(rows, 0, trial) == rows->len && trial->len == rows->len;
        g_ptr_array_set_size(trial, 0);
        const bool board =
            fits && grid_read((Item *const *)rows->pdata, height, &hints, trial) && trial->len == 1;
        items_truncate(trial, 0);
        if (board) {
            end_rows(block, rows->len - rows->len % height, NULL, out);
            return;
        }
    }
    block->cells = 0; /* It is tried again after as many more. */
}

/* Whether the row has the totals of the columns of the square matrix above it. */
static bool is_totals(const GridBlock *block, const Item *row)
{
    const uint32_t width = item_width(row);
    if (row->kind != ITEM_NUMBERS || block->rows->len != width || width < SURE_ROW ||
        row->stated.height > (int32_t)width) {
        return false;
    }
    int64_t all = 0;
    for (uint32_t column = 0; column < width; column++) {
        int64_t sum = 0;
        for (guint i = 0; i < width; i++) {
            const Item *above = block->rows->pdata[i];
            if (item_width(above) != width) {
                return false;
            }
            const Cell cell = item_cells(above)[column];
            sum += cell_is_number(cell) ? cell : 0;
        }
        if (sum != item_cells(row)[column]) {
            return false;
        }
        all += sum;
    }
    return all + 1 >= width;
}

static void add_row(GridBlock *block, Item *row, Items *out)
{
    /* Two rows together show that those above were not one double-spaced grid with them. */
    if (block->spaced > 0 && block->rows->len > block->spaced) {
        end_rows(block, block->spaced, NULL, out);
    }
    g_ptr_array_add(block->rows, row);
    block->cells += item_width(row) + 1;
    if (block->cells > MOST_HELD_CELLS * (size_t)(1 + block->rows->len / MOST_HELD_CELLS)) {
        shorten_stack(block, out);
    }
}

/* Whether a blank line here may be the spacing of a grid that is not complete. */
static bool may_be_spacing(const GridBlock *block)
{
    if (block->rows->len != block->spaced + 1) {
        return false;
    }
    const Item *row = block->rows->pdata[block->spaced];
    const uint32_t height = row->stated.height > 0 ? (uint32_t)row->stated.height : item_width(row);
    return !item_is_filler(row) && block->rows->len < height &&
           item_width(row) == item_width(block->rows->pdata[0]);
}

void grid_block_add(GridBlock *block, Item *item, Items *out)
{
    if (item->tabular && block->rows->len == 0) {
        block->heading_used = true;
    }
    if (is_totals(block, item)) {
        item_destroy(item);
    } else if (item->kind == ITEM_BLANK && may_be_spacing(block)) {
        block->spaced++;
        item_destroy(item);
    } else if (!item->heading && is_row(block, item)) {
        add_row(block, item, out);
    } else {
        const bool after_blank = block->spaced > 0 && block->spaced == block->rows->len;
        const bool below_grid = end_rows(block, block->rows->len, item, out);
        if (after_blank) {
            items_add(out, ITEM_BLANK, item->line);
        }
        const bool two_numbers = item->kind == ITEM_NUMBERS && item_width(item) == 2 &&
                                 MIN(item_cells(item)[0], item_cells(item)[1]) > 1;
        block->announced =
            two_numbers ? (BoardSize){item_cells(item)[1], item_cells(item)[0]} : (BoardSize){0};
        if (item->heading) {
            block->heading = item;
            block->heading_used = below_grid && !after_blank && item->kind != ITEM_SQUARES;
        } else {
            g_ptr_array_add(out, item);
        }
    }
}
