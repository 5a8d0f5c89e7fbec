/* The lines and arrows between squares. */
#pragma once

#include "figure/diagram.h"

/* How a link is drawn between squares of this side. */
Brush link_brush(Palette palette, LinkKind kind, double side);

/* Draws the links that may cross the squares on show, without cutting them off at the edge. They
 * keep clear of labels that reach as far as `label` from the middle of a square. */
void links_draw(Pen *pen, const Diagram *diagram, Point label);
