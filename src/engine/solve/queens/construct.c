#include "construct.h"

#include "engine/puzzle/verdict.h"
#include "engine/solve/product.h"

/* Two staircases of knight's moves. When the size is 2 more than a multiple of 6 they would share a
 * diagonal, so there they begin in the middle rank and wrap around. */
static int32_t staircase_rank(int32_t file, int32_t even_size)
{
    const int32_t half = even_size / 2;
    if (file >= half) {
        return even_size - 1 - staircase_rank(even_size - 1 - file, even_size);
    }
    return even_size % 6 == 2 ? (2 * file + half - 1) % even_size : 2 * file + 1;
}

Board *construct_queens(int32_t size)
{
    if (size == 2 || size == 3) {
        return NULL;
    }
    Board *board = board_create(square_size(size));
    Square *queens = squares_data(g_array_set_size(board->pieces, (guint)size));
    const int32_t even_size = size - size % 2;
    for (int32_t file = 0; file < size; file++) {
        /* The staircases leave the long diagonal free for the corner of an odd board. */
        queens[file] = (Square){file, file < even_size ? staircase_rank(file, even_size) : file};
    }
    return board;
}

int32_t construct_block_size(int32_t size)
{
    for (int32_t block = size / PRODUCT_FRAME_SIZE; block > 0; block--) {
        const int32_t corner = size - PRODUCT_FRAME_SIZE * block;
        if (corner > (block + 1) / 2) {
            break;
        }
        const bool reaches_bound =
            rule_target(&RULE_ONE_THREAT, square_size(corner)) == (uint32_t)(4 * corner / 3);
        if (product_fits(block) && reaches_bound) {
            return block;
        }
    }
    return 0;
}

Board *construct_product(int32_t block_size, const Board *corner)
{
    g_autoptr(Board) block = product_torus_block(block_size);
    Board *board = product_build(block, PRODUCT_BLOCKS);
    for (guint i = 0; corner->size.width > 0 && i < board->pieces->len; i++) {
        squares_data(board->pieces)[i].rank += corner->size.width;
    }
    for (guint i = 0; i < corner->pieces->len; i++) {
        const Square queen = squares_at(corner->pieces, i);
        squares_append(board->pieces, (Square){board->size.width + queen.file, queen.rank});
    }
    board->size = square_size(board->size.width + corner->size.width);
    return board;
}
