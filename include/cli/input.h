/* The files that a command line names, where "-" is standard input. */
#pragma once

#include "formats/reader.h"

/* What messages call the file. */
const char *input_name(const char *path);

/* The whole file, unless it is longer than LIMIT_INPUT_BYTES. It may end soon after a NUL. */
GString *input_read(const char *path, GError **error);

/* An open file of boards. Exactly one of `saved` and `reader` is set. */
typedef struct {
    const char *source; /* what messages call it */
    GString *saved;     /* the whole text of a saved board */
    Reader *reader;     /* boards in any other form, which are read as they arrive */
} BoardFile;

/* The path must outlive the file. */
BoardFile *board_file_open(const char *path, ReadOptions options, GError **error);
void board_file_close(BoardFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BoardFile, board_file_close)
