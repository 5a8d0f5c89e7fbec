/* Reads the keyboard, and hands the Ui its keys, clicks and pastes. */
#pragma once

#include "ui/ui.h"

typedef struct {
    int descriptor;
    GString *unread;
    GString *paste; /* while one is arriving */
    bool paste_too_long;
    bool behind;       /* the last turn ended before the unread bytes did */
    int signal_number; /* what a key such as Ctrl-C asked for in the last turn, or 0 */
    int64_t due;       /* when to call input_deliver even if nothing more has come, or NEVER */
} Input;

void input_init(Input *input, int descriptor);
void input_finish(Input *input);

/* Takes what is waiting, and stops early enough that a flood cannot hold up the screen. Returns
 * whether the Ui was given anything. */
bool input_deliver(Input *input, Ui *ui);
