/* Where the title, the board, the sentence and the notes go in a figure. */
#pragma once

#include "figure/pen.h"
#include "views/scene.h"

/* The user's title, or else the subject. */
char *layout_title(const Scene *scene);

/* Returns the size of the page, which depends on what the scene has to say. */
Point layout_figure(Pen *pen, const Scene *scene, bool bare);

/* Draws two searches side by side in the box, with type of that size. Returns their height. */
double layout_draw_race(Pen *pen, Box box, const Scene *scene, double size);

/* Whether the search has a tree, and it has been asked for. */
bool layout_shows_tree(const Scene *scene);
