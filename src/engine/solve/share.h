/* How a search is shared among machines and threads. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* One caller's part of a search. The tree is cut into numbered units that depend on the board and
 * the rule alone. A shard owns the units whose number leaves `shard` when divided by `shards`, and
 * its threads take them one at a time from the counter that they share. */
typedef struct {
    uint32_t shard;            /* from 0, below `shards` */
    uint32_t shards;           /* at least 1 */
    _Atomic uint64_t *claimed; /* starts at 0; NULL if the shard has one thread */
} Share;

#define SHARE_ALL ((Share){.shard = 0, .shards = 1, .claimed = NULL})
