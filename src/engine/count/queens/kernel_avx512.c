/* The kernel in AVX-512, eight keys to a vector. */
#include "kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define KERNEL_NAME kernel_avx512
#define KERNEL_TARGET __attribute__((target("avx512f,avx512vpopcntdq,bmi2,popcnt")))

#include "lanes_avx512.h"

#include "kernel_loops.h"

#endif
