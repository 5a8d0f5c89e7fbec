/* What the given queens leave to be done. Every solver starts from this. */
#pragma once

#include "engine/progress.h"
#include "engine/solve/budget.h"
#include "lines.h"

typedef struct {
    int32_t *numbers;
    uint32_t count;
} LineList;

typedef struct {
    const Board *given;
    const Rule *rule;
    Lines held;          /* the lines with a given queen */
    LineList open[AXES]; /* the ranks and the files without one, in ascending order */
    Squares *singles;    /* given queens that may yet be paired; none under the N-queens rule */
    GArray *mixes;       /* of Mix: the ways to spend the rest of the budget */
} Remainder;

/* For queens that keep the rule. `given` must outlive the result. NULL if cancelled. */
Remainder *remainder_create(const Board *given, const Rule *rule, const Progress *progress);
void remainder_destroy(Remainder *remainder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Remainder, remainder_destroy)

static inline const Mix *remainder_mix(const Remainder *remainder, uint32_t index)
{
    return &g_array_index(remainder->mixes, Mix, index);
}
