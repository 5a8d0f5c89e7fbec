/* A diagram whose squares are too small or too many for labels: colours, lines and pieces. */
#pragma once

#include "figure/diagram.h"

void overview_draw(Pen *pen, const Diagram *diagram);
