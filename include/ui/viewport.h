/* Which squares are on the screen, how large, and where. Heights are in pixels. Here a pixel is
 * the upper or lower half of a cell, and so is about square. A dot is a pixel that stands for a
 * whole square, or for many. */
#pragma once

#include "ui/canvas.h"

typedef struct {
    int32_t width;  /* of a square, in cells */
    int32_t height; /* of a square, in pixels */
    int32_t span;   /* squares along the side of a dot, when several share one */
} Scale;

/* Heights of small squares. */
enum { ONE_ROW = 2, ROW_AND_A_HALF = 3, TWO_ROWS = 4 };

/* Whether the squares are too small to hold anything but a colour. */
static inline bool scale_is_dots(Scale scale)
{
    return scale.height == 1 || scale.span > 1;
}

/* The size of square that the user has asked for. Level 0 is the smallest that can hold a glyph,
 * and the levels below it are dots. */
typedef struct {
    bool zoomed_in; /* if not, the whole board is shown, as large as it goes */
    int32_t level;
} Zoom;

/* Where the squares are when the board is a picture, in real pixels from the corner of its cells.
 */
typedef struct {
    double side; /* of a square, or 0 if the board is not a picture */
    double type_size;
    double left;
    double top;
} PictureScale;

typedef struct {
    BoardSize size; /* of the whole board */
    Scale scale;
    int32_t level;
    int32_t least_level; /* the one that shows the whole board */
    Square origin;       /* the bottom left square on show */
    int32_t columns;     /* squares on show, or dots */
    int32_t rows;
    bool omits_labels; /* the squares proved too narrow for their numbers when they were drawn */
    Rect cells;
    PictureScale picture;
} Viewport;

/* Chooses a scale for a board of that size in so many cells. The place and origin are left at 0.
 * With `numbered`, small squares that have been zoomed into are widened to hold numbers. */
Viewport viewport_fit(BoardSize size, int32_t width, int32_t height, Zoom zoom, const Theme *theme,
                      bool numbered);

/* The whole board as dots, however much room there is. */
Viewport viewport_of_dots(BoardSize size, int32_t width, int32_t height);

bool viewport_shows_all(const Viewport *viewport);

/* Scrolls from `origin`, if it must, to bring the focus into view. */
void viewport_follow(Viewport *viewport, Square origin, Square focus);

/* Scrolls by half screens, to a place that depends on the focus alone. */
void viewport_turn_to(Viewport *viewport, Square focus);

/* A square's top left corner, from that of `cells`: x in cells and y in pixels. */
static inline Rect viewport_pixels(const Viewport *viewport, Square square)
{
    const Scale scale = viewport->scale;
    const int32_t column = square.file / scale.span - viewport->origin.file / scale.span;
    const int32_t row =
        viewport->rows - 1 - (square.rank / scale.span - viewport->origin.rank / scale.span);
    return (Rect){column * scale.width, row * scale.height, scale.width, scale.height};
}

/* The pixel at the top of a square, counted from the top of the canvas. */
static inline int32_t viewport_top_pixel(const Viewport *viewport, Square square)
{
    return 2 * viewport->cells.y + viewport_pixels(viewport, square).y;
}

/* The cells of the canvas that a square covers. */
static inline Rect viewport_cells(const Viewport *viewport, Square square)
{
    const Rect pixels = viewport_pixels(viewport, square);
    return (Rect){viewport->cells.x + pixels.x, viewport->cells.y + pixels.y / 2, pixels.width,
                  (pixels.height + 1) / 2};
}

/* The cells that the square has all to itself, which leaves out a row that it shares. */
static inline Rect viewport_inside(const Viewport *viewport, Square square)
{
    const Rect pixels = viewport_pixels(viewport, square);
    const int32_t first = (pixels.y + 1) / 2;
    return (Rect){viewport->cells.x + pixels.x, viewport->cells.y + first, pixels.width,
                  MAX(1, (pixels.y + pixels.height) / 2 - first)};
}

/* The cells in which to write something about a square, at any scale. */
static inline Rect viewport_text_cells(const Viewport *viewport, Square square)
{
    return scale_is_dots(viewport->scale) ? viewport_cells(viewport, square)
                                          : viewport_inside(viewport, square);
}

/* How many files and ranks are on show. Among dots, the last of them may be off the board. */
static inline BoardSize viewport_extent(const Viewport *viewport)
{
    return (BoardSize){viewport->columns * viewport->scale.span,
                       viewport->rows * viewport->scale.span};
}

bool viewport_shows(const Viewport *viewport, Square square);

/* The square under a cell of the canvas, or SQUARE_NONE. Among dots, it is only the nearest. */
Square viewport_square_at(const Viewport *viewport, int32_t x, int32_t y);
