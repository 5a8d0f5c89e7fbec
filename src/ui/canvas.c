#include "ui/canvas.h"

#include "views/wrap.h"

#include <string.h>

/* Accented letters and the like are left to GLib. */
static const struct {
    gunichar glyph;
    const char *spelling;
} ASCII[] = {
    {U'♛', "Q"}, {U'♞', "N"},  {U'⚑', "G"},  {U'·', "."},  {U'•', "*"},      {U'●', "o"},
    {U'○', "o"}, {U'◦', "o"},  {U'◆', "?"},  {U'×', "x"},  {U'─', "-"},      {U'━', "="},
    {U'│', "|"}, {U'╱', "/"},  {U'╲', "\\"}, {U'▸', ">"},  {U'◂', "<"},      {U'▶', ">"},
    {U'■', "#"}, {U'█', "#"},  {U'▁', "_"},  {U'▂', "_"},  {U'▃', "."},      {U'▄', ":"},
    {U'▅', ":"}, {U'▆', "|"},  {U'▇', "|"},  {U'→', "->"}, {U'←', "<-"},     {U'↑', "^"},
    {U'↓', "v"}, {U'≤', "<="}, {U'≥', ">="}, {U'…', ".."}, {U'⌊', "floor("}, {U'⌋', ")"},
    {U'‹', "<"}, {U'›', ">"},  {U'╭', "+"},  {U'╮', "+"},  {U'╰', "+"},      {U'╯', "+"},
    {U'├', "+"}, {U'┤', "+"},  {U'▾', "v"},  {U'✓', "*"},  {U'≡', "="},      {U'∙', "."},
};

static const char *ascii_spelling(gunichar glyph)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ASCII); i++) {
        if (ASCII[i].glyph == glyph) {
            return ASCII[i].spelling;
        }
    }
    return NULL;
}

static char *spell(const Canvas *canvas, const char *text)
{
    if (!canvas->theme.ascii || g_str_is_ascii(text)) {
        return g_strdup(text);
    }
    g_autoptr(GString) spelled = g_string_new(NULL);
    for (; *text != '\0'; text = g_utf8_offset_to_pointer(text, 1)) {
        const char *spelling = ascii_spelling(g_utf8_get_char(text));
        if (spelling != NULL) {
            g_string_append(spelled, spelling);
        } else {
            g_string_append_unichar(spelled, g_utf8_get_char(text));
        }
    }
    return g_str_to_ascii(spelled->str, "C");
}

void canvas_reset(Canvas *canvas, int32_t width, int32_t height, Theme theme)
{
    const size_t count = (size_t)width * (size_t)height;
    *canvas = (Canvas){width, height, theme, g_renew(Cell, canvas->cells, count), -1, -1};
    for (size_t i = 0; i < count; i++) {
        canvas->cells[i] = (Cell){' ', INK_TEXT, INK_PAPER, false};
    }
}

void canvas_finish(Canvas *canvas)
{
    g_clear_pointer(&canvas->cells, g_free);
}

gunichar glyph_in_ascii(gunichar glyph)
{
    const char *spelling = ascii_spelling(glyph);
    return spelling != NULL ? (gunichar)spelling[0] : '?';
}

int32_t canvas_measure(const Canvas *canvas, const char *text)
{
    g_autofree char *spelled = spell(canvas, text);
    return (int32_t)text_width(spelled);
}

int32_t canvas_text(Canvas *canvas, int32_t x, int32_t y, int32_t width, const char *text,
                    Style style)
{
    g_autofree char *spelled = spell(canvas, text);
    width = MIN(width, canvas->width - x);
    const bool cut = (int32_t)text_width(spelled) > width;
    const int32_t end = x + width - cut;
    for (const char *at = spelled; *at != '\0'; at = g_utf8_offset_to_pointer(at, 1)) {
        const gunichar glyph = g_utf8_get_char(at);
        const int32_t cells = (int32_t)character_width(glyph);
        if (x + cells > end) {
            break;
        }
        for (int32_t i = 0; i < cells; i++) {
            canvas_put(canvas, x++, y, i == 0 ? glyph : 0, style);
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

void canvas_split(Canvas *canvas, int32_t x, int32_t y, gunichar lower_part, Ink upper, Ink lower)
{
    const Theme *theme = &canvas->theme;
    if (upper == lower || theme->ascii ||
        theme_colour(theme, upper) == theme_colour(theme, lower)) {
        canvas_put(canvas, x, y, ' ', (Style){INK_TEXT, upper, false});
    } else {
        canvas_put(canvas, x, y, lower_part, (Style){lower, upper, false});
    }
}
