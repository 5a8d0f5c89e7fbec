/* The sentences that backtracking and forward checking have in common. */
#pragma once

#include "queen_stack.h"

/* `plan` follows "8 queens to place, " at the start, and `safe` follows "c3 is placed". */
char *queen_text_sentence(const Search *search, Grain grain, const char *plan, const char *safe);
