/* Signals only set a flag, and arrive only inside the two functions that wait. Each of those
 * returns the signal that matters most of those that came, or 0. SIGWINCH matters least,
 * then SIGCONT, then SIGTSTP. Any other means that the program must exit. */
#pragma once

#include <stdint.h>

/* Call it before curses starts, which would otherwise install handlers of its own. */
void signals_catch(void);

/* Waits for input, a signal, or that time, which may be NEVER. A terminal that has gone away counts
 * as SIGHUP, even if that is being ignored. */
int signals_wait(int descriptor, int64_t until);

/* Stops the program until it is back in the terminal's foreground, or is told to leave. */
int signals_suspend(int descriptor);

/* Signals the whole job, as the terminal does for Ctrl-C when it is not raw. */
void signals_send(int descriptor, int signal_number);

/* Lets the signal do what it would have done uncaught. Returns after one that stops the program. */
void signals_obey(int signal_number);
