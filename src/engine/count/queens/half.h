/* Every way to put the queens of some files on the ranks of one half of a board. */
#pragma once

#include "diagonals.h"

enum { HALF_TALLEST = 12 };

typedef struct Half Half;

/* It has room for `capacity` keys. Only a traced half can say where a key's queens are. */
Half *half_create(const Kernel *kernel, size_t capacity, bool traced);
void half_destroy(Half *half);

/* Takes up one side of a subproblem, which has at most HALF_TALLEST open ranks there. */
void half_load(Half *half, const Subproblem *subproblem, const Diagonals *diagonals, Side side);

/* Finds a key for each arrangement on `files`, which are as many as the half's ranks. The caller
 * may overwrite them. The more of its highest files a call shares with the one before, the less it
 * has to do. False if there is no room. */
bool half_arrange(Half *half, Files files, Keys *arrangements);

/* The bits that a key of the last list may have. */
Key half_bits(const Half *half);

/* Writes down the queens of the arrangement at that position in the last list. */
void half_trace(const Half *half, size_t position, Placement *placement);
