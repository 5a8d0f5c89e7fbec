/* A solver that a command has sent for, and whose answer changes the explorer. */
#pragma once

#include "explorer/explorer.h"

typedef enum {
    SOLVER_JOB_SOLVE,
    SOLVER_JOB_HINT,
    SOLVER_JOB_HOP,
    SOLVER_JOB_BROWSE,
    SOLVER_JOB_KINDS
} SolverJobKind;

/* Browsing finds the classes that finish the position, as far as `page` at least. */
SolverJob *solver_job_start(SolverJobKind kind, const Position *position, uint32_t seed,
                            uint32_t page);
void solver_job_destroy(SolverJob *solver_job);

bool solver_job_wait(SolverJob *solver_job, int64_t patience);
Activity solver_job_activity(const SolverJob *solver_job);

/* Once solver_job_wait has returned true. */
void solver_job_deliver(const SolverJob *solver_job, Explorer *explorer);
