/* The fast solvers, for N queens and for the one-threat maximum on a plain N×N board. Everything in
 * this folder takes only such boards, and only RULE_QUEENS or RULE_ONE_THREAT. */
#pragma once

#include "engine/solve/solve.h"

/* The one place that chooses the fast solvers and counters over the general ones. Returns whichever
 * of their two rules has the same solutions on this board, or NULL if neither has. */
const Rule *queens_rule_for(const Board *board, const Rule *rule);

/* Like solve_within for queens that keep the rule, but the solution is not yet checked. */
Outcome queens_solve(const Board *given, SolveOptions options, int64_t longest_turn,
                     const Progress *progress, Board **solution);
