/* A small board with a piece in the middle, and the squares that it reaches marked. */
#pragma once

#include "ui/canvas.h"

enum { PREVIEW_ROWS = 9, PREVIEW_COLUMNS = 2 * PREVIEW_ROWS };

/* Draws nothing for a leaper whose moves would all be off that board. */
void moves_preview_draw(Canvas *canvas, int32_t x, int32_t y, const Piece *piece);
