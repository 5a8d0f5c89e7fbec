/* Reads a whole text as one sequence of squares: a route, a tour or a trace. */
#pragma once

#include "engine/path/route.h"
#include "formats/number_grid.h"
#include "formats/reader.h"

/* Joins every route in the text. Unless the options state a size, it is the smallest that holds the
 * squares. Finish `whole` with route_file_finish, even after a failure. */
bool route_file_read(const char *text, size_t length, ReadOptions options, FoundBoard *whole,
                     GError **error);
/* The same for the squares that a search took from its queue. A last line that gives the route to
 * the goal is left out, and pairs that seem to count from 1 are refused unless a base is stated. */
bool route_file_read_trace(const char *text, size_t length, ReadOptions options,
                           const Journey *journey, FoundBoard *whole, GError **error);
void route_file_finish(FoundBoard *whole);

/* The grid that numbers the squares of a tour, or NULL if the text is not one. */
NumberGrid *route_file_read_numbered(const char *text, size_t length, ReadOptions options);
