/* The row that says what has just happened, or else what is under the cursor. */
#pragma once

#include "ui/ui.h"

/* Unless the screen `has_panels`, this row also says whatever the user would miss without them. */
void message_draw(Ui *ui, Rect row, const Scene *scene, bool has_panels);
