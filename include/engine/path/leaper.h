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

/* Where the move that ends on that square began. */
static inline Square leaper_origin(Square to, Square move)
{
    return (Square){to.file - move.file, to.rank - move.rank};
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

/* A lower bound on the moves from that square to the goal. A move gains at most the longer leg
 * along one axis, and at most both legs along the two axes together. */
static inline int32_t journey_least_moves(const Journey *journey, Square from)
{
    const int32_t across = ABS(journey->goal.file - from.file);
    const int32_t up = ABS(journey->goal.rank - from.rank);
    const int32_t longer = MAX(journey->leaper.a, journey->leaper.b);
    const int32_t both = journey->leaper.a + journey->leaper.b;
    const int32_t along_one = (MAX(across, up) + longer - 1) / longer;
    const int32_t along_both = (across + up + both - 1) / both;
    return MAX(along_one, along_both);
}

/* 1 if every path from the start to the goal has an odd number of moves, and 0 if an even one. */
uint32_t journey_parity(const Journey *journey);
