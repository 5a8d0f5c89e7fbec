/* Two searches side by side. */
#pragma once

#include "ui/ui.h"

/* For a scene that has a rival. */
void race_draw(Ui *ui, const Scene *scene, Rect body);
