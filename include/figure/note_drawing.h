/* The notes that are drawings, for a figure's caption and for the panels on a screen with images.
 */
#pragma once

#include "figure/pen.h"
#include "views/notes.h"

/* Draws the tree of a backtracking search from the top of the box, in type of that size. A box with
 * no height takes as much as the tree needs. Returns the height that it took. */
double tree_paint(Pen *pen, Box box, double size, const Scene *scene, Palette palette);

/* Draws a square's name on its tint, in a rounded box, as a queue or a tree shows it. */
void chip_paint(Pen *pen, Box box, double size, Tint tint, const char *text, Palette palette);

/* Draws the colour and the line of an entry of the legend. */
void swatch_paint_ground(Pen *pen, Box box, const Note *key, Palette palette);

/* Draws a whole entry in a box as low as a row of text, where a badge has to stand beside the
 * contents.
 */
void swatch_paint(Pen *pen, Box box, const Note *key, Palette palette);

/* Draws the colours of the heat ramp, from left to right. */
void ramp_paint(Pen *pen, Box box, Palette palette);
