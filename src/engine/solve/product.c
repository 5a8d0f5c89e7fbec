#include "engine/solve/product.h"

/* The 6×6 optimum, as IBM gives it: a row counts from the top, and both count from 0. */
static const struct {
    int32_t row;
    int32_t column;
} FRAME[PRODUCT_BLOCKS] = {{0, 1}, {0, 2}, {1, 5}, {2, 5}, {3, 0}, {4, 0}, {5, 3}, {5, 4}};

bool product_fits(int32_t block_size)
{
    return block_size % 2 != 0 && block_size % 3 != 0;
}

Board *product_torus_block(int32_t size)
{
    if (!product_fits(size)) {
        return NULL;
    }
    Board *block = board_create(square_size(size));
    for (int32_t row = 0; row < size; row++) {
        squares_append(block->pieces, (Square){2 * row % size, size - 1 - row});
    }
    return block;
}

Board *product_build(const Board *block, uint32_t blocks)
{
    g_assert(blocks <= PRODUCT_BLOCKS);
    Board *board = board_create(square_size(PRODUCT_FRAME_SIZE * block->size.width));
    g_array_set_size(board->pieces, blocks * block->pieces->len);
    Square *next = squares_data(board->pieces);
    for (uint32_t i = 0; i < blocks; i++) {
        const int32_t left = FRAME[i].column * block->size.width;
        const int32_t bottom = (PRODUCT_FRAME_SIZE - 1 - FRAME[i].row) * block->size.width;
        for (guint j = 0; j < block->pieces->len; j++) {
            const Square queen = squares_at(block->pieces, j);
            *next++ = (Square){left + queen.file, bottom + queen.rank};
        }
    }
    return board;
}
