/* A grid of glyphs and inks, which the terminal layer copies to the screen. Whatever is drawn
 * outside it is dropped. */
#pragma once

#include "ui/theme.h"
#include "views/glyphs.h"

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

/* The row in which text looks centred: the middle one, or the upper of two. */
static inline int32_t rect_text_row(Rect rect)
{
    return rect.y + (rect.height - 1) / 2;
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

/* As many as curses keeps. */
enum { CELL_MARKS = 4 };

typedef struct {
    gunichar glyph; /* 0 in the right half of a wide one */
    uint8_t ink;
    uint8_t ground;
    bool bold;
    gunichar marks[CELL_MARKS]; /* the glyph's combining marks and joiners, and then zeros */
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

static inline bool canvas_contains(const Canvas *canvas, int32_t x, int32_t y)
{
    return rect_contains((Rect){0, 0, canvas->width, canvas->height}, x, y);
}

static inline void canvas_put_as_is(Canvas *canvas, int32_t x, int32_t y, gunichar glyph,
                                    Style style)
{
    if (canvas_contains(canvas, x, y)) {
        *canvas_cell(canvas, x, y) =
            (Cell){glyph, (uint8_t)style.ink, (uint8_t)style.ground, style.bold, {0}};
    }
}

/* One glyph that is one cell wide, or its nearest in ASCII if the theme needs that. */
static inline void canvas_put(Canvas *canvas, int32_t x, int32_t y, gunichar glyph, Style style)
{
    const bool spelled = glyph >= 0x80 && canvas->theme.ascii;
    canvas_put_as_is(canvas, x, y, spelled ? glyph_in_ascii(glyph) : glyph, style);
}

/* Puts the glyph in every cell of the area. */
void canvas_fill(Canvas *canvas, Rect area, gunichar glyph, Style style);

/* Makes the area blank, on that ground. */
void canvas_clear(Canvas *canvas, Rect area, Ink ground);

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

/* Paints the upper or the lower half of a cell that is blank or was painted so. That makes square
 * pixels, and `half_row` counts them from the top. In ASCII it paints the whole cell. */
void canvas_paint_half(Canvas *canvas, int32_t x, int32_t half_row, Ink ink);

/* The ground of one half of a cell. */
static inline Ink cell_ground(const Cell *cell, bool lower)
{
    return lower && cell->glyph == U'▄' ? cell->ink : cell->ground;
}
