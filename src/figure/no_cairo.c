/* In a build without cairo, this takes the place of the pens that need it. */
#include "figure/raster.h"

#include "engine/error.h"
#include "figure/lettering.h"
#include "views/wrap.h"

/* TeX sets the text, so it is given the room that a typewriter font would need. */
static double character_room(Font font)
{
    return 0.6 * font.size;
}

double lettering_width(Font font, const char *text)
{
    return text_width(text) * character_room(font);
}

GPtrArray *lettering_wrap(Font font, const char *paragraph, double width)
{
    g_autofree char *ended = g_strconcat(paragraph, "\n", NULL);
    return text_wrap(ended, (uint32_t)MAX(width / character_room(font), 2));
}

bool raster_is_available(void)
{
    return false;
}

Pen *raster_pen(G_GNUC_UNUSED Raster *raster, G_GNUC_UNUSED Box box)
{
    g_assert_not_reached();
}

static Pen *refuse(const char *format, GError **error)
{
    error_set(error,
              "this build cannot write %s, as it was made without cairo: it writes TikZ (.tex) and "
              "text (.txt)",
              format);
    return NULL;
}

Pen *pen_create_svg(G_GNUC_UNUSED Point size, G_GNUC_UNUSED const char *title, GError **error)
{
    return refuse("SVG", error);
}

Pen *pen_create_png(G_GNUC_UNUSED Point size, G_GNUC_UNUSED const char *title, GError **error)
{
    return refuse("PNG", error);
}

Pen *pen_create_pdf(G_GNUC_UNUSED Point size, G_GNUC_UNUSED const char *title, GError **error)
{
    return refuse("PDF", error);
}
