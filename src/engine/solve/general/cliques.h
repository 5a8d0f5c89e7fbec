/* Ways to divide the squares into cliques: sets in which every two squares are neighbours. A clique
 * holds one independent piece at most, so the number of cliques bounds the number of pieces. */
#pragma once

#include "problem.h"

enum { MOST_PARTITIONS = 4 };

typedef struct {
    uint32_t partitions;
    /* The cliques of all the partitions are numbered together, and these are where each begins. */
    uint32_t start[MOST_PARTITIONS + 1];
    /* Partitions beyond the last have one more clique in common, so that loops need no test. */
    uint32_t (*of)[MOST_PARTITIONS]; /* by vertex: its clique in each partition */
    /* Whether the first two partitions are lines, any two of which cross in one square at most. */
    bool lines_cross_once;
} Cliques;

/* For the allowed and given squares. A rider's cliques are its lines. Where the most independent
 * pieces follow from a matching, as for rooks, bishops and knights, one partition is that small. */
Cliques *cliques_create(const Problem *problem);
void cliques_destroy(Cliques *cliques);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cliques, cliques_destroy)
