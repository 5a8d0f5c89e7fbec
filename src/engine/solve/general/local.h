/* Local search: finds good placements quickly, and proves nothing. */
#pragma once

#include "problem.h"

typedef struct LocalSearch LocalSearch;

/* Seeks the fewest pieces if the rule covers the board, and otherwise the most, whatever number the
 * problem asks for. Borrows both arguments. With `shuffled`, even its first placement is random. */
LocalSearch *local_search_create(const Problem *problem, GRand *random, bool shuffled);
void local_search_destroy(LocalSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LocalSearch, local_search_destroy)

/* Goes on for about that many steps. True, sooner, once its best placement has `goal` pieces or is
 * better than that. */
bool local_search_run(LocalSearch *search, uint32_t goal, int64_t steps);

/* The best placement so far, or NULL. */
const Bits *local_search_best(const LocalSearch *search);
