/* The column beside the board: a lesson's slide, and the scene's notes. */
#pragma once

#include "ui/canvas.h"
#include "views/notes.h"

/* Fits the notes into the area by leaving out the least needed. */
void panel_draw(Canvas *canvas, Rect area, const Scene *scene);

/* Where there is no room for a panel: the verdicts alone, in one row. */
void panel_draw_summary(Canvas *canvas, Rect row, const Scene *scene);

/* Returns the rows that it took. */
int32_t slide_draw(Canvas *canvas, Rect area, const Slide *slide);
