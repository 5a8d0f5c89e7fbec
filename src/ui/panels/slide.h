/* A lesson's slide, in a box whose text scrolls if it does not fit. */
#pragma once

#include "explorer/document.h"
#include "ui/canvas.h"

/* How the slide was last drawn, and where it is to be scrolled to. */
typedef struct {
    Rect area;       /* of the box, or empty if the last frame had none */
    int32_t top;     /* the first line on show */
    int32_t lines;   /* that the text takes */
    uint32_t number; /* of the slide, or 0 */
    uint32_t stage;
} SlideScroll;

/* Draws the slide at the top of the area, and returns the rows that it took. If it `fills` the
 * area, it takes them all. */
int32_t slide_draw(Canvas *canvas, Rect area, const Slide *slide, bool fills, SlideScroll *scroll);

bool slide_has_more_below(const SlideScroll *scroll);

/* Returns whether the text moved. */
bool slide_scroll_by(SlideScroll *scroll, int32_t lines);

/* If the command would turn the slide past text that is out of sight, scrolls to that text instead
 * and returns true. */
bool slide_scroll_before(SlideScroll *scroll, const char *command);
