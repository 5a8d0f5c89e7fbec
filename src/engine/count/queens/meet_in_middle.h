/* Completes a subproblem by meeting in the middle: once it is settled which files have their queens
 * in the lower half, each half is arranged alone, and only the diagonals that cross from one to the
 * other decide which arrangements go together. */
#pragma once

#include "kernel.h"
#include "subproblem.h"

typedef void (*PlacementVisitor)(const Placement *completion, void *context);

typedef struct {
    const Kernel *kernel;
    size_t memory; /* in bytes; less is slower, but gives the same completions */
    bool traced;   /* whether it can rebuild completions, as meet_visit must */
    /* Whether to count as transpose.h describes. The counts are then right only as a sum over a
     * whole plan, and it cannot be traced. */
    bool transposes;
    const Progress *progress;
} MeetOptions;

/* The bytes beyond which counting from this board gets no faster. */
size_t meet_ample_memory(const Board *given);

/* One thread's working space. */
typedef struct Meet Meet;

Meet *meet_create(MeetOptions options);
void meet_destroy(Meet *meet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Meet, meet_destroy)

/* Counts the completions that have the queens of just those files in the lower half.
 * The subproblem must stay unchanged as long as the Meet lives. Stops short if cancelled. */
uint64_t meet_count(Meet *meet, const Subproblem *subproblem, Files lower);

/* Visits the same completions, which is several times slower. */
void meet_visit(Meet *meet, const Subproblem *subproblem, Files lower, PlacementVisitor visit,
                void *context);
