/* Decides which cells of a grid are pieces, blocked squares, or the walls and ends of a maze. */
#include "blocks.h"

enum { SYMBOLS_TOLD_APART = 3 };

typedef struct {
    Item *const *rows; /* from the top */
    uint32_t left;
    BoardSize size;
    char letter;
} Grid;

typedef struct {
    Cell symbols[SYMBOLS_TOLD_APART];
    uint64_t counts[SYMBOLS_TOLD_APART];
    uint32_t kinds;
    uint64_t pieces;
    uint64_t dots;
    uint64_t hashes;
    uint64_t starts;
    uint64_t goals;
    uint64_t ones;
    uint64_t positives;
    int64_t sum;            /* of the positive numbers */
    bool hashed_colours[2]; /* which colours of square have a # */
    bool dotted_colours[2];
} Census;

/* Which cells are pieces. */
typedef struct {
    enum { MARK_LETTER, MARK_POSITIVE, MARK_SYMBOL, MARK_NONE } kind;
    Cell symbol;
    bool hashes_block;
} Marking;

static const Cell *grid_row(const Grid *grid, int32_t row)
{
    return item_cells(grid->rows[row]) + grid->left;
}

static void count_cell(Census *census, Cell cell, char letter, bool colour)
{
    uint32_t kind = 0;
    while (kind < census->kinds && census->symbols[kind] != cell) {
        kind++;
    }
    if (kind < SYMBOLS_TOLD_APART) {
        census->symbols[kind] = cell;
        census->counts[kind]++;
        census->kinds = MAX(census->kinds, kind + 1);
    }
    if (cell == CELL_DOT || cell == CELL_BLANK) {
        census->dots++;
        census->dotted_colours[colour] = true;
    } else if (cell == CELL_HASH) {
        census->hashes++;
        census->hashed_colours[colour] = true;
    } else if (cell_is_number(cell)) {
        census->ones += cell == 1;
        census->positives += cell > 0;
        census->sum += MAX(cell, 0);
    } else {
        census->pieces += cell_is_piece(cell, letter);
        census->starts += cell_in(cell, "AS");
        census->goals += cell_in(cell, "BEG");
    }
}

static Census take_census(const Grid *grid)
{
    Census census = {0};
    for (int32_t row = 0; row < grid->size.height; row++) {
        const Cell *cells = grid_row(grid, row);
        for (int32_t file = 0; file < grid->size.width; file++) {
            count_cell(&census, cells[file], grid->letter, (row + file) % 2);
        }
    }
    return census;
}

/* # is a blocked square, unless it shades the dark squares or is the sign for all empty ones. */
static bool hashes_block(const Census *census, BoardSize size)
{
    const bool shading = size_area(size) >= 16 && 4 * census->hashes >= size_area(size) &&
                         census->hashed_colours[0] != census->hashed_colours[1] &&
                         census->hashed_colours[0] != census->dotted_colours[0] &&
                         census->hashed_colours[1] != census->dotted_colours[1];
    const bool only_empty_sign =
        census->dots == 0 && census->hashes > 2 * census->pieces && size_is_square(size);
    return !shading && !only_empty_sign;
}

/* False if the symbols do not say. */
static bool choose_marking(const Census *census, const GridHints *hints, BoardSize size,
                           Marking *marking)
{
    const int64_t count = (int64_t)census->positives;
    const bool numbered = census->ones == 1 && census->sum == count * (count + 1) / 2;
    const bool all_ones = census->ones > 0 && census->ones == census->positives;
    const bool two_kinds = census->kinds == 2;
    /* A dot, a blank or a zero is an empty square, however few there are. */
    size_t marked = census->counts[1] < census->counts[0];
    bool certain = census->counts[0] != census->counts[1];
    for (size_t i = 0; two_kinds && i < 2; i++) {
        if (census->symbols[i] == 0 || cell_in(census->symbols[i], ". ")) {
            marked = !i;
            certain = true;
        }
    }
    if (census->pieces > 0 || (census->kinds == 1 && census->positives == 0)) {
        *marking = (Marking){MARK_LETTER, 0, hashes_block(census, size)};
    } else if (all_ones || numbered) {
        *marking = (Marking){MARK_POSITIVE, 0, false};
    } else if (two_kinds && certain &&
               (census->positives < size_area(size) || hints->options.form == FORM_GRID)) {
        *marking = (Marking){MARK_SYMBOL, census->symbols[marked], false};
    } else {
        return false;
    }
    return true;
}

static bool is_marked(Marking marking, Cell cell, char letter)
{
    switch (marking.kind) {
    case MARK_LETTER:
        return cell_is_piece(cell, letter);
    case MARK_POSITIVE:
        return cell > 0 && cell_is_number(cell);
    case MARK_SYMBOL:
        return cell == marking.symbol;
    default:
        return false;
    }
}

static void fill_board(const Grid *grid, Marking marking, Item *board)
{
    for (int32_t row = 0; row < grid->size.height; row++) {
        const Cell *cells = grid_row(grid, row);
        for (int32_t file = 0; file < grid->size.width; file++) {
            const Square square = {file, grid->size.height - 1 - row};
            if (is_marked(marking, cells[file], grid->letter)) {
                item_add_square(board, square, grid->rows[row]->line);
            } else if (marking.hashes_block && cells[file] == CELL_HASH) {
                squares_append(board->blocked, square);
            } else if (board->maze && cell_in(cells[file], "AS")) {
                board->start = square;
            } else if (board->maze && cell_in(cells[file], "BEG")) {
                board->goal = square;
            }
        }
    }
}

void grid_mark(Item *const *rows, uint32_t left, BoardSize size, const GridHints *hints, Items *out)
{
    const Grid grid = {rows, left, size, hints->letter};
    const Census census = take_census(&grid);
    const uint32_t line = rows[0]->line;
    const uint64_t ends = census.starts + census.goals;
    const bool only_maze_signs = census.dots + census.hashes + ends == size_area(size);
    const bool maze = only_maze_signs && census.hashes < size_area(size) &&
                      !hints->options.blocked &&
                      (hints->options.maze || (census.starts == 1 && census.goals == 1));
    Marking marking = {MARK_NONE, 0, true};
    if (maze && MAX(census.starts, census.goals) > 1) {
        items_add_doubt(out, line, "this maze has several %s",
                        census.starts > 1 ? "starts (A or S)" : "goals (B, E or G)");
        return;
    }
    if (!maze && !choose_marking(&census, hints, size, &marking)) {
        items_add_doubt(out, line, "it is unclear which symbol is the piece: mark pieces with %c%s",
                        hints->letter,
                        rows[0]->kind == ITEM_NUMBERS ? ", or say --from grid or --from list" : "");
        return;
    }
    Item *board = items_add(out, ITEM_BOARD, line);
    board->form = FORM_GRID;
    board->size = size;
    board->squares = squares_new();
    board->blocked = squares_new();
    board->maze = maze;
    board->odd_marks = marking.kind == MARK_SYMBOL;
    /* A lone letter, or a few lines of dots, may be anything. */
    const bool packed = rows[0]->text != NULL && strchr(rows[0]->text, ' ') == NULL;
    board->faint = !size_equal(size, hints->size) && !rows[0]->bracketed &&
                   (size_area(size) == 1 || (census.kinds == 1 && size.width <= 3 && packed));
    fill_board(&grid, marking, board);
}
