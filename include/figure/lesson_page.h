/* A lesson's slide as a page of a PDF: its title and text, and the board and notes that it shows.
 */
#pragma once

#include "explorer/explorer.h"
#include "figure/pen.h"

/* A PDF with pages of the right size. It fails only in a build without cairo. */
Pen *lesson_pages_create(const char *title, GError **error);

/* Adds a page for the slide on show, once the explorer has settled. It refuses a board that is too
 * large for a figure. */
bool lesson_page_add(Pen *pen, const Explorer *explorer, GError **error);
