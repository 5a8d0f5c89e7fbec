/* A binary decision diagram (BDD): every placement of a problem as a path through layers of nodes.
 * Each layer decides one square, and placements that leave the same choices for the later squares
 * meet in one node. So a diagram of a few million nodes can hold more placements than could ever be
 * listed. */
#pragma once

#include "engine/progress.h"
#include "problem.h"

#include <gmp.h>

#define NO_NODE UINT32_MAX

typedef struct {
    uint32_t next[2]; /* in the next layer, without and with the pieces; or NO_NODE */
    /* The pieces on the paths from here to the end. `fewest` is the greater if there is no path. */
    uint16_t fewest;
    uint16_t most;
} BddNode;

enum { LAYER_MOST_SQUARES = 4 };

typedef struct {
    Vertex squares[LAYER_MOST_SQUARES]; /* they all get a piece, or none does */
    uint32_t square_count;
    BddNode *nodes;
    uint32_t width;
} Layer;

/* The first layer has one node. The last decides nothing, and has one node or none. */
typedef struct {
    const BitGraph *graph;
    Layer *layers;
    uint32_t layer_count;
} Bdd;

void bdd_destroy(Bdd *bdd);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bdd, bdd_destroy)

/* Fills in `fewest` and `most` from `next`, and cuts the edges that lead to no end. */
void bdd_measure(Bdd *bdd);

/* Shows each placement of `least` to `most` pieces, in an order that `random` varies unless it is
 * NULL. False if the visitor stopped or the work was cancelled. */
bool bdd_visit(const Bdd *bdd, uint32_t least, uint32_t most, GRand *random,
               PlacementSetVisitor visit, void *context, const Progress *progress);

/* Sets counts[k - least] to the number of placements of k pieces, for k from `least` to `most`.
 * False if cancelled, or if there is not enough memory. */
bool bdd_count(const Bdd *bdd, uint32_t least, uint32_t most, mpz_t *counts, Progress *progress);
