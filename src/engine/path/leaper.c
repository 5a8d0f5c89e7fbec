#include "engine/path/leaper.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"

#include <stdlib.h>

uint32_t leaper_moves(Leaper leaper, Square moves[LEAPER_MOST_MOVES])
{
    const int32_t near = MIN(leaper.a, leaper.b);
    const int32_t far = MAX(leaper.a, leaper.b);
    const uint32_t per_quarter = near == far || near == 0 ? 1 : 2;
    moves[0] = (Square){near, far};
    moves[1] = (Square){far, near};
    for (uint32_t i = per_quarter; i < 4 * per_quarter; i++) {
        const Square before = moves[i - per_quarter];
        moves[i] = (Square){before.rank, -before.file};
    }
    return 4 * per_quarter;
}

bool leaper_parse(const char *text, Leaper *leaper, GError **error)
{
    g_auto(GStrv) legs = g_strsplit(text, ",", 2);
    if (g_strv_length(legs) < 2) {
        return error_set(error, "a move is written A,B, as in 1,2, not '%.40s'", text);
    }
    int64_t a = 0;
    int64_t b = 0;
    if (!number_parse(g_strstrip(legs[0]), "A", 0, LIMIT_EXPLORER_SIZE, &a, error) ||
        !number_parse(g_strstrip(legs[1]), "B", 0, LIMIT_EXPLORER_SIZE, &b, error)) {
        return false;
    }
    if (a == 0 && b == 0) {
        return error_set(error, "only one of A and B can be 0, or the piece would not move");
    }
    *leaper = (Leaper){(int32_t)a, (int32_t)b};
    return true;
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

/* In units of the legs' common factor, every move changes the colour of the square, or else the
 * parity of its file. Only the power of two in that factor matters here. */
uint32_t journey_parity(const Journey *journey)
{
    const Leaper leaper = journey->leaper;
    const int shift = __builtin_ctz((unsigned)(leaper.a | leaper.b));
    const int32_t across = abs(journey->goal.file - journey->start.file) >> shift;
    const int32_t up = abs(journey->goal.rank - journey->start.rank) >> shift;
    return (uint32_t)(leaper_keeps_colour(leaper) ? across : across + up) % 2;
}
