/* The titled frame around a panel, a chooser or the help. */
#pragma once

#include "ui/canvas.h"

/* The cells that the border and its padding take from a box's width, and from its height. */
enum { BOX_COLUMNS = 4, BOX_ROWS = 2 };

/* Where the contents go. */
static inline Rect box_inside(Rect box)
{
    return (Rect){box.x + BOX_COLUMNS / 2, box.y + 1, box.width - BOX_COLUMNS,
                  box.height - BOX_ROWS};
}

/* A box of that size in the middle of the canvas, or as large a one as fits. */
Rect box_centred(const Canvas *canvas, int32_t width, int32_t height);

/* Blanks the area, draws its border with the title in the top edge, and returns the inside. */
Rect box_draw(Canvas *canvas, Rect box, const char *title, Ink border);

/* A titled line across the box in row `y`, which parts two panels that share a border. */
void box_divide(Canvas *canvas, Rect box, int32_t y, const char *title);

/* A quiet remark at the right end of the bottom edge. */
void box_footer(Canvas *canvas, Rect box, const char *text);
