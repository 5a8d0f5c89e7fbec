/* Arrays of bits, in words of 64. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline bool bit_test(const uint64_t *bits, uint32_t index)
{
    return (bits[index / 64] >> (index % 64)) & 1;
}

/* Returns whether it was set already. */
static inline bool bit_set(uint64_t *bits, uint32_t index)
{
    const bool was_set = bit_test(bits, index);
    bits[index / 64] |= UINT64_C(1) << (index % 64);
    return was_set;
}

/* The 64 bits that start at any index. The array has a word to spare at its end. */
static inline uint64_t bits_from(const uint64_t *bits, uint32_t index)
{
    const uint64_t *word = &bits[index / 64];
    return word[0] >> (index % 64) | (word[1] << 1) << (63 - index % 64);
}
