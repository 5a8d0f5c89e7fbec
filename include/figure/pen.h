/* The three things that figures are made of: shapes, text and mosaics. Each format has a pen. */
#pragma once

#include "figure/box.h"
#include "views/palette.h"

enum { PIXELS_PER_POINT = 3 }; /* in a PNG */

/* In points: the finest detail that is worth putting on a page. */
#define PAGE_PIXEL 0.5

typedef enum {
    SEGMENT_MOVE,
    SEGMENT_LINE,
    SEGMENT_CURVE, /* two control points, then the end */
    SEGMENT_CLOSE,
    SEGMENT_BOX,  /* the top left corner, then the bottom right */
    SEGMENT_DISC, /* the centre, then the radius as an x */
} SegmentKind;

typedef struct {
    SegmentKind kind;
    Point points[3];
} Segment;

/* A GArray of Segment. Where its contours overlap, they make a hole. */
typedef GArray Shape;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shape, g_array_unref)

/* The line is drawn over the fill, with round ends and corners. */
typedef struct {
    Colour fill;
    Colour line;
    double width;
    double dash;         /* the length of both a dash and a gap, or 0 for a solid line */
    double transparency; /* from 0 for none to 1 */
} Brush;

/* The way in which a line of text runs. By default its first letter decides. */
typedef enum { DIRECTION_OF_TEXT, DIRECTION_LEFT_TO_RIGHT, DIRECTION_RIGHT_TO_LEFT } Direction;

typedef struct {
    double size;
    Colour colour;
    Align align;
    bool bold;
    bool fixed; /* whether every character has the same width */
    Direction direction;
} Font;

/* A grid of colours that fills a box. */
typedef struct {
    int32_t columns;
    int32_t rows;
    const Colour *cells; /* row by row from the top, with at most 256 different colours */
} Mosaic;

typedef struct Pen Pen;

/* A small drawing that recurs, so that a pen may draw it once and copy it. Everything that it
 * depends on, its size included, must be in the bytes of its key. */
typedef struct {
    void (*draw)(Pen *pen, Box box, const void *key);
    const void *key;
    size_t key_size;
} Stamp;

/* The first member of each format's own struct. */
struct Pen {
    double pixel; /* the width of a pixel, or PAGE_PIXEL */
    void (*shape)(Pen *pen, const Shape *shape, Brush brush);
    void (*text)(Pen *pen, Point baseline, Font font, const char *text);
    void (*mosaic)(Pen *pen, Box box, const Mosaic *mosaic);
    void (*stamp)(Pen *pen, Box box, const Stamp *stamp); /* only in a pen that keeps them */
    void (*turn_page)(Pen *pen);                          /* only in a PDF */
    GBytes *(*finish)(Pen *pen, GError **error);
};

/* Each makes a pen for a blank page. All but TikZ fail in a build without cairo, and for no other
 * reason. */
typedef Pen *PenMaker(Point size, const char *title, GError **error);
PenMaker pen_create_svg, pen_create_png, pen_create_pdf, pen_create_tikz;

/* The file's contents. It frees the pen. */
GBytes *pen_finish(Pen *pen, GError **error);

/* Frees a pen whose file, if it makes one, is not wanted. */
void pen_discard(Pen *pen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pen, pen_discard)

/* A NULL pen draws nothing, so the code that draws a thing also measures it. Text is printable. */
void pen_shape(Pen *pen, const Shape *shape, Brush brush);
void pen_text(Pen *pen, Point baseline, Font font, const char *text);
void pen_mosaic(Pen *pen, Box box, const Mosaic *mosaic);
void pen_stamp(Pen *pen, Box box, const Stamp *stamp);
void pen_box(Pen *pen, Box box, Brush brush);
void pen_disc(Pen *pen, Point centre, double radius, Brush brush);
void pen_line(Pen *pen, Point from, Point to, Brush brush);

/* Draws a × whose ends are `reach` from its centre, both across and down. */
void pen_cross(Pen *pen, Point centre, double reach, Brush brush);

Brush brush_fill(Colour colour);
Brush brush_line(Colour colour, double width);

Shape *shape_new(void);
void shape_add(Shape *shape, SegmentKind kind, Point point);
void shape_add_box(Shape *shape, Box box);
void shape_add_rounded_box(Shape *shape, Box box, double radius);

/* Appends the format, with each # replaced by the next number to two places, in any locale. */
void append_numbers(GString *text, const char *format, const double *numbers);
#define APPEND_NUMBERS(text, format, ...)                                                          \
    append_numbers(text, format, (const double[]){__VA_ARGS__})
