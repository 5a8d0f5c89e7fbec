/* Files that commands name: reading them whole, and replacing them safely. */
#pragma once

#include "explorer/command.h"

/* A path as typed at the prompt, where no shell has expanded ~/. */
char *file_expand_path(const char *typed);

/* The text of an ordinary file, ending in a NUL. A pipe or a device might never end. */
char *file_read(const char *path, size_t *length, GError **error);

/* Atomic: on failure, an old file is as it was. */
bool file_replace(const char *path, const void *bytes, size_t length, GError **error);

/* For a command that is about to write `path`: whether it may. If a file is in the way, the command
 * must do nothing more, and has failed only if `error` is set. Otherwise the user has been asked,
 * the rest of the script is dropped, and a yes runs the command again with ! after its name. */
bool file_may_replace(const Call *call, const char *command, const char *path, GError **error);
