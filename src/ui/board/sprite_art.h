/* Pieces drawn by hand, for squares with too few cells to trace an outline in. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { ART_MOST_ROWS = 5 };

/* In the last row, a block such as ▆ hangs from the top, which lifts the piece off the edge. */
typedef struct {
    int32_t width;
    int32_t height;
    const char *rows[ART_MOST_ROWS];
} Art;

/* Finds the drawing of the piece with that glyph that was made for a square of so many cells, or
 * else the tallest that fits its rows. Returns false if there is none. */
bool art_find(gunichar glyph, int32_t columns, int32_t rows, bool ascii, Art *art);

/* A space outside the drawing. */
gunichar art_at(const Art *art, int32_t x, int32_t y);
