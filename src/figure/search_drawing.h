/* A search's agenda and its tree, drawn with a pen. Each draws from the top of the box, in type of
 * that size, and returns the height that it took. */
#pragma once

#include "figure/pen.h"

double chips_print(Pen *pen, Box box, double size, const Scene *scene, bool from_goal);
double tree_print(Pen *pen, Box box, double size, const Scene *scene);
