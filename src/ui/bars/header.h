/* The top row: the views, the title, and a button for each thing that can be chosen. */
#pragma once

#include "ui/ui.h"

void header_draw(Ui *ui, Rect row, const Scene *scene);
