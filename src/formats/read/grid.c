/* Gathers rows until they make a board. A blank line or a rule ends a grid only if it is whole, so
 * that ruled and double-spaced grids are read like any other. */
#include "block.h"

/* Boards with nothing between them are read together, until they take this much room. */
enum { MOST_STACKED_CELLS = 1 << 20, SPARE_ROWS = 8, TALLEST_CELL = 3 };

struct Grid {
    GArray *cells;
    GArray *rows;      /* of BlockRow */
    uint32_t carried;  /* how many of them came before the last pause */
    uint32_t evidence; /* that they are part of a board: enough from 2 */
    GArray *labels;    /* 1 2 3 4 heads the grid if one follows, and is otherwise a list */
    Row labels_row;
    uint32_t last_side; /* of the grid just read, whose labels may follow */
    bool after_blank;
    guint patience; /* doubles each time a stack of rows proves to be no boards */
};

Grid *grid_create(void)
{
    Grid *grid = g_new0(Grid, 1);
    grid->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    grid->rows = g_array_new(FALSE, FALSE, sizeof(BlockRow));
    grid->labels = g_array_new(FALSE, FALSE, sizeof(Cell));
    return grid;
}

void grid_destroy(Grid *grid)
{
    g_array_unref(grid->cells);
    g_array_unref(grid->rows);
    g_array_unref(grid->labels);
    g_free(grid);
}

static Block rows_between(const Grid *grid, uint32_t first, uint32_t end)
{
    const BlockRow *rows = end > first ? &g_array_index(grid->rows, BlockRow, first) : NULL;
    return (Block){cells_data(grid->cells), rows, end - first};
}

static const BlockRow *last_row(const Grid *grid)
{
    return grid->rows->len > 0 ? &g_array_index(grid->rows, BlockRow, grid->rows->len - 1) : NULL;
}

uint32_t grid_open_width(const Grid *grid)
{
    return grid->rows->len > 0 ? last_row(grid)->width : 0;
}

const Row *grid_waiting_labels(const Grid *grid)
{
    return grid->labels->len > 0 && grid->rows->len == 0 ? &grid->labels_row : NULL;
}

static void clear_rows(Grid *grid)
{
    g_array_set_size(grid->cells, 0);
    g_array_set_size(grid->rows, 0);
    grid->carried = grid->evidence = grid->patience = 0;
}

void grid_discard(Grid *grid)
{
    clear_rows(grid);
    g_array_set_size(grid->labels, 0);
}

static uint32_t weigh_evidence(const BlockRow *row)
{
    return row->weight == WEIGHT_TELLING ? 2 : !row->uniform && !row->statistic;
}

static void release_labels(Reader *reader)
{
    Grid *grid = reader->grid;
    if (grid->labels->len > 0) {
        Row row = grid->labels_row;
        row.cells = cells_data(grid->labels);
        numbers_sketch_list(reader, &row, FORM_LIST);
        g_array_set_size(grid->labels, 0);
    }
}

static bool labels_fit(uint32_t count, uint32_t side)
{
    return count == side || count == side + 1;
}

static void read_boards(Reader *reader, const Block *block, Shape shape)
{
    Grid *grid = reader->grid;
    if (labels_fit(grid->labels->len, shape.side)) {
        g_array_set_size(grid->labels, 0);
    }
    release_labels(reader);
    block_read(reader, block, shape);
    grid->last_side = shape.side;
    reader->last_list = 0;
}

/* Whether rows of small numbers that make no grid are rather lists with repeats. */
static bool are_lists(const Reader *reader, const Block *block, uint32_t next_list)
{
    bool matrix = true;
    for (uint32_t i = 0; i < block->height; i++) {
        const BlockRow *row = &block->rows[i];
        if (!row->numbers || reader->options.form == FORM_GRID) {
            return false;
        }
        for (uint32_t column = 1; column < row->width; column++) {
            matrix &= (uint32_t)block->cells[row->start + column] <= 1;
        }
    }
    const BlockRow *first = &block->rows[0];
    /* Three rows of ones and zeros are a matrix even above a list, which may be their totals. */
    return !matrix || (first->width == next_list && block->height < 3) ||
           (block->height == 1 && (first->uniform || first->width == reader->last_list));
}

