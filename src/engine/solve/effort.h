/* A ration of work for one attempt. It is counted in steps and never by the clock, so that a search
 * takes the same course on every machine. */
#pragma once

#include "engine/progress.h"

#define EFFORT_UNLIMITED INT64_MAX

typedef struct {
    int64_t left; /* a step is a few nanoseconds: one square or one group looked at */
    const Progress *progress;
} Effort;

/* False once the ration is spent or the work is cancelled. */
static inline bool effort_spend(Effort *effort, uint64_t steps)
{
    effort->left -= (int64_t)steps;
    return effort->left >= 0 && !progress_cancelled(effort->progress);
}
