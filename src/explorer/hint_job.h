/* Finds a hint in the background, and gives it at once or in stages. */
#pragma once

#include "explorer/explorer.h"

/* For use by a command. In stages, it goes on with the hint on show, or else looks for a mistake,
 * then for a deduction, and last for a square that a search finds. Otherwise it only searches. */
void hint_give(Explorer *explorer, bool in_stages);
