/* What the SVG pen and the raster pen borrow from the pen for PNG and PDF. */
#pragma once

#include "figure/pen.h"

#include <cairo.h>

typedef struct {
    Pen pen;
    cairo_t *cairo;
    GByteArray *bytes; /* the file so far, if it makes one */
} CairoPen;

/* Takes the surface over. Destroying the pen's `cairo` releases it. */
CairoPen cairo_pen_on(cairo_surface_t *surface);

/* A PNG with a pixel for each cell, or NULL if memory ran out. */
GBytes *mosaic_to_png(const Mosaic *mosaic, GError **error);
