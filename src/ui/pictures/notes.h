/* The parts of notes that are pictures. Where pictures are not shown, these leave the cells alone.
 */
#pragma once

#include "ui/ui.h"
#include "views/notes.h"

void note_picture_swatch(Ui *ui, Rect cells, const Note *key);
void note_picture_ramp(Ui *ui, Rect cells);

/* Returns whether it was drawn. */
bool note_picture_tree(Ui *ui, Rect cells, const Scene *scene);
