/* A picture in half cells, for what is finer than a glyph: lines, large digits and dots. */
#pragma once

#include "ui/canvas.h"

typedef struct {
    int32_t width;
    int32_t height;
    uint8_t *inks;
} Pixels;

/* All paper, and covering so many cells. */
Pixels pixels_create(int32_t width, int32_t height);
void pixels_finish(Pixels *pixels);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pixels, pixels_finish)

/* These drop whatever falls outside. */
void pixels_fill(Pixels *pixels, Rect rect, Ink ink);

/* From the middle of one box to the middle of the other. */
void pixels_join(Pixels *pixels, Rect from, Rect to, Ink ink);

/* The pixels that pixels_number needs for the text, which holds digits and minus signs. */
Rect pixels_measure_number(const char *text, Rect box);
void pixels_number(Pixels *pixels, Rect box, const char *text, Ink ink);

void pixels_copy_out(const Pixels *pixels, Canvas *canvas, int32_t x, int32_t y);
