/* The plain breadth-first search over a whole board, and all that follows from its distances. */
#pragma once

#include "engine/knight/leaper.h"
#include "engine/progress.h"

typedef struct Distances Distances;

enum { DISTANCE_UNREACHED = -1 };

/* Copies what it needs of the journey. NULL if cancelled. */
Distances *distances_create(const Journey *journey, Progress *progress);
void distances_destroy(Distances *distances);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Distances, distances_destroy)

/* Moves from the start, or DISTANCE_UNREACHED. */
int32_t distances_at(const Distances *distances, Square square);

/* The number of squares at each distance, from 0 to `*count` - 1. */
const uint32_t *distances_layers(const Distances *distances, uint32_t *count);

/* The route that breadth-first search finds, both ends included. Empty if there is none. */
Squares *distances_route(const Distances *distances, Square to);
