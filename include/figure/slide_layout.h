/* The parts of a 16:9 page, which the slides of a search and those of a lesson share. */
#pragma once

#include "figure/pen.h"
#include "views/scene.h"

/* In points. */
#define SLIDE_SIZE ((Point){720, 405})

/* The part of the page between the heading and the sentence. */
#define SLIDE_BODY ((Box){24, 54, 672, 317})

/* The notes to leave out, as flags. */
typedef enum {
    OMIT_NOTHING = 0,
    OMIT_OLD_WORKINGS = 1 << 0, /* the pseudocode and the agenda of a search that has ended */
    OMIT_LEGEND = 1 << 1,
    OMIT_ALL_BUT_CODE = 1 << 2,
} Omissions;

/* `corner` is a short text for the top right, such as the slide's number. */
void slide_draw_heading(Pen *pen, const char *title, const char *corner);

/* Draws the board, or both boards of a race, at the left of the body. Returns what is left. */
Box slide_draw_boards(Pen *pen, const Scene *scene);

/* Draws the notes from the top of the box, or the search's tree if that has been asked for. To make
 * them fit, it shrinks the type from `size`, and then leaves the less important notes out. Returns
 * false if there is room for none. */
bool slide_draw_notes(Pen *pen, Box box, double size, const Scene *scene, Omissions omit);

/* Writes the scene's sentence at the foot of the page. */
void slide_draw_sentence(Pen *pen, const Scene *scene);

/* Fills a whole page with one step of a search. */
void slide_draw_step(Pen *pen, const Scene *scene, uint64_t step);
