#include "pen.h"

#include <math.h>

GBytes *pen_finish(Pen *pen, GError **error)
{
    return pen->finish(pen, error);
}

void pen_discard(Pen *pen)
{
    g_bytes_unref(pen_finish(pen, NULL));
}

void pen_shape(Pen *pen, const Shape *shape, Ink ink)
{
    if (pen != NULL && shape->len > 0) {
        pen->shape(pen, shape, ink);
    }
}

void pen_text(Pen *pen, Point baseline, Font font, const char *text)
{
    if (pen != NULL && *text != '\0') {
        pen->text(pen, baseline, font, text);
    }
}

void pen_box(Pen *pen, Box box, Ink ink)
{
    g_autoptr(Shape) shape = shape_new();
    shape_add_box(shape, box);
    pen_shape(pen, shape, ink);
}

void pen_disc(Pen *pen, Point centre, double radius, Ink ink)
{
    g_autoptr(Shape) shape = shape_new();
    const Segment disc = {SEGMENT_DISC, {centre, {radius, radius}}};
    pen_shape(pen, g_array_append_val(shape, disc), ink);
}

void pen_line(Pen *pen, Point from, Point to, Ink ink)
{
    g_autoptr(Shape) shape = shape_new();
    shape_add(shape, SEGMENT_MOVE, from);
    shape_add(shape, SEGMENT_LINE, to);
    pen_shape(pen, shape, ink);
}

Ink ink_fill(Colour colour)
{
    return (Ink){.fill = colour, .line = COLOUR_NONE};
}

Ink ink_line(Colour colour, double width)
{
    return (Ink){.fill = COLOUR_NONE, .line = colour, .width = width};
}

Shape *shape_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Segment));
}

void shape_add(Shape *shape, SegmentKind kind, Point point)
{
    const Segment segment = {kind, {point}};
    g_array_append_val(shape, segment);
}

void shape_add_box(Shape *shape, Box box)
{
    const Segment segment = {SEGMENT_BOX,
                             {{box.x, box.y}, {box.x + box.width, box.y + box.height}}};
    g_array_append_val(shape, segment);
}

void append_numbers(GString *text, const char *format, const double *numbers)
{
    for (; *format != '\0'; format++) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        if (*format == '#') {
            const double rounded = round(*numbers++ * 100) / 100;
            g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%.8g", rounded));
        } else {
            g_string_append_c(text, *format);
        }
    }
}
