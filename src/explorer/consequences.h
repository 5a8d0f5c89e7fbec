/* What an edit does to the rest of the position, whichever command made it. If it changes the
 * problem, then the task, a puzzle's seed and an example's title are no longer true of it. */
#pragma once

#include "explorer/explorer.h"

/* Notes the position before a command, unless it has been noted for a run of them. Only the user's
 * own edits end a task: a lesson, a board file or a solver may set the problem up as it likes. */
void consequences_begin(Explorer *explorer, bool by_user);

/* Compares the position with the one that was noted, if there is one, and forgets that. */
void consequences_apply(Explorer *explorer);

/* Only forgets it. A command that fails, or that puts a whole position back, has made no edit. */
void consequences_discard(Explorer *explorer);
