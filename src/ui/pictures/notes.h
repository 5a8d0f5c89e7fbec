/* The parts of notes that are pictures. Where pictures are not shown, these leave the cells alone.
 */
#pragma once

#include "ui/ui.h"
#include "views/notes.h"

void note_picture_swatch(Ui *ui, Rect cells, const Note *key);
void note_picture_ramp(Ui *ui, Rect cells);

/* These return whether they were drawn. Of a GArray of Chip, only the filled ones are. */
bool note_picture_chips(Ui *ui, Rect cells, const GArray *chips);
bool note_picture_tree(Ui *ui, Rect cells, const Scene *scene);
