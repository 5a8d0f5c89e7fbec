/* The jobs that commands start. Each works on its own copy of the position while the rest of the
 * script waits, and then changes the position or says why it has not. */
#pragma once

#include "explorer/explorer.h"

/* solver_job.c */

#define SOLVER_GAVE_UP "The solver gave up."

/* What the solver is asked, both for a solution and for a hint. */
typedef struct {
    Position position;
    const Rule *rule; /* the position's, or the same aiming for the target that has been found */
    RuleTarget target;
} SolverProblem;

/* It takes any target that the explorer's search for an optimum has found. With `may_settle`, the
 * best found number will do once the optimum has resisted that search. Finish its position. */
SolverProblem solver_problem(const Explorer *explorer, const Position *position, bool may_settle);

/* What to say of a board that has reached the target. */
const char *solver_finished_already(RuleTarget target);

/* Finishes the board. */
void solve_job_start(const Call *call);

/* Finds the classes of solutions that finish the position, as far as `page` at least. */
void browse_job_start(Explorer *explorer, const Position *position, uint32_t page);

/* hint_job.c */

/* In stages, it goes on with the hint on show, or else looks for a mistake, then for a deduction,
 * and last for a square that a search finds. Otherwise it only searches. */
void hint_give(Explorer *explorer, bool in_stages);

/* tour_job.c */

/* Finishes the tour that is being made by hand, or finds a hint for it. It fails if the board is
 * too large. */
bool tour_job_start(const Call *call, bool only_hint, GError **error);

/* deal_job.c */

/* Deals a puzzle for the present view, with the present size and piece and rule or knight. The seed
 * becomes that of the settings, and if it is 0, the puzzle is a random one. */
void deal_job_start(const Call *call, Level level, uint32_t seed);
