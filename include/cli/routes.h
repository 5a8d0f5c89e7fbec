/* What `path`, `tour` and `check` share: the tour that a request describes, and printing routes and
 * grids of numbers. */
#pragma once

#include "cli/report.h"
#include "cli/request.h"
#include "engine/tour/tour.h"

/* The tour on a board of that size, with only the ends that the user named. It borrows the walls.
 */
bool request_tour_on(const Request *request, BoardSize size, TourProblem *problem, GError **error);

/* The names of the squares on one line. */
void route_print(const Squares *route);

/* A number for each square that is no wall. */
typedef struct {
    BoardSize size;
    const Squares *walls; /* a set */
    int32_t least;        /* no number is less, and none is greater than `greatest` */
    int32_t greatest;
    int32_t (*number_at)(const void *context, Square square);
    const void *context;
} Numbering;

/* Prints the numbers with a1 at the bottom left. A wall is # in text and null in JSON. */
void grid_print(const Numbering *grid, Format format);

/* How to read a route, a tour or a trace. */
ReadOptions request_route_options(const Request *request);

/* `path --regions`: lists the regions of the request's board, or numbers them on a grid. */
bool regions_print(Request *request, bool as_grid, Format format, GError **error);
