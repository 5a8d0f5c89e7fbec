/* A lower bound on the moves that a leaper needs to cover an offset, whatever room it has. */
#pragma once

#include "engine/limits.h"
#include "engine/path/leaper.h"

/* The fewest short and long legs that can add up to one side of an offset. */
typedef struct {
    int16_t shorts;
    int16_t longs;
} Legs;

/* The sums of legs that make a length fall into two kinds, by whether their counts are even. */
typedef struct {
    bool keeps_colour;
    Legs legs[LIMIT_TABLE_SIZE][2];
} LegTable;

/* For offsets below `size`, and a leaper with a <= b and no common factor. */
void legs_tabulate(LegTable *table, int32_t size, Leaper leaper);

/* A move is a short leg one way and a long leg the other, so the legs of the sides pair off. */
static inline int32_t legs_pair_off(Legs across, Legs up)
{
    return MAX(across.shorts, up.longs) + MAX(across.longs, up.shorts);
}

/* For an offset with no negative side, to a colour that the leaper can reach. One move changes the
 * answer by exactly one. */
static inline int32_t legs_least_moves(const LegTable *table, int32_t across, int32_t up)
{
    const Legs *x = table->legs[across];
    const Legs *y = table->legs[up];
    if (table->keeps_colour) {
        const int32_t even = legs_pair_off(x[0], y[across & 1]);
        const int32_t odd = legs_pair_off(x[1], y[~across & 1]);
        return MIN(even, odd);
    }
    return legs_pair_off(x[(across + up) & 1], y[(across + up) & 1]);
}
