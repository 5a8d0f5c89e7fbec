/* What there is to say about a knight's journey. */
#pragma once

#include "engine/path/obstacle.h"

/* Why the goal is out of reach, in ASCII and with no full stop, to follow "unreachable: ". */
char *obstacle_sentence(Obstacle obstacle, const Journey *journey);

/* "factor", "colour", "room" or "walls". */
const char *obstacle_name(Obstacle obstacle);
