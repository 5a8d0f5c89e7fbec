/* A ration of work. It is counted in steps and never by the clock, so that a search takes the same
 * course on every machine. */
#pragma once

#include "engine/progress.h"

#define EFFORT_UNLIMITED INT64_MAX

typedef struct {
    int64_t left; /* a step is a few nanoseconds: one square or one group looked at */
    const Progress *progress;
    /* Asked when the ration is spent, for the next one or 0 to stop. May be NULL. */
    int64_t (*renew)(void *context);
    void *context;
} Effort;

/* False from the time that the last ration is spent or the work is cancelled. */
static inline bool effort_spend(Effort *effort, uint64_t steps)
{
    effort->left -= (int64_t)steps;
    if (effort->left <= 0 && effort->renew != NULL) {
        effort->left = effort->renew(effort->context);
        effort->renew = effort->left > 0 ? effort->renew : NULL;
    }
    return effort->left > 0 && !progress_cancelled(effort->progress);
}
