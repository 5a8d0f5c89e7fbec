/* The fewest moves from one corner of an open board to the opposite one. */
#pragma once

#include "engine/path/distances.h"

/* One thread's working memory for any number of searches. */
typedef struct CornerAstar CornerAstar;

/* The size is from 1 to LIMIT_TABLE_SIZE. */
CornerAstar *corner_astar_create(int32_t size);
void corner_astar_destroy(CornerAstar *astar);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CornerAstar, corner_astar_destroy)

/* Moves, or DISTANCE_UNREACHED. The leaper has a <= b < size. */
int32_t corner_astar_measure(CornerAstar *astar, Leaper leaper);
