/* Reads the keyboard, and hands the Ui its keys, clicks and pastes. */
#pragma once

#include "queries.h"

typedef struct {
    int descriptor;
    Ui *ui;
    Queries *queries; /* which hears the replies */
    GString *unread;
    GString *paste; /* while one is arriving */
    bool paste_too_long;
    bool heard;        /* something came in the last turn that may change the screen */
    bool behind;       /* the last turn was cut short, and may have left whole tokens unread */
    int signal_number; /* what a key such as Ctrl-C asked for in the last turn, or 0 */
    int64_t due;       /* when to call input_deliver even if nothing more has come, or NEVER */
} Input;

void input_init(Input *input, int descriptor, Ui *ui, Queries *queries);
void input_finish(Input *input);

/* One turn: hands on what is waiting, but stops before a flood can hold up the screen. Returns
 * whether the screen may have to change. */
bool input_deliver(Input *input);

/* Waits for the replies that the terminal owes, and reads nothing that comes after them. */
void input_await_replies(Input *input);
