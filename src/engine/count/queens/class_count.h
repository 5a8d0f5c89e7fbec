/* Counts N-queens solutions by symmetry class. */
#pragma once

#include "engine/progress.h"
#include "subproblem.h"

/* The classes among all `solutions` of an empty board, from 2×2 to the limit for counting. Stops
 * short if cancelled. */
uint64_t classes_count(int32_t size, uint64_t solutions, const Progress *progress);

/* True for one completion of `given` in each class: one of those whose files in the subproblem's
 * lower half make the least number, since a plan never leaves those out. */
bool class_is_led_by(const Placement *completion, const Board *given, const Subproblem *subproblem);
