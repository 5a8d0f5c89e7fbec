/* What the SVG pen borrows from cairo. */
#pragma once

#include "pen.h"

/* A PNG with a pixel for each cell, or NULL if memory ran out. */
GBytes *mosaic_to_png(const Mosaic *mosaic, GError **error);
