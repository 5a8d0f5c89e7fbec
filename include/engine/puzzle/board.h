/* A board and the pieces on it. */
#pragma once

#include "engine/puzzle/piece.h"
#include "engine/puzzle/symmetry.h"

/* The pieces are on the board and on different squares, in any order. They may attack. The last
 * three fields may be left at zero, which gives queens on an ordinary board. */
typedef struct {
    BoardSize size;
    Squares *pieces;
    const Piece *piece; /* what is placed; read it with board_piece */
    bool torus;         /* whether opposite edges are joined */
    /* A set of squares that can hold no piece and need no covering, but stop no line; or NULL.
     * Copies share the array, so it is never edited in place. */
    Squares *blocked;
} Board;

/* An empty ordinary board for queens. */
Board *board_create(BoardSize size);
/* An empty board of the same size, piece, edges and blocked squares. */
Board *board_create_like(const Board *board);
Board *board_copy(const Board *board);
void board_destroy(Board *board); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Board, board_destroy)

/* The same board with other pieces on it. It borrows both arguments and is not destroyed. */
static inline Board board_with(const Board *board, Squares *pieces)
{
    Board view = *board;
    view.pieces = pieces;
    return view;
}

static inline const Piece *board_piece(const Board *board)
{
    return board->piece != NULL ? board->piece : &PIECE_QUEEN;
}

static inline uint32_t board_blocked_count(const Board *board)
{
    return board->blocked != NULL ? board->blocked->len : 0;
}

static inline bool board_is_blocked(const Board *board, Square square)
{
    return board->blocked != NULL && squares_set_contains(board->blocked, square);
}

/* Blocks exactly these squares, which may be in any order, or NULL for none. It copies them. */
void board_set_blocked(Board *board, const Squares *squares);

/* Whether it is no torus and has no blocked square. */
static inline bool board_is_plain(const Board *board)
{
    return !board->torus && board_blocked_count(board) == 0;
}

/* Whether it is a plain N×N board for queens, which is what the fastest code needs. */
bool board_is_classic(const Board *board);

/* Whether they have the same size, piece, edges and blocked squares, whatever stands on them. */
bool board_is_like(const Board *a, const Board *b);

/* Whether they are alike, and hold the same pieces in the same order. */
bool board_equal(const Board *a, const Board *b);

/* The symmetries that map the board and its blocked squares to themselves. */
SymmetrySet board_shape_symmetries(const Board *board);

/* Those of them that also map its pieces to themselves. */
SymmetrySet board_symmetries(const Board *board);
