/* What there is to say about a knight's journey. */
#pragma once

#include "engine/path/distances.h"
#include "engine/path/obstacle.h"

/* Why the goal is out of reach, in ASCII and with no full stop, to follow "unreachable: ". */
char *obstacle_sentence(Obstacle obstacle, const Journey *journey);

/* "factor", "colour", "room" or "walls". */
const char *obstacle_name(Obstacle obstacle);

/* Appends a number of moves or DISTANCE_UNREACHED, set right in `width` columns. */
void moves_append(GString *text, int32_t moves, size_t width);

/* Appends one rank's distances, in columns that line up from rank to rank. A wall is #. */
void distances_append_rank(GString *line, const Distances *distances, const Journey *journey,
                           int32_t rank);
