/* Pieces as block art: drawn by hand for small squares, and traced from outlines for the rest. */
#pragma once

#include "blocks.h"

typedef struct {
    gunichar glyph; /* of the piece that it shows */
    int32_t width;
    int32_t height;
    bool ascii;
    BlockGlyph *cells;
} Sprite;

/* The sprite last drawn for each icon. Zeroed, it holds none. */
typedef struct {
    Sprite of[ICON_KINDS];
} Sprites;

void sprites_finish(Sprites *sprites);

/* Whether a square of so many cells has room for a sprite of the spot's piece or goal. */
bool sprite_fits(const Theme *theme, Rect square, const Spot *spot);

/* Draws the spot's piece or goal over the square. */
void sprite_draw(Sprites *sprites, Canvas *canvas, Rect square, const Spot *spot, Style style);
