/* Pixels as the bytes that make a terminal show them at its cursor. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* A rectangle within a larger image. The top byte of a pixel is ignored. */
typedef struct {
    const uint32_t *pixels;
    int32_t width;
    int32_t height;
    int32_t stride; /* pixels from one row to the next */
} Patch;

/* The kitty protocol: exact, and stretched over so many cells. It replaces any image of that id,
 * leaves the cursor where it is, and asks for no reply. */
void kitty_append_image(GString *out, Patch patch, uint32_t id, int32_t columns, int32_t rows);
void kitty_append_deletion(GString *out, uint32_t id);

enum { SIXEL_MOST_COLOURS = 256 };

/* Sixel, in at most so many colours. The commonest are kept, to the nearest per cent. */
void sixel_append_image(GString *out, Patch patch, uint32_t most_colours);
