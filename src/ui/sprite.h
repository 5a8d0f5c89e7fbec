/* Pieces as block art, for squares large enough. */
#pragma once

#include "ui/canvas.h"

typedef struct {
    gunichar glyph; /* 0 where the square shows through */
    bool inverse;   /* the glyph is the part that is not the piece */
} SpriteCell;

/* The sprites for one size of square. Zeroed, it holds none. */
typedef struct {
    int32_t width;
    int32_t height;
    bool ascii;
    SpriteCell *cells[ICON_KINDS];
} Sprites;

void sprites_finish(Sprites *sprites);

/* Whether a square of so many cells has room for art. */
bool sprite_fits(Rect square);

/* Draws a queen, a knight or a goal over the square. */
void sprite_draw(Sprites *sprites, Canvas *canvas, Rect square, Icon piece, Style style);
