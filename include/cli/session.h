/* An explorer as a command line describes it. */
#pragma once

#include "cli/cli.h"
#include "cli/request.h"
#include "explorer/explorer.h"

/* Sets the explorer up from FILE, N and the options, and then runs `commands`, which may be NULL.
 */
bool session_open(Explorer *explorer, Request *request, const char *commands, GError **error);

/* Opens the explorer on the terminal, and returns when the user leaves. */
Status explore_run(Request *request, const char *commands, GError **error);
