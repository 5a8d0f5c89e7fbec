/* Counts tours by sweeping over the board, which is quick if either side is short. */
#pragma once

#include "engine/tour/tour.h"

#include <gmp.h>

/* Sets `count` to the number of tours, taking a tour and its reverse as one. The board has at least
 * two open squares. False if cancelled, if the board is too wide, or if the states at one square
 * would take more than `most_bytes`. */
bool tour_count_by_frontier(const TourProblem *problem, size_t most_bytes, Progress *progress,
                            mpz_t count);
