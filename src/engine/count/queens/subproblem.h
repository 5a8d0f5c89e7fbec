/* What is left of an N-queens board once some queens stand on it, cut into two halves. */
#pragma once

#include "engine/limits.h"
#include "engine/puzzle/board.h"

enum {
    SUBPROBLEM_WIDEST = 64,
    SUBPROBLEM_LINES = LIMIT_QUEENS_TO_COUNT,
};

typedef enum { SIDE_LOWER, SIDE_UPPER, SIDE_KINDS } Side;

/* Sets of ranks or of files, a bit for each index into a Subproblem's `ranks` or `files`. */
typedef uint32_t Ranks;
typedef uint32_t Files;

/* The rank of the queen on each file of the whole board. */
typedef struct {
    uint8_t ranks[SUBPROBLEM_WIDEST];
} Placement;

typedef struct {
    int32_t size;
    uint32_t lines;                  /* how many ranks, and files, the given queens left empty */
    uint8_t ranks[SUBPROBLEM_LINES]; /* upwards */
    uint8_t files[SUBPROBLEM_LINES]; /* from the edges inwards, so mirror images are neighbours */
    Ranks open_ranks[SIDE_KINDS];
    Files open_files;
    Files free[SUBPROBLEM_LINES]; /* on each rank, where a queen may still go */
    Placement placed;             /* meaningless for the open files */
} Subproblem;

/* For a board within both limits above, whose queens keep the rule. */
Subproblem subproblem_of(const Board *given);

static inline Square subproblem_square(const Subproblem *subproblem, uint32_t file, uint32_t rank)
{
    return (Square){subproblem->files[file], subproblem->ranks[rank]};
}

/* With one more queen, on a free square. */
Subproblem subproblem_place(const Subproblem *subproblem, uint32_t file, uint32_t rank);

/* With the queens of the `lower` files confined to the lower half, and the others to the upper. */
Subproblem subproblem_divide(const Subproblem *subproblem, Files lower);

/* The files that have a free square in that half. */
Files subproblem_reach(const Subproblem *subproblem, Side side);

static inline uint32_t set_size(uint32_t set)
{
    return (uint32_t)__builtin_popcount(set);
}

/* The least and the greatest member of a set that has one. */
static inline uint32_t set_first(uint32_t set)
{
    return (uint32_t)__builtin_ctz(set);
}

static inline uint32_t set_last(uint32_t set)
{
    return 31 - (uint32_t)__builtin_clz(set);
}

static inline uint32_t set_below(uint32_t end)
{
    return (1U << end) - 1;
}
