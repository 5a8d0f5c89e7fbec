/* One line of text as Pango sets it: shaped, in the order of its scripts, and in whichever fonts
 * have its characters. A slide's style marks take effect, and last to the end of the line. */
#pragma once

#include "figure/pen.h"

#include <cairo.h>

/* Draws in cairo's present colour. */
void typeset_draw(cairo_t *cairo, Point baseline, Font font, const char *text);
