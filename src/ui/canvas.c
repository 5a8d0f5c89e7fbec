#include "ui/canvas.h"

#include "views/wrap.h"

G_STATIC_ASSERT(INK_KINDS <= UINT8_MAX);

static char *spell(const Canvas *canvas, const char *text)
{
    if (!canvas->theme.ascii) {
        return g_strdup(text);
    }
    return canvas->theme.unicode_text ? text_without_ambiguous_widths(text) : text_in_ascii(text);
}

void canvas_reset(Canvas *canvas, int32_t width, int32_t height, Theme theme)
{
    const size_t count = (size_t)width * (size_t)height;
    *canvas = (Canvas){width, height, theme, g_renew(Cell, canvas->cells, count), -1, -1};
    for (size_t i = 0; i < count; i++) {
        canvas->cells[i] = (Cell){' ', INK_TEXT, INK_PAPER, false, {0}};
    }
}

void canvas_finish(Canvas *canvas)
{
    g_clear_pointer(&canvas->cells, g_free);
}

void canvas_fill(Canvas *canvas, Rect area, gunichar glyph, Style style)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            canvas_put(canvas, x, y, glyph, style);
        }
    }
}

void canvas_clear(Canvas *canvas, Rect area, Ink ground)
{
    canvas_fill(canvas, area, ' ', (Style){INK_TEXT, ground, false});
}

int32_t canvas_measure(const Canvas *canvas, const char *text)
{
    g_autofree char *spelled = spell(canvas, text);
    return (int32_t)text_width(spelled);
}

/* Whether a character of no width goes in the cell before it. The selector that asks for an emoji
 * does not, as some terminals would then widen the glyph. */
static bool joins_cell(gunichar character)
{
    enum { NON_JOINER = 0x200C, JOINER = 0x200D, EMOJI_SELECTOR = 0xFE0F };
    if (g_unichar_type(character) == G_UNICODE_FORMAT) {
        return character == NON_JOINER || character == JOINER;
    }
    return character >= 0x80 && character != EMOJI_SELECTOR;
}

static void add_mark(Cell *cell, gunichar mark)
{
    for (size_t i = 0; i < CELL_MARKS; i++) {
        if (cell->marks[i] == 0) {
            cell->marks[i] = mark;
            return;
        }
    }
}

int32_t canvas_text(Canvas *canvas, int32_t x, int32_t y, int32_t width, const char *text,
                    Style style)
{
    g_autofree char *spelled = spell(canvas, text);
    width = MIN(width, canvas->width - x);
    const bool cut = (int32_t)text_width(spelled) > width;
    const int32_t end = x + width - cut;
    Cell *last = NULL;
    for (const char *at = spelled; *at != '\0'; at = g_utf8_offset_to_pointer(at, 1)) {
        const gunichar glyph = g_utf8_get_char(at);
        const int32_t cells = (int32_t)character_width(glyph);
        if (x + cells > end) {
            break;
        }
        if (cells > 0) {
            last = canvas_contains(canvas, x, y) ? canvas_cell(canvas, x, y) : NULL;
        } else if (last != NULL && joins_cell(glyph)) {
            add_mark(last, glyph);
        }
        for (int32_t i = 0; i < cells; i++) {
            canvas_put_as_is(canvas, x++, y, i == 0 ? glyph : 0, style);
        }
    }
    if (cut && width > 0) {
        canvas_put(canvas, x++, y, U'…', style);
    }
    return x;
}

int32_t canvas_chip(Canvas *canvas, int32_t x, int32_t y, int32_t width, const char *text,
                    Tone tone)
{
    g_autofree char *padded = g_strdup_printf(" %s ", text);
    return canvas_text(canvas, x, y, width, padded, style_of_chip(tone));
}

void canvas_bar(Canvas *canvas, int32_t x, int32_t y, int32_t width, double fraction)
{
    for (int32_t i = 0; i < width; i++) {
        const bool filled = i + 0.5 < fraction * width;
        canvas_put(canvas, x + i, y, filled ? U'━' : U'─',
                   style_on_paper(filled ? INK_ACCENT : INK_FAINT, false));
    }
}

void canvas_paint_half(Canvas *canvas, int32_t x, int32_t half_row, Ink ink)
{
    if (half_row < 0 || !canvas_contains(canvas, x, half_row / 2)) {
        return;
    }
    Cell *cell = canvas_cell(canvas, x, half_row / 2);
    const Ink upper = half_row % 2 == 0 || canvas->theme.ascii ? ink : cell_ground(cell, false);
    const Ink lower = half_row % 2 == 1 || canvas->theme.ascii ? ink : cell_ground(cell, true);
    *cell = upper == lower ? (Cell){' ', INK_TEXT, (uint8_t)upper, false, {0}}
                           : (Cell){U'▄', (uint8_t)lower, (uint8_t)upper, false, {0}};
}
