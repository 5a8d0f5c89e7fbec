#include "diagonals.h"

#include "transpose.h"

/* The line_total of the widest board. */
enum { LINE_SLOTS = 6 * SUBPROBLEM_WIDEST };

typedef struct {
    uint8_t free_squares[SIDE_KINDS];
    Key bit;
} Diagonal;

static Diagonal *diagonal_through(Diagonal *all, Line line, const Subproblem *subproblem,
                                  uint32_t file, uint32_t rank)
{
    return &all[line_index(line, subproblem_square(subproblem, file, rank),
                           square_size(subproblem->size))];
}

static void count_free_squares(Diagonal *all, const Subproblem *subproblem)
{
    for (uint32_t rank = 0; rank < subproblem->lines; rank++) {
        const Side side = (subproblem->open_ranks[SIDE_UPPER] >> rank) & 1;
        for (Files files = subproblem->free[rank]; files != 0; files &= files - 1) {
            const uint32_t file = set_first(files);
            diagonal_through(all, LINE_RISING, subproblem, file, rank)->free_squares[side]++;
            diagonal_through(all, LINE_FALLING, subproblem, file, rank)->free_squares[side]++;
        }
    }
}

/* Crossing diagonals are numbered from the bottom of the key, and each half's own from the top. */
static bool assign_bits(Diagonal *all, int32_t size, bool has_signatures, uint32_t *crossing)
{
    const uint32_t reserved = has_signatures ? SIGNATURE_BITS : 0;
    uint32_t own[SIDE_KINDS] = {reserved, reserved};
    *crossing = 0;
    for (uint32_t line = 0; line < line_total(square_size(size)); line++) {
        const uint8_t *squares = all[line].free_squares;
        if (squares[SIDE_LOWER] > 0 && squares[SIDE_UPPER] > 0) {
            all[line].bit = (Key)1 << ((*crossing)++ % KEY_BITS);
        } else if (squares[SIDE_LOWER] + squares[SIDE_UPPER] > 1) {
            const Side side = squares[SIDE_LOWER] > 0 ? SIDE_LOWER : SIDE_UPPER;
            all[line].bit = (Key)1 << (KEY_BITS - 1 - own[side]++ % KEY_BITS);
        }
    }
    return *crossing + (has_signatures ? FILTER_MARKS : 0) <= KEY_CROSSING_BITS &&
           *crossing + MAX(own[SIDE_LOWER], own[SIDE_UPPER]) <= KEY_BITS;
}

bool diagonals_number(Diagonals *diagonals, const Subproblem *subproblem, bool has_signatures)
{
    Diagonal all[LINE_SLOTS] = {0};
    count_free_squares(all, subproblem);
    if (!assign_bits(all, subproblem->size, has_signatures, &diagonals->crossing)) {
        return false;
    }
    for (uint32_t rank = 0; rank < subproblem->lines; rank++) {
        for (Files files = subproblem->free[rank]; files != 0; files &= files - 1) {
            const uint32_t file = set_first(files);
            diagonals->keys[rank][file] =
                diagonal_through(all, LINE_RISING, subproblem, file, rank)->bit |
                diagonal_through(all, LINE_FALLING, subproblem, file, rank)->bit;
            if (has_signatures) {
                diagonals->keys[rank][file] |= transpose_signature(
                    subproblem_square(subproblem, file, rank), subproblem->size);
            }
        }
    }
    return true;
}
