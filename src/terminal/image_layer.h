/* Keeps the images on the terminal the same as the pictures of a canvas. The screen is cut into
 * blocks of cells, and a frame sends only the blocks that have changed. */
#pragma once

#include "ui/pictures.h"

typedef struct {
    Graphics protocol;     /* kitty or sixel; change it only while no image is shown */
    uint32_t most_colours; /* of a sixel image */

    /* What the terminal shows. */
    Raster shown;
    int32_t columns; /* of blocks */
    int32_t rows;
    uint64_t *masks; /* for each block, a bit for each of its cells that shows a picture */
} ImageLayer;

void image_layer_finish(ImageLayer *layer);

/* Appends the bytes that bring the images up to date, once the canvas's text has been written. They
 * leave the cursor anywhere. */
void image_layer_update(ImageLayer *layer, const Canvas *canvas, const Pictures *pictures,
                        GString *out);

/* Appends the bytes that remove every image that clearing the screen might leave or keep stored. */
void image_layer_clear(ImageLayer *layer, GString *out);
