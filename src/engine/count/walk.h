/* The plainest search for the completions of a board. */
#pragma once

#include "engine/solve/solve.h"

/* False if cancelled. */
bool walk_completions(const Board *given, Rule rule, SolutionVisitor visit, void *context,
                      Progress *progress);
