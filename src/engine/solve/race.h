/* Runs the complete search, the repair search and the dive by turns, with ever larger rations. */
#pragma once

#include "engine/solve/solve.h"

/* Like solve_board for queens that keep the rule, but the solution is not yet checked, and it also
 * gives up rather than take a turn of more than `longest_turn` steps. */
Outcome race_run(const Board *given, SolveOptions options, int64_t longest_turn,
                 const Progress *progress, Board **solution);

/* solve_board with that limit. */
Outcome solve_within(const Board *given, SolveOptions options, int64_t longest_turn,
                     const Progress *progress, Board **solution);

/* Aborts unless the checker finds the board finished. Unlike an assertion, no build leaves it out.
 */
void solution_verify(const Board *solution, Rule rule);
