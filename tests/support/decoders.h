/* Terminal images back to pixels, as the protocols describe them. Bad bytes end the program. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    int width;
    int height;
    int32_t *pixels; /* row by row, each 0xRRGGBB, or -1 where nothing was painted */
} Decoded;

/* From ESC P to ESC \. */
Decoded decode_sixel(const char *bytes);

/* The APC strings of one image. */
Decoded decode_kitty(const char *bytes);

/* The number for a key of the first APC string, or 0. */
unsigned kitty_key(const char *bytes, char key);
