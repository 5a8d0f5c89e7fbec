/* Picks one completion from each symmetry class. */
#pragma once

#include "engine/puzzle/board.h"

/* The symmetry that takes `solution` to the first of its images that hold the given pieces. Of two
 * boards, the first is the one with the lowest square that the other lacks. */
Symmetry class_leading_symmetry(const Board *given, const Board *solution);

/* True for exactly one completion of `given` in each class of boards that are turns or mirror
 * images of each other. */
bool solution_represents_class(const Board *given, const Board *solution);
