/* A tour that is being made by hand: which squares it has visited, and whether it can go on. */
#pragma once

#include "engine/tour/tour.h"

typedef enum {
    IMPASSE_NONE,        /* none that shows without a search */
    IMPASSE_STUCK,       /* the piece has no move to a free square */
    IMPASSE_CUT_OFF,     /* `square` can no longer be both reached and left */
    IMPASSE_NO_WAY_HOME, /* every way back to the start has been used */
} ImpasseKind;

typedef struct {
    TourProblem problem; /* its walls are borrowed */
    Squares *squares;    /* the start, and then each move */
    TourVerdict verdict;
    ImpasseKind impasse;
    Square square;
    uint32_t *numbers; /* by square; read them with tour_attempt_number */
} TourAttempt;

/* The problem has a start and no goal, and the moves are legal, though they may revisit a square.
 * It takes time in proportion to the moves and the walls. */
TourAttempt *tour_attempt_create(const TourProblem *problem, const Squares *moves);
void tour_attempt_destroy(TourAttempt *attempt); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TourAttempt, tour_attempt_destroy)

/* The square's place in the tour, from 1, or 0 if it has none. */
uint32_t tour_attempt_number(const TourAttempt *attempt, Square square);

/* Sets `*kept` to the most of the attempt's squares that some tour begins with, and `*tour` to such
 * a tour. If there is none at all, it sets `*proof`. The problem is like that of
 * tour_attempt_create. */
Outcome tour_attempt_repair(const TourProblem *problem, const Squares *squares, Progress *progress,
                            uint32_t *kept, Squares **tour, TourProof *proof);
