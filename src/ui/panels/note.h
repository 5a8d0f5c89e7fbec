/* Draws one note of any kind. Samples, ramps and trees are pictures where those are shown. */
#pragma once

#include "ui/ui.h"
#include "views/notes.h"

/* The fewest rows in which the note can be drawn at that width. */
int32_t note_rows(const Note *note, int32_t width);

/* The cells that an entry of the legend takes. */
int32_t note_key_width(const Note *note);

/* The area has at least those rows, and one spare column on its left for a pointer. */
void note_draw(Ui *ui, Rect area, const Scene *scene, const Note *note);
