/* Halves a count on an empty board of even size, whose divisions leave one symmetry unused: the one
 * that swaps ranks with files.
 *
 * Each edge of a board has a signature: which half the queens are in, on the six innermost lines of
 * its side. Those of the left and right edges follow from the division, and those of the bottom and
 * top from one arrangement each. A solution counts twice if the first pair is greater than the
 * second, once if they are equal, and otherwise not at all, as its transpose then counts twice. */
#pragma once

#include "kernel.h"
#include "subproblem.h"

/* Whether a count from this board may use it, and gains by it. */
bool transpose_suits(const Board *given);

/* What a queen on this square adds to the signature in its half's key. */
Key transpose_signature(Square queen, int32_t size);

/* For each half, the filter whose keys join into the solutions that count so often. */
typedef struct {
    Filter twice[SIDE_KINDS];
    Filter once[SIDE_KINDS]; /* these keep only keys that the first keep too */
} Transposing;

/* For a division of the empty board, and a subproblem that has come of it by placing queens. */
Transposing transpose_filters(Files lower, const Subproblem *subproblem);
