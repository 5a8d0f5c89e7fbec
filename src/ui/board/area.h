/* The board's part of the window. */
#pragma once

#include "ui/ui.h"

/* Draws the board in the middle of the room, and returns where it went, with its coordinates. It
 * may move down into so many spare rows under the room, but does not grow for them. */
Rect board_area_draw(Ui *ui, const Scene *scene, Rect room, int32_t spare_rows);

/* The square of the last frame that is under the pointer, on either board of a race, or
 * SQUARE_NONE. */
Square board_area_square_at(const Ui *ui, const Event *event);

/* Whether only part of the board was drawn. */
bool board_area_scrolls(const Ui *ui, const Scene *scene);

/* A small picture of the whole board, with the part on show outlined. */
void board_area_draw_map(Ui *ui, const Scene *scene, Rect area);
