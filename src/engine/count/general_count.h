/* The general counter, for any piece, rule and board whose graph fits. */
#pragma once

#include "engine/count/count.h"

/* Fills in counts that are zero, for given pieces that do not break the rule. False if it gave up.
 */
bool general_count(const Board *given, CountOptions options, Progress *progress, Histogram *counts);
