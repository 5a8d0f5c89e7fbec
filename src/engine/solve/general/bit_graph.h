/* The attack graph of a small board, held in memory as sets of bits and as lists of neighbours. */
#pragma once

#include "engine/bits.h"
#include "engine/puzzle/graph.h"

/* A square, as rank × width + file. */
typedef uint16_t Vertex;

/* A blocked square has a number, but no neighbours and is no one's neighbour. */
typedef struct {
    Board *board; /* empty */
    uint32_t vertices;
    uint32_t words;  /* in a set of vertices */
    Bits *open;      /* the squares that are not blocked */
    Bits *reach;     /* a set for each vertex: itself and its neighbours */
    uint32_t *first; /* by vertex, and one more: where its neighbours begin */
    Vertex *neighbours;
} BitGraph;

/* Whether a graph of this board is within the limits on memory. */
bool bit_graph_fits(const Board *board);

/* NULL if it does not fit. */
BitGraph *bit_graph_create(const Board *board);
void bit_graph_destroy(BitGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BitGraph, bit_graph_destroy)

HOT_INLINE const Bits *bit_graph_reach(const BitGraph *graph, uint32_t vertex)
{
    return graph->reach + (size_t)vertex * graph->words;
}

static inline uint32_t bit_graph_degree(const BitGraph *graph, uint32_t vertex)
{
    return graph->first[vertex + 1] - graph->first[vertex];
}

#define FOR_EACH_NEIGHBOUR(neighbour, graph, vertex)                                               \
    for (uint32_t neighbour##_at = (graph)->first[vertex], neighbour;                              \
         neighbour##_at < (graph)->first[(vertex) + 1] &&                                          \
         ((neighbour) = (graph)->neighbours[neighbour##_at], true);                                \
         neighbour##_at++)

static inline Vertex bit_graph_vertex(const BitGraph *graph, Square square)
{
    return (Vertex)(square.rank * graph->board->size.width + square.file);
}

static inline Square bit_graph_square(const BitGraph *graph, uint32_t vertex)
{
    const int32_t width = graph->board->size.width;
    return (Square){(int32_t)vertex % width, (int32_t)vertex / width};
}

static inline uint32_t bit_graph_line_of(const BitGraph *graph, Line line, uint32_t vertex)
{
    return graph_line(graph->board, line, bit_graph_square(graph, vertex));
}

static inline Vertex bit_graph_image(const BitGraph *graph, Symmetry symmetry, uint32_t vertex)
{
    const Square square = bit_graph_square(graph, vertex);
    return bit_graph_vertex(graph, symmetry_apply(symmetry, square, graph->board->size));
}
