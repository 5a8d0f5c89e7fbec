#include "path_counts.h"

#include "engine/path/leaper.h"

#include <string.h>

static const uint32_t VACANT = UINT32_MAX;

static mp_limb_t *number_in(const PathCounts *counts, uint32_t slot)
{
    return &g_array_index(counts->numbers, mp_limb_t, (size_t)slot * counts->limbs);
}

/* The entry of the hash table that holds the square's slot, or else the vacant one where it goes.
 */
static uint32_t *entry_for(const PathCounts *counts, Square square)
{
    uint32_t *index = &g_array_index(counts->index, uint32_t, 0);
    const uint32_t mask = counts->index->len - 1;
    const uint64_t key = (uint64_t)square.rank << 16 | (uint64_t)square.file;
    uint32_t at = (uint32_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & mask;
    while (index[at] != VACANT && !square_equal(squares_at(counts->squares, index[at]), square)) {
        at = (at + 1) & mask;
    }
    return &index[at];
}

static void make_room(PathCounts *counts, uint32_t squares, uint32_t limbs)
{
    counts->limbs = limbs;
    g_array_set_size(counts->squares, 0);
    g_array_set_size(counts->index, 1U << g_bit_storage(squares));
    memset(counts->index->data, UINT8_MAX, counts->index->len * sizeof(uint32_t));
}

static mp_limb_t *append(PathCounts *counts, uint32_t *entry, Square square)
{
    *entry = counts->squares->len;
    squares_append(counts->squares, square);
    if (counts->numbers->len < counts->squares->len * counts->limbs) {
        g_array_set_size(counts->numbers, 2 * counts->squares->len * counts->limbs);
    }
    return number_in(counts, *entry);
}

PathCounts *path_counts_create(Square square)
{
    PathCounts *counts = g_new(PathCounts, 1);
    counts->squares = squares_new();
    counts->numbers = g_array_new(FALSE, FALSE, sizeof(mp_limb_t));
    counts->index = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    make_room(counts, 1, 1);
    *append(counts, entry_for(counts, square), square) = 1;
    return counts;
}

void path_counts_destroy(PathCounts *counts)
{
    g_array_unref(counts->squares);
    g_array_unref(counts->numbers);
    g_array_unref(counts->index);
    g_free(counts);
}

void path_counts_restart(PathCounts *counts, const PathCounts *source)
{
    mp_limb_t top = 0;
    for (uint32_t slot = 0; slot < source->squares->len; slot++) {
        top |= number_in(source, slot)[source->limbs - 1];
    }
    /* A new number is the sum of up to eight of these, and so may need one limb more. */
    const bool may_carry = top > GMP_NUMB_MAX / LEAPER_MOST_MOVES;
    make_room(counts, LEAPER_MOST_MOVES * source->squares->len, source->limbs + may_carry);
}

void path_counts_add(PathCounts *counts, Square square, const PathCounts *source, uint32_t slot)
{
    uint32_t *entry = entry_for(counts, square);
    if (*entry == VACANT) {
        mp_limb_t *number = append(counts, entry, square);
        number[counts->limbs - 1] = 0;
        memcpy(number, number_in(source, slot), source->limbs * sizeof *number);
    } else {
        mp_limb_t *sum = number_in(counts, *entry);
        mpn_add(sum, sum, counts->limbs, number_in(source, slot), source->limbs);
    }
}

uint32_t path_counts_find(const PathCounts *counts, Square square)
{
    const uint32_t slot = *entry_for(counts, square);
    g_assert(slot != VACANT);
    return slot;
}

mpz_srcptr path_counts_view(const PathCounts *counts, uint32_t slot, mpz_t view)
{
    return mpz_roinit_n(view, number_in(counts, slot), counts->limbs);
}

uint32_t path_counts_capped(const PathCounts *counts, uint32_t slot)
{
    mpz_t view;
    const mpz_srcptr number = path_counts_view(counts, slot, view);
    return mpz_cmp_ui(number, UINT32_MAX) < 0 ? (uint32_t)mpz_get_ui(number) : UINT32_MAX;
}
