/* The names of the files and ranks beside a diagram, and the proof's count for each. */
#pragma once

#include "figure/diagram.h"

void coordinates_draw(Pen *pen, const Diagram *diagram);
