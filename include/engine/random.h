/* Random choices on top of GRand, whose numbers are the same on every machine. */
#pragma once

#include "engine/progress.h"

#include <glib.h>
#include <string.h>

/* From 0 to below `bound`, without the two divisions of g_rand_int_range. */
static inline uint32_t random_below(GRand *random, uint32_t bound)
{
    return (uint32_t)(((uint64_t)g_rand_int(random) * bound) >> 32);
}

/* Shuffles items of up to 16 bytes, stopping short if cancelled. */
static inline void random_shuffle(GRand *random, void *items, uint32_t count, size_t item_size,
                                  const Progress *progress)
{
    char *bytes = items;
    char spare[16];
    g_assert(item_size <= sizeof spare);
    for (; count > 1 && !progress_cancelled(progress); count--) {
        char *last = bytes + (count - 1) * item_size;
        char *other = bytes + random_below(random, count) * item_size;
        memcpy(spare, other, item_size);
        memmove(other, last, item_size);
        memcpy(last, spare, item_size);
    }
}
