/* Queens on a board, and the eight symmetries of a board. */
#pragma once

#include "engine/puzzle/square.h"

/* The queens are on the board and on different squares, in any order. They may attack. */
typedef struct {
    int32_t size;
    Squares *queens;
} Board;

Board *board_create(int32_t size);
Board *board_copy(const Board *board);
void board_destroy(Board *board); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Board, board_destroy)

typedef enum {
    SYMMETRY_IDENTITY,
    SYMMETRY_QUARTER_TURN, /* clockwise */
    SYMMETRY_HALF_TURN,
    SYMMETRY_THREE_QUARTER_TURN,
    SYMMETRY_MIRROR_FILES, /* left for right */
    SYMMETRY_MIRROR_RISING,
    SYMMETRY_MIRROR_RANKS, /* top for bottom */
    SYMMETRY_MIRROR_FALLING,
    SYMMETRY_KINDS,
} Symmetry;

Square symmetry_apply(Symmetry symmetry, Square square, int32_t size);

/* A new array of the images of `squares`, in the same order. */
Squares *symmetry_apply_all(Symmetry symmetry, const Squares *squares, int32_t size);
