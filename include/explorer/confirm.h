/* Asking the user before a command replaces a file. */
#pragma once

#include "explorer/command.h"

/* Drops the rest of the script and asks whether to replace the file, giving the reason for asking:
 * "exists already". A yes runs `command` with ! after its name, the path, and the call's other
 * arguments. With nobody to ask, it fails. */
bool confirm_replace(const Call *call, const char *command, const char *path, const char *reason,
                     GError **error);
