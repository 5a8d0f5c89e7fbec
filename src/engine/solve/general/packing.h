/* Branch and bound for the rules that limit a piece's neighbours and need nothing covered. */
#pragma once

#include "tree_search.h"

/* No placement of the problem has more pieces than this. */
uint32_t packing_bound(const Problem *problem);

/* Whether a search for any one placement is quicker if it learns and starts again, as when every
 * rank must be filled. Such a search ignores its share, and covers the whole tree. */
bool packing_restarts(const Problem *problem);

/* True if it came to the end, and false if the visitor or the step limit stopped it. */
bool packing_search(const Problem *problem, TreeSearch *search, Portion portion);
