/* Counts the ways to finish a board, under either rule. */
#pragma once

#include "engine/progress.h"
#include "engine/puzzle/verdict.h"

/* The widest vector instructions that a count may use, if the processor has them. */
typedef enum { VECTORS_AVX512, VECTORS_AVX2, VECTORS_NONE, VECTORS_KINDS } Vectors;

typedef struct {
    const Rule *rule;
    bool unique;      /* count symmetry classes */
    uint32_t threads; /* at least 1 */
    uint32_t shard;   /* from 0, below `shards` */
    uint32_t shards;  /* at least 1; their counts add up to the whole on any machine */
    Vectors vectors;  /* zero allows any */
} CountOptions;

/* Fails, saying why, if more than LIMIT_QUEENS_TO_COUNT queens are left to place. */
bool count_check_limit(const Board *given, const Rule *rule, GError **error);

/* For a board within the limit. False if cancelled. */
bool count_completions(const Board *given, CountOptions options, Progress *progress,
                       uint64_t *count);
