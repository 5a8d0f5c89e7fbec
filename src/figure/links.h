/* The lines and arrows between squares. */
#pragma once

#include "figure/diagram.h"

/* How a link is drawn between squares of this side. */
Brush link_brush(Palette palette, LinkKind kind, double side);

/* Those that may cross the squares on show. They are not cut off at the edge. */
void links_draw(Pen *pen, const Diagram *diagram);
