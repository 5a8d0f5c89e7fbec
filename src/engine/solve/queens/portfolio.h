/* Runs the complete search, the repair search and the dive by turns, with ever longer turns. */
#pragma once

#include "engine/solve/solve.h"

/* Like solve_within for queens that keep the rule, but the solution is not yet checked. */
Outcome portfolio_run(const Board *given, SolveOptions options, int64_t longest_turn,
                      const Progress *progress, Board **solution);
