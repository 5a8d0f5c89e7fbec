/* Numbers several rows tall, drawn with box characters so that they can be read across a room. */
#pragma once

#include "ui/canvas.h"

/* The cells that a number of so many characters takes in the middle of the square. Its width is 0
 * if the square is too small. All numbers are as tall as the `longest` on the board can be. */
Rect large_digits_place(Rect square, int32_t length, int32_t longest);

/* The text holds digits and minus signs, and `place` was measured for it. */
void large_digits_draw(Canvas *canvas, Rect place, const char *text, Style style);

/* Draws parentheses of the same height around the digits in that place. */
void large_digits_bracket(Canvas *canvas, Rect place, Style style);
