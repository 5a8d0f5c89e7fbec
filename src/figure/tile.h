/* What stands in one square: its piece, label, mark and badge. */
#pragma once

#include "figure/pen.h"
#include "views/outline.h"

/* Everything that decides how a square's contents look. It is the key of a stamp. */
typedef struct {
    Spot spot;
    const Outline *outline; /* of the spot's icon */
    double side;
    double pixel; /* the width of a pixel, below which detail is left out */
    Palette palette;
    uint32_t digits; /* in the board's longest label, so that all have one size */
} Tile;

/* The part of a square's side that its label takes, measured from the middle. */
#define TILE_LABEL_RADIUS 0.33

/* How far a badge is from the middle, both across and down, as a part of a square's side. */
#define TILE_BADGE_OFFSET 0.335

/* Takes the ring off a square of the frontier if its colour is enough to mark it. On paper it is
 * not, as that may be printed in grey. */
Spot tile_drop_needless_ring(Spot spot, Palette palette);

/* The spot's number as it is written, such as 4, 2' or 2+3. */
Word tile_label(const Spot *spot);

/* Half the width and half the height of the tile's label, or zeros if none is drawn. */
Point tile_label_reach(const Tile *tile);

/* Draws everything but the square's own colour. */
void tile_draw(Pen *pen, Point centre, const Tile *tile);

/* Draws a pale glow for a piece that may be over squares of any colour. */
void tile_draw_halo(Pen *pen, Point centre, const Tile *tile);

/* Draws the piece alone. It is drawn afresh, so it may be anywhere and of any size. */
void tile_draw_piece(Pen *pen, Point centre, const Tile *tile);
