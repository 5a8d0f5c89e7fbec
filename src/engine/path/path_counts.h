/* A number of any size for each square of one layer, stored side by side for fast adding. */
#pragma once

#include "engine/puzzle/square.h"

#include <gmp.h>

typedef struct {
    Squares *squares; /* a square's place here is its slot */
    GArray *numbers;  /* of mp_limb_t: `limbs` for each slot */
    uint32_t limbs;
    GArray *index; /* of uint32_t: an open hash table of slots */
} PathCounts;

/* Holds 1 for that square. */
PathCounts *path_counts_create(Square square);
void path_counts_destroy(PathCounts *counts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PathCounts, path_counts_destroy)

/* Empties it, ready for up to eight additions from each square of `source`. */
void path_counts_restart(PathCounts *counts, const PathCounts *source);

/* Adds the number in a slot of `source` to the square's, which starts at 0. */
void path_counts_add(PathCounts *counts, Square square, const PathCounts *source, uint32_t slot);

/* The slot of a square that it holds. */
uint32_t path_counts_find(const PathCounts *counts, Square square);

/* The number in a slot, to be read only. `view` needs neither mpz_init nor mpz_clear. */
mpz_srcptr path_counts_view(const PathCounts *counts, uint32_t slot, mpz_t view);

/* The same number, or UINT32_MAX if it is greater. */
uint32_t path_counts_capped(const PathCounts *counts, uint32_t slot);
