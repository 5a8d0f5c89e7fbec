/* Numbers of any size, which are GMP's. */
#pragma once

#include <glib.h>
#include <gmp.h>

/* The decimal digits, as a new string for g_free. */
static inline char *big_number_digits(const mpz_t number)
{
    return mpz_get_str(g_malloc(mpz_sizeinbase(number, 10) + sizeof "-"), 10, number);
}
