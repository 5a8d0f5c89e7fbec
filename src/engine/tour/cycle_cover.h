/* A choice of moves that gives every square two, so that they fall into cycles. For an open tour,
 * two squares have one move fewer, and so one of the parts is a path. A tour is such a cover in one
 * part. A cover is a matching, and is therefore quick to find or to rule out. */
#pragma once

#include "engine/path/regions.h"
#include "engine/tour/tour.h"

/* One move from one square. */
typedef struct {
    uint32_t from;
    uint32_t move;
} Hop;

typedef struct {
    const MoveGraph *graph;
    const Regions *regions;
    MoveSet *chosen;    /* for each square */
    uint8_t *lacking;   /* how many more moves each square should have */
    uint32_t shortage;  /* their sum */
    uint32_t allowance; /* the shortage that a tour may have: one for each end that is free */

    /* The search for augmenting paths. */
    uint32_t *roots;   /* 1 more than the index of the square that reached this one, or 0 */
    uint8_t *arrivals; /* the move by which it was reached */
    uint32_t *queue;
} CycleCover;

/* Starts from Warnsdorff's rule. It borrows the graph and its regions, of which there is one. */
CycleCover *cycle_cover_create(const TourProblem *problem, const MoveGraph *graph,
                               const Regions *regions);
void cycle_cover_destroy(CycleCover *cover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CycleCover, cycle_cover_destroy)

/* Chooses the hop if it is not chosen, and otherwise drops it. */
void cycle_cover_toggle(CycleCover *cover, Hop hop);

/* Brings the shortage within the allowance. False if that cannot be done, or if cancelled. */
bool cycle_cover_complete(CycleCover *cover, const Progress *progress);

/* Chooses a new hop in a complete cover, and changes others nearby to keep it complete. If that
 * takes too long a search, nothing changes. */
void cycle_cover_force(CycleCover *cover, Hop hop, GRand *random);

/* One move of a set that is not empty. */
uint32_t move_set_pick(MoveSet set, GRand *random);
