/* Failures that a user can cause. An error's message is complete, so callers can show it as it is.
 * An error in a file also keeps its source, line and cause apart, for callers that want one. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Sets `error`, which may be NULL, and returns false, for `return error_set(error, ...)`. */
bool error_set(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Makes a set error's message "SOURCE:LINE: CAUSE", or for line 0 "SOURCE: CAUSE". Does nothing if
 * `source` is NULL or there is no error. Returns false. */
bool error_locate(GError **error, const char *source, uint32_t line);

typedef struct {
    const char *source; /* NULL if the error was never located */
    uint32_t line;      /* from 1, or 0 */
    const char *cause;
} ErrorParts;

/* The parts belong to the error. */
ErrorParts error_parts(const GError *error);
