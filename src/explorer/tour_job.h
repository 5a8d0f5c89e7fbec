/* Finishes the tour that is being made by hand, or finds a hint for it, as a job. */
#pragma once

#include "explorer/explorer.h"

/* For use by a command. It fails if the board is too large. */
bool tour_job_start(Explorer *explorer, bool only_hint, GError **error);
