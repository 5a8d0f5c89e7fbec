/* What is kept in the user's XDG folders: the config file and the last position. */
#pragma once

#include "explorer/explorer.h"

/* Runs each line of the config file, if there is one. Returns what was wrong with the bad ones, for
 * the caller to free, or NULL. */
char *home_read_config(Explorer *explorer);

bool home_resume(Explorer *explorer, GError **error);
bool home_remember(const Explorer *explorer, GError **error);
