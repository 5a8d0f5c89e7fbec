/* What a detailed diagram and an overview share: the contents and colours of the squares, and the
 * lines over them. */
#pragma once

#include "figure/diagram.h"
#include "tile.h"

/* What the diagram shows of a square, which for a plain one is little. */
Spot diagram_spot(const Diagram *diagram, Square square);

/* The spot as a tile of this diagram. */
Tile diagram_tile(const Pen *pen, const Diagram *diagram, Spot spot);

/* The colour of each tint, on a light square and on a dark one. The smaller the squares are, in
 * pixels, the fainter is their chequer, which would otherwise dazzle. */
void diagram_tint_colours(const Diagram *diagram, double pixels, Colour colours[TINT_KINDS][2]);

/* Draws the links, and then an edge that cuts them off. `label` is as for links_draw. */
void diagram_draw_lines(Pen *pen, const Diagram *diagram, Point label);
