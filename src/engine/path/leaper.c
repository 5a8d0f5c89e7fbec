#include "engine/path/leaper.h"

#include <stdlib.h>

uint32_t leaper_moves(Leaper leaper, Square moves[LEAPER_MOST_MOVES])
{
    const int32_t near = MIN(leaper.a, leaper.b);
    const int32_t far = MAX(leaper.a, leaper.b);
    const uint32_t per_quarter = near == far ? 1 : 2;
    moves[0] = (Square){near, far};
    moves[1] = (Square){far, near};
    for (uint32_t i = per_quarter; i < 4 * per_quarter; i++) {
        const Square before = moves[i - per_quarter];
        moves[i] = (Square){before.rank, -before.file};
    }
    return 4 * per_quarter;
}

bool leaper_reaches(Leaper leaper, Square from, Square to)
{
    const int32_t across = abs(to.file - from.file);
    const int32_t up = abs(to.rank - from.rank);
    return (across == leaper.a && up == leaper.b) || (across == leaper.b && up == leaper.a);
}

int32_t leaper_factor(Leaper leaper)
{
    while (leaper.b != 0) {
        leaper = (Leaper){leaper.b, leaper.a % leaper.b};
    }
    return leaper.a;
}

bool leaper_keeps_colour(Leaper leaper)
{
    return (leaper.a + leaper.b) / leaper_factor(leaper) % 2 == 0;
}
