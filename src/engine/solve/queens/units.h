/* Cuts a search tree at one depth into numbered units, and deals them out by a Share. */
#pragma once

#include "../share.h"
#include "engine/progress.h"

typedef struct {
    uint32_t depth; /* a unit is a branch that leads to this depth, or an endgame above it */
    bool counting;  /* the walk only counts them */
    uint64_t met;   /* how many the walk has come to */
    bool cut_short; /* one of them was not an endgame, so that a deeper cut may give more */
    Share share;
    uint64_t wanted; /* the next one that this thread has claimed */
    Progress *progress;
} Units;

/* How many of the first `count` units the shard owns. */
static inline uint64_t units_owned(Share share, uint64_t count)
{
    return (count + share.shards - 1 - share.shard) / share.shards;
}

/* Claims the next unit of the shard that no other thread has. */
static inline void units_claim(Units *units)
{
    const Share share = units->share;
    const uint64_t turn =
        share.claimed != NULL ? (*share.claimed)++ : units_owned(share, units->met);
    units->wanted = turn * share.shards + share.shard;
}

/* Meets the next unit. If this thread is to search it, units_leave must follow. */
static inline bool units_enter(Units *units)
{
    return units->met++ == units->wanted && !units->counting;
}

static inline void units_leave(Units *units)
{
    progress_add(units->progress, 1);
    units_claim(units);
}
