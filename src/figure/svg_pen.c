/* The pen for SVG. Cairo's own would turn text into outlines. */
#include "cairo_pen.h"

#include <string.h>

typedef struct {
    Pen pen;
    GString *text;
    GError *failure;
} SvgPen;

static GString *text_of(Pen *pen)
{
    return ((SvgPen *)pen)->text;
}

static void append_colour(GString *svg, const char *attribute, Colour colour)
{
    if (colour != COLOUR_NONE) {
        g_string_append_printf(svg, " %s=\"#%06x\"", attribute, colour);
    }
}

static void append_segment(GString *svg, const Segment *segment)
{
    const Point *p = segment->points;
    const double radius = p[1].x;
    switch (segment->kind) {
    case SEGMENT_MOVE:
        APPEND_NUMBERS(svg, "M# #", p[0].x, p[0].y);
        break;
    case SEGMENT_LINE:
        APPEND_NUMBERS(svg, "L# #", p[0].x, p[0].y);
        break;
    case SEGMENT_CURVE:
        APPEND_NUMBERS(svg, "C# # # # # #", p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
        break;
    case SEGMENT_CLOSE:
        g_string_append_c(svg, 'Z');
        break;
    case SEGMENT_BOX:
        APPEND_NUMBERS(svg, "M# #H#V#H#Z", p[0].x, p[0].y, p[1].x, p[1].y, p[0].x);
        break;
    case SEGMENT_DISC:
        APPEND_NUMBERS(svg, "M# #m# 0", p[0].x, p[0].y, -radius);
        APPEND_NUMBERS(svg, "a# # 0 0 0 # 0", radius, radius, 2 * radius);
        APPEND_NUMBERS(svg, "a# # 0 0 0 # 0Z", radius, radius, -2 * radius);
        break;
    }
}

static void draw_shape(Pen *pen, const Shape *shape, Brush brush)
{
    GString *svg = g_string_append(text_of(pen), "<path");
    append_colour(svg, "fill", brush.fill);
    append_colour(svg, "stroke", brush.line);
    APPEND_NUMBERS(svg, brush.line != COLOUR_NONE ? " stroke-width=\"#\"" : "", brush.width);
    APPEND_NUMBERS(svg, brush.dash > 0 ? " stroke-dasharray=\"#\"" : "", brush.dash);
    APPEND_NUMBERS(svg, brush.transparency > 0 ? " opacity=\"#\"" : "", 1 - brush.transparency);
    g_string_append(svg, " d=\"");
    for (guint i = 0; i < shape->len; i++) {
        append_segment(svg, &g_array_index(shape, Segment, i));
    }
    g_string_append(svg, "\"/>\n");
}

static void append_text(GString *svg, const char *text)
{
    /* These two are valid UTF-8, but XML forbids them even as references. */
    g_autoptr(GString) allowed = g_string_new(text);
    g_string_replace(allowed, "\xEF\xBF\xBE", "\uFFFD", 0);
    g_string_replace(allowed, "\xEF\xBF\xBF", "\uFFFD", 0);
    g_autofree char *escaped = g_markup_escape_text(allowed->str, -1);
    g_string_append(svg, escaped);
}

static void draw_text(Pen *pen, Point baseline, Font font, const char *text)
{
    static const char *const ANCHORS[] = {[ALIGN_LEFT] = "",
                                          [ALIGN_CENTRE] = " text-anchor=\"middle\"",
                                          [ALIGN_RIGHT] = " text-anchor=\"end\""};
    GString *svg = text_of(pen);
    APPEND_NUMBERS(svg, "<text x=\"#\" y=\"#\" font-size=\"#\"", baseline.x, baseline.y, font.size);
    append_colour(svg, "fill", font.colour);
    g_string_append_printf(
        svg, "%s%s%s%s>", ANCHORS[font.align], font.bold ? " font-weight=\"bold\"" : "",
        font.fixed ? " font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\"" : "",
        *text == ' ' || strstr(text, "  ") != NULL ? " xml:space=\"preserve\"" : "");
    /* An embedding changes the direction without also swapping the sides of the anchor. */
    const bool embedded = font.direction == DIRECTION_RIGHT_TO_LEFT;
    g_string_append(svg, embedded ? "&#x202B;" : "");
    append_text(svg, text);
    g_string_append(svg, embedded ? "&#x202C;</text>\n" : "</text>\n");
}

static void draw_mosaic(Pen *pen, Box box, const Mosaic *mosaic)
{
    SvgPen *self = (SvgPen *)pen;
    g_autoptr(GBytes) png = self->failure == NULL ? mosaic_to_png(mosaic, &self->failure) : NULL;
    if (png == NULL) {
        return;
    }
    g_autofree char *data = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    APPEND_NUMBERS(self->text, "<image x=\"#\" y=\"#\" width=\"#\" height=\"#\"", box.x, box.y,
                   box.width, box.height);
    g_string_append_printf(self->text,
                           " preserveAspectRatio=\"none\""
                           " image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\""
                           " xlink:href=\"data:image/png;base64,%s\"/>\n",
                           data);
}

static GBytes *finish(Pen *pen, GError **error)
{
    g_autofree SvgPen *self = (SvgPen *)pen;
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(self->text, "</svg>\n"));
    if (self->failure != NULL) {
        g_propagate_error(error, self->failure);
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

Pen *pen_create_svg(Point size, const char *title, G_GNUC_UNUSED GError **error)
{
    GString *svg = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                "<svg xmlns=\"http://www.w3.org/2000/svg\""
                                " xmlns:xlink=\"http://www.w3.org/1999/xlink\"\n");
    APPEND_NUMBERS(svg, " width=\"#pt\" height=\"#pt\" viewBox=\"0 0 # #\"\n", size.x, size.y,
                   size.x, size.y);
    g_string_append(svg, " fill=\"none\" fill-rule=\"evenodd\" stroke-linecap=\"round\""
                         " stroke-linejoin=\"round\"\n"
                         " font-family=\"DejaVu Sans, Verdana, sans-serif\">\n<title>");
    append_text(svg, title);
    g_string_append(svg, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");

    SvgPen *self = g_new(SvgPen, 1);
    *self = (SvgPen){{PAGE_PIXEL, draw_shape, draw_text, draw_mosaic, .finish = finish}, svg, NULL};
    return &self->pen;
}
