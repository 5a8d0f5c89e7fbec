/* KnightL(a,b) and the journey that it is asked to make. */
#pragma once

#include "engine/puzzle/square.h"

/* Each leg is from 0 to LIMIT_EXPLORER_SIZE, and at most one is 0. (a,b) and (b,a) are the same
 * piece, and (0,1) walks the four-neighbour grid of a maze. */
typedef struct {
    int32_t a;
    int32_t b;
} Leaper;

enum { LEAPER_MOST_MOVES = 8 };

/* The moves as offsets, clockwise from twelve o'clock. Returns 8, or 4 when the legs are equal or
 * one is 0. */
uint32_t leaper_moves(Leaper leaper, Square moves[LEAPER_MOST_MOVES]);

/* Where a move ends, which may be off the board. */
static inline Square leaper_land(Square from, Square move)
{
    return (Square){from.file + move.file, from.rank + move.rank};
}

/* Reads "A,B". */
bool leaper_parse(const char *text, Leaper *leaper, GError **error);

bool leaper_reaches(Leaper leaper, Square from, Square to);

/* The greatest common factor of a and b. */
int32_t leaper_factor(Leaper leaper);

/* Whether it stays on one colour, once the common factor is divided out. */
bool leaper_keeps_colour(Leaper leaper);

/* The start and the goal are on the board and are not walls. */
typedef struct {
    BoardSize size;
    Leaper leaper;
    Square start;
    Square goal;
    const Squares *walls; /* a set, never NULL; borrowed */
} Journey;
