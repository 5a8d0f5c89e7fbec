/* The scene's links as unbroken lines in cells, at any scale. */
#pragma once

#include "ui/viewport.h"

/* Draws them over squares that have been painted, and that hold nothing yet. */
void lines_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport);

/* Whether such lines are left out, as they would only smudge squares this small. */
bool lines_omit(const Scene *scene, const Viewport *viewport, LinkKind kind);

static inline bool cell_holds_line(const Cell *cell)
{
    return cell->ink >= INK_LINK && cell->ink < INK_SQUARE;
}
