/* Visits every cover for as little as an eighth of the search, when the given queens look the same
 * turned or mirrored: it searches for one of each set of images, and shows them all. */
#pragma once

#include "cover.h"

typedef struct Orbits Orbits;

/* Takes the groups, which must be all that groups_list gives. Borrows the given board. */
Orbits *orbits_create(const Remainder *remainder, Groups *groups);
void orbits_destroy(Orbits *orbits);

/* Shows `visit` the finished boards of this thread's units. Returns as cover_walk does. */
bool orbits_walk(Orbits *orbits, SolutionVisitor visit, void *context, StepLimit *step_limit,
                 Units *units);
