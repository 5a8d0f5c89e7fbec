/* Draws the scene's squares and their coordinates. */
#pragma once

#include "sprite.h"
#include "ui/viewport.h"

/* The squares alone, at any scale. */
void board_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport, Sprites *sprites);

/* The row of a square that its text is written in. */
static inline int32_t text_row(Rect square)
{
    return square.y + (square.height - 1) / 2;
}

/* Over squares that have been painted, and that hold nothing yet. */
void lines_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport);

/* Whether such lines are left out, as they would only smudge squares this small. */
bool lines_omit(const Scene *scene, const Viewport *viewport, LinkKind kind);

static inline bool cell_holds_line(const Cell *cell)
{
    return cell->ink >= INK_LINK && cell->ink < INK_SQUARE;
}

/* Over everything else. It never hides a piece or a number. */
void cursor_draw(Canvas *canvas, const Viewport *viewport, Square square);

/* The cells that the coordinates, and the proof's counts, need around the squares. */
typedef struct {
    int32_t left;
    int32_t right;
    int32_t top;
    int32_t bottom;
} Margins;

Margins axes_margins(const Scene *scene);
void axes_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport, Margins margins);

/* Zoomed out: a pixel to a square, or to many. `window`, if not NULL, is outlined on it. */
void dots_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport,
               const Viewport *window);
