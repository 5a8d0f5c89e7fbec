/* How distances are stored: flood.c writes them and distances.c reads them. */
#pragma once

#include "engine/path/distances.h"

/* A square's cell takes two bytes. The low bits hold the move that found it, and the rest hold 1
 * more than the remainder of its distance by DISTANCE_MODULUS. Only a board that has greater
 * distances pays for a second array, which holds their quotients. */
enum {
    CELL_UNSEEN = 0,
    CELL_WALL = 1,
    MOVE_BITS = 3,
    MOVE_MASK = (1 << MOVE_BITS) - 1,
    DISTANCE_MODULUS = UINT16_MAX >> MOVE_BITS,
};

struct Distances {
    BoardSize size;
    Square moves[LEAPER_MOST_MOVES];      /* if there are only four, the rest are (0,0) */
    ptrdiff_t strides[LEAPER_MOST_MOVES]; /* what each move adds to a square's index */
    uint16_t *cells;
    uint16_t *quotients; /* or NULL */
    GArray *layers;      /* of uint32_t: the number of squares at each distance */
};

/* The cell of a square at that distance, without its move. */
static inline uint16_t cell_label(uint32_t distance)
{
    return (uint16_t)((distance % DISTANCE_MODULUS + 1) << MOVE_BITS);
}
