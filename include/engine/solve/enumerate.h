/* Visits every completion of any board under either rule, alone or with other threads. */
#pragma once

#include "engine/solve/solve.h"

/* One caller's part of an enumeration. The search tree is cut into numbered units that depend on
 * the board and the rule alone. A shard owns the units whose number leaves `shard` when divided by
 * `shards`, and its threads take them one at a time from the counter that they share. */
typedef struct {
    uint32_t shard;            /* from 0, below `shards` */
    uint32_t shards;           /* at least 1 */
    _Atomic uint64_t *claimed; /* starts at 0; NULL if the shard has one thread */
} Share;

#define SHARE_ALL ((Share){.shard = 0, .shards = 1, .claimed = NULL})

/* Shows `visit` each completion in this share once, on the calling thread and in a fixed order.
 * The given queens come first in each, and there is none if they break the rule. Threads may share
 * one fresh `progress`, which counts the shard's units. False if cancelled; a visitor that stops
 * the enumeration does not make it so. */
bool enumerate_completions(const Board *given, const Rule *rule, Share share, SolutionVisitor visit,
                           void *context, Progress *progress);

/* True for exactly one completion of `given` in each class of boards that are turns or mirror
 * images of each other. */
bool solution_represents_class(const Board *given, const Board *solution);
