/* Everything that a subcommand prints. If standard output cannot be written, these functions say so
 * and exit with STATUS_BAD_INPUT; if its reader has gone, the program ends quietly. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Takes up the user's locale. */
void shell_open(void);

/* Whether text must be 7-bit: the locale is not UTF-8, or shell_keep_to_ascii was called. */
bool shell_is_ascii(void);
void shell_keep_to_ascii(void);

/* UTF-8 text for people, on standard output, spelled in ASCII if need be: 8×8 becomes 8x8. The
 * caller adds the line ends, and passes users' text through text_printable. */
void shell_print(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Bytes for programs, on standard output, as they are. */
void shell_write(const char *bytes, size_t length);
void shell_flush(void);

/* One line on standard error, after any pending output. It is made printable, and ended. */
void shell_note(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same, as "queenside: MESSAGE". */
void shell_complain(const char *message);
