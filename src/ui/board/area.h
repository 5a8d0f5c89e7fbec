/* The board's part of the window. */
#pragma once

#include "ui/ui.h"

/* Draws the board so that it is centred in the body together with `beside` columns to its right.
 * It may move down into `spare` empty rows under the body, but does not grow for them.
 * Returns where it went, with its margins. */
Rect board_area_draw(Ui *ui, const Scene *scene, Rect body, int32_t beside, int32_t spare);

/* The square of the last frame that is under the pointer, or SQUARE_NONE. */
Square board_area_square_at(const Ui *ui, const Event *event);

/* Whether only part of the board was drawn. */
bool board_area_scrolls(const Ui *ui, const Scene *scene);

/* A small picture of the whole board, with the part on show outlined. */
void board_area_draw_map(Ui *ui, const Scene *scene, Rect area);
