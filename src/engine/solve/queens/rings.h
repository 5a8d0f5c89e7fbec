/* Lists the completions of a board of queens, beginning with those near a known one. */
#pragma once

#include "engine/solve/solve.h"

/* Like solve_all, given one completion, the anchor, which it overwrites. False if cancelled. */
bool rings_visit(const Board *given, const Rule *rule, Board *anchor, bool unique,
                 SolutionVisitor visit, void *context, Progress *progress);
