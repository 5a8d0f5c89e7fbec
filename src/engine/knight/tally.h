/* A number of any size for each square of one layer, stored side by side for fast adding. */
#pragma once

#include "engine/square.h"

#include <gmp.h>

typedef struct {
    Squares *squares; /* a square's place here is its slot */
    GArray *numbers;  /* of mp_limb_t: `limbs` for each slot */
    uint32_t limbs;
    GArray *index; /* of uint32_t: an open hash table of slots */
} Tally;

/* Holds 1 for that square. */
Tally *tally_create(Square square);
void tally_destroy(Tally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tally, tally_destroy)

/* Empties it, ready for up to eight additions from each square of `source`. */
void tally_restart(Tally *tally, const Tally *source);

/* Adds the number in a slot of `source` to the square's, which starts at 0. */
void tally_add(Tally *tally, Square square, const Tally *source, uint32_t slot);

/* The slot of a square that it holds. */
uint32_t tally_find(const Tally *tally, Square square);

/* The number in a slot, to be read only. `view` needs neither mpz_init nor mpz_clear. */
mpz_srcptr tally_view(const Tally *tally, uint32_t slot, mpz_t view);

/* The same number, or UINT32_MAX if it is greater. */
uint32_t tally_capped(const Tally *tally, uint32_t slot);
