/* A grid of glyphs and inks, which the terminal layer copies to the screen. Whatever is drawn
 * outside it is dropped. */
#pragma once

#include "ui/theme.h"

typedef struct {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} Rect;

static inline bool rect_contains(Rect rect, int32_t x, int32_t y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

typedef struct {
    Ink ink;
    Ink ground;
    bool bold;
} Style;

static inline Style style_on_paper(Ink ink, bool bold)
{
    return (Style){ink, INK_PAPER, bold};
}

static inline Style style_of_chip(Tone tone)
{
    return (Style){INK_ON_CHIP, INK_CHIP + tone, true};
}

typedef struct {
    gunichar glyph; /* 0 in the right half of a wide one */
    uint8_t ink;
    uint8_t ground;
    bool bold;
} Cell;

typedef struct {
    int32_t width;
    int32_t height;
    Theme theme;
    Cell *cells;
    int32_t caret_x; /* where text is being typed, or negative */
    int32_t caret_y;
} Canvas;

/* Makes it blank, at this size. A zeroed canvas is ready for this. */
void canvas_reset(Canvas *canvas, int32_t width, int32_t height, Theme theme);
void canvas_finish(Canvas *canvas);

static inline Cell *canvas_cell(const Canvas *canvas, int32_t x, int32_t y)
{
    return &canvas->cells[(ptrdiff_t)y * canvas->width + x];
}

gunichar glyph_in_ascii(gunichar glyph);

/* One glyph that is one cell wide. */
static inline void canvas_put(Canvas *canvas, int32_t x, int32_t y, gunichar glyph, Style style)
{
    if (rect_contains((Rect){0, 0, canvas->width, canvas->height}, x, y)) {
        *canvas_cell(canvas, x, y) =
            (Cell){glyph >= 0x80 && canvas->theme.ascii ? glyph_in_ascii(glyph) : glyph,
                   (uint8_t)style.ink, (uint8_t)style.ground, style.bold};
    }
}

/* Writes printable text in at most `width` cells, ending it with … if it has to be cut. Returns the
 * column after it. */
int32_t canvas_text(Canvas *canvas, int32_t x, int32_t y, int32_t width, const char *text,
                    Style style);

/* The cells that the text takes here, where an arrow may be spelled in ASCII. */
int32_t canvas_measure(const Canvas *canvas, const char *text);

/* The text with a space either side, on the ground of its tone. */
int32_t canvas_chip(Canvas *canvas, int32_t x, int32_t y, int32_t width, const char *text,
                    Tone tone);

/* A horizontal bar, filled from the left. */
void canvas_bar(Canvas *canvas, int32_t x, int32_t y, int32_t width, double fraction);

/* Paints a cell in two grounds, parted by a block such as ▄, which makes two square pixels of it.
 */
void canvas_split(Canvas *canvas, int32_t x, int32_t y, gunichar lower_part, Ink upper, Ink lower);
