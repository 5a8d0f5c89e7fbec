/* The pens for PNG and PDF. */
#include "cairo_pen.h"

#include "engine/error.h"
#include "typeset.h"

#include <cairo-pdf.h>
#include <math.h>
#include <string.h>

static cairo_t *cairo_of(Pen *pen)
{
    return ((CairoPen *)pen)->cairo;
}

static void set_colour(cairo_t *cairo, Colour colour, double transparency)
{
    cairo_set_source_rgba(cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                          (colour & 0xFF) / 255.0, 1 - transparency);
}

static void trace(cairo_t *cairo, const Segment *segment)
{
    const Point *p = segment->points;
    switch (segment->kind) {
    case SEGMENT_MOVE:
        cairo_move_to(cairo, p[0].x, p[0].y);
        break;
    case SEGMENT_LINE:
        cairo_line_to(cairo, p[0].x, p[0].y);
        break;
    case SEGMENT_CURVE:
        cairo_curve_to(cairo, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
        break;
    case SEGMENT_CLOSE:
        cairo_close_path(cairo);
        break;
    case SEGMENT_BOX:
        cairo_rectangle(cairo, p[0].x, p[0].y, p[1].x - p[0].x, p[1].y - p[0].y);
        break;
    case SEGMENT_DISC:
        cairo_new_sub_path(cairo);
        cairo_arc(cairo, p[0].x, p[0].y, p[1].x, 0, 2 * G_PI);
        break;
    }
}

static void draw_shape(Pen *pen, const Shape *shape, Brush brush)
{
    cairo_t *cairo = cairo_of(pen);
    cairo_new_path(cairo);
    for (guint i = 0; i < shape->len; i++) {
        trace(cairo, &g_array_index(shape, Segment, i));
    }
    if (brush.fill != COLOUR_NONE) {
        set_colour(cairo, brush.fill, brush.transparency);
        cairo_fill_preserve(cairo);
    }
    if (brush.line != COLOUR_NONE) {
        set_colour(cairo, brush.line, brush.transparency);
        cairo_set_line_width(cairo, brush.width);
        cairo_set_dash(cairo, &brush.dash, brush.dash > 0, 0);
        cairo_stroke(cairo);
    }
}

static void draw_text(Pen *pen, Point baseline, Font font, const char *text)
{
    set_colour(cairo_of(pen), font.colour, 0);
    typeset_draw(cairo_of(pen), baseline, font, text);
}

static cairo_surface_t *mosaic_to_image(const Mosaic *mosaic)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, mosaic->columns, mosaic->rows);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(image);
    const size_t stride = (size_t)cairo_image_surface_get_stride(image) / sizeof *pixels;
    for (int32_t row = 0; pixels != NULL && row < mosaic->rows; row++, pixels += stride) {
        memcpy(pixels, mosaic->cells + (ptrdiff_t)row * mosaic->columns,
               (size_t)mosaic->columns * sizeof *pixels);
    }
    cairo_surface_mark_dirty(image);
    return image;
}

static void draw_mosaic(Pen *pen, Box box, const Mosaic *mosaic)
{
    cairo_t *cairo = cairo_of(pen);
    cairo_surface_t *image = mosaic_to_image(mosaic);
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, box.width / mosaic->columns, box.height / mosaic->rows);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(image);
}

static void turn_page(Pen *pen)
{
    cairo_show_page(cairo_of(pen));
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* The array as bytes, or NULL if cairo has failed. It takes the array over. */
static GBytes *bytes_or_error(GByteArray *array, cairo_status_t status, GError **error)
{
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(array);
    if (status != CAIRO_STATUS_SUCCESS) {
        error_set(error, "cannot draw the figure: %s", cairo_status_to_string(status));
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

static GBytes *finish(Pen *pen, GError **error)
{
    g_autofree CairoPen *self = (CairoPen *)pen;
    cairo_surface_t *surface = cairo_get_target(self->cairo);
    cairo_status_t status = cairo_status(self->cairo);
    if (status == CAIRO_STATUS_SUCCESS &&
        cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE) {
        status = cairo_surface_write_to_png_stream(surface, collect, self->bytes);
    }
    cairo_surface_finish(surface);
    status = status == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface) : status;
    cairo_destroy(self->cairo);
    return bytes_or_error(self->bytes, status, error);
}

CairoPen cairo_pen_on(cairo_surface_t *surface)
{
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);

    const Pen pen = {.pixel = 1, .shape = draw_shape, .text = draw_text, .mosaic = draw_mosaic};
    return (CairoPen){pen, cairo, NULL};
}

/* A pen for a file. It takes the surface and the array over. */
static Pen *create(cairo_surface_t *surface, GByteArray *bytes)
{
    CairoPen *self = g_new(CairoPen, 1);
    *self = cairo_pen_on(surface);
    self->bytes = bytes;
    self->pen.pixel = PAGE_PIXEL;
    self->pen.turn_page = turn_page;
    self->pen.finish = finish;
    return &self->pen;
}

Pen *pen_create_png(Point size, G_GNUC_UNUSED const char *title, G_GNUC_UNUSED GError **error)
{
    Pen *pen =
        create(cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)ceil(size.x * PIXELS_PER_POINT),
                                          (int)ceil(size.y * PIXELS_PER_POINT)),
               g_byte_array_new());
    cairo_set_source_rgb(cairo_of(pen), 1, 1, 1);
    cairo_paint(cairo_of(pen));
    cairo_scale(cairo_of(pen), PIXELS_PER_POINT, PIXELS_PER_POINT);
    return pen;
}

Pen *pen_create_pdf(Point size, const char *title, G_GNUC_UNUSED GError **error)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(collect, bytes, size.x, size.y);
    /* Later versions hide the page sizes in compressed objects, which simple tools cannot read. */
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Queenside");
    /* Without the time of day, the same drawing gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return create(surface, bytes);
}

GBytes *mosaic_to_png(const Mosaic *mosaic, GError **error)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *image = mosaic_to_image(mosaic);
    const cairo_status_t status = cairo_surface_write_to_png_stream(image, collect, bytes);
    cairo_surface_destroy(image);
    return bytes_or_error(bytes, status, error);
}
