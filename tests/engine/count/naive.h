/* Completions found and classed in the plainest way, and boards to try that on. */
#pragma once

#include "engine/puzzle/verdict.h"

/* An array of Board: every completion, with the given queens first. */
GPtrArray *naive_completions(const Board *given, const Rule *rule);

/* The number of symmetry classes that those boards fall into. */
uint64_t naive_classes(const GPtrArray *boards);

/* Up to `orbits` queens with their images under `symmetry`, keeping the rule. */
Board *naive_symmetric_board(GRand *random, int32_t size, const Rule *rule, Symmetry symmetry,
                             int32_t orbits);

/* A random solution with `left` queens lifted. */
Board *naive_nearly_solved_board(GRand *random, int32_t size, const Rule *rule, uint32_t left);
