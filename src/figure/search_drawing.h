/* A search's queue, stack or heap as rows of chips. The tree is in figure/note_drawing.h. */
#pragma once

#include "figure/pen.h"
#include "views/notes.h"

/* Draws from the top of the box, in type of that size, and returns the height that it took. */
double agenda_draw(Pen *pen, Box box, double size, const Scene *scene, const Note *agenda);
