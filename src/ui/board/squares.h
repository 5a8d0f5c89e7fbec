/* Draws the board's squares in cells. */
#pragma once

#include "sprite.h"
#include "ui/viewport.h"

/* The squares at any scale, without their coordinates. It sets the viewport's `omits_labels`. */
void squares_draw(Canvas *canvas, const Scene *scene, Viewport *viewport, Sprites *sprites);

/* For the legend: the spot in one row of cells, with the colours and signs that it has on the board
 * at the viewport's scale. */
void squares_draw_sample(Canvas *canvas, const Scene *scene, const Viewport *viewport, Rect row,
                         Spot spot);
