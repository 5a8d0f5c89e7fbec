/* The cursor in cells: a frame around a square, brackets inside it, or a tiny square's colour. */
#pragma once

#include "ui/viewport.h"

/* It is drawn last, and never hides a piece or a number. */
void cursor_draw(Canvas *canvas, const Viewport *viewport, Square square);
