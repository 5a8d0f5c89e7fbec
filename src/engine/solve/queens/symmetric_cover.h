/* Visits every cover for as little as an eighth of the search, when the given queens look the same
 * turned or mirrored: it searches for one of each set of images, and shows them all. */
#pragma once

#include "engine/solve/solve.h"
#include "exact_cover.h"

typedef struct SymmetricCover SymmetricCover;

/* Takes the groups, which must be all that groups_list gives. Borrows the given board. */
SymmetricCover *symmetric_cover_create(const Remainder *remainder, Groups *groups);
void symmetric_cover_destroy(SymmetricCover *cover);

/* Shows `visit` the finished boards of this thread's units. Returns as exact_cover_walk does. */
bool symmetric_cover_walk(SymmetricCover *cover, SolutionVisitor visit, void *context,
                          StepLimit *step_limit, Units *units);
