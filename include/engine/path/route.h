/* Judges a route that somebody proposes for a journey. */
#pragma once

#include "engine/path/distances.h"

typedef enum {
    ROUTE_SHORTEST,
    ROUTE_LONGER,
    ROUTE_UNFINISHED, /* legal, but it does not end on the goal */
    ROUTE_WRONG_START,
    ROUTE_ILLEGAL_HOP,
    ROUTE_OFF_BOARD,
    ROUTE_ON_WALL,
} RouteStanding;

typedef struct {
    RouteStanding standing;
    uint32_t moves;
    int32_t fewest;   /* the moves of a shortest route, or DISTANCE_UNREACHED */
    uint32_t culprit; /* the index of the first square at fault, or else of the last square */
} RouteVerdict;

/* The moves of a shortest route, or DISTANCE_UNREACHED. */
int32_t route_fewest_moves(const Journey *journey);

/* The route has both its ends, and may revisit a square or leave the board. `fewest` is what
 * route_fewest_moves says, so that many routes can share one search. */
RouteVerdict route_judge(const Journey *journey, const Squares *route, int32_t fewest);

/* A copy of a written route, with the start before it if it lists only where each move lands. */
Squares *route_with_start(const Journey *journey, const Squares *written);
