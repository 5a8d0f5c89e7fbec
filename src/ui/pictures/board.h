/* The board as a picture, in place of the cells that board/squares.h draws. */
#pragma once

#include "motion.h"
#include "ui/ui.h"
#include "ui/viewport.h"

/* Chooses the size of the squares for so many cells. The viewport's cells include the coordinates,
 * and their place and the origin are left at 0. It has no columns if there is no room. */
Viewport board_picture_fit(const Ui *ui, const Scene *scene, int32_t width, int32_t height);

/* `motion` may be NULL. */
void board_picture_draw(Ui *ui, const Scene *scene, const Viewport *viewport, Motion *motion);

/* The whole board, small, at the left of the area, with the viewport outlined on it. Returns how
 * many columns it took. */
int32_t board_picture_draw_map(Ui *ui, const Scene *scene, const Viewport *viewport, Rect area);

/* The square under the pointer, or SQUARE_NONE. */
Square board_picture_square_at(const Ui *ui, const Viewport *viewport, const Event *event);
