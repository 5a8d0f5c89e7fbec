/* A PDF of several pages, laid out in memory. The same calls give the same bytes. */
#pragma once

#include "figure/box.h"
#include "views/scene.h"

typedef enum { PAPER_A4, PAPER_LETTER, PAPER_KINDS } Paper;
extern const char *const PAPER_NAMES[PAPER_KINDS + 1];

typedef enum {
    TEXT_STYLE_TITLE,   /* 17 points, bold */
    TEXT_STYLE_HEADING, /* 12 points, bold */
    TEXT_STYLE_BODY,    /* 10.5 points */
    TEXT_STYLE_SMALL,   /* 8.5 points, grey */
    TEXT_STYLE_KINDS,
} TextStyle;

typedef struct Booklet Booklet;

/* Fails only in a build without cairo. The title goes in the PDF's properties, on no page. */
Booklet *booklet_create(Paper paper, const char *title, GError **error);
void booklet_destroy(Booklet *booklet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Booklet, booklet_destroy)

/* Starts a page, the first included, and returns the part of it that is within the margins. */
Box booklet_add_page(Booklet *booklet);

/* Writes from the top of the box, wrapped to its width, and returns the height that this took,
 * which may be more than the box has. A '\n' ends a paragraph. */
double booklet_text(Booklet *booklet, Box box, TextStyle type, Align align, const char *text);

/* The height that booklet_text would take. */
double booklet_text_height(double width, TextStyle type, const char *text);

/* Rules lines to write on, evenly spaced, the last along the foot of the box. Handwriting needs
 * about 26 points a line. */
void booklet_lines(Booklet *booklet, Box box, uint32_t count);

/* Draws the board with its coordinates, as large as fits, in the middle of the top of the box, and
 * returns the height that this took. A plain board is as a puzzle is printed: the chequer, pieces
 * and walls, and nothing that would help. The scene's size is from 1 to LIMIT_FIGURE_SIZE. */
double booklet_board(Booklet *booklet, Box box, const Scene *scene, bool plain);

/* The PDF. Afterwards the booklet can only be destroyed. */
GBytes *booklet_finish(Booklet *booklet, GError **error);
