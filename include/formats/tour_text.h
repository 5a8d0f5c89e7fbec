/* What there is to say about a tour, the same in the shell and in the explorer. */
#pragma once

#include "engine/tour/tour.h"

/* Why there is no tour, with no full stop, to follow "impossible: ". */
char *tour_proof_sentence(const TourProof *proof, const TourProblem *problem);

/* One word for programs, such as "colour". */
const char *tour_proof_name(const TourProof *proof);

/* "Closed tour", "Open tour", "Unfinished, 20 of 25", "Not closed" or "Illegal". */
char *tour_headline(const TourVerdict *verdict);

/* "move 7 returns to c3, which was visited before", "5 squares are left, such as b2". */
char *tour_reason(const TourVerdict *verdict, const TourProblem *problem, const Squares *route);
