/* The vector operations of kernel_loops.h in AVX-512. They stand apart from kernel_avx512.c so that
 * the tests can compile them against imitation intrinsics, and run them on any processor. */
#pragma once

typedef uint64_t Lanes __attribute__((vector_size(64)));

KERNEL_TARGET static inline uint32_t lanes_equal(Lanes a, Lanes b)
{
    return _mm512_cmpeq_epi64_mask((__m512i)a, (__m512i)b);
}

/* Compressing into a register, and over the source itself, avoids two slow cases on AMD: a compress
 * to memory, and the false dependency of one that zeroes. */
KERNEL_TARGET static inline Lanes lanes_pack(Lanes lanes, uint32_t chosen)
{
    return (Lanes)_mm512_mask_compress_epi64((__m512i)lanes, (__mmask8)chosen, (__m512i)lanes);
}

KERNEL_TARGET static inline uint32_t lanes_chosen(uint32_t chosen)
{
    return (uint32_t)__builtin_popcount(chosen);
}

KERNEL_TARGET static inline Lanes lanes_count_bits(Lanes lanes)
{
    return (Lanes)_mm512_popcnt_epi64((__m512i)lanes);
}
