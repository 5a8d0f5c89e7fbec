/* All the shortest paths of a journey: how many there are, and any one of them by number. */
#pragma once

#include "engine/path/distances.h"

typedef struct Paths Paths;

/* The distances are the journey's own and outlive the result. NULL if cancelled. */
Paths *paths_create(const Journey *journey, const Distances *distances, Progress *progress);
void paths_destroy(Paths *paths);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Paths, paths_destroy)

/* The exact number, in decimal. Owned by `paths`. */
const char *paths_count_text(const Paths *paths);

/* The same number, or UINT32_MAX if it is greater. */
uint32_t paths_count_capped(const Paths *paths);

/* The path with that index, which is below the capped count. The first is distances_route's. */
Squares *paths_at(const Paths *paths, uint32_t index);
