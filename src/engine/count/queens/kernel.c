#include "kernel.h"

const Kernel *kernel_choose(G_GNUC_UNUSED Vectors widest)
{
#ifdef __x86_64__
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                          __builtin_cpu_supports("popcnt");
    const bool has_avx512 =
        has_avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vpopcntdq");
    if (has_avx512 && widest == VECTORS_AVX512) {
        return &kernel_avx512;
    }
    if (has_avx2 && widest != VECTORS_NONE) {
        return &kernel_avx2;
    }
#endif
    return &kernel_plain;
}
