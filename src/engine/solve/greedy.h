/* A placement for any piece and rule on a board too large to search, in time linear in its area. */
#pragma once

#include "engine/progress.h"
#include "engine/puzzle/rule.h"

/* Whether the pass is quick on this board. */
bool greedy_suits(const Board *board);

/* Adds pieces to a board that does not break the rule, until the rule is met or allows no more, or
 * there are `most`. Stops short if cancelled. */
void greedy_fill(Board *board, const Rule *rule, uint32_t most, const Progress *progress);
