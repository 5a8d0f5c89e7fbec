/* Lays out text by widths of its own, so that lines break alike in every format and font. */
#pragma once

#include "figure/pen.h"

/* The distance between baselines, as a multiple of the font's size. */
#define LEADING 1.4

/* About the width in DejaVu Sans, which is wider than any font that stands in for it. */
double lettering_width(Font font, const char *text);

/* The size at which the text is no wider than `width`, if that is less than the font's own. */
Font lettering_fit(Font font, const char *text, double width);

/* One line, with the middle of its capitals at the height of the point. */
void lettering_line(Pen *pen, Point middle, Font font, const char *text);

/* Writes from the top of the box, wrapped to its width, and returns the height that this took. */
double lettering_paragraph(Pen *pen, Box box, Font font, const char *text);
