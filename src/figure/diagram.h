/* A scene's board: its squares, links and coordinates. */
#pragma once

#include "pen.h"
#include "views/scene.h"

/* A larger board is a mosaic, with its pieces and links over it but no labels or marks. */
enum { DIAGRAM_LARGEST_DETAILED = 50 };

/* The width and height, with coordinates, at which a figure shows the board. */
Point diagram_natural_size(const Scene *scene);

/* As large as fits, in the middle of the top of the box. Returns the height that it took.
 * A plain board shows only its pieces and walls. */
double diagram_draw(Pen *pen, Box box, const Scene *scene, bool plain);
