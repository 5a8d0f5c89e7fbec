#include "tally.h"

#include "engine/knight/leaper.h"

#include <string.h>

static const uint32_t VACANT = UINT32_MAX;

static mp_limb_t *number_in(const Tally *tally, uint32_t slot)
{
    return &g_array_index(tally->numbers, mp_limb_t, (size_t)slot * tally->limbs);
}

/* The entry of the index that holds the square's slot, or is to. */
static uint32_t *entry_for(const Tally *tally, Square square)
{
    uint32_t *index = &g_array_index(tally->index, uint32_t, 0);
    const uint32_t mask = tally->index->len - 1;
    const uint64_t key = (uint64_t)square.rank << 16 | (uint64_t)square.file;
    uint32_t at = (uint32_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & mask;
    while (index[at] != VACANT && !square_equal(squares_at(tally->squares, index[at]), square)) {
        at = (at + 1) & mask;
    }
    return &index[at];
}

static void make_room(Tally *tally, uint32_t squares, uint32_t limbs)
{
    tally->limbs = limbs;
    g_array_set_size(tally->squares, 0);
    g_array_set_size(tally->index, 1U << g_bit_storage(squares));
    memset(tally->index->data, UINT8_MAX, tally->index->len * sizeof(uint32_t));
}

static mp_limb_t *append(Tally *tally, uint32_t *entry, Square square)
{
    *entry = tally->squares->len;
    squares_append(tally->squares, square);
    if (tally->numbers->len < tally->squares->len * tally->limbs) {
        g_array_set_size(tally->numbers, 2 * tally->squares->len * tally->limbs);
    }
    return number_in(tally, *entry);
}

Tally *tally_create(Square square)
{
    Tally *tally = g_new(Tally, 1);
    tally->squares = squares_new();
    tally->numbers = g_array_new(FALSE, FALSE, sizeof(mp_limb_t));
    tally->index = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    make_room(tally, 1, 1);
    *append(tally, entry_for(tally, square), square) = 1;
    return tally;
}

void tally_destroy(Tally *tally)
{
    g_array_unref(tally->squares);
    g_array_unref(tally->numbers);
    g_array_unref(tally->index);
    g_free(tally);
}

void tally_restart(Tally *tally, const Tally *source)
{
    mp_limb_t top = 0;
    for (uint32_t slot = 0; slot < source->squares->len; slot++) {
        top |= number_in(source, slot)[source->limbs - 1];
    }
    const bool may_carry = top > GMP_NUMB_MAX / LEAPER_MOST_MOVES;
    make_room(tally, LEAPER_MOST_MOVES * source->squares->len, source->limbs + may_carry);
}

void tally_add(Tally *tally, Square square, const Tally *source, uint32_t slot)
{
    uint32_t *entry = entry_for(tally, square);
    if (*entry == VACANT) {
        mp_limb_t *number = append(tally, entry, square);
        number[tally->limbs - 1] = 0;
        memcpy(number, number_in(source, slot), source->limbs * sizeof *number);
    } else {
        mp_limb_t *sum = number_in(tally, *entry);
        mpn_add(sum, sum, tally->limbs, number_in(source, slot), source->limbs);
    }
}

uint32_t tally_find(const Tally *tally, Square square)
{
    const uint32_t slot = *entry_for(tally, square);
    g_assert(slot != VACANT);
    return slot;
}

mpz_srcptr tally_view(const Tally *tally, uint32_t slot, mpz_t view)
{
    return mpz_roinit_n(view, number_in(tally, slot), tally->limbs);
}

uint32_t tally_capped(const Tally *tally, uint32_t slot)
{
    mpz_t view;
    const mpz_srcptr number = tally_view(tally, slot, view);
    return mpz_cmp_ui(number, UINT32_MAX) < 0 ? (uint32_t)mpz_get_ui(number) : UINT32_MAX;
}
