/* The number of pieces on a finished board, where it takes a search to know. */
#pragma once

#include "engine/progress.h"
#include "engine/puzzle/rule.h"

/* The rule's target on the board, whose pieces play no part. It is certain unless the search was
 * cancelled or the board is too large, and is then the best found, or unknown. Meanwhile the
 * progress holds the best so far. */
RuleTarget target_find(const Board *board, const Rule *rule, uint32_t threads, Progress *progress);

/* A rule with the same solutions on this board, whose target is known with no further search. NULL
 * if target_find is not certain. */
const Rule *rule_with_target(const Board *board, const Rule *rule, uint32_t threads,
                             Progress *progress);
