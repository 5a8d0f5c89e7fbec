/* The files that a command line names, where "-" is standard input. */
#pragma once

#include "formats/reader.h"

/* What messages call the file. */
const char *input_name(const char *path);

/* The whole file, unless it is longer than LIMIT_INPUT_BYTES. It may end soon after a NUL. */
GString *input_read(const char *path, GError **error);

/* Feeds the file to the reader as it comes, within the same limit, and finishes it. A saved board
 * is not fed: its text is left in `saved`, which the caller frees even after a failure. */
bool input_read_boards(const char *path, Reader *reader, GString **saved, GError **error);
