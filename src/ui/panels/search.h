/* A search's queue, stack or heap, and its tree. Both are pictures where those are shown. */
#pragma once

#include "ui/ui.h"

/* `from_goal` asks for the second queue of a bidirectional search. */
void chips_draw(Ui *ui, Rect area, const Scene *scene, bool from_goal);

void tree_draw(Ui *ui, Rect area, const Scene *scene);
