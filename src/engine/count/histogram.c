#include "engine/count/histogram.h"

Histogram *histogram_create(uint32_t least, uint32_t most)
{
    g_assert(least <= most);
    Histogram *counts = g_new(Histogram, 1);
    *counts = (Histogram){least, most, g_new(mpz_t, (size_t)(most - least) + 1)};
    for (size_t i = 0; i <= most - least; i++) {
        mpz_init(counts->values[i]);
    }
    return counts;
}

void histogram_destroy(Histogram *counts)
{
    for (size_t i = 0; i <= counts->most - counts->least; i++) {
        mpz_clear(counts->values[i]);
    }
    g_free(counts->values);
    g_free(counts);
}

void histogram_add(Histogram *sum, const Histogram *counts)
{
    for (uint32_t pieces = sum->least; pieces <= sum->most; pieces++) {
        mpz_add(histogram_at(sum, pieces), histogram_at(sum, pieces), histogram_at(counts, pieces));
    }
}
