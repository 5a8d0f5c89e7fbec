/* Measures and lays out text in one way for all the pens, so that lines break alike in each. */
#pragma once

#include "figure/pen.h"

/* The distance between baselines, as a multiple of the font's size. */
#define LEADING 1.4

/* The colour of text and lines on paper. */
static inline Colour print_colour(Ink ink)
{
    return palette_colour(PALETTE_PRINT, ink);
}

/* The width of one line as Pango sets it. A build without cairo has no fonts, and counts cells. */
double lettering_width(Font font, const char *text);

/* The size at which the text is no wider than `width`, if that is less than the font's own. */
Font lettering_fit(Font font, const char *text, double width);

/* Writes one line, with the middle of its capitals at the height of the point. */
void lettering_line(Pen *pen, Point middle, Font font, const char *text);

/* Right to left if most of the letters are of a script that runs that way. */
Direction lettering_direction(const char *text);

/* A new array of the lines of one paragraph, which has at least one. None is wider than `width`,
 * unless a single letter is. Each starts with the marks of the slide's styles that are still on. */
GPtrArray *lettering_wrap(Font font, const char *paragraph, double width);

/* Writes from the top of the box, wrapped to its width, and returns the height that this took.
 * A '\n' ends a paragraph. */
double lettering_paragraph(Pen *pen, Box box, Font font, const char *text);
