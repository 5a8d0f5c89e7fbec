/* Positions to try the solvers on, and what every answer must satisfy. */
#pragma once

#include "engine/solve/solve.h"
#include "support/oracle.h"

/* A board small enough for the naive search. Most keep the rule, some with a symmetry. */
Board *position_small(GRand *random, const Rule *rule);

/* Whether the naive search finds a completion. */
bool position_can_be_finished(const Board *given, const Rule *rule);

/* Expects a board that the checker finds finished, and that begins with the given queens. */
void expect_completion(const Board *solution, const Board *given, const Rule *rule);
