/* Finishes a board, for any piece and rule. */
#pragma once

#include "engine/outcome.h"
#include "engine/progress.h"
#include "engine/puzzle/verdict.h"

typedef struct {
    const Rule *rule;
    bool seeded; /* a random solution, the same for a seed on every machine */
    uint32_t seed;
    uint32_t threads; /* for a long search, whose solution may then vary unless seeded; 0 means 1 */
} SolveOptions;

/* When found, `*solution` is a new board that begins with the given pieces, has passed the checker,
 * and has the number of pieces that the rule aims for. If the search for the optimum of an empty
 * board gave up, it may be the best placement found. Otherwise it is NULL. */
Outcome solve_board(const Board *given, SolveOptions options, Progress *progress, Board **solution);

/* Sees one solution, which it may not keep. Returns false to stop. */
typedef bool (*SolutionVisitor)(const Board *solution, void *context);

/* Visits every solution in a fixed order, or with `unique` one of each symmetry class. Found means
 * that there was at least one and that the visitor or the solutions came to an end. */
Outcome solve_all(const Board *given, const Rule *rule, bool unique, SolutionVisitor visit,
                  void *context, Progress *progress);
