/* Visits every completion of a board of queens, alone or with other threads. */
#pragma once

#include "../share.h"
#include "engine/solve/solve.h"

/* Shows `visit` each completion in this share once, on the calling thread and in a fixed order.
 * The given queens come first in each, and there is none if they break the rule. Threads may share
 * one fresh `progress`, which counts the shard's units. False if cancelled; a visitor that stops
 * the enumeration does not make it so. */
bool enumerate_completions(const Board *given, const Rule *rule, Share share, SolutionVisitor visit,
                           void *context, Progress *progress);
