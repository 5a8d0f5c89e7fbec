/* Finds the pairs of keys, one from each of two lists, that share none of their low bits. */
#pragma once

#include "kernel.h"

typedef struct Join Join;

/* For lists of up to `capacity` keys. A join stops short once `progress` is cancelled. */
Join *join_create(const Kernel *kernel, size_t capacity, const Progress *progress);
void join_destroy(Join *join);

/* Shows each pair to the visitor, in either order. If that is NULL, returns their number instead.
 * Overwrites the lists, and their slack. */
uint64_t join_lists(Join *join, Keys a, Keys b, uint32_t bits, PairVisitor visit, void *context);
