/* The product construction: a B×B board in place of each queen of the 6×6 one-threat optimum. */
#pragma once

#include "engine/puzzle/board.h"

enum { PRODUCT_FRAME_SIZE = 6, PRODUCT_BLOCKS = 8 };

/* Whether a torus of this size has an N-queens solution: gcd(B, 6) = 1. */
bool product_fits(int32_t block_size);

/* The block that makes the product valid: row i has its queen in column 2i mod B, which is a
 * solution on a torus. NULL unless gcd(B, 6) = 1. */
Board *product_torus_block(int32_t size);

/* A board of six times the block's size, with the first `blocks` of its eight blocks filled in. */
Board *product_build(const Board *block, uint32_t blocks);
