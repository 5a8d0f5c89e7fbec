/* The dive: estimates how likely each group is to be in a solution, takes the likeliest, and
 * estimates again. It finds solutions where they are scarce, and proves nothing when it fails. */
#pragma once

#include "groups.h"

typedef struct Dive Dive;

/* The groups and `random` must outlive it. */
Dive *dive_create(const Groups *groups, GRand *random);
void dive_destroy(Dive *dive); /* takes NULL too */

/* Goes on until what is left suits the complete search, and returns, by group, those that the
 * search should leave out. The next call dives afresh. NULL if the step limit ran out first. */
const bool *dive_descend(Dive *dive, StepLimit *step_limit);
