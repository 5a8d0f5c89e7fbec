#include "figure/lettering.h"

#include "views/wrap.h"

#include <string.h>

static const double FIXED_WIDTH = 0.602;
static const double CAPITAL_HEIGHT = 0.72;

/* As a multiple of the font's size. */
static double advance(gunichar character)
{
    static const struct {
        const char *characters;
        double width;
    } GROUPS[] = {
        {" ijlIJ.,:;'|", 0.31}, {"frt()[]-/\\!", 0.4}, {"cksvxyz", 0.56},
        {"+=<>~^#&wM", 0.85},   {"mW%@", 1},
    };
    if (character_width(character) != 1) {
        return character_width(character) / 2.0;
    }
    for (size_t i = 0; character < 0x80 && i < G_N_ELEMENTS(GROUPS); i++) {
        if (strchr(GROUPS[i].characters, (int)character) != NULL) {
            return GROUPS[i].width;
        }
    }
    if (character >= 0x80) {
        return g_unichar_islower(character) ? 0.68 : 0.86;
    }
    return g_unichar_isupper(character) ? 0.72 : 0.635;
}

double lettering_width(Font font, const char *text)
{
    if (font.fixed) {
        return text_width(text) * FIXED_WIDTH * font.size;
    }
    double width = 0;
    for (; *text != '\0'; text = g_utf8_offset_to_pointer(text, 1)) {
        width += advance(g_utf8_get_char(text));
    }
    return width * font.size * (font.bold ? 1.13 : 1);
}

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

/* Allows a line fewer and fewer characters, until all of them fit. */
static GPtrArray *wrap(Font font, const char *text, double width)
{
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
    g_autoptr(GPtrArray) lines = wrap(font, text, box.width);
    const double leading = LEADING * font.size;
    for (guint i = 0; i < lines->len; i++) {
        const Point middle = {box.x + ACROSS[font.align] * box.width, box.y + (i + 0.5) * leading};
        lettering_line(pen, middle, font, lines->pdata[i]);
    }
    return lines->len * leading;
}
