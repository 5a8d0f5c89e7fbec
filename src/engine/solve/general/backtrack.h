/* The complete search for any problem. */
#pragma once

#include "tree_search.h"

/* Shows each placement in the search's share once. True if it came to the end, and false if the
 * visitor, the step limit or a lack of memory stopped it.
 *
 * With `by_symmetry`, it searches for one of each set of turned and mirrored placements and shows
 * them all, in leaves of one. That pays where placements are rare. */
bool backtrack_search(const Problem *problem, TreeSearch *search, bool by_symmetry);
