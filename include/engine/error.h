/* Failures that a user can cause. The message is the whole of the error: callers show it as is. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Sets `error`, which may be NULL, and returns false, for `return error_set(error, ...)`. */
bool error_set(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
