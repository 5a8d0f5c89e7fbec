/* The fast counters, for the boards and rules that queens_rule_for accepts, with no more than
 * LIMIT_QUEENS_TO_COUNT queens left to place. */
#pragma once

#include "engine/count/count.h"

/* False if cancelled. */
bool count_queens(const Board *given, CountOptions options, Progress *progress, uint64_t *count);

/* Hears how many completions pass through a square. */
typedef void (*SquareCountVisitor)(Square square, uint64_t completions, void *context);

/* Reports every square of the board, those of the given queens too. False, having reported none, if
 * the board does not suit meeting in the middle. */
bool count_queens_by_square(const Board *given, const Rule *rule, SquareCountVisitor visit,
                            void *context, Progress *progress);
