/* Regular placements, which finish most empty boards of any size with no search. */
#pragma once

#include "engine/solve/solve.h"

/* A placement of that many pieces that keeps the rule and begins with the given ones. NULL if no
 * pattern gives one. Only a placement of rooks depends on the seed. */
Board *pattern_find(const Board *given, uint32_t pieces, SolveOptions options,
                    const Progress *progress);
