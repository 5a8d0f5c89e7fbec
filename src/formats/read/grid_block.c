/* Collects rows until something else comes, and offers them to the recognizers of grids. */
#include "blocks.h"

/* Past this many cells, the boards that are complete are handed on. */
enum { MOST_HELD_CELLS = 1 << 18, SHORTEST_ROW = 3, SURE_ROW = 4 };

/* Whether the numbers are mostly one value, as a row of a matrix is. The first may be a label. */
static bool is_matrix_row(const GridBlock *block, const Item *row)
{
    const uint32_t width = item_width(row);
    const Cell *cells = item_cells(row);
    const Form form = block->options->form;
    if (form == FORM_GRID || form == FORM_LIST || form == FORM_PAT || form == FORM_PAIRS) {
        return form == FORM_GRID && (row->kind == ITEM_NUMBERS || width >= SHORTEST_ROW);
    }
    if (width < SHORTEST_ROW + (block->options->routes && row->kind == ITEM_NUMBERS ? 1U : 0)) {
        return row->kind == ITEM_NUMBERS && !row->bracketed && row->stated.width == 2 &&
               (uint32_t)(cells[0] | cells[1]) <= 1;
    }
    const bool packed = row->kind == ITEM_NUMBER;
    const Cell common = cells[1] == cells[2] ? cells[1] : cells[width - 1];
    uint32_t empty = 0;
    uint32_t others = 0;
    uint32_t large = packed && cells[0] > 1;
    /* A list shows itself in its first few numbers. */
    for (uint32_t i = 1; i < width && (others <= 2 || large <= empty + 2); i++) {
        empty += cells[i] == 0 || cells[i] == -1;
        others += cells[i] != common;
        large += cells[i] > 1;
    }
    return large == 0 ||
           (!packed && (2 * empty >= width - 1 || (width >= SURE_ROW && others <= 1)));
}

/* Whether a row that is part of no grid was surely meant for one. */
static bool is_telling(const Item *row)
{
    if (row->kind == ITEM_MARKS) {
        return row->weight == WEIGHT_TELLING;
    }
    const uint32_t zeros = item_tally(row, 0);
    const uint32_t ones = item_tally(row, 1);
    /* Packed bits that start with 1 may be a number. */
    return zeros > 1 && ones > 0 && zeros + ones + 1 >= item_width(row) &&
           (row->kind == ITEM_NUMBERS || item_cells(row)[0] == 0);
}

/* Whether the numbers would be a row of a matrix but for one stray value. As they could just as
 * well be a list, they count only where they may complete a grid. */
static bool is_row_with_stray(const GridBlock *block, const Item *row)
{
    const uint32_t width = item_width(row);
    const Item *above = items_at(block->rows, block->rows->len - 1);
    if (row->kind != ITEM_NUMBERS || width < SURE_ROW || block->options->form != FORM_ANY ||
        block->options->routes) {
        return false;
    }
    /* The usual value comes twice among the first four. */
    const Cell *cells = item_cells(row);
    bool usual = false;
    for (uint32_t i = 1; i < SURE_ROW; i++) {
        const bool repeated = cells[i] == cells[0] || cells[i] == cells[i % (SURE_ROW - 1) + 1];
        usual |= repeated && item_tally(row, cells[i]) + 2 >= width;
    }
    if (!usual || above == NULL || item_is_filled(above)) {
        return usual && item_is_filled(row);
    }
    return above->kind == ITEM_NUMBERS && item_width(above) == width && block->rows->len < width &&
           is_telling(above);
}

/* Empties an array of rows that make no grid, into a doubt or else into numbers for the next
 * collector. Returns whether it was a doubt. */
static bool reject(Items *rows, const GridHints *hints)
{
    bool telling = false;
    guint lone_pieces = 0;
    for (guint i = 0; i < rows->len; i++) {
        const Item *row = rows->pdata[i];
        lone_pieces += row->text != NULL && row->weight == WEIGHT_FAINT &&
                       strchr(row->text, piece_letter(hints->options)) != NULL;
        telling |= is_telling(row) || lone_pieces > 1;
    }
    if (telling) {
        grid_doubt(rows, hints);
    }
    for (guint i = 0; i < rows->len && !telling; i++) {
        if (items_at(rows, i)->kind != ITEM_MARKS) {
            items_append(hints->out, rows->pdata[i]);
        }
    }
    items_truncate(rows, 0);
    return telling;
}

