/* Saved boards: the line "queenside 1", and then commands that set up a position. */
#pragma once

#include "explorer/explorer.h"
#include "formats/reader.h"

/* A file's whole text, ending in a NUL, with its name for errors and how to read plain boards. */
typedef struct {
    const char *text;
    size_t length;
    const char *source;
    ReadOptions options;
} SourceText;

/* Whether the text starts as a saved board does, of any version. */
bool saved_recognise(const char *text, size_t length);

/* Adds the line that gives those squares to that command, unless there are none. */
void script_append_squares(GString *text, const char *command, const Squares *squares);

/* The same for the command `trace`, whose squares may be off the board. */
void script_append_trace(GString *text, const Squares *trace, BoardSize size);

/* The document, or the explorer's, as the text of a saved board. */
char *saved_write_document(const Document *document);
char *saved_write(const Explorer *explorer);

/* The commands of a text that saved_recognise accepts. The script borrows from the text. */
bool saved_script(const SourceText *text, Script *script, GError **error);

/* What a saved board sets up, without running its searches. Finish the position afterwards. */
bool saved_read_position(const SourceText *text, Position *position, GError **error);
