/* If a length is p·a + q·b, every other such sum trades b short legs for a long ones. Two trades
 * leave both counts as even or odd as they were, so within a kind only p modulo 2b and q modulo 2a
 * are fixed. The distances from zero round those two circles bound the counts from below. */
#include "lower_bound.h"

/* Counts of short and long legs that add up to 1, reduced to their circles. */
static Legs unit_legs(Leaper leaper)
{
    int32_t shorts = 0;
    while ((shorts * leaper.a - 1) % leaper.b != 0) {
        shorts++;
    }
    const int32_t longs = (1 - shorts * leaper.a) / leaper.b;
    return (Legs){(int16_t)shorts, (int16_t)(longs < 0 ? longs + 2 * leaper.a : longs)};
}

static int32_t go_round(int32_t at, int32_t step, int32_t circle)
{
    return at + step < circle ? at + step : at + step - circle;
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
        p = go_round(p, unit.shorts, 2 * leaper.b);
        q = go_round(q, unit.longs, 2 * leaper.a);
    }
}
