/* Regular placements, which finish most empty boards of any size with no search. */
#pragma once

#include "engine/solve/solve.h"

/* A placement of that many pieces that keeps the rule and begins with the given ones. NULL if no
 * pattern gives one. Only a placement of rooks depends on the seed. */
Board *construction_find(const Board *given, uint32_t pieces, SolveOptions options,
                         const Progress *progress);

/* The pattern nearest to the optimum, which may be far from it. NULL if none keeps the rule. */
Board *construction_find_best(const Board *empty, const Rule *rule, const Progress *progress);