/* The rows of one width from index `*at`, which is moved past them. */
static Items *take_run(const Items *rows, guint *at)
{
    guint model = *at;
    while (model < rows->len && item_is_filler(rows->pdata[model])) {
        model++;
    }
    const Item *like = rows->pdata[model < rows->len ? model : *at];
    Items *run = items_new();
    for (Item *row; (row = items_at(rows, *at)) != NULL &&
                    (item_is_filler(row) || item_width(row) == item_width(like));
         ++*at) {
        if (item_width(row) == item_width(like) &&
            (!item_is_filler(row) || row->piped == like->piped)) {
            items_append(run, row);
        }
    }
    return run;
}

/* Returns whether the rows gave a board or a doubt. */
static bool read_rows(const Items *rows, const GridHints *hints)
{
    /* numpy leaves rows out of a large matrix. */
    for (guint i = 1; i + 1 < rows->len; i++) {
        const Item *row = rows->pdata[i];
        if (row->text != NULL && !row->bracketed && items_at(rows, i + 1)->bracketed &&
            strstr(row->text, "...") != NULL) {
            items_add_doubt(hints->out, row->line, CUT_SHORT);
            return true;
        }
    }
    if (drawing_read(rows, hints)) {
        return true;
    }
    bool found = false;
    g_autoptr(Items) unfit = items_new();
    for (guint at = 0; at < rows->len;) {
        g_autoptr(Items) run = take_run(rows, &at);
        g_autoptr(Items) boards = items_new();
        if (grid_read(run, &(GridHints){hints->options, boards, hints->size, hints->columns})) {
            reject(unfit, hints);
            g_ptr_array_extend_and_steal(hints->out, g_steal_pointer(&boards));
            found = true;
        } else {
            g_ptr_array_extend_and_steal(unfit, g_steal_pointer(&run));
        }
    }
    return reject(unfit, hints) || found;
}

static GridHints find_hints(const GridBlock *block, const Item *heading, Items *out)
{
    const BoardSize stated = items_at(block->rows, 0)->stated;
    return (GridHints){block->options, out, stated.width != 0 ? stated : block->announced,
                       heading != NULL && heading->kind != ITEM_NUMBER ? heading->value : 0};
}

/* Reads the first `count` rows, and settles the heading above them. Returns whether they were a
 * grid. */
static bool end_rows(GridBlock *block, guint count, const Item *below)
{
    const guint before = block->out->len;
    bool found = false;
    if (count > 0) {
        const GridHints hints =
            find_hints(block, below != NULL && below->heading ? below : block->heading, block->out);
        g_autoptr(Items) rows = items_slice(block->rows, 0, count);
        g_ptr_array_remove_range(block->rows, 0, count);
        found = read_rows(rows, &hints);
        if (block->out->len == before) {
            items_add(block->out, ITEM_CHATTER, rows->pdata[0]);
        }
    }
    if (block->heading != NULL && !found && !block->heading_used) {
        g_ptr_array_insert(block->out, (gint)before, g_steal_pointer(&block->heading));
    }
    item_set(&block->heading, NULL);
    block->spaced = 0;
    return found;
}

/* Hands on the first boards of a long stack. The height of one is found by trying each in turn. */
static void shorten_stack(GridBlock *block, size_t width)
{
    /* Trying only when the rows have doubled keeps this linear. */
    const guint count = block->rows->len;
    if ((count & (count - 1)) != 0 || count * width <= MOST_HELD_CELLS || block->options->maze) {
        return;
    }
    g_autoptr(Items) boards = items_new();
    const GridHints hints = find_hints(block, block->heading, boards);
    guint at = 0;
    g_autoptr(Items) run = take_run(block->rows, &at);
    const guint tallest = (guint)(hints.size.height > 0 ? hints.size.height : (int32_t)width);
    const bool stacked = run->len == count && count > 2 * tallest;
    for (guint height = tallest; stacked && height > 0 && height + SURE_ROW > tallest; height--) {
        g_autoptr(Items) trial = items_slice(run, 0, height);
        if (grid_read(trial, &hints)) {
            end_rows(block, count - count % height, NULL);
            return;
        }
    }
}

