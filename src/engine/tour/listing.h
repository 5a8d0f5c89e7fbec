/* Counts the open tours of a small board by following every one of them. There that is quicker than
 * the frontier method, whose states multiply with each end that is free. */
#pragma once

#include "engine/path/move_graph.h"
#include "engine/tour/tour.h"

enum { LISTING_MOST_SQUARES = 36 };

/* The directed tours of a graph of at most so many squares. It means nothing if cancelled. */
uint64_t tour_count_by_listing(const TourProblem *problem, const MoveGraph *graph,
                               Progress *progress);
