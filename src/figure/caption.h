/* A scene's notes, set in type: verdicts, pseudocode, counters and legends. */
#pragma once

#include "figure/slide_layout.h"

/* The least width of a column, in sizes of its type. */
enum { CAPTION_COLUMN = 20 };

typedef struct {
    const Scene *scene;
    double size; /* of the type */
    uint32_t columns;
    Omissions omit;
} Caption;

/* Writes from the top of the box, and returns the height that this took. */
double caption_draw(Pen *pen, Box box, Caption caption);
