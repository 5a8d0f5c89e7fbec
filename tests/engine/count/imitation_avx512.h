/* The AVX-512 kernel with each intrinsic spelled out in C, so that any processor can test it. */
#pragma once

#include "engine/count/queens/kernel.h"

extern const Kernel kernel_imitation_avx512;
