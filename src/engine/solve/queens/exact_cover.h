/* The complete search, for an exact cover: it covers the required lines with groups that share no
 * line, always branching on the line with the fewest groups left. */
#pragma once

#include "choice.h"
#include "units.h"

typedef struct {
    ChoiceVisitor visit;
    void *context;
    StepLimit *step_limit;
    /* Each of the rest may be NULL. */
    const bool *barred; /* by group: those to leave out */
    GRand *random;      /* tries the groups in a random order */
    Units *units;       /* searches only this thread's units */
} Walk;

/* True if it came to the end, and false if the visitor or the step limit stopped it. */
bool exact_cover_walk(const Groups *groups, const Walk *walk);
