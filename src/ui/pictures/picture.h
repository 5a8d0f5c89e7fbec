/* Placing a picture on the canvas. */
#pragma once

#include "ui/pictures.h"

extern const Command GRAPHICS_COMMANDS[];

bool pictures_shown(const Ui *ui);

/* The palette's paper, or the terminal's own where the theme keeps that. */
Colour picture_paper(const Ui *ui);

/* The width and height of so many cells, in pixels, as a box at the origin. */
Box picture_box(const Ui *ui, Rect cells);

/* Makes these cells a blank picture, and returns a pen for it that draws in pixels from its top
 * left corner. Whatever is later written in one of the cells hides that part of it. NULL if
 * pictures are not shown, or if the cells are not all on the canvas and above its last row. */
Pen *picture_open(Ui *ui, Rect cells);

/* Behind help or a chooser, makes a finished picture recede as the text does. */
void picture_fade(const Ui *ui, Pen *pen, Rect cells);
