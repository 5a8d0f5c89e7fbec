/* The block characters, as the parts of a cell that they fill. */
#pragma once

#include "ui/canvas.h"

/* A cell is sampled 4 across and 8 down. Bit 4y + x stands for the sample at (x, y). */
typedef uint32_t Coverage;
enum { COVERAGE_ACROSS = 4, COVERAGE_DOWN = 8 };

typedef struct {
    gunichar glyph;
    bool inverse; /* the glyph is the part that is not covered */
} BlockGlyph;

/* What the glyph fills, or 0 if it is not a block. */
Coverage block_coverage(gunichar glyph);

/* The block that differs from the coverage least. */
BlockGlyph block_nearest(Coverage coverage);

/* Draws the covered part in the style's ink. */
void block_put(Canvas *canvas, int32_t x, int32_t y, BlockGlyph block, Style style);
