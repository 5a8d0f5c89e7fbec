/* A full set of queens whose ranks and files are right, and whose diagonals may not be yet. */
#pragma once

#include "remainder.h"

typedef enum {
    QUEEN_CLASHES, /* another queen holds one of its diagonals, or did when last tried */
    QUEEN_SAFE,    /* it holds both of its diagonals */
    QUEEN_GIVEN,   /* a given single, which is here as half of a pair and never moves */
} QueenState;

typedef struct {
    Squares *queens;  /* the pairs, two by two, and then the lone queens */
    uint32_t paired;  /* how many of them are in pairs */
    uint8_t *states;  /* a QueenState for each */
    Lines held;       /* the diagonals of the given and the safe queens */
    GArray *clashing; /* of uint32_t: the index of each clashing queen */
} Assignment;

/* Deals the open ranks and files out at random, in such a way that most queens are safe. The mix
 * has no diagonal pair. NULL if cancelled. */
Assignment *assignment_deal(const Remainder *remainder, const Mix *mix, GRand *random,
                            const Progress *progress);

/* A new board of the given queens and then the assignment's, which leaves the assignment empty. */
Board *assignment_finish(Assignment *assignment, const Board *given);

void assignment_destroy(Assignment *assignment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Assignment, assignment_destroy)
