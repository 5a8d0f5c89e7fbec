#include "path_counts.h"

#include "engine/path/leaper.h"

#include <string.h>

static const uint32_t VACANT = UINT32_MAX;

static mp_limb_t *number_in(const PathCounts *path_counts, uint32_t slot)
{
    return &g_array_index(path_counts->numbers, mp_limb_t, (size_t)slot * path_counts->limbs);
}

/* The entry of the index that holds the square's slot, or is to. */
static uint32_t *entry_for(const PathCounts *path_counts, Square square)
{
    uint32_t *index = &g_array_index(path_counts->index, uint32_t, 0);
    const uint32_t mask = path_counts->index->len - 1;
    const uint64_t key = (uint64_t)square.rank << 16 | (uint64_t)square.file;
    uint32_t at = (uint32_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & mask;
    while (index[at] != VACANT &&
           !square_equal(squares_at(path_counts->squares, index[at]), square)) {
        at = (at + 1) & mask;
    }
    return &index[at];
}

static void make_room(PathCounts *path_counts, uint32_t squares, uint32_t limbs)
{
    path_counts->limbs = limbs;
    g_array_set_size(path_counts->squares, 0);
    g_array_set_size(path_counts->index, 1U << g_bit_storage(squares));
    memset(path_counts->index->data, UINT8_MAX, path_counts->index->len * sizeof(uint32_t));
}

static mp_limb_t *append(PathCounts *path_counts, uint32_t *entry, Square square)
{
    *entry = path_counts->squares->len;
    squares_append(path_counts->squares, square);
    if (path_counts->numbers->len < path_counts->squares->len * path_counts->limbs) {
        g_array_set_size(path_counts->numbers, 2 * path_counts->squares->len * path_counts->limbs);
    }
    return number_in(path_counts, *entry);
}

PathCounts *path_counts_create(Square square)
{
    PathCounts *path_counts = g_new(PathCounts, 1);
    path_counts->squares = squares_new();
    path_counts->numbers = g_array_new(FALSE, FALSE, sizeof(mp_limb_t));
    path_counts->index = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    make_room(path_counts, 1, 1);
    *append(path_counts, entry_for(path_counts, square), square) = 1;
    return path_counts;
}

void path_counts_destroy(PathCounts *path_counts)
{
    g_array_unref(path_counts->squares);
    g_array_unref(path_counts->numbers);
    g_array_unref(path_counts->index);
    g_free(path_counts);
}

void path_counts_restart(PathCounts *path_counts, const PathCounts *source)
{
    mp_limb_t top = 0;
    for (uint32_t slot = 0; slot < source->squares->len; slot++) {
        top |= number_in(source, slot)[source->limbs - 1];
    }
    const bool may_carry = top > GMP_NUMB_MAX / LEAPER_MOST_MOVES;
    make_room(path_counts, LEAPER_MOST_MOVES * source->squares->len, source->limbs + may_carry);
}

void path_counts_add(PathCounts *path_counts, Square square, const PathCounts *source,
                     uint32_t slot)
{
    uint32_t *entry = entry_for(path_counts, square);
    if (*entry == VACANT) {
        mp_limb_t *number = append(path_counts, entry, square);
        number[path_counts->limbs - 1] = 0;
        memcpy(number, number_in(source, slot), source->limbs * sizeof *number);
    } else {
        mp_limb_t *sum = number_in(path_counts, *entry);
        mpn_add(sum, sum, path_counts->limbs, number_in(source, slot), source->limbs);
    }
}

uint32_t path_counts_find(const PathCounts *path_counts, Square square)
{
    const uint32_t slot = *entry_for(path_counts, square);
    g_assert(slot != VACANT);
    return slot;
}

mpz_srcptr path_counts_view(const PathCounts *path_counts, uint32_t slot, mpz_t view)
{
    return mpz_roinit_n(view, number_in(path_counts, slot), path_counts->limbs);
}

uint32_t path_counts_capped(const PathCounts *path_counts, uint32_t slot)
{
    mpz_t view;
    const mpz_srcptr number = path_counts_view(path_counts, slot, view);
    return mpz_cmp_ui(number, UINT32_MAX) < 0 ? (uint32_t)mpz_get_ui(number) : UINT32_MAX;
}
