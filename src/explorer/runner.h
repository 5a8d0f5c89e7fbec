/* The queue of statements behind explorer_run, explorer_tick and explorer_settle. */
#pragma once

#include "explorer/explorer.h"

Runner *runner_create(void);
void runner_destroy(Runner *runner);
