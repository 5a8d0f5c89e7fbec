/* Finished boards that need no search, or only a small one. */
#pragma once

#include "engine/puzzle/board.h"

/* An N-queens solution by formula; NULL for the sizes 2 and 3, which have none. */
Board *construct_queens(int32_t size);

/* The largest product board that leaves a corner, of size - 6B, in which any one-threat optimum
 * makes the whole an optimum. Returns B, or 0 if there is none, as happens only below 360. */
int32_t construct_block_size(int32_t size);

/* The product board of that B at the top left, and the optimum `corner` at the bottom right. */
Board *construct_product(int32_t block_size, const Board *corner);
