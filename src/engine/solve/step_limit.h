/* A ration of work. It is counted in steps and never by the clock, so that a search takes the same
 * course on every machine. */
#pragma once

#include "engine/progress.h"

#define STEP_LIMIT_UNLIMITED INT64_MAX

typedef struct {
    int64_t left; /* a step is a few nanoseconds: one square or one group looked at */
    const Progress *progress;
    /* Asked when the ration is spent, for the next one or 0 to stop. May be NULL. */
    int64_t (*renew)(void *context);
    void *context;
} StepLimit;

/* False from the time that the last ration is spent or the work is cancelled. */
static inline bool step_limit_spend(StepLimit *step_limit, uint64_t steps)
{
    step_limit->left -= (int64_t)steps;
    if (step_limit->left <= 0 && step_limit->renew != NULL) {
        step_limit->left = step_limit->renew(step_limit->context);
        step_limit->renew = step_limit->left > 0 ? step_limit->renew : NULL;
    }
    return step_limit->left > 0 && !progress_cancelled(step_limit->progress);
}
