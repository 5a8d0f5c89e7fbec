/* The background jobs that call a solver, and what each does with the answer. */
#pragma once

#include "explorer/explorer.h"

typedef enum {
    SOLVER_JOB_SOLVE,
    SOLVER_JOB_HINT,
    SOLVER_JOB_HOP,
    SOLVER_JOB_BROWSE,
    SOLVER_JOB_KINDS
} SolverJobKind;

/* For use by a command, whose script then waits. Browsing finds the classes that finish the
 * position, as far as `page` at least. */
void solver_job_start(Explorer *explorer, SolverJobKind kind, const Position *position,
                      uint32_t page);
