/* Branch and bound for the rules under which every square must be covered. */
#pragma once

#include "tree_search.h"

/* True if it came to the end. False if the visitor or the step limit stopped it, or if there is not
 * enough memory. */
bool domination_search(const Problem *problem, TreeSearch *search, Portion portion);
