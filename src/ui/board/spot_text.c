#include "spot_text.h"

#include <string.h>

Style style_of_spot(const Theme *theme, const Spot *spot)
{
    const Ink ground = spot_ground(spot);
    if (spot->icon == ICON_WALL) {
        return (Style){INK_ON_LIGHT, ground, false};
    }
    if (spot->icon == ICON_NONE && !spot->labelled && spot_recedes(spot) &&
        spot_has_faint_mark(spot)) {
        return (Style){INK_MARK, ground, false};
    }
    return (Style){theme_ink_on(theme, ground), ground, false};
}

Word spot_label(const Spot *spot, int32_t width)
{
    enum { LEAST_SHORTENED = 10000 };
    static const char UNITS[] = "\0kMGTP";
    if (spot->estimate > 0) {
        Word sum;
        if (g_snprintf(sum.text, sizeof sum.text, "%d+%u", (int)spot->label, spot->estimate) <=
            width) {
            return sum;
        }
    }
    uint64_t value = (uint64_t)ABS(spot->label);
    const size_t units = value < LEAST_SHORTENED ? 1 : sizeof UNITS - 1;
    for (size_t unit = 0; unit < units && (unit == 0 || value > 0); unit++) {
        Word word = {"-"};
        char *end = number_write(word.text + (spot->label < 0), value);
        *end = UNITS[unit];
        if (end - word.text + (unit > 0) <= width) {
            return word;
        }
        value = (value + 500) / 1000;
    }
    return (Word){0};
}

typedef struct {
    gunichar glyphs[sizeof(Word) + 4];
    int32_t count;
    int32_t width;
    bool ascii;
} Row;

/* Adds the glyph, unless it is 0 or the row is full. */
static void append(Row *row, gunichar glyph)
{
    if (glyph != 0 && row->count < row->width) {
        row->glyphs[row->count++] = glyph;
    }
}

/* The last cell of a square is kept from digits, so that they never run into the next number. */
static void append_label(Row *row, const Spot *spot)
{
    const Word label = spot_label(spot, row->width - 1);
    const int32_t spare = row->width - (int32_t)strlen(label.text) - spot->primed;
    const gunichar before = glyph_before_badged(spot->badge, row->ascii);
    append(row, spare >= 2 ? before : 0);
    for (const char *digit = label.text; *digit != '\0'; digit++) {
        append(row, (gunichar)*digit);
    }
    append(row, spot->primed ? '\'' : 0);
    append(row, spot->mark == MARK_MOVE ? glyph_of_mark(MARK_MOVE, row->ascii)
                                        : glyph_after_badged(spot->badge, row->ascii));
}

void spot_write(Canvas *canvas, int32_t x, int32_t y, int32_t width, const Spot *spot, Style style)
{
    Row row = {.width = MIN(width, (int32_t)G_N_ELEMENTS(row.glyphs)),
               .ascii = canvas->theme.ascii};
    int32_t centred = 1; /* a badge hangs beside its piece, and does not push it off centre */
    if (spot->icon == ICON_WALL) {
        for (centred = 0; centred < (width > 3 ? width - 2 : width); centred++) {
            append(&row, glyph_of_icon(spot, row.ascii));
        }
    } else if (spot->icon != ICON_NONE) {
        append(&row, glyph_of_icon(spot, row.ascii));
        append(&row, spot->labelled ? 0 : glyph_after_badged(spot->badge, row.ascii));
    } else if (spot->labelled) {
        append_label(&row, spot);
        centred = row.count;
    } else {
        append(&row, glyph_of_mark(spot->mark, row.ascii));
    }
    for (int32_t i = 0; i < row.count; i++) {
        canvas_put(canvas, x + (width - centred) / 2 + i, y, row.glyphs[i], style);
    }
}
