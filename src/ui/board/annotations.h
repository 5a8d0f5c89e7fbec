/* Arrows and labels in cells. */
#pragma once

#include "ui/viewport.h"

/* Adds the shafts of the arrows on show to a GArray of Link. */
void annotations_add_shafts(const Scene *scene, const Viewport *viewport, GArray *links);

/* The arrows' heads and the labels, over what the squares hold. */
void annotations_draw_in_cells(Canvas *canvas, const Scene *scene, const Viewport *viewport);
