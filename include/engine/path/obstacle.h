/* The true reason why a goal is out of reach. */
#pragma once

#include "engine/path/leaper.h"
#include "engine/progress.h"

typedef enum { OBSTACLE_FACTOR, OBSTACLE_COLOUR, OBSTACLE_ROOM, OBSTACLE_WALLS } Obstacle;

/* Whether the common factor or the colours rule the goal out, so that no search is needed. */
bool obstacle_is_evident(const Journey *journey);

/* For a journey known to have no path. The answer means nothing if it was cancelled. */
Obstacle obstacle_find(const Journey *journey, Progress *progress);
