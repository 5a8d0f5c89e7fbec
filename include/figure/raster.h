/* Drawing into pixels in memory, quickly enough to do it afresh for every frame of the screen. */
#pragma once

#include "figure/pen.h"

typedef struct {
    int32_t width;
    int32_t height;
    uint32_t *pixels;   /* row by row from the top: 0xFFRRGGBB wherever a pen has drawn */
    GHashTable *stamps; /* the pixels of each stamp that has been drawn */
    size_t stamp_bytes;
} Raster;

/* False in a build without cairo, where no pen can draw on a raster. */
bool raster_is_available(void);

/* A zeroed raster is ready for this. After a change of size its pixels are all 0. */
void raster_resize(Raster *raster, int32_t width, int32_t height);
void raster_finish(Raster *raster);

/* A pen that draws inside that part of the raster, in pixels from the part's top left corner. The
 * box is in whole pixels. The drawing is complete once the pen has been discarded. */
Pen *raster_pen(Raster *raster, Box box);
