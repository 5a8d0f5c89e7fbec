/* Along one axis, a leaper's moves add up to p·a + q·b, where p and q count its short and long legs
 * with their signs. Every other way to make the same length comes from trading b short legs for a
 * long ones, some number of times. Two trades leave both counts as even or odd as they were, so the
 * ways fall into two kinds, and within a kind p is fixed modulo 2b and q modulo 2a. The least sizes
 * that have those remainders are lower bounds on the short and long legs. */
#include "lower_bound.h"

/* Counts of short and long legs that add up to 1, modulo 2b and 2a. */
static Legs unit_legs(Leaper leaper)
{
    int32_t shorts = 0;
    while ((shorts * leaper.a - 1) % leaper.b != 0) {
        shorts++;
    }
    const int32_t longs = (1 - shorts * leaper.a) / leaper.b;
    return (Legs){(int16_t)shorts, (int16_t)(longs < 0 ? longs + 2 * leaper.a : longs)};
}

static int32_t add_modulo(int32_t a, int32_t b, int32_t modulus)
{
    return a + b < modulus ? a + b : a + b - modulus;
}

void legs_tabulate(LegTable *table, int32_t size, Leaper leaper)
{
    const Legs unit = unit_legs(leaper);
    table->keeps_colour = leaper_keeps_colour(leaper);
    int32_t p = 0;
    int32_t q = 0;
    for (int32_t length = 0; length < size; length++) {
        const int32_t shorts = MIN(p, 2 * leaper.b - p);
        const int32_t longs = MIN(q, 2 * leaper.a - q);
        /* A trade changes the parity of p + q, or if not, that of p. */
        const int32_t kind = (table->keeps_colour ? p : p + q) & 1;
        table->legs[length][kind] = (Legs){(int16_t)shorts, (int16_t)longs};
        table->legs[length][1 - kind] =
            (Legs){(int16_t)(leaper.b - shorts), (int16_t)(leaper.a - longs)};
        p = add_modulo(p, unit.shorts, 2 * leaper.b);
        q = add_modulo(q, unit.longs, 2 * leaper.a);
    }
}
