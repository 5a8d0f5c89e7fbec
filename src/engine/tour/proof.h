/* The short arguments that rule a tour out, none of which needs a search. */
#pragma once

#include "engine/path/regions.h"
#include "engine/tour/tour.h"

/* Sets `proof` and returns true if one of them applies. It takes linear time. */
bool tour_disprove(const TourProblem *problem, const MoveGraph *graph, const Regions *regions,
                   TourProof *proof);
