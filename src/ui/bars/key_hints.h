/* The common keys, as the key bar, the panel of keys and the help teach them. */
#pragma once

#include "ui/keys.h"
#include "ui/ui.h"

/* The hints that apply now, in the order of their table, as a new GArray of KeyHint. */
GArray *key_hints_in_force(const Ui *ui);

/* Removes those that the key bar always shows. */
void key_hints_drop_constant(GArray *hints);

/* A line for each hint, without the least urgent if they do not all fit. Each can be clicked. */
void key_hints_draw_list(Ui *ui, Rect area, GArray *hints);

/* A panel that lists those which the key bar does not always show. */
void key_hints_draw_panel(Ui *ui, Rect box);

/* The bottom row. */
void key_hints_draw_bar(Ui *ui, Rect row);
