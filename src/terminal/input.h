/* Turns what curses reads into events. */
#pragma once

#include "ui/ui.h"

typedef struct {
    GString *paste; /* while one is arriving */
    bool wants_redraw;
} Input;

/* Once the screen is open. */
void input_init(Input *input);
void input_finish(Input *input);

/* Hands the Ui what is waiting, stopping early enough that a flood cannot hold up the screen.
 * Returns whether it read anything, in which case more may be waiting inside curses. */
bool input_deliver(Input *input, Ui *ui);
