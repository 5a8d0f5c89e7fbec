/* The row under the board that shows how far a search has got, and how fast it plays. */
#pragma once

#include "ui/ui.h"

/* The present view must have a search. */
void timeline_draw(Ui *ui, Rect row);
