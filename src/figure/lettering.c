#include "figure/lettering.h"

#include <string.h>

/* As a part of the font's size. */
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

static bool is_written_from_the_right(gunichar letter)
{
    const GUnicodeScript script = g_unichar_get_script(letter);
    return script == G_UNICODE_SCRIPT_HEBREW || script == G_UNICODE_SCRIPT_ARABIC ||
           script == G_UNICODE_SCRIPT_SYRIAC || script == G_UNICODE_SCRIPT_THAANA ||
           script == G_UNICODE_SCRIPT_NKO;
}

Direction lettering_direction(const char *text)
{
    int64_t majority = 0;
    for (; *text != '\0'; text = g_utf8_offset_to_pointer(text, 1)) {
        const gunichar character = g_utf8_get_char(text);
        if (g_unichar_isalpha(character)) {
            majority += is_written_from_the_right(character) ? 1 : -1;
        }
    }
    return majority > 0 ? DIRECTION_RIGHT_TO_LEFT : DIRECTION_LEFT_TO_RIGHT;
}

double lettering_paragraph(Pen *pen, Box box, Font font, const char *text)
{
    const Align align = font.align;
    const double leading = LEADING * font.size;
    double height = 0;
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        g_autofree char *paragraph = g_strndup(text, length);
        font.direction = lettering_direction(paragraph);
        g_autoptr(GPtrArray) lines = lettering_wrap(font, paragraph, box.width);
        /* Wrapped lines must all start at the side from which they are read. */
        const bool flush_right = font.direction == DIRECTION_RIGHT_TO_LEFT && lines->len > 1;
        font.align = align == ALIGN_LEFT && flush_right ? ALIGN_RIGHT : align;
        const double x = box.x + align_share(font.align) * box.width;
        for (guint i = 0; i < lines->len; i++) {
            lettering_line(pen, (Point){x, box.y + height + leading / 2}, font, lines->pdata[i]);
            height += leading;
        }
        text += length + (text[length] == '\n');
    }
    return height;
}
