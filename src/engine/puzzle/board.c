#include "engine/puzzle/board.h"

static Board *board_adopt(int32_t size, Squares *queens)
{
    Board *board = g_new(Board, 1);
    *board = (Board){size, queens};
    return board;
}

Board *board_create(int32_t size)
{
    return board_adopt(size, squares_new());
}

Board *board_copy(const Board *board)
{
    return board_adopt(board->size, squares_copy(board->queens));
}

void board_destroy(Board *board)
{
    if (board != NULL) {
        g_array_unref(board->queens);
        g_free(board);
    }
}

Square symmetry_apply(Symmetry symmetry, Square square, int32_t size)
{
    /* The last four are a mirror followed by the turns of the first four. */
    if (symmetry >= SYMMETRY_MIRROR_FILES) {
        square.file = size - 1 - square.file;
    }
    for (unsigned turns = symmetry % 4; turns > 0; turns--) {
        square = (Square){square.rank, size - 1 - square.file};
    }
    return square;
}

Squares *symmetry_apply_all(Symmetry symmetry, const Squares *squares, int32_t size)
{
    Squares *images = squares_copy(squares);
    for (guint i = 0; i < images->len; i++) {
        squares_data(images)[i] = symmetry_apply(symmetry, squares_at(squares, i), size);
    }
    return images;
}