static bool read_flattened(Reader *reader, const Block *block)
{
    const uint32_t side = block_flattened_side(block, &block->rows[0]);
    for (uint32_t flat = 0; flat < block->height; flat++) {
        if (side == 0 || block_flattened_side(block, &block->rows[flat]) != side) {
            return false;
        }
    }
    g_autofree BlockRow *rows = g_new(BlockRow, side);
    for (uint32_t flat = 0; flat < block->height; flat++) {
        for (uint32_t i = 0; i < side; i++) {
            rows[i] = block->rows[flat];
            rows[i].start += (size_t)i * side;
        }
        read_boards(reader, &(Block){block->cells, rows, side}, (Shape){.side = side});
    }
    return true;
}

/* Rows that each end with a separator seem to have a blank cell too many. */
static bool read_without_last_cells(Reader *reader, const Block *block)
{
    g_autofree BlockRow *rows = g_memdup2(block->rows, block->height * sizeof *rows);
    for (uint32_t i = 0; i < block->height; i++) {
        if (rows[i].piped || block->cells[rows[i].start + --rows[i].width] != CELL_BLANK) {
            return false;
        }
    }
    const Block narrower = {block->cells, rows, block->height};
    Shape shape;
    const bool whole = block_find_shape(&narrower, &shape) && shape.side > 3;
    if (whole) {
        read_boards(reader, &narrower, shape);
    }
    return whole;
}

/* Deals with rows that make no grid. */
static void reject(Reader *reader, const Block *block, uint32_t next_list)
{
    uint32_t evidence = 0;
    for (uint32_t i = 0; i < block->height; i++) {
        evidence += weigh_evidence(&block->rows[i]);
    }
    if (block->height == 0 || read_flattened(reader, block) || evidence < 2 ||
        read_without_last_cells(reader, block)) {
        return;
    }
    if (!are_lists(reader, block, next_list)) {
        g_array_set_size(reader->grid->labels, 0);
        block_refuse(reader, block);
        return;
    }
    release_labels(reader);
    for (uint32_t i = 0; i < block->height; i++) {
        const BlockRow *row = &block->rows[i];
        const Row list = {
            .cells = block->cells + row->start, .width = row->width, .line = row->line};
        numbers_sketch_list(reader, &list, FORM_LIST);
    }
}

/* A speck of punctuation is square too. */
static bool is_whole(const Reader *reader, const Block *block, Shape *shape)
{
    return block_find_shape(block, shape) &&
           (shape->side > 2 || (int32_t)shape->side == settle_stated_size(reader) ||
            reader->options.form == FORM_GRID || block_has_queen(block));
}

static void read_if_whole(Reader *reader)
{
    Grid *grid = reader->grid;
    const Block earlier = rows_between(grid, 0, grid->carried);
    const Block latest = rows_between(grid, grid->carried, grid->rows->len);
    const Block all = rows_between(grid, 0, grid->rows->len);
    Shape shape;
    if (latest.rows == NULL) {
        return;
    }
    if (is_whole(reader, &latest, &shape)) {
        reject(reader, &earlier, 0);
        read_boards(reader, &latest, shape);
        clear_rows(grid);
    } else if (earlier.height > 0 && is_whole(reader, &all, &shape)) {
        read_boards(reader, &all, shape);
        clear_rows(grid);
    }
}

/* 100 or 1000 on a line of its own turns out to have been a number. */
static bool is_lone_number(const Grid *grid, int32_t *number)
{
    const Cell *cells = cells_data(grid->cells);
    if (grid->rows->len != 1 || !last_row(grid)->bits || last_row(grid)->statistic ||
        grid->cells->len > 8 || cells[0] != 1) {
        return false;
    }
    *number = 0;
    for (guint i = 0; i < grid->cells->len; i++) {
        *number = *number * 10 + cells[i];
    }
    return true;
}

static void give_up_rows(Reader *reader, uint32_t next_list)
{
    Grid *grid = reader->grid;
    const Block all = rows_between(grid, 0, grid->rows->len);
    int32_t number = 0;
    const uint32_t number_line = is_lone_number(grid, &number) ? last_row(grid)->line : 0;
    reject(reader, &all, next_list);
    clear_rows(grid);
    if (number_line != 0) {
        numbers_take_lone(reader, number, number_line);
    }
}

