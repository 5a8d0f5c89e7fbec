/* The queue of statements behind explorer_run, explorer_tick and explorer_settle. */
#pragma once

#include "explorer/explorer.h"

Runner *runner_create(void);
void runner_destroy(Runner *runner);

/* Runs one function as a script of its own would run, for a caller with more than words to give. */
bool runner_perform(Explorer *explorer, const Command *command, void *context, GError **error);

/* How many microseconds to wait for a job that has just started. On a small board most end within
 * that, and so appear in the same frame as their cause. */
int64_t runner_patience(const Explorer *explorer);

/* That of the running script's change. */
UndoContext runner_undo_context(const Explorer *explorer);

/* Sends the present view's search, if it has one, to the mark. */
void runner_return_to(Explorer *explorer, SearchMark mark);
