/* A count of any size for each number of pieces in a range. */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <stdint.h>

typedef struct {
    uint32_t least;
    uint32_t most;
    mpz_t *values; /* the first is for `least` pieces */
} Histogram;

/* All zero. */
Histogram *histogram_create(uint32_t least, uint32_t most);
void histogram_destroy(Histogram *counts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Histogram, histogram_destroy)

static inline mpz_ptr histogram_at(const Histogram *counts, uint32_t pieces)
{
    return counts->values[pieces - counts->least];
}

/* Adds counts that have the same range. */
void histogram_add(Histogram *sum, const Histogram *counts);
