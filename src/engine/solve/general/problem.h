/* A puzzle as a graph, in the form that the general solvers and counters work on. */
#pragma once

#include "bit_graph.h"
#include "engine/puzzle/rule.h"

/* Asks for the placements that keep the rule, hold the given pieces, have their other pieces on
 * allowed squares, and have from `least` to `most` pieces in all. The rule's aim plays no part. */
typedef struct {
    const BitGraph *graph;
    const Rule *rule;
    Bits *given;
    Bits *allowed; /* none of them is given */
    uint32_t least;
    uint32_t most;
} Problem;

/* For a board whose pieces do not break the rule, with any number of pieces. Borrows the graph. */
Problem *problem_create(const BitGraph *graph, const Rule *rule, const Squares *given);
Problem *problem_copy(const Problem *problem);
void problem_destroy(Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_destroy)

/* Adds a given piece, which must not break the rule. */
void problem_give(Problem *problem, uint32_t vertex);

/* Whether every placement can be shifted so that it has a piece on any chosen square. */
bool problem_can_shift(const Problem *problem);

/* The square to choose for that. It lies on the most axes of symmetry. */
Vertex problem_centre(const Problem *problem);

/* Appends the squares of the placement that `pieces` lacks, in rising order. */
void placement_extend(const BitGraph *graph, const Bits *placement, Squares *pieces);

/* Sees one placement, as a set. Returns false to stop. */
typedef bool (*PlacementSetVisitor)(const Bits *placement, void *context);
