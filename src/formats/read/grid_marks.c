/* Decides which cells of a grid are pieces, blocked squares, or the walls and ends of a maze. */
#include "blocks.h"

typedef struct {
    Cell symbols[2]; /* the first two kinds of cell */
    uint64_t counts[2];
    uint64_t dots[2]; /* on each colour of square */
    uint64_t hashes[2];
    uint64_t pieces;
    uint64_t starts;
    uint64_t goals;
    uint64_t ones;
    uint64_t positives;
    uint64_t sum; /* of the positive numbers */

    /* The pieces are the letter, and the cells from `least` to `most`. */
    char letter;
    Cell least;
    Cell most;
    bool hashes_block;
} Census;

static void count_cell(Census *census, Cell cell, bool colour)
{
    const bool kind = census->counts[0] > 0 && cell != census->symbols[0];
    if (census->counts[kind] == 0 || cell == census->symbols[kind]) {
        census->symbols[kind] = cell;
        census->counts[kind]++;
    }
    if (cell == CELL_DOT || cell == CELL_BLANK) {
        census->dots[colour]++;
    } else if (cell == CELL_HASH) {
        census->hashes[colour]++;
    } else if (!cell_is_number(cell)) {
        census->pieces += cell_is_piece(cell, census->letter);
        census->starts += cell_in(cell, "AS");
        census->goals += cell_in(cell, "BEG");
    } else if (cell > 0) {
        census->ones += cell == 1;
        census->positives++;
        census->sum += (uint64_t)cell;
    }
}

/* # is a blocked square, unless it shades the dark squares or is the sign for all empty ones. */
static bool hashes_block(const Census *census, BoardSize size)
{
    const bool dark = census->hashes[1] > 0;
    const uint64_t hashes = census->hashes[0] + census->hashes[1];
    const bool shading = size_area(size) >= 16 && 4 * hashes >= size_area(size) &&
                         census->hashes[!dark] == 0 && census->dots[dark] == 0 &&
                         census->dots[!dark] > 0;
    const bool only_empty_sign = census->dots[0] + census->dots[1] == 0 &&
                                 hashes > 2 * census->pieces && size_is_square(size);
    return !shading && !only_empty_sign;
}

/* The pieces are letters; failing that 1s, or numbers that count from 1; and failing that one of
 * two symbols. Returns false if the cells do not say. */
static bool choose_marking(Census *census, Item *board, bool asked)
{
    const uint64_t area = size_area(board->size);
    const uint64_t count = census->positives;
    if (board->maze || census->pieces > 0 || (census->counts[0] == area && count == 0)) {
        census->hashes_block = board->maze || hashes_block(census, board->size);
        return true;
    }
    if ((census->ones > 0 && census->ones == count) ||
        (census->ones == 1 && census->sum == count * (count + 1) / 2)) {
        census->most = CELL_LARGEST_NUMBER;
        return true;
    }
    /* A dot, a blank or a zero is an empty square, however few there are. */
    const bool empty[] = {census->symbols[0] == 0 || cell_in(census->symbols[0], ". "),
                          census->symbols[1] == 0 || cell_in(census->symbols[1], ". ")};
    const bool second = empty[0] || empty[1] ? !empty[1] : census->counts[1] < census->counts[0];
    census->least = census->most = census->symbols[second];
    board->odd_marks = true;
    return census->counts[1] > 0 && census->counts[0] + census->counts[1] == area &&
           (count < area || asked) &&
           (empty[0] || empty[1] || census->counts[0] != census->counts[1]);
}

static void fill_board(Item *board, const Items *rows, uint32_t left, const Census *census)
{
    for (guint row = 0; row < rows->len; row++) {
        const Cell *cells = item_cells(rows->pdata[row]) + left;
        for (int32_t file = 0; file < board->size.width; file++) {
            const Square square = {file, (int32_t)(rows->len - 1 - row)};
            const Cell cell = cells[file];
            if (board->maze && cell_in(cell, "ASBEG")) {
                *(cell_in(cell, "AS") ? &board->start : &board->goal) = square;
            } else if (cell_is_piece(cell, census->letter) ||
                       (cell >= census->least && cell <= census->most)) {
                item_add_square(board, square, items_at(rows, row)->line);
            } else if (census->hashes_block && cell == CELL_HASH) {
                squares_append(board->blocked, square);
            }
        }
    }
}

void grid_mark(const Items *rows, uint32_t left, int32_t width, const GridHints *hints)
{
    const Item *top = rows->pdata[0];
    g_autoptr(Item) board = item_create(ITEM_BOARD, top);
    board->form = FORM_GRID;
    board->size = (BoardSize){width, (int32_t)rows->len};
    board->squares = squares_new();
    board->blocked = squares_new();
    const uint64_t area = size_area(board->size);
    Census census = {.letter = piece_letter(hints->options), .least = 1};
    for (guint row = 0; row < rows->len; row++) {
        const Cell *cells = item_cells(rows->pdata[row]) + left;
        for (guint file = 0; file < (guint)width; file++) {
            count_cell(&census, cells[file], (row + file) % 2);
        }
    }
    const uint64_t open = census.dots[0] + census.dots[1] + census.starts + census.goals;
    board->maze = open > 0 && open + census.hashes[0] + census.hashes[1] == area &&
                  !hints->options->blocked &&
                  (hints->options->maze || (census.starts == 1 && census.goals == 1));
    /* A lone letter, or a few lines of dots, may be anything. */
    const bool packed = top->text != NULL && strchr(top->text, ' ') == NULL;
    board->faint = !size_equal(board->size, hints->size) && !top->bracketed &&
                   (area == 1 || (census.counts[0] == area && width <= 3 && packed));
    if (board->maze && MAX(census.starts, census.goals) > 1) {
        items_add_doubt(hints->out, top->line, "this maze has several %s",
                        census.starts > 1 ? "starts (A or S)" : "goals (B, E or G)");
    } else if (choose_marking(&census, board, hints->options->form == FORM_GRID)) {
        fill_board(board, rows, left, &census);
        items_append(hints->out, board);
    } else {
        const bool two = census.counts[0] + census.counts[1] == area;
        const char *numbers = two ? ", or say --from grid or --from list" : ", or say --from list";
        items_add_doubt(hints->out, top->line,
                        "%sit is unclear which symbol is the piece: mark pieces with %c%s",
                        two ? "" : "this grid has more than two symbols, so ", census.letter,
                        top->kind == ITEM_NUMBERS ? numbers : "");
    }
}
