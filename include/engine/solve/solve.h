/* Finishes a board: to N queens, or to the one-threat maximum. */
#pragma once

#include "engine/progress.h"
#include "engine/puzzle/verdict.h"

/* Impossible is proved. A search that was cancelled gave up. */
typedef enum { OUTCOME_FOUND, OUTCOME_IMPOSSIBLE, OUTCOME_GAVE_UP } Outcome;

typedef struct {
    const Rule *rule;
    bool seeded; /* a random solution, the same for a seed on every machine */
    uint32_t seed;
} SolveOptions;

/* When found, `*solution` is a new board that holds the given queens and has passed the checker. */
Outcome solve_board(const Board *given, SolveOptions options, Progress *progress, Board **solution);

/* Sees one solution, which it may not keep. Returns false to stop. */
typedef bool (*SolutionVisitor)(const Board *solution, void *context);

/* Visits every solution in a fixed order, or with `unique` one of each symmetry class. Found means
 * that there was at least one and that the visitor or the solutions came to an end. */
Outcome solve_all(const Board *given, const Rule *rule, bool unique, SolutionVisitor visit,
                  void *context, Progress *progress);