/* Cells that are two or three lines tall have their queens on one of them. */
static void flatten_tall_cells(Grid *grid)
{
    const Block latest = rows_between(grid, grid->carried, grid->rows->len);
    if (latest.rows == NULL || latest.height < 2 || latest.height > TALLEST_CELL) {
        return;
    }
    BlockRow kept = latest.rows[0];
    uint32_t with_queens = 0;
    for (uint32_t i = 0; i < latest.height; i++) {
        const BlockRow *row = &latest.rows[i];
        if (!row->piped || row->width != kept.width || row->width <= TALLEST_CELL + 2) {
            return;
        }
        if (block_has_queen(&(Block){latest.cells, row, 1})) {
            kept = *row;
            with_queens++;
        }
    }
    if (with_queens == 1 || (with_queens == 0 && latest.rows[1].uniform && kept.uniform)) {
        g_array_append_val(g_array_set_size(grid->rows, grid->carried), kept);
    }
}

void grid_pause(Reader *reader, bool blank)
{
    Grid *grid = reader->grid;
    if (!blank) {
        flatten_tall_cells(grid);
    }
    read_if_whole(reader);
    grid->after_blank |= blank;
    grid->carried = grid->rows->len;
    if (grid->rows->len > grid_open_width(grid) + SPARE_ROWS) {
        give_up_rows(reader, 0);
    }
    if (blank && grid->rows->len == 0 && !grid->labels_row.indented) {
        release_labels(reader);
    }
}

void grid_end(Reader *reader, uint32_t next_list)
{
    Grid *grid = reader->grid;
    if (grid->rows->len > 0) {
        read_if_whole(reader);
        give_up_rows(reader, next_list);
    }
    release_labels(reader);
    grid->last_side = 0;
}

void grid_add_labels(Reader *reader, const Row *row)
{
    Grid *grid = reader->grid;
    gathering_end(reader);
    read_if_whole(reader);
    bool numbers = true;
    for (uint32_t i = 0; i < row->width; i++) {
        numbers &= cell_is_number(row->cells[i]);
    }
    const bool below_grid =
        labels_fit(row->width, grid->last_side) && (!grid->after_blank || row->indented);
    grid_end(reader, row->indented ? 0 : row->width);
    if (numbers && !below_grid) {
        if (!pat_take(reader, row)) {
            g_array_append_vals(grid->labels, row->cells, row->width);
            grid->labels_row = *row;
        }
    }
}

static bool uses_symbol(const Cell *cells, uint32_t width, Cell symbol)
{
    for (uint32_t i = 0; i < width; i++) {
        if (cells[i] == symbol) {
            return true;
        }
    }
    return false;
}

/* Whether two rows could belong to one grid. */
static bool are_akin(const BlockRow *a, const Cell *a_cells, const BlockRow *b, const Cell *b_cells)
{
    return a->width == b->width && (a->bits == b->bits || a->uniform || b->uniform) &&
           (a->weight != WEIGHT_FILLER || uses_symbol(b_cells, b->width, a_cells[a->width / 2])) &&
           (b->weight != WEIGHT_FILLER || uses_symbol(a_cells, a->width, b_cells[b->width / 2]));
}

/* False if the row is only a rule across the grid. */
static bool make_way(Reader *reader, const BlockRow *row, const Cell *cells)
{
    Grid *grid = reader->grid;
    const BlockRow *last = last_row(grid);
    const uint32_t latest = grid->rows->len - grid->carried;
    if (are_akin(last, cells_data(grid->cells) + last->start, row, cells)) {
        if (row->weight == WEIGHT_FILLER && latest <= row->width + SPARE_ROWS) {
            read_if_whole(reader);
        } else if (grid->cells->len > MAX(grid->patience, MOST_STACKED_CELLS) &&
                   latest % row->width == 0) {
            grid->patience = 2 * grid->cells->len;
            read_if_whole(reader);
        }
        return true;
    }
    const bool underlines = row->weight == WEIGHT_FILLER && last->weight != WEIGHT_FILLER;
    if (row->weight != WEIGHT_TELLING && (grid->evidence >= 2 || underlines)) {
        grid_pause(reader, false);
        return grid->rows->len == 0;
    }
    if (grid->evidence < 2) {
        read_if_whole(reader);
        give_up_rows(reader, 0);
    }
    return true;
}

void grid_add(Reader *reader, const Row *row)
{
    Grid *grid = reader->grid;
    BlockRow weighed = block_weigh_row(row, 0);
    gathering_end_above_grid(reader);
    if (grid->rows->len > 0 && !make_way(reader, &weighed, row->cells)) {
        return;
    }
    if (weighed.weight != WEIGHT_FILLER) {
        pat_interrupt(reader);
    }
    weighed.start = grid->cells->len;
    g_array_append_vals(grid->cells, row->cells, row->width);
    g_array_append_val(grid->rows, weighed);
    grid->evidence += weigh_evidence(&weighed);
    grid->after_blank = false;
}
