/* The coordinates beside the board, and the proof's count of the queens in each line. */
#pragma once

#include "ui/viewport.h"

/* The cells that they need around the squares. */
typedef struct {
    int32_t left;
    int32_t right;
    int32_t top;
    int32_t bottom;
} Margins;

Margins axes_margins(const Scene *scene);
void axes_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport, Margins margins);
