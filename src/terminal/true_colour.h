/* Curses learns of 24-bit colour only from terminfo, while terminals announce it in COLORTERM. */
#pragma once

enum { TRUE_COLOURS = 1 << 24 };

/* If COLORTERM announces 24-bit colour, a new value for the TERMINFO variable: this terminal's own
 * entry, with that added. Otherwise NULL. */
char *true_colour_terminfo(void);
