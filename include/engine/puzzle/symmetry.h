/* The eight turns and mirror images of a board. */
#pragma once

#include "engine/puzzle/square.h"

typedef enum {
    SYMMETRY_IDENTITY,
    SYMMETRY_QUARTER_TURN, /* clockwise */
    SYMMETRY_HALF_TURN,
    SYMMETRY_THREE_QUARTER_TURN,
    SYMMETRY_MIRROR_FILES, /* left for right */
    SYMMETRY_MIRROR_RISING,
    SYMMETRY_MIRROR_RANKS, /* top for bottom */
    SYMMETRY_MIRROR_FALLING,
    SYMMETRY_KINDS,
} Symmetry;

/* Whether a board of this size keeps its shape. Only a square one survives a quarter turn. */
bool symmetry_keeps_size(Symmetry symmetry, BoardSize size);
/* The size of the board's image, whose sides may have changed places. */
BoardSize symmetry_image_size(Symmetry symmetry, BoardSize size);
/* Where a square of a board of that size lies on the board's image. */
Square symmetry_apply(Symmetry symmetry, Square square, BoardSize size);

/* A new array of the images of `squares`, in the same order. */
Squares *symmetry_apply_all(Symmetry symmetry, const Squares *squares, BoardSize size);

/* A bit, 1 << symmetry, for each member. */
typedef uint32_t SymmetrySet;

static inline bool symmetries_contain(SymmetrySet set, Symmetry symmetry)
{
    return (set >> symmetry) & 1;
}

/* The symmetries that map a board of this size, and these squares on it, to themselves. The squares
 * may be in any order, or NULL for none. */
SymmetrySet symmetries_keeping(const Squares *squares, BoardSize size);
