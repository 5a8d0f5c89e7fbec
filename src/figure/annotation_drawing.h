/* The arrows and labels, and the frames that set highlights apart when there is no colour. */
#pragma once

#include "figure/diagram.h"

/* Draws them over the squares and what those hold. */
void annotations_draw(Pen *pen, const Diagram *diagram);
