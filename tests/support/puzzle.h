/* Problems for the searches that can be watched, and ways to move a search all the way at once. */
#pragma once

#include "engine/search/search.h"

/* A problem that owns its walls and queens. */
typedef struct {
    SearchProblem problem;
    Squares *walls;
    Board *given;
} Puzzle;

/* The searches of the comparison: the knight's four, and then the three for queens. */
enum { PUZZLE_KINDS = 7 };

/* Goes round those. */
static inline const SearchKind *puzzle_kind(int32_t round)
{
    return SEARCHES[round % PUZZLE_KINDS];
}

/* An empty board, with the chess knight going from corner to corner. */
Puzzle *puzzle_create(const SearchKind *kind, int32_t size, const Rule *rule);

/* Any leaper, ends and walls; or any rule that the search supports, and a few given queens. */
Puzzle *puzzle_random(GRand *random, const SearchKind *kind, int32_t size);
void puzzle_destroy(Puzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Puzzle, puzzle_destroy)

/* The square with that index in reading order from a1. */
static inline Square puzzle_square(int32_t index, int32_t size)
{
    return (Square){index % size, index / size};
}

/* Advances to the aim. Returns how many calls that took. */
uint32_t settle(Search *search);
void take_steps(Search *search, Grain grain, int64_t count);
void run_to_end(Search *search);
