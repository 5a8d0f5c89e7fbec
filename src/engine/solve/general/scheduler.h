/* No one method suits every problem, so the scheduler gives each a share of the time. Backtracking
 * runs on every thread, and the first thread stops now and then for a turn of local search, or to
 * try a wider sweep. Turns are measured in steps, so on one thread a run always takes the same
 * course. */
#pragma once

#include "local.h"
#include "sweep.h"
#include "tree_search.h"

typedef struct {
    const Problem *problem;
    Progress *progress;
    bool by_symmetry;   /* see backtrack_search */
    int64_t most_steps; /* it gives up when `steps` passes this */
    int64_t steps;      /* of backtracking on the first thread, in every run so far */

    Sweep sweep;
    int64_t next_sweep; /* in `steps`, or STEP_LIMIT_UNLIMITED for never */
    Bdd *bdd;           /* the diagram, once a sweep has succeeded */

    LocalSearch *local; /* may be NULL */
    uint32_t goal;      /* a run stops if the local search gets this far */
} Scheduler;

Scheduler scheduler_new(const Problem *problem, Progress *progress);
void scheduler_clear(Scheduler *scheduler);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scheduler, scheduler_clear)

/* Tries a sweep of this width now, and if that is too narrow, plans a wider one. */
void scheduler_sweep(Scheduler *scheduler, uint32_t width);

/* Runs one search on each thread, until there is a diagram or the local search has reached its
 * goal. Their `visit`, `context`, `any`, `random` and shard must be filled in. True if backtracking
 * came to the end first. */
bool scheduler_run(Scheduler *scheduler, TreeSearch *searches, uint32_t threads);
