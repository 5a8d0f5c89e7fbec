/* The files that a command line names, where "-" is standard input. */
#pragma once

#include <glib.h>

/* What messages call the file. */
const char *input_name(const char *path);

/* The whole file, unless it is longer than LIMIT_INPUT_BYTES. */
GString *input_read(const char *path, GError **error);
