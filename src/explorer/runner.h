/* The queue of statements behind explorer_run, explorer_tick and explorer_settle. */
#pragma once

#include "explorer/explorer.h"

Runner *runner_create(void);
void runner_destroy(Runner *runner);

/* Records what the running script has changed so far as one undo step, and then takes back the last
 * change or makes it again. False if there is none. */
bool runner_undo(Explorer *explorer, UndoDirection direction);
