/* What stands in one square: its piece, label, mark and badge. */
#pragma once

#include "pen.h"
#include "views/scene.h"

typedef struct {
    Point centre;
    double side;
    uint32_t digits; /* in the board's longest label, so that all have one size */
} Tile;

/* The radius of the disc behind a label on the path or in the queue, as a part of the side. */
#define TILE_DISC 0.33

Word tile_label(const Spot *spot);
Box tile_box(Tile tile);

/* Everything but the square's own colour. */
void tile_draw(Pen *pen, Tile tile, const Spot *spot);

void tile_draw_piece(Pen *pen, Tile tile, Icon piece, Colour colour);
Colour tile_piece_colour(const Spot *spot);

/* How a link is drawn between squares of this side. */
Ink tile_link_ink(LinkKind kind, double side);
