/* What solve.c shares with the hints. */
#pragma once

#include "engine/solve/solve.h"

/* Like solve_board for a rule whose target is known, but gives up rather than take a turn of more
 * than `longest_turn` steps. */
Outcome solve_within(const Board *given, SolveOptions options, int64_t longest_turn,
                     Progress *progress, Board **solution);
