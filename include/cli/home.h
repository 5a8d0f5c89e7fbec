/* What is kept in the user's XDG folders: the config file and the recent positions. */
#pragma once

#include "explorer/explorer.h"

/* Runs each line of the config file, if there is one. Returns what was wrong with the bad ones, for
 * the caller to free, or NULL. */
char *home_read_config(Explorer *explorer);

Recent *home_open_recent(void);

/* Opens the position that was edited last or, if there is none, the one that was last on show. */
bool home_resume(Explorer *explorer, GError **error);

/* Keeps the position on leaving, and tells whether home_resume would now open it. One that is only
 * `blank`, the text of the first screen, is passed over. */
bool home_remember(const Explorer *explorer, const char *blank, bool *resumable, GError **error);
