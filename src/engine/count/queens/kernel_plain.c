/* The kernel in ordinary words, for any processor. */
#include "kernel.h"

#define KERNEL_NAME kernel_plain
#define KERNEL_TARGET

typedef uint64_t Lanes;

static inline uint32_t lanes_equal(Lanes a, Lanes b)
{
    return a == b;
}

static inline Lanes lanes_pack(Lanes lanes, G_GNUC_UNUSED uint32_t chosen)
{
    return lanes;
}

static inline uint32_t lanes_chosen(uint32_t chosen)
{
    return chosen;
}

static inline Lanes lanes_count_bits(Lanes lanes)
{
    return (Lanes)__builtin_popcountll(lanes);
}

#include "kernel_loops.h"
