/* Numbers the diagonals of a Subproblem so that those of a half fit in one word, its key. */
#pragma once

#include "kernel.h"
#include "subproblem.h"

typedef struct {
    /* The diagonals with a free square in each half take this many low bits, the same in both. */
    uint32_t crossing;
    /* By rank and file, the bits of a free square. One alone on a diagonal needs none for it. */
    Key keys[SUBPROBLEM_LINES][SUBPROBLEM_LINES];
} Diagonals;

/* With `has_signatures`, the keys also hold those and leave room for marks, as transpose.h needs.
 * False if there are too many diagonals for a key, or if more than KEY_CROSSING_BITS cross. */
bool diagonals_number(Diagonals *diagonals, const Subproblem *subproblem, bool has_signatures);
