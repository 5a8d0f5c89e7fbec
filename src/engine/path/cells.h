/* How distances are stored: flood.c writes them and distances.c reads them. */
#pragma once

#include "engine/path/distances.h"

/* A square takes two bytes: the move that found it, and its distance modulo a lap. Only a board
 * with routes longer than a lap pays for a second array, of whole laps. */
enum {
    CELL_UNSEEN = 0,
    CELL_WALL = 1,
    MOVE_BITS = 3,
    MOVE_MASK = (1 << MOVE_BITS) - 1,
    LAP = UINT16_MAX >> MOVE_BITS,
};

struct Distances {
    BoardSize size;
    Square moves[LEAPER_MOST_MOVES];      /* if there are only four, the rest stay in place */
    ptrdiff_t strides[LEAPER_MOST_MOVES]; /* the moves, as distances within the arrays */
    uint16_t *cells;
    uint16_t *laps;
    GArray *layers; /* of uint32_t */
};

static inline size_t cell_index(const Distances *distances, Square square)
{
    return (size_t)square.rank * (size_t)distances->size.width + (size_t)square.file;
}

/* The cell of a square at that distance, less its move. */
static inline uint16_t cell_label(uint32_t distance)
{
    return (uint16_t)((distance % LAP + 1) << MOVE_BITS);
}
