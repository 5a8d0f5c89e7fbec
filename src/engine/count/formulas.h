/* Counts of independent pieces that follow from a formula, or from a few much smaller counts. */
#pragma once

#include "engine/count/count.h"

/* Fills in counts that are zero, for given pieces that do not break the rule. False if it gave up.
 * What cannot be shared out is all counted by the first shard. */
typedef bool (*Formula)(const Board *given, CountOptions options, Progress *progress,
                        Histogram *counts);

/* The formula for the placements, or their classes, of `least` to `most` pieces; or NULL. */
Formula formula_for(const Board *given, CountOptions options, uint32_t least, uint32_t most);
