/* A search's agenda and its tree, in cells. */
#pragma once

#include "ui/canvas.h"

void chips_draw(Canvas *canvas, Rect area, const Scene *scene, bool from_goal);
void tree_draw(Canvas *canvas, Rect area, const Scene *scene);
