/* The general counter, for any piece, rule and board whose graph fits. */
#pragma once

#include "engine/count/count.h"

/* Fills in counts that start at zero. The given pieces must not break the rule. Returns false if it
 * gave up. */
bool general_count(const Board *given, CountOptions options, Progress *progress, Histogram *counts);
