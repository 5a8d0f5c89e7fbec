/* The fewest moves from one corner of an open board to the opposite one. */
#pragma once

#include "engine/knight/distances.h"

/* One thread's working memory for any number of searches. */
typedef struct Crossing Crossing;

/* The size is from 1 to LIMIT_TABLE_SIZE. */
Crossing *crossing_create(int32_t size);
void crossing_destroy(Crossing *crossing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Crossing, crossing_destroy)

/* Moves, or DISTANCE_UNREACHED. The leaper has a <= b < size. */
int32_t crossing_measure(Crossing *crossing, Leaper leaper);
