/* The kernel in AVX2, four keys to a vector. */
#include "kernel.h"

#ifdef __x86_64__

/* GCC leaves this off on x86. Here it starts the loads earlier, which saves about a twentieth. */
#ifndef __clang__
#pragma GCC optimize("schedule-insns", "sched-pressure")
#endif

#include <immintrin.h>

#define KERNEL_NAME kernel_avx2
/* The tuning uses no further instructions, but orders these better than the generic one does. */
#define KERNEL_TARGET __attribute__((target("avx2,bmi2,popcnt,tune=znver3")))

typedef uint64_t Lanes __attribute__((vector_size(32)));

KERNEL_TARGET static inline uint32_t lanes_equal(Lanes a, Lanes b)
{
    return (uint32_t)_mm256_movemask_pd((__m256d)(a == b));
}

KERNEL_TARGET static inline Lanes lanes_pack(Lanes lanes, uint32_t chosen)
{
    /* AVX2 has no compress, and a permutation must name both 32-bit halves of a lane. */
#define LANE(n) (UINT64_C(0x100000000) + UINT64_C(0x200000002) * (n))
    static const Lanes orders[16] = {
        {0},
        {LANE(0)},
        {LANE(1)},
        {LANE(0), LANE(1)},
        {LANE(2)},
        {LANE(0), LANE(2)},
        {LANE(1), LANE(2)},
        {LANE(0), LANE(1), LANE(2)},
        {LANE(3)},
        {LANE(0), LANE(3)},
        {LANE(1), LANE(3)},
        {LANE(0), LANE(1), LANE(3)},
        {LANE(2), LANE(3)},
        {LANE(0), LANE(2), LANE(3)},
        {LANE(1), LANE(2), LANE(3)},
        {LANE(0), LANE(1), LANE(2), LANE(3)},
    };
#undef LANE
    return (Lanes)_mm256_permutevar8x32_epi32((__m256i)lanes, (__m256i)orders[chosen]);
}

KERNEL_TARGET static inline uint32_t lanes_chosen(uint32_t chosen)
{
    return (uint32_t)__builtin_popcount(chosen);
}

KERNEL_TARGET static inline Lanes lanes_count_bits(Lanes lanes)
{
    const __m256i bits_in_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const uint64_t nibbles = 0x0F0F0F0F0F0F0F0F;
    const __m256i low = _mm256_shuffle_epi8(bits_in_nibble, (__m256i)(lanes & nibbles));
    const __m256i high = _mm256_shuffle_epi8(bits_in_nibble, (__m256i)((lanes >> 4) & nibbles));
    return (Lanes)_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
}

#include "kernel_loops.h"

#endif
