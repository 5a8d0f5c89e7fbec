/* Backtracking for any piece, rule and board. */
#pragma once

#include "engine/search/search.h"

/* NULL if the board is too large. */
const Stepper *backtrack_graph_stepper(const SearchProblem *problem);
