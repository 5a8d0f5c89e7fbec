/* Opens boards in the background, as saved_open does at once. Cancelling changes nothing. */
#pragma once

#include "explorer/saved.h"

/* For use by a command, whose script then waits. A saved board becomes the file that `save` alone
 * writes. */
void load_start_file(Explorer *explorer, const char *path);

/* The same for text that is in no file, which it takes over. */
void load_start_text(Explorer *explorer, const char *name, char *text);

/* The same for the path of a RecentEntry. */
void load_start_recent(Explorer *explorer, const char *path);

/* As a script of its own. It copies the text. */
bool load_paste(Explorer *explorer, const char *text, size_t length, GError **error);
