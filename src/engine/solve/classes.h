/* Picks one completion from each symmetry class. */
#pragma once

#include "engine/puzzle/board.h"

/* The symmetry that takes `solution` to the first of its images that hold the given queens.
 * Boards are ordered by their queens from a1 on, so the low ranks decide. */
Symmetry class_leading_symmetry(const Board *given, const Board *solution);
