#include "imitation_avx512.h"

// NOLINTBEGIN(bugprone-reserved-identifier): these stand in for the compiler's own names
typedef long long __m512i __attribute__((vector_size(64)));
typedef uint8_t __mmask8;

static __mmask8 _mm512_cmpeq_epi64_mask(__m512i a, __m512i b)
{
    __mmask8 equal = 0;
    for (int lane = 0; lane < 8; lane++) {
        equal |= (a[lane] == b[lane]) << lane;
    }
    return equal;
}

static __m512i _mm512_mask_compress_epi64(__m512i background, __mmask8 chosen, __m512i a)
{
    for (int lane = 0, filled = 0; lane < 8; lane++) {
        if ((chosen >> lane) & 1) {
            background[filled++] = a[lane];
        }
    }
    return background;
}

static __m512i _mm512_popcnt_epi64(__m512i a)
{
    for (int lane = 0; lane < 8; lane++) {
        a[lane] = __builtin_popcountll(a[lane]);
    }
    return a;
}
// NOLINTEND(bugprone-reserved-identifier)

#define KERNEL_NAME kernel_imitation_avx512
#define KERNEL_TARGET

#include "engine/count/queens/lanes_avx512.h"

#include "engine/count/queens/kernel_loops.h"
