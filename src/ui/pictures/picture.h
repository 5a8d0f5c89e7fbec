/* A picture is a rectangle of cells that shows pixels in place of glyphs. This places one. */
#pragma once

#include "ui/pictures.h"

bool pictures_shown(const Ui *ui);

/* The palette's paper, or the terminal's own where the theme keeps that. */
Colour picture_paper(const Ui *ui);

/* The width and height of so many cells, in pixels, as a box at the origin. */
Box picture_box(const Ui *ui, Rect cells);

/* Makes these cells a blank picture, and returns a pen for it that draws in pixels from its top
 * left corner. Whatever is later written in one of the cells hides that part of it. NULL if
 * pictures are not shown, or if the cells are not all on the canvas and above its last row. */
Pen *picture_open(Ui *ui, Rect cells);

/* Fades all the pictures that have been drawn towards the colour of the paper. */
void pictures_dim(Ui *ui);
