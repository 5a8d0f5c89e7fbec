/* The whole of a scene's board, sized and placed on a page. */
#pragma once

#include "figure/diagram.h"

/* The width and height, with coordinates, at which a figure shows the board. */
Point printed_board_size(const Scene *scene);

/* Whether, at that size, its squares show their labels and marks. */
bool printed_board_is_detailed(const Scene *scene);

/* Draws it as large as fits, in the middle of the top of the box. Returns the height that it took.
 * A plain board shows only its pieces and walls. */
double printed_board_draw(Pen *pen, Box box, const Scene *scene, bool plain);
