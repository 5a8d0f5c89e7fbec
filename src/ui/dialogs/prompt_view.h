/* The prompt on screen: its line, the usage of its command, and the list of its completions. */
#pragma once

#include "ui/ui.h"

/* While the prompt is open, these take the message's row, the key bar's, and part of the board. */
void prompt_draw_line(Ui *ui, Rect row);
void prompt_draw_advice(Ui *ui, Rect row);
void prompt_draw_completions(Ui *ui, Rect above);
