/* Counts the ways to finish a board, for any piece and rule. */
#pragma once

#include "engine/count/histogram.h"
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
    Vectors vectors;  /* for N queens; zero allows any */
} CountOptions;

/* Fails, saying why, if the board is too large to count, or has more than LIMIT_QUEENS_TO_COUNT
 * queens left to place. Of the options, only the rule and `unique` matter. */
bool count_check_limit(const Board *given, CountOptions options, GError **error);

/* Sets `count`, which has been initialized. False if it gave up: because it was cancelled, the
 * board is past the limit, or memory ran short. */
bool count_exact(const Board *given, CountOptions options, Progress *progress, mpz_t count);

/* The same, but also false if the count does not fit. */
bool count_completions(const Board *given, CountOptions options, Progress *progress,
                       uint64_t *count);

/* Like count_check_limit, for count_by_number. */
bool count_by_number_check_limit(const Board *given, CountOptions options, GError **error);

/* The placements that keep the rule and hold the given pieces, whatever number the rule aims for.
 * There is none with a number outside the result's range. NULL if it gave up. */
Histogram *count_by_number(const Board *given, CountOptions options, Progress *progress);
