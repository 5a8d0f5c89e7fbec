/* What fills the rows that the notes leave: lists to choose from, and the common keys. */
#pragma once

#include "ui/ui.h"

void spare_room_draw(Ui *ui, Rect area);
