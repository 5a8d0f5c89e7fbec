/* The pieces as silhouettes, which figures draw as paths and the screen as block characters. */
#pragma once

#include "engine/puzzle/outline.h"
#include "views/scene.h"

/* Walls and empty squares have an outline with nothing in it. */
const Outline *outline_of(const Spot *spot);

/* Whether the outline covers this point of the unit square. It fills about 0.1 to 0.9. */
bool outline_contains(const Outline *outline, double x, double y);
