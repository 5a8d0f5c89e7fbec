/* The column beside the board: the scene's notes. */
#pragma once

#include "ui/ui.h"
#include "views/notes.h"

/* Fits the notes into titled panels by leaving out the least needed. They fill the area, unless at
 * least `worth_leaving` rows are left over. Returns the rows that they took. */
int32_t panels_draw(Ui *ui, Rect area, const Scene *scene, int32_t worth_leaving);

/* Where there is no room for a panel: the verdicts alone, in one row. */
void panels_draw_summary(Canvas *canvas, Rect row, const Scene *scene);
