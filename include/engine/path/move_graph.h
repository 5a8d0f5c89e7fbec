/* A leaper's moves on a board with walls, as a graph. Its vertices are numbered by square_index. */
#pragma once

#include "engine/path/leaper.h"

/* A bit for each of a graph's moves. */
typedef uint8_t MoveSet;

typedef struct {
    BoardSize size;
    uint32_t area;
    uint32_t open; /* the squares that are not walls */
    uint32_t move_count;
    int32_t strides[LEAPER_MOST_MOVES]; /* what each move adds to an index */
    MoveSet *legal;                     /* for each square; none for a wall */
    bool *walls;
} MoveGraph;

/* The sides are at most LIMIT_EXPLORER_SIZE, and the walls are a set of squares on the board. */
MoveGraph *move_graph_create(BoardSize size, Leaper leaper, const Squares *walls);
void move_graph_destroy(MoveGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MoveGraph, move_graph_destroy)

static inline uint32_t move_graph_index(const MoveGraph *graph, Square square)
{
    return (uint32_t)square_index(square, graph->size);
}

static inline Square move_graph_square(const MoveGraph *graph, uint32_t index)
{
    return square_at_index(index, graph->size);
}

/* Where a legal move ends. */
static inline uint32_t move_graph_land(const MoveGraph *graph, uint32_t index, uint32_t move)
{
    return index + (uint32_t)graph->strides[move];
}

/* The move that undoes this one. */
static inline uint32_t move_graph_reverse(const MoveGraph *graph, uint32_t move)
{
    return move ^ graph->move_count / 2;
}

static inline bool move_set_has(MoveSet set, uint32_t move)
{
    return (set >> move & 1) != 0;
}

static inline uint32_t move_set_size(MoveSet set)
{
    return (uint32_t)__builtin_popcount(set);
}

/* Removes the lowest move from a set that is not empty, and returns it. */
static inline uint32_t move_set_pop(MoveSet *set)
{
    const uint32_t move = (uint32_t)__builtin_ctz(*set);
    *set &= (MoveSet)(*set - 1);
    return move;
}
