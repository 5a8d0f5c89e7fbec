/* Runs a Ui on the user's terminal. */
#pragma once

#include "ui/ui.h"

/* Fails, before touching the terminal, if there is none that can show a board. With `piped`,
 * standard input has been used for data, and keys come from the controlling terminal. */
bool terminal_check(bool piped, GError **error);

/* Returns once the terminal is as it was found. `*ending` is the signal that ended the run, SIGHUP
 * if the terminal went away, or 0. Signals stay blocked, so that work can be saved in peace. */
bool terminal_run(Ui *ui, int *ending, GError **error);

/* Dies of that signal, so that the parent learns of it. */
G_GNUC_NORETURN void terminal_die(int signal_number);
