/* A puzzle as a graph, in the form that the general solvers and counters work on. */
#pragma once

#include "engine/bits.h"
#include "engine/puzzle/graph.h"
#include "engine/puzzle/rule.h"

/* A square, as rank × width + file. */
typedef uint16_t Vertex;

/* The attack graph. A blocked square has a number, but no neighbours and is no one's neighbour. */
typedef struct {
    Board *board; /* empty */
    uint32_t vertices;
    uint32_t words;  /* in a set of vertices */
    Bits *open;      /* the squares that are not blocked */
    Bits *reach;     /* a set for each vertex: itself and its neighbours */
    uint32_t *first; /* by vertex, and one more: where its neighbours begin */
    Vertex *neighbours;
} Graph;

/* Whether a graph of this board is within the limits on memory. */
bool graph_fits(const Board *board);

/* NULL if it does not fit. */
Graph *graph_create(const Board *board);
void graph_destroy(Graph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Graph, graph_destroy)

HOT_INLINE const Bits *graph_reach(const Graph *graph, uint32_t vertex)
{
    return graph->reach + (size_t)vertex * graph->words;
}

static inline uint32_t graph_degree(const Graph *graph, uint32_t vertex)
{
    return graph->first[vertex + 1] - graph->first[vertex];
}

#define FOR_EACH_NEIGHBOUR(neighbour, graph, vertex)                                               \
    for (uint32_t neighbour##_at = (graph)->first[vertex], neighbour;                              \
         neighbour##_at < (graph)->first[(vertex) + 1] &&                                          \
         ((neighbour) = (graph)->neighbours[neighbour##_at], true);                                \
         neighbour##_at++)

static inline Vertex graph_vertex(const Graph *graph, Square square)
{
    return (Vertex)(square.rank * graph->board->size.width + square.file);
}

static inline Square graph_square(const Graph *graph, uint32_t vertex)
{
    const int32_t width = graph->board->size.width;
    return (Square){(int32_t)vertex % width, (int32_t)vertex / width};
}

static inline uint32_t graph_line_of(const Graph *graph, Line line, uint32_t vertex)
{
    return graph_line(graph->board, line, graph_square(graph, vertex));
}

static inline Vertex graph_image(const Graph *graph, Symmetry symmetry, uint32_t vertex)
{
    const Square square = graph_square(graph, vertex);
    return graph_vertex(graph, symmetry_apply(symmetry, square, graph->board->size));
}

/* Asks for the placements that keep the rule, hold the given pieces, have their other pieces on
 * allowed squares, and have from `least` to `most` pieces in all. The rule's aim plays no part. */
typedef struct {
    const Graph *graph;
    const Rule *rule;
    Bits *given;
    Bits *allowed; /* none of them is given */
    uint32_t least;
    uint32_t most;
} Problem;

/* For a board whose pieces do not break the rule, with any number of pieces. Borrows the graph. */
Problem *problem_create(const Graph *graph, const Rule *rule, const Squares *given);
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
void placement_extend(const Graph *graph, const Bits *placement, Squares *pieces);

/* Sees one placement, as a set. Returns false to stop. */
typedef bool (*PlacementSetVisitor)(const Bits *placement, void *context);
