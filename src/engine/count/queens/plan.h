/* Cuts an N-queens count into divisions of the files between the halves, leaves out those that a
 * symmetry makes redundant, and deals the rest to shards and threads. */
#pragma once

#include "engine/progress.h"
#include "engine/puzzle/verdict.h"
#include "subproblem.h"

typedef struct Plan Plan;

/* Whether to meet in the middle on this board, which must be within the limit for counting. */
bool plan_suits(const Board *given, const Rule *rule);

/* The divisions of one shard. They depend on nothing but these arguments. */
Plan *plan_create(const Board *given, uint32_t shard, uint32_t shards, Progress *progress);
void plan_destroy(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_destroy)

/* The symmetries that the weights below draw on. They form a group. */
SymmetrySet plan_symmetries(const Plan *plan);

typedef struct {
    const Subproblem *subproblem; /* lives as long as the plan */
    Files lower;
    /* How many completions of the board each one here stands for. If that is all eight of its
     * images, the plan holds none of the others; if not, `lower` is the least of its own images. */
    uint32_t weight;
} Division;

/* A thread's place in a plan. It starts zeroed. */
typedef struct {
    uint32_t turn;       /* the next that it has claimed, counting the batches as they are dealt */
    uint32_t turns_left; /* before it claims more */
    uint32_t batch;
    uint32_t endings_left; /* of that batch */
    uint32_t unreported;   /* divisions that the progress has yet to count */
} PlanCursor;

/* Hands each division to just one of the threads that ask. False at the end, or if cancelled. */
bool plan_next(Plan *plan, PlanCursor *cursor, Division *division);
