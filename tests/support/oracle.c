#include "support/oracle.h"

bool oracle_occupied(const Board *board, Square square)
{
    for (guint i = 0; i < board->pieces->len; i++) {
        if (square_equal(squares_at(board->pieces, i), square)) {
            return true;
        }
    }
    return false;
}

static const Square DIRECTIONS[] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                    {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

/* The first queen that way, or the first square off the board. */
static Square walk(const Board *board, Square from, Square direction)
{
    do {
        from = (Square){from.file + direction.file, from.rank + direction.rank};
    } while (square_on_board(from, board->size) && !oracle_occupied(board, from));
    return from;
}

uint32_t oracle_attackers(const Board *board, Square square)
{
    uint32_t count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(DIRECTIONS); i++) {
        count += square_on_board(walk(board, square, DIRECTIONS[i]), board->size);
    }
    return count;
}

bool oracle_sees(const Board *board, Square from, Square to)
{
    for (size_t i = 0; i < G_N_ELEMENTS(DIRECTIONS); i++) {
        if (square_equal(walk(board, from, DIRECTIONS[i]), to)) {
            return true;
        }
    }
    return false;
}

bool oracle_valid(const Board *board, const Rule *rule)
{
    const uint32_t allowed = rule == &RULE_QUEENS ? 0 : 1;
    for (guint i = 0; i < board->pieces->len; i++) {
        if (oracle_attackers(board, squares_at(board->pieces, i)) > allowed) {
            return false;
        }
    }
    return true;
}

Board *oracle_random_board(GRand *random, int32_t size, int32_t queens)
{
    Board *board = board_create(square_size(size));
    for (int32_t i = 0; i < queens; i++) {
        Square square;
        square.file = g_rand_int_range(random, 0, size);
        square.rank = g_rand_int_range(random, 0, size);
        if (!oracle_occupied(board, square)) {
            squares_append(board->pieces, square);
        }
    }
    return board;
}
