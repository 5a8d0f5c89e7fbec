#include "engine/puzzle/board.h"

static Board *board_adopt(BoardSize size, Squares *pieces)
{
    Board *board = g_new(Board, 1);
    *board = (Board){size, pieces};
    return board;
}

Board *board_create(BoardSize size)
{
    return board_adopt(size, squares_new());
}

Board *board_copy(const Board *board)
{
    return board_adopt(board->size, squares_copy(board->pieces));
}

void board_destroy(Board *board)
{
    if (board != NULL) {
        g_array_unref(board->pieces);
        g_free(board);
    }
}

BoardSize symmetry_image_size(Symmetry symmetry, BoardSize size)
{
    return symmetry % 2 == 0 ? size : (BoardSize){size.height, size.width};
}

bool symmetry_keeps_size(Symmetry symmetry, BoardSize size)
{
    return size_equal(symmetry_image_size(symmetry, size), size);
}

Square symmetry_apply(Symmetry symmetry, Square square, BoardSize size)
{
    /* The last four are a mirror followed by the turns of the first four. */
    if (symmetry >= SYMMETRY_MIRROR_FILES) {
        square.file = size.width - 1 - square.file;
    }
    for (unsigned turns = symmetry % 4; turns > 0; turns--) {
        square = (Square){square.rank, size.width - 1 - square.file};
        size = (BoardSize){size.height, size.width};
    }
    return square;
}

Squares *symmetry_apply_all(Symmetry symmetry, const Squares *squares, BoardSize size)
{
    Squares *images = squares_copy(squares);
    for (guint i = 0; i < images->len; i++) {
        squares_data(images)[i] = symmetry_apply(symmetry, squares_at(squares, i), size);
    }
    return images;
}
