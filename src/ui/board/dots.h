/* The board zoomed out so far that a square, or a block of squares, is half of a cell. */
#pragma once

#include "ui/viewport.h"

void dots_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport);

/* A small map of the whole board, with the part that is on show outlined. */
void dots_draw_map(Canvas *canvas, const Scene *scene, const Viewport *map, const Viewport *window);

/* For the legend: a row of cells that looks as the spot does among dots. */
void dots_draw_sample(Canvas *canvas, const Scene *scene, Rect row, Spot spot);
