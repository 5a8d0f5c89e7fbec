#include "transpose.h"

enum {
    SIGNATURES = 1 << SIGNATURE_BITS,
    SMALLEST_SIZE = 2 * SIGNATURE_BITS,
    LARGEST_SIZE = 20, /* beyond it a key has no room for a signature */
};

bool transpose_suits(const Board *given)
{
    return given->pieces->len == 0 && given->size.width % 2 == 0 &&
           given->size.width >= SMALLEST_SIZE && given->size.width <= LARGEST_SIZE;
}

/* The bit of a signature for the line that lies this far in from its edge, or 0. */
static uint32_t bit_for_line(int32_t inset, int32_t size)
{
    const int32_t from_middle = size / 2 - 1 - inset;
    return from_middle < SIGNATURE_BITS ? SIGNATURES / 2U >> from_middle : 0;
}

Key transpose_signature(Square queen, int32_t size)
{
    const Key bit = bit_for_line(MIN(queen.rank, size - 1 - queen.rank), size);
    return queen.file < size / 2 ? bit << (KEY_BITS - SIGNATURE_BITS) : 0;
}

/* The same for a signature and its complement, which a mirror turns it into. */
static uint32_t order_of(uint32_t signature)
{
    return MIN(signature, SIGNATURES - 1 - signature);
}

/* A bit for each signature that, with the known bits added, has an order in this range. */
static uint64_t signatures_from(uint32_t least, uint32_t most, uint32_t known)
{
    const uint64_t run = (UINT64_C(2) << (most - least)) - 1;
    return (run << least | run << (SIGNATURES - 1 - most)) >> known;
}

Transposing transpose_filters(Files lower, const Subproblem *subproblem)
{
    const int32_t size = subproblem->size;
    uint32_t edges[2] = {0};
    uint32_t known[SIDE_KINDS] = {0};
    for (uint32_t file = 0; file < subproblem->lines; file++) {
        edges[file % 2] |= (lower >> file & 1) * bit_for_line((int32_t)file / 2, size);
        if ((subproblem->open_files >> file & 1) == 0) {
            const Square queen = {subproblem->files[file],
                                  subproblem->placed.ranks[subproblem->files[file]]};
            known[queen.rank >= size / 2] |=
                (uint32_t)(transpose_signature(queen, size) >> (KEY_BITS - SIGNATURE_BITS));
        }
    }
    const uint32_t high = MAX(order_of(edges[0]), order_of(edges[1]));
    const uint32_t low = MIN(order_of(edges[0]), order_of(edges[1]));
    Transposing filters;
    for (Side side = 0; side < SIDE_KINDS; side++) {
        const uint64_t is_high = signatures_from(high, high, known[side]);
        const uint64_t is_low = signatures_from(low, low, known[side]);
        /* If one half's signature is the high one, the other's must be below the low one. */
        filters.twice[side].keeps = signatures_from(0, high, known[side]);
        filters.twice[side].marks[side] = is_high;
        filters.twice[side].marks[!side] = signatures_from(low, high, known[side]);
        filters.once[side] = (Filter){is_high | is_low, {is_high & ~is_low, is_low & ~is_high}};
    }
    return filters;
}
