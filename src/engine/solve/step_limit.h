/* A limit on the work of a search. It is counted in steps and never by the clock, so that a search
 * takes the same course on every machine.
 *
 * It is also how searches take turns on one thread: the `renew` of a recursive search runs the
 * other methods for a while, and then lets it go on from where it was. */
#pragma once

#include "engine/progress.h"

#define STEP_LIMIT_UNLIMITED INT64_MAX

typedef struct {
    int64_t left; /* a step is a few nanoseconds: one square or one group looked at */
    const Progress *progress;
    /* Called when no steps are left. Returns how many more to allow, or 0 to stop. May be NULL. */
    int64_t (*renew)(void *context);
    void *context;
} StepLimit;

/* False once the steps have run out for good, or the work is cancelled. */
static inline bool step_limit_spend(StepLimit *step_limit, uint64_t steps)
{
    step_limit->left -= (int64_t)steps;
    if (step_limit->left <= 0 && step_limit->renew != NULL) {
        step_limit->left = step_limit->renew(step_limit->context);
        if (step_limit->left <= 0) {
            step_limit->renew = NULL;
        }
    }
    return step_limit->left > 0 && !progress_cancelled(step_limit->progress);
}
