#include "ui/viewport.h"

#include <math.h>

enum {
    TOP_LEVEL = 60,
    MOST_FINE_DOTS = 160, /* along a side; beyond that they are doubled, to keep a frame quick */
};

static int32_t divide_up(int32_t dividend, int32_t divisor)
{
    return (dividend + divisor - 1) / divisor;
}

/* The scale of a level of zoom. From level 0 up, each height of square comes in two widths. A
 * height of three pixels needs `halves` of cells, which need Unicode and colour. Below level 0,
 * each level doubles the squares along a dot, as far as `whole`, which is the scale that shows them
 * all. */
static Scale scale_at(int32_t level, Scale whole, bool halves)
{
    if (level >= 4) {
        return (Scale){level, level / 2 * 2, 1};
    }
    if (level >= 2) {
        return halves ? (Scale){level + 1, 3, 1} : (Scale){3, 2, 1};
    }
    if (level >= 0) {
        return (Scale){level + 2, 2, 1};
    }
    const int32_t span = whole.width << (-level - 1);
    return (Scale){whole.width, whole.height, MIN(span, whole.span)};
}

static Viewport viewport_at(Scale scale, BoardSize size, int32_t width, int32_t height)
{
    Viewport viewport = {
        .size = size,
        .scale = scale,
        .columns = MIN(divide_up(size.width, scale.span), width / scale.width),
        .rows = MIN(divide_up(size.height, scale.span), 2 * height / scale.height),
    };
    viewport.cells.width = viewport.columns * scale.width;
    viewport.cells.height = (viewport.rows * scale.height + 1) / 2;
    return viewport;
}

Viewport viewport_of_dots(BoardSize size, int32_t width, int32_t height)
{
    const int32_t dot = MIN(width, 2 * height) > MOST_FINE_DOTS ? 2 : 1;
    const int32_t span =
        MAX(divide_up(size.width, width / dot), divide_up(size.height, 2 * height / dot));
    return viewport_at((Scale){dot, dot, span}, size, width, height);
}

bool viewport_shows_all(const Viewport *viewport)
{
    const BoardSize extent = viewport_extent(viewport);
    return extent.width >= viewport->size.width && extent.height >= viewport->size.height;
}

Viewport viewport_fit(BoardSize size, int32_t width, int32_t height, Zoom zoom, const Theme *theme,
                      bool numbered)
{
    const Scale smallest = viewport_of_dots(size, width, height).scale;
    const bool halves = !theme->ascii && theme_depth(theme) != DEPTH_NONE;
    int32_t whole = TOP_LEVEL; /* the highest level that shows every square */
    int32_t top = -1;          /* the highest that shows any */
    for (;; whole--) {
        const Viewport trial = viewport_at(scale_at(whole, smallest, halves), size, width, height);
        top = trial.columns > 0 && trial.rows > 0 ? MAX(top, whole) : top;
        if (viewport_shows_all(&trial)) {
            break;
        }
    }
    const int32_t level = zoom.zoomed_in ? MAX(whole, MIN(zoom.level, top)) : whole;
    Scale scale = scale_at(level, smallest, halves);
    if (scale.height == ONE_ROW && scale.span == 1 && level > whole && numbered) {
        /* Few distances have more digits than the size, and a space parts each from the next. */
        scale.width = CLAMP(2 + (int32_t)log10(size_longer_side(size)), 3, width);
    }
    Viewport viewport = viewport_at(scale, size, width, height);
    viewport.level = level;
    viewport.least_level = whole;
    return viewport;
}

/* The origin along one axis, kept on the board and on a whole dot. */
static int32_t clamp_origin(int32_t origin, int32_t shown, int32_t size, int32_t span)
{
    const int32_t last = divide_up(size, span) - shown;
    return MAX(0, MIN(origin, last)) * span;
}

/* A step over the edge scrolls by one, and a jump lands in the middle. */
static int32_t follow(int32_t origin, int32_t focus, int32_t shown, int32_t size, int32_t span)
{
    const int32_t least = MAX(focus / span - shown + 1, MIN(origin / span, focus / span));
    const bool jump = ABS(least - origin / span) > 1;
    return clamp_origin(jump ? focus / span - shown / 2 : least, shown, size, span);
}

void viewport_follow(Viewport *viewport, Square origin, Square focus)
{
    const int32_t span = viewport->scale.span;
    viewport->origin =
        (Square){follow(origin.file, focus.file, viewport->columns, viewport->size.width, span),
                 follow(origin.rank, focus.rank, viewport->rows, viewport->size.height, span)};
}

/* The origin that puts the focus in the middle half of what is on show. */
static int32_t turn_to(int32_t focus, int32_t shown, int32_t size, int32_t span)
{
    /* An even step leaves the chequer where it is, so that less has to be sent. */
    const int32_t half = MAX(shown / 4 * 2, 1);
    return clamp_origin(MAX(0, focus / span - shown / 4) / half * half, shown, size, span);
}

void viewport_turn_to(Viewport *viewport, Square focus)
{
    const int32_t span = viewport->scale.span;
    viewport->origin = (Square){turn_to(focus.file, viewport->columns, viewport->size.width, span),
                                turn_to(focus.rank, viewport->rows, viewport->size.height, span)};
}

bool viewport_shows(const Viewport *viewport, Square square)
{
    const BoardSize extent = viewport_extent(viewport);
    const Rect shown = {viewport->origin.file, viewport->origin.rank, extent.width, extent.height};
    return rect_contains(shown, square.file, square.rank);
}

Square viewport_square_at(const Viewport *viewport, int32_t x, int32_t y)
{
    const Scale scale = viewport->scale;
    if (!rect_contains(viewport->cells, x, y)) {
        return SQUARE_NONE;
    }
    const int32_t row = 2 * (y - viewport->cells.y) / scale.height;
    const Square square = {
        viewport->origin.file + (x - viewport->cells.x) / scale.width * scale.span,
        viewport->origin.rank + (viewport->rows - 1 - row) * scale.span,
    };
    return square_clamp(square, viewport->size);
}
