#include "figure/lettering.h"

#include "views/wrap.h"

static const double CAPITAL_HEIGHT = 0.72;

Font lettering_fit(Font font, const char *text, double width)
{
    const double natural = lettering_width(font, text);
    font.size *= natural > width ? width / natural : 1;
    return font;
}

void lettering_line(Pen *pen, Point middle, Font font, const char *text)
{
    pen_text(pen, (Point){middle.x, middle.y + font.size * CAPITAL_HEIGHT / 2}, font, text);
}

static bool lines_fit(const GPtrArray *lines, Font font, double width)
{
    for (guint i = 0; i < lines->len; i++) {
        if (lettering_width(font, lines->pdata[i]) > width) {
            return false;
        }
    }
    return true;
}

GPtrArray *lettering_wrap(Font font, const char *text, double width)
{
    /* A line is allowed fewer and fewer characters, until all of them fit. */
    for (uint32_t most = (uint32_t)MAX(width / (0.45 * font.size), 2);; most--) {
        GPtrArray *lines = text_wrap(text, most);
        if (most == 2 || lines_fit(lines, font, width)) {
            return lines;
        }
        g_ptr_array_unref(lines);
    }
}

double lettering_paragraph(Pen *pen, Box box, Font font, const char *text)
{
    static const double ACROSS[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    g_autoptr(GPtrArray) lines = lettering_wrap(font, text, box.width);
    const double leading = LEADING * font.size;
    for (guint i = 0; i < lines->len; i++) {
        const Point middle = {box.x + ACROSS[font.align] * box.width, box.y + (i + 0.5) * leading};
        lettering_line(pen, middle, font, lines->pdata[i]);
    }
    return lines->len * leading;
}
