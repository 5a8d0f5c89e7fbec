/* The three things that figures are made of: shapes, text and mosaics. Each format has a pen. */
#pragma once

#include "figure/box.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { PIXELS_PER_POINT = 3 }; /* in a PNG */

typedef uint32_t Colour; /* 0xRRGGBB */
#define COLOUR_NONE UINT32_MAX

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
    double dash; /* the length of both a dash and a gap, or 0 for a solid line */
} Ink;

typedef struct {
    double size;
    Colour colour;
    Align align;
    bool bold;
    bool fixed; /* whether every character has the same width */
} Font;

/* A square grid of colours, too many to draw one by one. */
typedef struct {
    int32_t side;
    const uint8_t *cells; /* row by row from the top, each an index among the colours */
    const Colour *colours;
    uint32_t colour_count;
} Mosaic;

/* The first member of each format's own struct. */
typedef struct Pen Pen;
struct Pen {
    void (*shape)(Pen *pen, const Shape *shape, Ink ink);
    void (*text)(Pen *pen, Point baseline, Font font, const char *text);
    void (*mosaic)(Pen *pen, Box box, const Mosaic *mosaic);
    void (*turn_page)(Pen *pen); /* in a PDF only */
    GBytes *(*finish)(Pen *pen, GError **error);
};

/* A blank page. All but TikZ fail in a build without cairo, and for no other reason. */
typedef Pen *PenMaker(Point size, const char *title, GError **error);
PenMaker pen_create_svg, pen_create_png, pen_create_pdf, pen_create_tikz;

/* The file's contents. It frees the pen. */
GBytes *pen_finish(Pen *pen, GError **error);

/* Frees a pen whose drawing is not wanted. */
void pen_discard(Pen *pen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pen, pen_discard)

/* A NULL pen draws nothing, so the code that draws a thing also measures it. Text is printable. */
void pen_shape(Pen *pen, const Shape *shape, Ink ink);
void pen_text(Pen *pen, Point baseline, Font font, const char *text);
void pen_box(Pen *pen, Box box, Ink ink);
void pen_disc(Pen *pen, Point centre, double radius, Ink ink);
void pen_line(Pen *pen, Point from, Point to, Ink ink);

Ink ink_fill(Colour colour);
Ink ink_line(Colour colour, double width);

Shape *shape_new(void);
void shape_add(Shape *shape, SegmentKind kind, Point point);
void shape_add_box(Shape *shape, Box box);

/* Appends the format, with each # replaced by the next number to two places, in any locale. */
void append_numbers(GString *text, const char *format, const double *numbers);
#define APPEND_NUMBERS(text, format, ...)                                                          \
    append_numbers(text, format, (const double[]){__VA_ARGS__})
