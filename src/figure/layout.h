/* Where the title, the board, the sentence and the notes go on a page. */
#pragma once

#include "figure/pen.h"
#include "views/scene.h"

#define SLIDE_SIZE ((Point){720, 405})

/* The user's title, or else the subject. */
char *layout_title(const Scene *scene);

/* Returns the size of the page, which depends on what the scene has to say. */
Point layout_figure(Pen *pen, const Scene *scene, bool bare);

/* Draws the board in the box, or both boards if two searches race. */
void layout_boards(Pen *pen, Box box, const Scene *scene);

/* Fills a page of SLIDE_SIZE. `step` goes in its corner. */
void layout_slide(Pen *pen, const Scene *scene, const char *step);

/* Whether the search has a tree, and it has been asked for. */
bool layout_shows_tree(const Scene *scene);
