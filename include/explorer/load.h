/* Opens a saved board, a route, or boards in any other form. Failing or being cancelled changes
 * nothing. On a screen, boards that cannot be read are reported and the others are opened. A saved
 * board's searches catch up afterwards, as the explorer ticks or settles. */
#pragma once

#include "explorer/saved.h"

/* For use by a command, whose script then waits while a job reads the file. A saved board becomes
 * the file that `save` alone writes. */
void load_start_file(Explorer *explorer, const char *path);

/* The same for the path of a RecentEntry. */
void load_start_recent(Explorer *explorer, const char *path);

/* The same for the text of a built-in example, which it takes over. */
void load_start_example(Explorer *explorer, const char *name, char *text);

/* The same as a script of its own. It copies the text. */
bool load_paste(Explorer *explorer, const char *text, size_t length, GError **error);

/* Reads the text at once, and opens it as a script of its own. It is never taken for a route. */
bool load_now(Explorer *explorer, const SourceText *text, GError **error);
