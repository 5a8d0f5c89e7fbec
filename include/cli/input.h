/* The files that a command line names, where "-" is standard input. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* What messages call the file. */
const char *input_name(const char *path);

/* The whole file, unless it is longer than LIMIT_INPUT_BYTES. It may end soon after a NUL. */
GString *input_read(const char *path, GError **error);

/* Sees the next piece of a file, as soon as it comes. Returns false to stop early. */
typedef bool (*PieceVisitor)(const char *bytes, size_t length, void *context);

/* The same file piece by piece, within the same limit. */
bool input_stream(const char *path, PieceVisitor visit, void *context, GError **error);
