/* What a long computation shares with the thread that watches it. Zeroed memory is a fresh one. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    atomic_bool cancelled;
    _Atomic uint64_t done;
    _Atomic uint64_t total; /* 0 while unknown */
    _Atomic uint32_t best;  /* while an optimum is sought, the best number of pieces so far; or 0 */
} Progress;

/* The worker's side. It looks every millisecond or so, and `progress` may be NULL. */
static inline bool progress_cancelled(const Progress *progress)
{
    return progress != NULL && atomic_load_explicit(&progress->cancelled, memory_order_relaxed);
}

static inline void progress_expect(Progress *progress, uint64_t total)
{
    if (progress != NULL) {
        progress->done = 0;
        progress->total = total;
    }
}

static inline void progress_add(Progress *progress, uint64_t done)
{
    if (progress != NULL) {
        atomic_fetch_add_explicit(&progress->done, done, memory_order_relaxed);
    }
}

static inline void progress_report_best(Progress *progress, uint32_t pieces)
{
    if (progress != NULL) {
        progress->best = pieces;
    }
}

/* The watcher's side: from 0 to 1, or negative while the total is unknown. */
static inline double progress_fraction(const Progress *progress)
{
    const uint64_t total = progress->total;
    const uint64_t done = progress->done;
    return total == 0 ? -1.0 : (double)(done < total ? done : total) / (double)total;
}
