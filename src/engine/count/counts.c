#include "engine/count/count.h"

Counts *counts_create(uint32_t least, uint32_t most)
{
    g_assert(least <= most);
    Counts *counts = g_new(Counts, 1);
    *counts = (Counts){least, most, g_new(mpz_t, (size_t)(most - least) + 1)};
    for (size_t i = 0; i <= most - least; i++) {
        mpz_init(counts->values[i]);
    }
    return counts;
}

void counts_destroy(Counts *counts)
{
    for (size_t i = 0; i <= counts->most - counts->least; i++) {
        mpz_clear(counts->values[i]);
    }
    g_free(counts->values);
    g_free(counts);
}
