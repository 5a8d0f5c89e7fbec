/* Signals only set a flag, and arrive only while the loop is waiting. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Call it before curses starts, which would otherwise install handlers of its own. */
void signals_catch(void);

/* Waits for input, a signal, or so many microseconds, which may be NEVER. False if the terminal has
 * gone away. */
bool signals_wait(int descriptor, int64_t timeout);

/* The signal that has come since the last call, or 0. */
int signals_take(void);

/* Lets the signal do what it would have done uncaught. Returns after one that stops the program. */
void signals_obey(int signal_number);
