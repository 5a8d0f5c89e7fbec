/* The Lagrangian bound on the leapers that it takes to cover some squares.
 *
 * Give each uncovered square a weight, and call the weight that a candidate reaches its load. Any
 * cover then needs at least the total weight in pieces, less what each load exceeds 1 by. A few
 * subgradient steps improve the weights, starting from those of the node above. The sums are in
 * fixed point, so the bound is exact and the same on every machine. */
#pragma once

#include "problem.h"

typedef struct Lagrange Lagrange;

/* For a search of up to `depths` levels. NULL if there is not enough memory. */
Lagrange *lagrange_create(const BitGraph *graph, uint32_t depths);
void lagrange_destroy(Lagrange *lagrange);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lagrange, lagrange_destroy)

#define NO_VERTEX UINT32_MAX

/* False if `pieces` of the candidates cannot cover the squares. Otherwise removes the candidates
 * that no such cover has, and sets `*forced` to one that all of them have, or to NO_VERTEX. */
bool lagrange_narrow(Lagrange *lagrange, uint32_t depth, const Bits *uncovered, Bits *candidates,
                     uint32_t pieces, uint32_t *forced);

/* A candidate's load after the last narrowing. The heaviest are the most promising. */
uint16_t lagrange_load(const Lagrange *lagrange, uint32_t vertex);
