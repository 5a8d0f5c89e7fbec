/* The number of shortest paths from the start to each square. */
#pragma once

#include "engine/path/distances.h"

typedef struct PathSums PathSums;

/* Stands for any number from itself upwards. paths.h has the goal's exact number. */
enum { PATH_SUMS_MOST = 1000000000 };

/* The distances are the journey's own and outlive the result. NULL if cancelled. */
PathSums *path_sums_create(const Journey *journey, const Distances *distances, Progress *progress);
void path_sums_destroy(PathSums *sums);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PathSums, path_sums_destroy)

/* 0 for a square that is out of reach. */
uint32_t path_sums_at(const PathSums *sums, Square square);
uint32_t path_sums_greatest(const PathSums *sums);
