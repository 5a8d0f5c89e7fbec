#include "figure/pen.h"

#include <math.h>
#include <stdlib.h>

GBytes *pen_finish(Pen *pen, GError **error)
{
    return pen->finish(pen, error);
}

void pen_discard(Pen *pen)
{
    g_bytes_unref(pen_finish(pen, NULL));
}

void pen_shape(Pen *pen, const Shape *shape, Brush brush)
{
    if (pen != NULL && shape->len > 0) {
        pen->shape(pen, shape, brush);
    }
}

void pen_text(Pen *pen, Point baseline, Font font, const char *text)
{
    if (pen != NULL && *text != '\0') {
        pen->text(pen, baseline, font, text);
    }
}

static Colour commonest_colour(const Mosaic *mosaic)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    Colour commonest = mosaic->cells[0];
    guint most = 0;
    for (int32_t i = 0; i < mosaic->columns * mosaic->rows; i++) {
        void *key = GUINT_TO_POINTER(mosaic->cells[i]);
        const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1;
        g_hash_table_insert(counts, key, GUINT_TO_POINTER(count));
        if (count > most) {
            most = count;
            commonest = mosaic->cells[i];
        }
    }
    return commonest;
}

/* Draws one shape for each colour. A viewer lets a little of what lies below show between two
 * shapes, so the whole box is first filled with the colour that will be noticed least. */
static void draw_mosaic_as_shapes(Pen *pen, Box box, const Mosaic *mosaic)
{
    const int32_t count = mosaic->columns * mosaic->rows;
    const Point size = {box.width / mosaic->columns, box.height / mosaic->rows};
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
    const Colour ground = commonest_colour(mosaic);
    pen_box(pen, box, brush_fill(ground));
    g_hash_table_add(drawn, GUINT_TO_POINTER(ground));
    for (int32_t first = 0; first < count; first++) {
        const Colour colour = mosaic->cells[first];
        if (!g_hash_table_add(drawn, GUINT_TO_POINTER(colour))) {
            continue;
        }
        g_autoptr(Shape) shape = shape_new();
        for (int32_t i = first; i < count; i++) {
            const div_t place = div(i, mosaic->columns);
            if (mosaic->cells[i] == colour) {
                shape_add_box(shape, (Box){box.x + place.rem * size.x, box.y + place.quot * size.y,
                                           size.x, size.y});
            }
        }
        pen_shape(pen, shape, brush_fill(colour));
    }
}

void pen_mosaic(Pen *pen, Box box, const Mosaic *mosaic)
{
    /* Some viewers blur a small image as they enlarge it, so a page has shapes where it can. */
    enum { MOST_SHAPES = 50 * 50 };
    if (pen == NULL) {
        return;
    }
    if (pen->stamp == NULL && mosaic->columns * mosaic->rows <= MOST_SHAPES) {
        draw_mosaic_as_shapes(pen, box, mosaic);
    } else {
        pen->mosaic(pen, box, mosaic);
    }
}

void pen_stamp(Pen *pen, Box box, const Stamp *stamp)
{
    if (pen != NULL && pen->stamp != NULL) {
        pen->stamp(pen, box, stamp);
    } else {
        stamp->draw(pen, box, stamp->key);
    }
}

void pen_box(Pen *pen, Box box, Brush brush)
{
    g_autoptr(Shape) shape = shape_new();
    shape_add_box(shape, box);
    pen_shape(pen, shape, brush);
}

void pen_disc(Pen *pen, Point centre, double radius, Brush brush)
{
    g_autoptr(Shape) shape = shape_new();
    const Segment disc = {SEGMENT_DISC, {centre, {radius, radius}}};
    pen_shape(pen, g_array_append_val(shape, disc), brush);
}

void pen_line(Pen *pen, Point from, Point to, Brush brush)
{
    g_autoptr(Shape) shape = shape_new();
    shape_add(shape, SEGMENT_MOVE, from);
    shape_add(shape, SEGMENT_LINE, to);
    pen_shape(pen, shape, brush);
}

void pen_cross(Pen *pen, Point centre, double reach, Brush brush)
{
    const double left = centre.x - reach;
    const double right = centre.x + reach;
    pen_line(pen, (Point){left, centre.y - reach}, (Point){right, centre.y + reach}, brush);
    pen_line(pen, (Point){left, centre.y + reach}, (Point){right, centre.y - reach}, brush);
}

Brush brush_fill(Colour colour)
{
    return (Brush){.fill = colour, .line = COLOUR_NONE};
}

Brush brush_line(Colour colour, double width)
{
    return (Brush){.fill = COLOUR_NONE, .line = colour, .width = width};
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

void shape_add_rounded_box(Shape *shape, Box box, double radius)
{
    static const Point SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    /* A cubic with its control points this far from the corner is all but a quarter circle. */
    const double bend = 0.448 * radius;
    Point corner = {box.x, box.y};
    shape_add(shape, SEGMENT_MOVE, (Point){box.x + radius, box.y});
    for (size_t i = 0; i < G_N_ELEMENTS(SIDES); i++) {
        const Point in = SIDES[i];
        const Point out = SIDES[(i + 1) % G_N_ELEMENTS(SIDES)];
        corner = (Point){corner.x + in.x * box.width, corner.y + in.y * box.height};
        shape_add(shape, SEGMENT_LINE, (Point){corner.x - in.x * radius, corner.y - in.y * radius});
        const Segment curve = {SEGMENT_CURVE,
                               {{corner.x - in.x * bend, corner.y - in.y * bend},
                                {corner.x + out.x * bend, corner.y + out.y * bend},
                                {corner.x + out.x * radius, corner.y + out.y * radius}}};
        g_array_append_val(shape, curve);
    }
    shape_add(shape, SEGMENT_CLOSE, corner);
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
