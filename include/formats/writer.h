/* Writes boards as ASCII text that the reader takes back. */
#pragma once

#include "engine/puzzle/board.h"
#include "formats/form.h"

/* Appends the board as whole lines: one, in every form but the grid. Fails, appending nothing, if
 * the form cannot hold the board. Takes time linear in the size and the text. */
bool writer_append(GString *text, const Board *board, Form form, GError **error);

/* What goes before the boards if their number is known: PAT's count line, or nothing. */
void writer_append_heading(GString *text, Form form, uint64_t boards);

/* What goes between two boards: a blank line, or nothing. */
const char *writer_separator(Form form);