/* Whether the row has the totals of the columns of the square matrix above it, ruled or not. */
static bool is_totals(const GridBlock *block, const Item *row)
{
    const uint32_t width = item_width(row);
    bool totals = row->kind == ITEM_NUMBERS && block->rows->len >= width &&
                  block->rows->len <= 2 * width + 1 && width >= SURE_ROW &&
                  row->stated.height <= (int32_t)width;
    int64_t all = 0;
    for (uint32_t column = 0; totals && column < width; column++) {
        int64_t sum = 0;
        uint32_t height = 0;
        for (guint i = 0; totals && i < block->rows->len; i++) {
            const Item *above = block->rows->pdata[i];
            if (!item_is_filler(above)) {
                totals = item_width(above) == width;
                const Cell cell = totals ? item_cells(above)[column] : 0;
                sum += cell_is_number(cell) ? cell : 0;
                height++;
            }
        }
        totals &= height == width && sum == item_cells(row)[column];
        all += sum;
    }
    return totals && all + 1 >= width;
}

/* Whether the row is no list, because one of its numbers is too large to be a rank. */
static bool exceeds_board(const Item *row)
{
    const int32_t width = (int32_t)item_width(row);
    return row->kind == ITEM_NUMBERS &&
           item_greatest(row) > (width == row->stated.width ? row->stated.height : width);
}

/* Whether a blank line here may be the spacing of a grid that is not complete. */
static bool may_be_spacing(const GridBlock *block)
{
    const Item *row = items_at(block->rows, block->spaced);
    return block->rows->len == block->spaced + 1 && !item_is_filler(row) &&
           item_width(row) == item_width(block->rows->pdata[0]) &&
           block->rows->len <
               (row->stated.height > 0 ? (guint)row->stated.height : item_width(row));
}

void grid_block_add(GridBlock *block, Item *item)
{
    const bool numbers = item->kind == ITEM_NUMBERS || item->kind == ITEM_NUMBER;
    block->heading_used |= item->tabular && block->rows->len == 0;
    /* A row of sizes is the heading of a table, whose rows have a count for each. */
    const Item *above = block->heading;
    const bool counts = above != NULL && !above->heading && block->rows->len == 0 &&
                        item_width(item) == item_width(above) && exceeds_board(item);
    block->heading_used |= counts;
    if (counts || is_totals(block, item)) {
        return;
    }
    if (item->kind == ITEM_BLANK && may_be_spacing(block)) {
        block->spaced++;
        return;
    }
    if (!item->heading && (item->kind == ITEM_MARKS || (numbers && is_matrix_row(block, item)) ||
                           is_row_with_stray(block, item))) {
        /* A row with a stray value was a list after all if a grid of another kind follows it. */
        const Item *last = items_at(block->rows, block->rows->len - 1);
        if (last != NULL && item_is_filled(last) && !item_is_filled(item) &&
            !is_matrix_row(block, last)) {
            end_rows(block, block->rows->len, NULL);
        }
        /* Two rows together show that those above were not one double-spaced grid with them. */
        if (block->spaced > 0 && block->rows->len > block->spaced) {
            end_rows(block, block->spaced, NULL);
        }
        items_append(block->rows, item);
        shorten_stack(block, item_width(item));
        return;
    }
    const bool after_blank = block->spaced > 0 && block->spaced == block->rows->len;
    const bool below_grid = end_rows(block, block->rows->len, item);
    const bool sizes = !block->options->routes && item_counts_up(item) && exceeds_board(item);
    const bool two_numbers = item->kind == ITEM_NUMBERS && item_width(item) == 2 &&
                             MIN(item_cells(item)[0], item_cells(item)[1]) > 1;
    block->announced =
        two_numbers ? (BoardSize){item_cells(item)[1], item_cells(item)[0]} : (BoardSize){0};
    if (item->heading) {
        item_set(&block->heading, item);
        block->heading_used = below_grid && !after_blank && item->kind != ITEM_SQUARES;
    } else if (sizes || item->sizes) {
        item_set(&block->heading, item);
        block->heading_used = item->sizes;
    } else {
        items_append(block->out, item);
    }
}
