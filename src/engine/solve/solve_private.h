/* What solve.c shares with the hints and the enumeration. */
#pragma once

#include "engine/solve/solve.h"

/* Like solve_board, but gives up rather than take a turn of more than `longest_turn` steps. */
Outcome solve_within(const Board *given, SolveOptions options, int64_t longest_turn,
                     const Progress *progress, Board **solution);

/* Aborts unless the checker finds the board finished, even in a build without assertions. */
void solution_verify(const Board *solution, const Rule *rule);
