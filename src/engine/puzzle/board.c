#include "engine/puzzle/board.h"

Board *board_create(BoardSize size)
{
    return board_create_like(&(Board){.size = size});
}

Board *board_create_like(const Board *board)
{
    Board *like = g_new(Board, 1);
    *like = board_with(board, squares_new());
    if (like->blocked != NULL) {
        g_array_ref(like->blocked);
    }
    return like;
}

Board *board_copy(const Board *board)
{
    Board *copy = board_create_like(board);
    g_array_append_vals(copy->pieces, board->pieces->data, board->pieces->len);
    return copy;
}

void board_destroy(Board *board)
{
    if (board != NULL) {
        g_array_unref(board->pieces);
        g_clear_pointer(&board->blocked, g_array_unref);
        g_free(board);
    }
}

void board_set_blocked(Board *board, const Squares *squares)
{
    Squares *set = NULL;
    if (squares != NULL && squares->len > 0) {
        set = squares_copy(squares);
        squares_make_set(set);
    }
    g_clear_pointer(&board->blocked, g_array_unref);
    board->blocked = set;
}

bool board_is_classic(const Board *board)
{
    return board_piece(board) == &PIECE_QUEEN && size_is_square(board->size) &&
           board_is_plain(board);
}

bool board_is_like(const Board *a, const Board *b)
{
    return size_equal(a->size, b->size) && board_piece(a) == board_piece(b) &&
           a->torus == b->torus && board_blocked_count(a) == board_blocked_count(b) &&
           (board_blocked_count(a) == 0 || squares_equal(a->blocked, b->blocked));
}

bool board_equal(const Board *a, const Board *b)
{
    return board_is_like(a, b) && squares_equal(a->pieces, b->pieces);
}

SymmetrySet board_shape_symmetries(const Board *board)
{
    return symmetries_keeping(board->blocked, board->size);
}

SymmetrySet board_symmetries(const Board *board)
{
    return board_shape_symmetries(board) & symmetries_keeping(board->pieces, board->size);
}
