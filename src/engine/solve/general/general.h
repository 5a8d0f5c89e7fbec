/* The general solver, for any piece, rule and board whose graph fits. Where the graph does not, or
 * memory runs short, each function gives up. The given pieces must not break the rule. */
#pragma once

#include "engine/solve/solve.h"

bool general_can_search(const Board *board);

/* Like solve_within, for a placement of that many pieces. */
Outcome general_solve(const Board *given, uint32_t pieces, SolveOptions options, int64_t most_steps,
                      Progress *progress, Board **solution);

/* The rule's optimum on the board without its pieces. `*best` is the best placement known, or
 * NULL, both before and after. */
RuleTarget general_optimum(const Board *board, const Rule *rule, uint32_t threads,
                           Progress *progress, Board **best);

/* Shows `visit` each completion of that many pieces, in a fixed order, with the given pieces first.
 * False if it gave up; a visitor that stops it does not make it so. */
bool general_enumerate(const Board *given, const Rule *rule, uint32_t pieces, SolutionVisitor visit,
                       void *context, Progress *progress);
