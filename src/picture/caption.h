/* A scene's notes, set in type: verdicts, pseudocode, counters and legends. */
#pragma once

#include "pen.h"
#include "scene/notes.h"

/* The least width of a column, in sizes of its type. */
enum { CAPTION_COLUMN = 20 };

typedef struct {
    const Scene *scene;
    double size; /* of the type */
    uint32_t columns;
    bool brief; /* a search that has ended goes without its pseudocode and agenda */
} Caption;

/* A new GArray of the Notes that make sense on paper. */
GArray *caption_notes(const Scene *scene, uint32_t width, bool brief);

/* Writes from the top of the box, and returns the height that this took. */
double caption_draw(Pen *pen, Box box, Caption caption);
