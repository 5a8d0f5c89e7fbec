/* The background jobs that call a solver, and what each does with the answer. */
#pragma once

#include "explorer/explorer.h"

typedef enum { SOLVER_JOB_SOLVE, SOLVER_JOB_BROWSE, SOLVER_JOB_KINDS } SolverJobKind;

#define SOLVER_GAVE_UP "The solver gave up."

/* The position's rule, aiming for any target that the explorer's search for an optimum has found.
 * With `may_settle`, the best known number will do once the optimum has resisted that search. */
const Rule *solver_choose_rule(const Explorer *explorer, const Position *position, bool may_settle,
                               RuleTarget *target);

const char *solver_finished_already(RuleTarget target);

/* For use by a command, whose script then waits. Browsing finds the classes that finish the
 * position, as far as `page` at least. */
void solver_job_start(Explorer *explorer, SolverJobKind kind, const Position *position,
                      uint32_t page);
