/* A slide's text laid out for paper: wrapped prose, lists, code and tables, in either direction. */
#pragma once

#include "classroom/lessons/lesson.h"
#include "figure/pen.h"

typedef struct {
    uint32_t page; /* from 0 */
    Point at;      /* the middle of a line's height, or the left end of a rule */
    Font font;
    char *text;        /* NULL for a rule */
    double rule_width; /* 0 for text */
} PlacedText;

typedef struct {
    GArray *parts; /* of PlacedText, page by page */
    uint32_t pages;
    double height; /* that the text takes on its last page */
} PrintedText;

/* Lays out what the slide says by that stage, in the same box of each page. The type shrinks a
 * little from `size` if the text then fits one page. Longer text runs on to further pages. */
PrintedText printed_text_lay_out(const Lesson *lesson, uint32_t stage, Box box, double size);
void printed_text_finish(PrintedText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PrintedText, printed_text_finish)

void printed_text_draw(Pen *pen, const PrintedText *text, uint32_t page);
